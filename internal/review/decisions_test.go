package review

import (
	"testing"

	"lusory.example/game"
)

type sizedState struct {
	game.State
	rules *[1 << 20]byte
	hands [2][]int32
}

func TestAReviewKeepsFewerDecisionsOfAGameWithLargeStates(t *testing.T) {
	for cards, want := range map[int]int{100: 1500, 1 << 18: 32} {
		state := &sizedState{rules: new([1 << 20]byte), hands: [2][]int32{1: make([]int32, 0, cards)}}
		if got := decisionLimit(state); got != want {
			t.Errorf("with room for %d cards it keeps %d decisions, want %d", cards, got, want)
		}
	}
}
