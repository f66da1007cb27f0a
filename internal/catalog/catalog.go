// Package catalog is the one place that turns a name or a prototype's source into a game.
// Commands, routes, stored tables, studies and records all find their game here.
package catalog

import (
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype"
	"lusory.example/internal/record"
)

// A Catalog holds the games that a program offers. It is safe for concurrent use.
type Catalog struct {
	games    []*game.Game
	examples []example
	made     cache
}

// New returns a catalog of the games that are built into the program.
func New(games ...*game.Game) *Catalog {
	return &Catalog{games: slices.Clone(games)}
}

// Compiled returns the games that are written in Go.
func (c *Catalog) Compiled() []*game.Game { return slices.Clone(c.games) }

// InGo returns the game in Go that has this name, or nil.
func (c *Catalog) InGo(name string) *game.Game {
	for _, g := range c.games {
		if g.Name == name {
			return g
		}
	}
	return nil
}

// All returns the games, in the order in which they are listed to people. It loads every example.
func (c *Catalog) All() []*game.Game {
	all := c.Compiled()
	for _, e := range c.examples {
		if g, err := e.load(); err == nil {
			all = append(all, g)
		}
	}
	return all
}

// Names returns the names that Find knows.
func (c *Catalog) Names() (names []string) {
	for _, g := range c.games {
		names = append(names, g.Name)
	}
	for _, e := range c.examples {
		names = append(names, e.name)
	}
	return names
}

// Find returns the game of that name, or an error with the nearest names. An example may also
// be named as NAME@VERSION.
func (c *Catalog) Find(text string) (*game.Game, error) {
	if g := c.InGo(text); g != nil {
		return g, nil
	}
	name, version, _ := strings.Cut(text, "@")
	for _, e := range c.examples {
		if e.name != name {
			continue
		}
		g, err := e.load()
		if err == nil && !IsVersion(version, g.Version) {
			return nil, fmt.Errorf("the example %s has no version %.40q in this program", name, version)
		}
		return g, err
	}
	return nil, game.Unknown("game", text, c.Names())
}

// IsVersion reports whether what follows the @ of a name fits a version: it is empty, or the
// version's first six or more digits.
func IsVersion(typed, version string) bool {
	const fewestDigits = 6
	return typed == "" || len(typed) >= fewestDigits && strings.HasPrefix(version, typed)
}

// Resolve returns the game of a table, a record, a study or a batch. With a source, which
// may be a stranger's, it is that prototype. Without one, it is a game of this program.
func (c *Catalog) Resolve(name, source string) (*game.Game, error) {
	if source == "" {
		return c.Find(name)
	}
	if g := c.made.get(name, source); g != nil {
		return g, nil
	}
	p, err := prototype.FromSource(name, source)
	if err != nil {
		return nil, err
	}
	c.made.put(p.Game)
	return p.Game, nil
}

// GameOf returns the game that a record was played in.
func (c *Catalog) GameOf(r *record.Record) (*game.Game, error) {
	g, err := c.Resolve(r.Game, r.Source())
	if err == nil && g.Source != "" && r.Source() == "" {
		return nil, fmt.Errorf(`the record is of the prototype %s, but its "prototype" is missing`, g.Name)
	}
	return g, err
}

// Replay finds a record's game, and plays the record as [record.Record.Replay] does.
func (c *Catalog) Replay(r *record.Record) (*record.Match, error) {
	g, err := c.GameOf(r)
	if err != nil {
		return nil, err
	}
	return r.Replay(g)
}

// NameFor makes a prototype's name from its folder's. It is never the name of a game in Go.
func (c *Catalog) NameFor(folder string) string {
	name := prototype.NameFor(folder)
	if c.InGo(name) != nil {
		return prototype.NameFor("my-" + name)
	}
	return name
}
