package table

import (
	"context"
	"sync"
	"time"

	"lusory.example/game"
	"lusory.example/internal/teach"
)

// modelLookup is how often the bots of a ruleset look for a better model.
const modelLookup = 3 * time.Second

// A foundModel is the last model that was found for a ruleset.
type foundModel struct {
	mutex sync.Mutex
	file  string
	until time.Time
}

// forBot returns the level that really plays, and the rules with the best model that there is
// for it. It never waits for a training: until there is a model, another level stands in for learned.
func (h *Hub) forBot(ctx context.Context, level string, r *ruleset) (string, *game.Ruleset) {
	rules := r.Ruleset
	if h.options.Model != nil && teach.UsesModel(level) {
		r.model.mutex.Lock()
		defer r.model.mutex.Unlock()
		if time.Now().After(r.model.until) {
			// The result serves other tables too, so this one's end must not cut it short.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readLimit)
			defer cancel()
			r.model.file, r.model.until = h.options.Model(ctx, rules), time.Now().Add(modelLookup)
		}
		rules = teach.With(rules, r.model.file)
	}
	return playableLevel(level, rules), rules
}

func playableLevel(level string, rules *game.Ruleset) string {
	switch {
	case level != "learned" || rules.Model != "":
		return level
	case rules.Game.Source != "":
		// In a prototype easy plays every move to the end several times, which can take seconds.
		return "normal"
	}
	return "easy"
}
