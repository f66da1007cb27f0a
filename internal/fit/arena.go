package fit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"lusory.example/bot"
	"lusory.example/game"
)

const (
	longestGame    = 20_000 // moves, after which a game counts as drawn
	positionsAGame = 48     // at most, evenly spread
	oddMoveOdds    = 25     // one move in this many is random while positions are gathered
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
	var next atomic.Int64
	group, ctx := errgroup.WithContext(a.ctx)
	for range a.Workers {
		group.Go(func() (err error) {
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("a game failed: %v", cause)
				}
			}()
			tables := make([]*table, len(a.rulesets))
			for i, rules := range a.rulesets {
				if tables[i], err = newTable(ctx, rules, a.Bot); err != nil {
					return err
				}
			}
			for n := int(next.Add(1)) - 1; n < a.Games && ctx.Err() == nil; n = int(next.Add(1)) - 1 {
				t := tables[n%len(tables)]
				t.challenger = game.Seat(n / len(tables) % len(t.bots))
				play(t, n, game.Seed(seed, uint64(n)))
			}
			return ctx.Err()
		})
	}
	a.err = group.Wait()
}

// match returns one seat's share of the wins with some weights, over a fair share,
// against opponents with others.
func (a *arena) match(challenger, holder []float64, seed uint64) (strength, margin float64) {
	results := make([]float64, a.Games)
	a.each(seed, func(t *table, n int, seed uint64) { results[n] = t.challenge(challenger, holder, seed) })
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

type table struct {
	ctx        context.Context
	state      game.State
	bots       []*bot.Bot
	challenger game.Seat
	luck       game.Luck
}

func newTable(ctx context.Context, rules *game.Ruleset, level string) (*table, error) {
	t := &table{ctx: ctx, state: rules.Rules.NewState()}
	for range rules.Players {
		b, err := bot.New(level, rules, 0)
		if err != nil {
			return nil, err
		}
		t.bots = append(t.bots, b)
	}
	return t, nil
}

// play plays a game and returns its winners. An onlooker sees each position first,
// and may make the move.
func (t *table) play(challenger, others []float64, seed uint64, onlooker func() (game.Move, bool)) game.Seats {
	for seat, b := range t.bots {
		b.Reseed(game.Seed(seed, uint64(seat)+1))
		b.UseWeights(others)
	}
	t.bots[t.challenger].UseWeights(challenger)
	t.luck.Reseed(seed)
	t.state.Setup(&t.luck, nil)
	for range longestGame {
		seat := t.state.Decider()
		if seat == game.None {
			return t.state.Winners()
		}
		move, made := onlooker()
		if !made {
			move = t.bots[seat].Choose(t.ctx, t.state)
		}
		t.state.Play(move, &t.luck, nil)
	}
	return 0
}

func (t *table) challenge(challenger, others []float64, seed uint64) float64 {
	winners := t.play(challenger, others, seed, func() (game.Move, bool) { return 0, false })
	return winners.Share(t.challenger, len(t.bots)) * float64(len(t.bots))
}

func (t *table) observe(weights []float64, seed uint64) history {
	var h history
	featured, whim := t.state.(game.Featured), game.NewLuck(^seed)
	stride, settled := 1, 0
	winners := t.play(weights, weights, seed, func() (game.Move, bool) {
		if d := game.DecisionOf(t.state); !d.Midway && !d.Unsettled {
			if settled%stride == 0 {
				h.add(featured, len(t.bots), len(weights))
			}
			if settled++; len(h.positions) > positionsAGame {
				h.thin()
				stride *= 2
			}
		}
		if whim.Intn(oddMoveOdds) != 0 {
			return 0, false
		}
		moves := t.state.Moves(nil)
		if lister, ok := t.state.(game.Shortlister); ok {
			if short := lister.Shortlist(moves, whim); len(short) > 0 {
				moves = short
			}
		}
		return moves[whim.Intn(len(moves))], true
	})
	for seat := range t.bots {
		h.shares = append(h.shares, winners.Share(game.Seat(seat), len(t.bots)))
	}
	return h
}
