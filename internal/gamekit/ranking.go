package gamekit

import "lusory.example/game"

// LongestRanking is the limit of a Ranking's Room.
const LongestRanking = 16

// A Ranking keeps the few best of the moves that it is offered, best first, and the
// earliest first among equals. It does not allocate.
type Ranking struct {
	Room   int // how many it keeps
	size   int
	moves  [LongestRanking]game.Move
	merits [LongestRanking]int32
}

// Offer inserts a move by its merit, unless the ranking is full of moves at least as good.
func (r *Ranking) Offer(m game.Move, merit int) {
	if r.size == r.Room && merit <= r.Merit(r.size-1) {
		return
	}
	r.size = min(r.size+1, r.Room)
	place := r.size - 1
	for ; place > 0 && r.Merit(place-1) < merit; place-- {
		r.moves[place], r.merits[place] = r.moves[place-1], r.merits[place-1]
	}
	r.moves[place], r.merits[place] = m, int32(merit)
}

// Len returns how many moves are kept.
func (r *Ranking) Len() int { return r.size }

// Kept returns the kept moves. Changing the slice changes the ranking.
func (r *Ranking) Kept() []game.Move { return r.moves[:r.size] }

// Best returns the first move.
func (r *Ranking) Best() game.Move { return r.moves[0] }

// Merit returns the merit of the move at a place.
func (r *Ranking) Merit(place int) int { return int(r.merits[place]) }

// DropBelow drops the moves whose merit is lower than that, but never the best.
func (r *Ranking) DropBelow(merit int) {
	for r.size > 1 && r.Merit(r.size-1) < merit {
		r.size--
	}
}

// Into copies the kept moves over the start of the list that they came from.
func (r *Ranking) Into(moves []game.Move) []game.Move { return moves[:copy(moves, r.Kept())] }
