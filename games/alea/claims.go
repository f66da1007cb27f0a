package alea

import "lusory.example/game"

// A claim is one player's dice in a building that ranks them: a straight in the
// Senatus, a group in the Castrum or one die in the Forum.
type claim struct {
	owner uint8
	size  uint8
	face  uint8 // of a straight, the highest
}

func newClaim(seat game.Seat, size, face int) claim {
	return claim{uint8(seat), uint8(size), uint8(face)}
}

func (c claim) seat() game.Seat { return game.Seat(c.owner) }

// outranks reports whether c picks before other, in the Senatus or the Castrum.
func (c claim) outranks(other claim) bool {
	if c.size != other.size {
		return c.size > other.size
	}
	return c.face > other.face
}

// A queue is a building's claims, in the order in which they pick.
type queue struct {
	length uint8
	claims [maxPlayers * faces]claim
}

func (q *queue) all() []claim { return q.claims[:q.length] }

// rankOf returns how many claims outrank c.
func (q *queue) rankOf(c claim) int {
	for i, other := range q.all() {
		if !other.outranks(c) {
			return i
		}
	}
	return int(q.length)
}

// insert puts a claim at a place, and shifts those from there on back by one.
func (q *queue) insert(place int, c claim) {
	for i := int(q.length); i > place; i-- {
		q.claims[i] = q.claims[i-1]
	}
	q.claims[place] = c
	q.length++
}

// promote ranks a claim that has grown from the one at a place, which is the
// queue's length for a new claim.
func (q *queue) promote(from int, c claim) {
	if from == int(q.length) {
		q.length++
	}
	for ; from > 0 && c.outranks(q.claims[from-1]); from-- {
		q.claims[from] = q.claims[from-1]
	}
	q.claims[from] = c
}

func (q *queue) removeLast() claim {
	q.length--
	last := q.claims[q.length]
	q.claims[q.length] = claim{}
	return last
}
