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
	maxCores      = 4
	hintLevel     = "hard"
)

// A moveChooser is what a table asks of a bot.
type moveChooser interface {
	UseCores(cores int)
	Choose(ctx context.Context, state game.State) game.Move
}

func newBot(level string, rules *game.Ruleset) (moveChooser, error) {
	return bot.New(level, rules, rand.Uint64())
}

// searchesLong reports whether a level may think for longer than a few milliseconds.
func searchesLong(level string, g *game.Game) bool {
	simulations, _ := bot.Simulations(level, g)
	quick, _ := bot.Simulations("normal", g)
	return simulations > quick || strings.HasPrefix(level, "mcts")
}

// minFixedDelay is the least time that a level needs to choose, however fast the table's pace.
func minFixedDelay(level string, g *game.Game) time.Duration {
	switch {
	case searchesLong(level, g):
		return 400 * time.Millisecond
	case level == "random" || level == "easy":
		return 5 * time.Millisecond
	}
	return 25 * time.Millisecond
}

// think returns a bot's move within a time limit. The level must be valid. Waiting for a
// search slot counts against the limit, so a busy server plays a little worse but no
// later.
func (h *Hub) think(ctx context.Context, level string, shared *ruleset, state game.State, limit time.Duration) game.Move {
	level, rules := h.forBot(ctx, level, shared)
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
		player.UseCores(min(max(runtime.GOMAXPROCS(0)-busy, 1), maxCores))
	}
	return player.Choose(yielding{ctx}, state)
}

// A yielding context calls runtime.Gosched whenever a search checks the time. A request
// then waits for a few simulations, and not for a whole time slice of Go's scheduler.
type yielding struct{ context.Context }

func (y yielding) Err() error {
	runtime.Gosched()
	return y.Context.Err()
}
