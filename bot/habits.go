package bot

import (
	"slices"

	"lusory.example/game"
)

type leaning int

const (
	free leaning = iota
	barred
	favoured
)

// habits are what sets one bot apart from another of its level. It keeps them in
// its plans too, so a barred bot does not count on a move that it will not make.
type habits struct {
	seat    game.Seat
	leaning leaning
	tag     int
	weights []float64
	tags    []int // a buffer
}

// restrict filters moves in place, and keeps them all if none would be left.
func (h *habits) restrict(state game.State, moves []game.Move) []game.Move {
	tagger, ok := state.(game.Tagger)
	if !ok {
		return moves
	}
	kept := 0
	for _, move := range moves {
		h.tags = tagger.MoveTags(move, h.tags[:0])
		if slices.Contains(h.tags, h.tag) == (h.leaning == favoured) {
			moves[kept] = move
			kept++
		}
	}
	if kept == 0 {
		return moves
	}
	return moves[:kept]
}
