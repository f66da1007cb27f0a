package catalog

import (
	"fmt"
	"io/fs"
	"sync"

	"lusory.example/game"
	"lusory.example/internal/examples"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/engine"
)

// ExampleShelf is the heading under which the example prototypes are listed.
const ExampleShelf = "Examples to start from"

// An example is a built-in prototype, which is loaded when it is first wanted.
type example struct {
	name string
	load func() (*game.Game, error)
}

// WithExamples is like New, but also lists the example prototypes.
func WithExamples(games ...*game.Game) *Catalog {
	c := New(games...)
	for _, name := range examples.Names() {
		if c.InGo(name) != nil {
			continue
		}
		c.examples = append(c.examples, example{name, sync.OnceValues(func() (*game.Game, error) {
			p, err := prototype.Load(name, examples.Folder(name))
			if err != nil {
				return nil, fmt.Errorf("the example %s does not load: %w", name, err)
			}
			p.Game.Shelf, p.Game.Model = ExampleShelf, examples.Model(name)
			return p.Game, nil
		})})
	}
	return c
}

// ExampleWithScript returns the listed example that has this very script, or nil. It loads no other.
func (c *Catalog) ExampleWithScript(script string) *game.Game {
	for _, e := range c.examples {
		if own, err := fs.ReadFile(examples.Folder(e.name), engine.ScriptFile); err == nil && string(own) == script {
			g, _ := e.load() // one that does not load is of no use to the caller
			return g
		}
	}
	return nil
}
