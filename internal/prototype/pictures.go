package prototype

import (
	"io/fs"
	"slices"
	"sync"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/cards"
	"lusory.example/internal/prototype/engine"
)

// keptSets is how many games' cards stay laid out, with their fonts and art.
const keptSets = 4

// Pictures draws the faces, backs and boards that prototypes' views name. The zero value
// is ready, and is safe for concurrent use.
type Pictures struct {
	mutex sync.Mutex
	sets  []keptSet // the newest last
}

type keptSet struct {
	rules *engine.Rules
	set   *cards.Set
}

// SVG returns a picture by its file's name, or nil if the game has none such. A picture
// follows from the rules alone, so it tells nothing of a game in play. The function folder
// finds the prototype's files, or returns nil.
func (p *Pictures) SVG(rules *game.Ruleset, file string, folder func() (fs.FS, error)) ([]byte, error) {
	if rules.Game.Source == "" {
		return nil, nil
	}
	r := engine.Of(rules.Rules)
	set, err := p.setOf(r, folder)
	if err != nil {
		return nil, err
	}
	return r.Picture(set, file)
}

func (p *Pictures) setOf(r *engine.Rules, folder func() (fs.FS, error)) (*cards.Set, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if i := slices.IndexFunc(p.sets, func(k keptSet) bool { return k.rules == r }); i >= 0 {
		return p.sets[i].set, nil
	}
	files, err := folder()
	if err != nil {
		return nil, err
	}
	if len(p.sets) == keptSets {
		p.sets = slices.Delete(p.sets, 0, 1)
	}
	p.sets = append(p.sets, keptSet{r, r.Cards(files)})
	return p.sets[len(p.sets)-1].set, nil
}

// Cover returns a few of a prototype's parts, as a table. It is false for a game in Go.
func Cover(rules *game.Ruleset) (tabletop.View, bool) {
	if rules.Game.Source == "" {
		return tabletop.View{}, false
	}
	return engine.Of(rules.Rules).Cover(), true
}
