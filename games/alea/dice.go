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
