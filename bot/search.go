package bot

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"sync"

	"lusory.example/game"
)

// A rootMove is a move at the root of a search.
type rootMove struct {
	node  uint32
	value float64
}

// search shares its budget among the root's moves by sequential halving (Karnin,
// Koren and Somekh, 2013): every move left gets the same simulations, the worse
// half drops out, and so on to the last. The nth simulation of every move has the
// same guess and the same random numbers, so that few are needed to tell two moves apart.
//
// Priors are what a model makes of each move before the search. They may be nil.
func (b *Bot) search(ctx context.Context, moves []game.Move, priors []triedMove, simulations int) game.Move {
	seed := b.luck.Uint64()
	b.rootMoves = b.rootMoves[:0]
	for i := range moves {
		b.rootMoves = append(b.rootMoves, rootMove{node: uint32(1 + i)})
	}
	if _, ordered := b.guess.(game.Shortlister); !ordered && priors == nil {
		for i := range moves {
			j := b.luck.Intn(i + 1)
			moves[i], moves[j] = moves[j], moves[i]
		}
	}
	sums := make([][]float64, b.cores)
	for core := range sums {
		s := b.searcher(core)
		s.tree = newTree()
		defer treePool.Put(s.tree)
		s.tree.expand(0, b.restrictions.seat, moves)
		sums[core] = make([]float64, 1+len(moves))
	}
	left, budget := b.rootMoves[:min(len(moves), simulations)], simulations
	for len(left) > 1 && budget >= len(left) {
		each := max(budget/bits.Len(uint(len(left)-1))/len(left), 1)
		b.onEveryCore(func(core int) {
			b.searchers[core].round(ctx, b.guess, left, each, game.Seed(seed, uint64(core)), sums[core])
		})
		budget -= each * len(left)
		for i := range left {
			left[i].value = b.valueOf(left[i].node, sums)
			if priors != nil {
				left[i].value = b.withPrior(left[i], priors[left[i].node-1].value())
			}
		}
		slices.SortStableFunc(left, func(x, y rootMove) int { return cmp.Compare(y.value, x.value) })
		if left[0].value > 1 || ctx.Err() != nil {
			break
		}
		left = left[:(len(left)+1)/2]
	}
	return moves[left[0].node-1]
}

// round gives each root move more simulations, in turn, so that they have had about
// equally many if ctx ends.
func (s *searcher) round(ctx context.Context, guess game.State, moves []rootMove, each int, seed uint64, sums []float64) {
	for range each {
		open := false
		for i, e := range moves {
			root := &s.tree.nodes[e.node]
			if root.proof == won || i%32 == 31 && ctx.Err() != nil {
				return
			}
			if root.proof == unproved {
				open = true
				s.reseed(seed + uint64(root.visits))
				s.determinize(guess)
				s.simulate(e.node)
				sums[e.node] += s.outcome[s.restrictions.seat]
			}
		}
		if !open || ctx.Err() != nil {
			return
		}
	}
}

// valueOf merges what the cores found for a root move, in a fixed order. A proved
// win is worth more than any estimate, and a proved loss less. The loss that took
// the fewest visits to prove is the worst.
func (b *Bot) valueOf(index uint32, sums [][]float64) float64 {
	sum, visits := 0.0, 0.0
	for core := range sums {
		n := b.searchers[core].tree.nodes[index]
		switch n.proof {
		case won:
			return 2
		case drawn:
			return 0.5
		case lost:
			return -1 / float64(n.visits)
		}
		sum, visits = sum+sums[core][index], visits+float64(n.visits)
	}
	return sum / max(visits, 1)
}

// onEveryCore runs work for each core, and passes a panic on to the caller.
func (b *Bot) onEveryCore(work func(core int)) {
	if b.cores == 1 {
		work(0)
		return
	}
	var wait sync.WaitGroup
	panics := make([]any, b.cores)
	for core := range b.cores {
		wait.Go(func() {
			defer func() { panics[core] = recover() }()
			work(core)
		})
	}
	wait.Wait()
	for _, cause := range panics {
		if cause != nil {
			panic(cause)
		}
	}
}
