package gamekit

import "lusory.example/game"

// LongestRanking is the most room that a Ranking can have.
const LongestRanking = 16

// A Ranking keeps the few best of the moves that it is offered, best first, and the
// earliest first among equals. It does not allocate.
type Ranking struct {
	Room   int // how many it keeps
	size   int
	moves  [LongestRanking]game.Move
	merits [LongestRanking]int32
}

// Offer gives a move its place, unless the ranking is full of moves as good.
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

// Kept returns the ranking's own list, in which a move may be amended.
func (r *Ranking) Kept() []game.Move { return r.moves[:r.size] }

// Best returns the first move.
func (r *Ranking) Best() game.Move { return r.moves[0] }

// Merit returns the merit of the move at a place.
func (r *Ranking) Merit(place int) int { return int(r.merits[place]) }

// DropBelow drops the moves of less than a merit, but never the best.
func (r *Ranking) DropBelow(merit int) {
	for r.size > 1 && r.Merit(r.size-1) < merit {
		r.size--
	}
}

// Into copies the kept moves over the start of the list that they came from.
func (r *Ranking) Into(moves []game.Move) []game.Move { return moves[:copy(moves, r.Kept())] }
