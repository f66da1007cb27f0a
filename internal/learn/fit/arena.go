package fit

import (
	"context"
	"errors"
	"math"
	"slices"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/learn"
)

const (
	maxGameMoves        = 20_000 // moves, after which a game counts as drawn
	maxPositionsPerGame = 48     // at most, evenly spread
	randomMoveOneIn     = 25     // one move in this many is random while positions are gathered
)

// An arena plays batches of games. After an error it plays no more.
type arena struct {
	Options
	ctx      context.Context
	rulesets []*game.Ruleset
	batches  uint64
	err      error
}

func (a *arena) nextSeed() uint64 {
	a.batches++
	return game.Seed(a.Seed, a.batches)
}

// each calls play for every game of a batch, on the workers.
func (a *arena) each(seed uint64, play func(t *table, n int, seed uint64)) {
	if a.err != nil {
		return
	}
	tables := make([][]*table, a.Workers)
	for worker := range tables {
		for _, rules := range a.rulesets {
			var t *table
			if t, a.err = newTable(a.ctx, rules, a.Bot); a.err != nil {
				return
			}
			tables[worker] = append(tables[worker], t)
		}
	}
	a.err = learn.Each(a.ctx, a.Workers, a.Games, func(worker, n int) {
		t := tables[worker][n%len(a.rulesets)]
		t.challenger = game.Seat(n / len(a.rulesets) % len(t.bots))
		play(t, n, game.Seed(seed, uint64(n)))
	})
}

// match plays one seat with the challenger's weights against seats with the incumbent's.
// It returns that seat's share of the wins divided by a fair share, and the 95% margin.
func (a *arena) match(challenger, incumbent []float64, seed uint64) (strength, margin float64) {
	results := make([]float64, a.Games)
	a.each(seed, func(t *table, n int, seed uint64) { results[n] = t.challenge(challenger, incumbent, seed) })
	var sum, squares float64
	for _, x := range results {
		sum, squares = sum+x, squares+x*x
	}
	n := float64(a.Games)
	return sum / n, 1.96 * math.Sqrt(max(squares-sum*sum/n, 0)/(n-1)/n)
}

// observe gathers the settled positions of games with a few random moves in them,
// so that the regression also sees what the bots avoid.
func (a *arena) observe(weights []float64) []history {
	seen := make([]history, a.Games)
	a.each(a.nextSeed(), func(t *table, n int, seed uint64) { seen[n] = t.observe(weights, seed) })
	if a.err == nil && !slices.ContainsFunc(seen, func(h history) bool { return len(h.positions) > 0 }) {
		a.err = errors.New("these games have no settled position for an estimate to judge, so there is nothing to fit")
	}
	return seen
}

// A table plays games for one worker.
type table struct {
	ctx        context.Context
	rules      *game.Ruleset
	state      game.State
	bots       []*bot.Bot
	challenger game.Seat
	luck       game.Luck
}

func newTable(ctx context.Context, rules *game.Ruleset, level string) (*table, error) {
	t := &table{ctx: ctx, rules: rules, state: rules.Rules.NewState()}
	for range rules.Players {
		b, err := bot.New(level, rules, 0)
		if err != nil {
			return nil, err
		}
		t.bots = append(t.bots, b)
	}
	return t, nil
}

// play plays a game and returns its winners. intercept sees each position first,
// and may choose the move in place of the bot.
func (t *table) play(challenger, others []float64, seed uint64, intercept func() (game.Move, bool)) game.Seats {
	for seat, b := range t.bots {
		b.Reseed(game.Seed(seed, uint64(seat)+1))
		b.UseWeights(others)
	}
	t.bots[t.challenger].UseWeights(challenger)
	t.luck.Reseed(seed)
	t.state.Setup(&t.luck, nil)
	for range maxGameMoves {
		seat := t.state.Decider()
		if seat == game.None {
			return t.state.Winners()
		}
		move, made := intercept()
		if !made {
			move = t.bots[seat].Choose(t.ctx, t.state)
		}
		t.state.Play(move, &t.luck, nil)
	}
	return 0
}

func (t *table) challenge(challenger, others []float64, seed uint64) float64 {
	share := func(challenger, others []float64) float64 {
		return t.rules.Share(t.play(challenger, others, seed, func() (game.Move, bool) { return 0, false }), t.challenger)
	}
	if t.rules.Together() {
		// There is no opponent, so each set of weights plays the same deal. Level is still 1.
		return 1 + share(challenger, challenger) - share(others, others)
	}
	return share(challenger, others) * float64(len(t.bots))
}

func (t *table) observe(weights []float64, seed uint64) history {
	var h history
	featured, exploreLuck := t.state.(game.Featured), game.NewLuck(^seed)
	stride, settled := 1, 0
	winners := t.play(weights, weights, seed, func() (game.Move, bool) {
		if d := game.DecisionOf(t.state); !d.Midway && !d.Unsettled {
			if settled%stride == 0 {
				h.add(featured, len(t.bots), len(weights))
			}
			if settled++; len(h.positions) > maxPositionsPerGame {
				h.thin()
				stride *= 2
			}
		}
		if exploreLuck.Intn(randomMoveOneIn) != 0 {
			return 0, false
		}
		moves := t.state.Moves(nil)
		if lister, ok := t.state.(game.Shortlister); ok {
			if short := lister.Shortlist(moves, exploreLuck); len(short) > 0 {
				moves = short
			}
		}
		return moves[exploreLuck.Intn(len(moves))], true
	})
	if t.rules.Together() {
		h.pool(t.rules.Share(winners, 0))
		return h
	}
	for seat := range t.bots {
		h.shares = append(h.shares, winners.Share(game.Seat(seat), len(t.bots)))
	}
	return h
}
