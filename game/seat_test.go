package game_test

import (
	"fmt"
	"testing"

	"lusory.example/game"
)

func TestLeaders(t *testing.T) {
	for _, c := range []struct {
		name  string
		lists [][]int
		want  game.Seats
	}{
		{"below zero", [][]int{{-3, -1, -2}}, game.SeatsOf(1)},
		{"a full table", [][]int{{5, 0, 0, 0, 0, 0, 0, 5}}, game.SeatsOf(0, 7)},
		{"a tie-break is among the tied alone", [][]int{{4, 4, 3}, {1, 2, 9}}, game.SeatsOf(1)},
		{"the second tie-break", [][]int{{4, 4, 4}, {1, 2, 2}, {9, 0, 1}}, game.SeatsOf(2)},
		{"a tie that lasts is shared", [][]int{{4, 4, 3}, {1, 1, 1}}, game.SeatsOf(0, 1)},
	} {
		if got := game.Leaders(c.lists[0], c.lists[1:]...); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got.List(), c.want.List())
		}
	}
}

func ExampleLeaders() {
	points, coins := []int{12, 15, 15}, []int{9, 2, 4}
	fmt.Println(game.Leaders(points).List(), game.Leaders(points, coins).List())
	// Output: [1 2] [2]
}
