package bot

import (
	"context"
	"math"

	"lusory.example/game"
)

// Chances returns each seat's chance of winning, by a search of the bot's budget.
// Unlike the bot's other methods, it looks at every secret, so it is for reviewing
// finished games and never for choosing a move.
func (b *Bot) Chances(ctx context.Context, state game.State) []float64 {
	s := b.searcher(0)
	s.assessing = true
	sum := make([]float64, s.players)
	if state.Decider() == game.None {
		s.setResult(state.Winners())
		return append(sum[:0], s.outcome[:s.players]...)
	}
	s.tree = newTree()
	defer treePool.Put(s.tree)
	s.reseed(b.luck.Uint64())
	// The first half of the budget finds the good moves, and the second is counted.
	counted := 0.0
	for n, budget := 0, max(b.simulations, 1); n < budget && (counted == 0 || n%16 != 0 || ctx.Err() == nil); n++ {
		s.state.CopyFrom(state)
		s.resetHorizon()
		decider := state.Decider()
		s.simulate(s.descend(0, decider, s.candidates(decider, &s.policyLuck)))
		if n >= budget/2 || ctx.Err() != nil {
			counted++
			for seat := range sum {
				sum[seat] += s.outcome[seat]
			}
		}
	}
	for seat := range sum {
		sum[seat] /= counted
	}
	return sum
}

// Gain returns how much more often the decider wins after one legal move than after
// another, knowing only what the decider knows, and that figure's standard error.
// The bot's budget is shared among independent searches, whose spread gives the error.
func (b *Bot) Gain(ctx context.Context, state game.State, move, instead game.Move) (gain, standardError float64) {
	const searches = 12
	b.makeGuess(state)
	s := b.searcher(0)
	s.assessing = true
	pair := []rootMove{{node: 1}, {node: 2}}
	var sum, squares float64
	for range searches {
		s.tree = newTree()
		s.tree.expand(0, b.restrictions.seat, []game.Move{move, instead})
		sums, seed := [3]float64{}, b.luck.Uint64()
		var values [2]float64
		for i := range pair {
			s.round(ctx, b.guess, pair[i:i+1], max(b.simulations/searches/2, 1), seed, sums[:])
			values[i] = min(max(b.valueOf(pair[i].node, [][]float64{sums[:]}), 0), 1)
		}
		treePool.Put(s.tree)
		difference := values[0] - values[1]
		sum, squares = sum+difference, squares+float64(difference*difference)
	}
	gain = sum / searches
	variance := max(squares-float64(sum*gain), 0) / (searches - 1)
	return gain, math.Sqrt(variance / searches)
}
