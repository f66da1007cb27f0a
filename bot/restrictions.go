package bot

import (
	"slices"

	"lusory.example/game"
)

// A tagRule says what a bot does about the moves that carry a tag. Rules combine as bits.
type tagRule uint8

const (
	unrestricted tagRule = 0
	barred       tagRule = 1
	favoured     tagRule = 2
)

// restrictions are what an experiment imposes on a bot: tags to avoid or to seek, or
// other weights. They also hold for the bot's own seat inside its search, so a barred
// bot does not plan a move that it will not make.
type restrictions struct {
	seat    game.Seat
	rule    tagRule   // of all tags together
	byTag   []tagRule // it may be shorter than the list of tags
	weights []float64
	tags    []int // a buffer
}

func (r *restrictions) impose(rule tagRule, tags []int) {
	for _, tag := range tags {
		if r.rule |= rule; tag >= len(r.byTag) {
			r.byTag = append(r.byTag, make([]tagRule, tag+1-len(r.byTag))...)
		}
		if tag >= 0 {
			r.byTag[tag] |= rule
		}
	}
}

// preference ranks a move by the rules of its tags. To avoid a barred tag comes first.
var preference = []tagRule{barred, barred | favoured, unrestricted, favoured}

// restrict filters moves in place, and keeps those that the rules like best.
func (r *restrictions) restrict(state game.State, moves []game.Move) []game.Move {
	tagger, ok := state.(game.Tagger)
	if !ok {
		return moves
	}
	kept, best := 0, 0
	for _, move := range moves {
		rule := unrestricted
		r.tags = tagger.MoveTags(move, r.tags[:0])
		for _, tag := range r.tags {
			if tag < len(r.byTag) {
				rule |= r.byTag[tag]
			}
		}
		rank := slices.Index(preference, rule)
		if rank > best {
			kept, best = 0, rank
		}
		if rank == best {
			moves[kept] = move
			kept++
		}
	}
	return moves[:kept]
}
