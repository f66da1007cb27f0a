package gamekit_test

import (
	"slices"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

func TestARankingKeepsTheBestAndTheEarliestOfEquals(t *testing.T) {
	r := gamekit.Ranking{Room: 3}
	for move, merit := range []int{4, 9, -2, 4, 7, 4} {
		r.Offer(game.Move(move), merit)
	}
	for _, c := range []struct {
		least int
		want  []game.Move
	}{{4, []game.Move{1, 4, 0}}, {5, []game.Move{1, 4}}, {100, []game.Move{1}}} {
		r.DropBelow(c.least)
		if got := r.Into(make([]game.Move, 6)); !slices.Equal(got, c.want) {
			t.Errorf("from a merit of %d it keeps %v, want %v", c.least, got, c.want)
		}
	}
}
