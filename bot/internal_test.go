package bot

import (
	"math"
	"testing"
	"unsafe"

	"lusory.example/game"
)

const NodeBytes = float64(unsafe.Sizeof(node{}))

func MergingOutcomes(b *Bot) *Bot {
	b.searcher(0).forksChance = false
	return b
}

func TestArithmeticAgreesWithTheStandardLibrary(t *testing.T) {
	for x := 0.0; x > -600; x = x*1.1 - 0.01 {
		if got, want := exp(x), math.Exp(x); math.Abs(got/want-1) > 1e-6 {
			t.Errorf("exp(%v) = %v, want %v", x, got, want)
		}
	}
	for n := uint32(1); n < 1<<30; n += n/7 + 1 {
		if got, want := float64(ln(n)), math.Log(float64(n)); math.Abs(got-want) > 3e-3 {
			t.Errorf("ln(%d) = %v, want %v", n, got, want)
		}
	}
}

func TestAFullTreeStopsGrowing(t *testing.T) {
	full := &tree{nodes: make([]node, maxNodes-2), forks: map[fork]uint32{}}
	full.expand(0, 0, []game.Move{1, 2})
	if picked := full.pick(0, 0, []game.Move{3, 2}, 1); full.nodes[picked].move != 2 {
		t.Errorf("it picks move %d, want the one that it has a node for", full.nodes[picked].move)
	}
	if full.pick(0, 0, []game.Move{3}, 1) != 0 || full.follow(maxNodes-1, 5) != 0 || len(full.nodes) != maxNodes {
		t.Errorf("it has grown to %d nodes", len(full.nodes))
	}
}
