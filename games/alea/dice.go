package alea

import (
	"math/bits"

	"lusory.example/game"
)

const faces = 6

var d6 = game.Numbered("roll", 1, faces)

// dice is a handful of up to 15 dice, as a count of each face in four bits. Two
// handfuls are joined with + and parted with -.
type dice uint32

// alike returns n dice of one face.
func alike(n, face int) dice { return dice(n) << faceShift(face) }

// straight returns one die of each face from low to high, or none if low is higher.
func straight(low, high int) dice {
	const oneOfEach = 0x111111
	return oneOfEach & (alike(1, high+1) - 1) &^ (alike(1, low) - 1)
}

func faceShift(face int) uint { return uint(4*(face-1)) & 31 }

func rollDice(n int, luck *game.Luck) dice {
	var d dice
	for range n {
		d += alike(1, 1+luck.Roll(d6))
	}
	return d
}

func (d dice) count(face int) int { return int(d >> faceShift(face) & 15) }

// size adds up the six counts: the product gathers them in its sixth digit.
func (d dice) size() int { return int(d * 0x111111 >> 20 & 15) }

func (d dice) sum() int {
	return d.count(1) + 2*d.count(2) + 3*d.count(3) + 4*d.count(4) + 5*d.count(5) + 6*d.count(6)
}

func (d dice) lowest() int  { return bits.TrailingZeros32(uint32(d))/4 + 1 }
func (d dice) highest() int { return (bits.Len32(uint32(d)) + 3) / 4 }

// list returns the faces in rising order.
func (d dice) list() []int {
	list := make([]int, 0, d.size())
	for ; d != 0; d -= alike(1, d.lowest()) {
		list = append(list, d.lowest())
	}
	return list
}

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
