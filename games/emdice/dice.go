package emdice

import (
	"math/bits"

	"lusory.example/game"
)

// A role is also a face of the dice, and an icon.
type role uint8

const (
	survey role = iota
	warfare
	colonize
	produce
	trade
	research
	roles
)

var (
	roleNames  = [roles]string{"survey", "warfare", "colonize", "produce", "trade", "research"}
	roleTitles = [roles]string{"Survey", "Warfare", "Colonize", "Produce", "Trade", "Research"}
)

const (
	maxFaces = 20 // of a die
	maxDice  = 15 // of a player
)

// dice is a handful of at most 15 dice, with four bits for the number that show each
// face. Handfuls add and subtract as numbers do.
type dice uint32

// die returns one die that shows a face.
func die(face role) dice { return 1 << (4 * face) }

// every returns the mask that keeps a handful's dice of one face.
func every(face role) dice { return 15 << (4 * face) }

func (d dice) showing(face role) int { return int(d >> (4 * face) & 15) }

// count adds up the six numbers: the product gathers them in its sixth digit.
func (d dice) count() int { return int(d * 0x111111 >> 20 & 15) }

func (d dice) firstFace() role { return role(bits.TrailingZeros32(uint32(d)) / 4) }

// nextPart steps through the parts of a handful, from the whole down to none. The
// part that it is given must not be empty.
func (d dice) nextPart(part dice) dice {
	lowest := die(part.firstFace())
	return part - lowest + d&(lowest-1)
}

// roll throws n dice, and tells how many came up with each face.
func (r *rules) roll(n int, seat game.Seat, luck *game.Luck, log *game.Log) dice {
	var d dice
	for range n {
		d += r.faces[luck.Roll(r.die)]
	}
	if log != nil {
		log.Tell(rollEvent, seat, d.showing(survey), d.showing(warfare), d.showing(colonize),
			d.showing(produce), d.showing(trade), d.showing(research))
	}
	return d
}
