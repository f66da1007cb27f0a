package table

import (
	"context"
	"math/rand/v2"
	"runtime"
	"strings"
	"time"

	"lusory.example/bot"
	"lusory.example/game"
)

const (
	thinkingLimit = 2 * time.Second
	hardLimit     = 900 * time.Millisecond // so that it answers within a second
	mostCores     = 4
	adviser       = "hard"
)

// A thinker is what a table asks of a bot.
type thinker interface {
	UseCores(cores int)
	Choose(ctx context.Context, state game.State) game.Move
}

func newBot(level string, rules *game.Ruleset) (thinker, error) {
	return bot.New(level, rules, rand.Uint64())
}

// searchesLong reports whether a level may think for longer than a few milliseconds.
func searchesLong(level string, g *game.Game) bool {
	simulations, _ := bot.Simulations(level, g)
	quick, _ := bot.Simulations("normal", g)
	return simulations > quick || strings.HasPrefix(level, "mcts")
}

// shortestVeil is time enough for a level to choose, however fast the table's pace.
func shortestVeil(level string, g *game.Game) time.Duration {
	switch {
	case searchesLong(level, g):
		return 400 * time.Millisecond
	case level == "random" || level == "easy":
		return 5 * time.Millisecond
	}
	return 25 * time.Millisecond
}

// think returns a checked level's move within a time limit, which includes any wait
// for a place among the long searches. A crowded server thus plays a little worse,
// and never later.
func (h *Hub) think(ctx context.Context, level string, rules *game.Ruleset, state game.State, limit time.Duration) game.Move {
	player, err := h.newBot(level, rules)
	if err != nil {
		panic(err)
	}
	if level == "hard" {
		limit = min(limit, hardLimit)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if searchesLong(level, rules.Game) {
		select {
		case h.searches <- struct{}{}:
			defer func() { <-h.searches }()
		case <-ctx.Done():
		}
	}
	busy := int(h.thinking.Add(1))
	defer h.thinking.Add(-1)
	if level == "hard" {
		// One core is left to serve the tables.
		player.UseCores(min(max(runtime.GOMAXPROCS(0)-busy, 1), mostCores))
	}
	return player.Choose(yielding{ctx}, state)
}

// A yielding context gives up the processor whenever a search checks the time, so a
// request waits for a few simulations and not for the scheduler's time slices.
type yielding struct{ context.Context }

func (y yielding) Err() error {
	runtime.Gosched()
	return y.Context.Err()
}
