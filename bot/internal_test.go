package bot

import (
	"math"
	"testing"
	"unsafe"

	"lusory.example/game"
)

const NodeBytes = float64(unsafe.Sizeof(node{}))

func MergingOutcomes(b *Bot) *Bot {
	b.searcher(0).splitsOutcomes = false
	return b
}

func TestArithmeticAgreesWithTheStandardLibrary(t *testing.T) {
	for n := uint32(1); n < 1<<30; n += n/7 + 1 {
		if got, want := float64(ln(n)), math.Log(float64(n)); math.Abs(got-want) > 3e-3 {
			t.Errorf("ln(%d) = %v, want %v", n, got, want)
		}
	}
}

func TestAFullTreeStopsGrowing(t *testing.T) {
	full := &tree{nodes: make([]node, maxNodes-2), outcomes: map[chanceKey]uint32{}}
	full.expand(0, 0, []game.Move{1, 2})
	if picked := full.selectChild(0, 0, []game.Move{3, 2}, 1); full.nodes[picked].move != 2 {
		t.Errorf("it picks move %d, want the one that it has a node for", full.nodes[picked].move)
	}
	if full.selectChild(0, 0, []game.Move{3}, 1) != 0 || full.outcomeNode(maxNodes-1, 5) != 0 || len(full.nodes) != maxNodes {
		t.Errorf("it has grown to %d nodes", len(full.nodes))
	}
}

func TestSixSamplesShowEachFaceOfEachDieOnce(t *testing.T) {
	s, die, pairs := newStrata(), game.Numbered("roll", 1, 6), 0
	for seed := range uint64(600) {
		var seen [2]int
		for sample := range blockSize {
			s.start(seed, sample)
			first, second := s.luck.Roll(die), s.luck.Roll(die)
			if seen[0], seen[1] = seen[0]|1<<first, seen[1]|1<<second; first == second {
				pairs++
			}
		}
		if seen != [2]int{63, 63} {
			t.Fatalf("seed %d shows the faces %b", seed, seen)
		}
	}
	if pairs < 500 || pairs > 700 {
		t.Errorf("the dice fall alike %d times, want about 600", pairs)
	}
}
