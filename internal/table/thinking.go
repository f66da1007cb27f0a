package table

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"time"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/api"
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

// Hint returns a strong bot's choice for the caller, who alone learns it. The bot
// knows only what the caller does. The record notes that a hint was given.
func (h *Hub) Hint(ctx context.Context, id string, c Caller) (api.Hint, error) {
	var table *live
	var imagined *trial
	var rules *game.Ruleset
	var hint *api.Hint
	var seq int
	err := h.visit(ctx, id, c, func(t *live, who access) error {
		if err := t.checkPlaying(who); err != nil {
			return err
		}
		if !t.room.Settings.Hints {
			return Refuse(Forbidden, "this table does not allow hints: its host can turn them on")
		}
		st, err := t.turnOf(who.seat)
		if err == nil {
			table, rules, seq, hint = t, t.rules.Ruleset, t.seq, t.hints[who.seat]
			imagined = newTrial(rules, st.state, who.seat)
		}
		return err
	})
	if err != nil {
		return api.Hint{}, err
	}
	if hint != nil {
		return *hint, nil
	}
	advice, err := table.advise(ctx, rules, imagined)
	if err != nil {
		return advice, err
	}
	c.Seat = &imagined.seat
	_, err = h.act(ctx, id, c, func(d *draft, who access) error {
		if err := d.checkSeq(who.seat, &seq); err != nil {
			return err
		}
		if d.hints[who.seat] == nil {
			d.hints[who.seat] = &advice
			d.remark(hintRemark, who.seat, d.room.Seats[who.seat].Name+" takes a hint.")
		}
		return nil
	})
	return advice, err
}

// advise returns a decision, as far as it can be foreseen.
func (t *live) advise(ctx context.Context, rules *game.Ruleset, imagined *trial) (hint api.Hint, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = t.haltUnlocked(cause)
		}
	}()
	var labels []string
	for level := adviser; len(labels) < maxMovesAList && ctx.Err() == nil; level = standIn {
		info := imagined.state.Describe(t.hub.think(ctx, level, rules, imagined.state, thinkingLimit))
		labels, hint.Moves = append(labels, info.Label), append(hint.Moves, info.Text)
		kept, _ := imagined.play(info.Text)
		if !kept || !imagined.acts() || !game.DecisionOf(imagined.state).Midway {
			break
		}
	}
	if ctx.Err() != nil {
		return api.Hint{}, ctx.Err()
	}
	const mostLabels = 6
	hint.Label = strings.Join(labels, " → ")
	if len(labels) > mostLabels {
		hint.Label = fmt.Sprintf("%s → %d more steps", labels[0], len(labels)-1)
	}
	return hint, nil
}
