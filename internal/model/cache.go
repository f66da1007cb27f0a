package model

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"lusory.example/game"
)

// ErrNone is returned for rules that have no model.
var ErrNone = errors.New("no model")

// Of returns the model that a ruleset carries.
func Of(rules *game.Ruleset) (*Model, error) {
	if err := Check(rules); err != nil {
		return nil, err
	}
	if rules.Model == "" {
		return nil, fmt.Errorf(`there is %w of %s yet: make one with "lusory learn"`, ErrNone, rules.Game.Name)
	}
	return Load(rules.Model)
}

// Check returns an error for rules that no model can be trained for.
func Check(rules *game.Ruleset) error {
	switch state := rules.Rules.NewState().(type) {
	case game.Freeform:
		return fmt.Errorf("bots cannot play this game: %s", state.WhyManual())
	case game.Observable:
		return nil
	}
	return fmt.Errorf("bots cannot learn %s: its state is no game.Observable", rules.Game.Name)
}

type decoded struct {
	file string
	load func() (*Model, error)
}

// A decoded model takes under 3 MB.
const mostCached = 24

var cache struct {
	sync.Mutex
	recent []decoded // the last used comes first
}

// Load is [Decode] with a cache, so that all bots of a game share one model.
func Load(file string) (*Model, error) {
	cache.Lock()
	found := decoded{file, sync.OnceValues(func() (*Model, error) { return Decode(file) })}
	if i := slices.IndexFunc(cache.recent, func(d decoded) bool { return d.file == file }); i >= 0 {
		found = cache.recent[i]
		cache.recent = slices.Delete(cache.recent, i, i+1)
	}
	cache.recent = slices.Insert(cache.recent[:min(len(cache.recent), mostCached-1)], 0, found)
	cache.Unlock()
	return found.load()
}
