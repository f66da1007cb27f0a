package bot

import "lusory.example/game"

// strata is luck for sampling a move, by Latin hypercube sampling. In each block of six
// samples, the nth roll or draw falls once in each sixth of its range. So six samples give
// the exact mean of one die, which plain sampling would need thousands for.
type strata struct {
	luck *game.Luck
	place
}

// A place says which roll or draw comes next.
type place struct {
	seed   uint64 // of the block
	sample uint64 // within it
	trials uint64 // so far
}

const blockSize = 6

// orders are the 720 orders in which a block's samples can take the sixths.
var orders = func() (list [720][blockSize]uint8) {
	for n := range list {
		order := [blockSize]uint8{0, 1, 2, 3, 4, 5}
		for i, rest := blockSize-1, n; i > 0; i, rest = i-1, rest/(i+1) {
			j := rest % (i + 1)
			order[i], order[j] = order[j], order[i]
		}
		list[n] = order
	}
	return list
}()

func newStrata() *strata {
	s := new(strata)
	s.luck = game.GuidedLuck(s.guide)
	return s
}

func (s *strata) start(seed uint64, sample int) {
	s.place = place{seed: seed + uint64(sample/blockSize), sample: uint64(sample % blockSize)}
}

func (s *strata) guide(t game.Trial) int {
	s.trials++
	bits := game.Seed(s.seed, s.trials)
	sixth := uint64(orders[bits>>48*uint64(len(orders))>>16][s.sample])
	within := bits >> (5 * s.sample) & (1<<20 - 1)
	return t.Outcome(int((sixth<<20 | within) * uint64(t.Total) / blockSize >> 20))
}
