package emdice

import (
	"math/bits"

	"lusory.example/game"
)

// A planet is one of the tiles in the bag, or after them a kind of start planet.
type planet uint8

const (
	planetTypes = 3 // which are the first three tracks
	maxPlanets  = 64
	maxDisplay  = 6
)

// A tile is what is printed on a planet. A cost of 0 means that it cannot be taken
// that way.
type tile struct {
	kind             track
	colonize, attack int
	grant
	copies uint8 // of a start planet
	appeal int8  // what bots add for its bonus
}

// planets is a set of planets. An empire has one start planet, so none repeats.
type planets uint64

func (p planet) alone() planets { return 1 << p }

func (ps planets) count() int { return bits.OnesCount64(uint64(ps)) }

// all ranges over the planets in the order of their table.
func (ps planets) all(yield func(planet) bool) {
	for ; ps != 0 && yield(planet(bits.TrailingZeros64(uint64(ps)))); ps &= ps - 1 {
	}
}

// refill adds a planet from the bag at the dear end of the display.
func (s *state) refill(luck *game.Luck, log *game.Log) {
	if s.inBag == 0 {
		return
	}
	p := game.Draw(luck, s.planetBag, s.bag[:s.bagPlanets], s.inBag, game.Everyone)
	s.display[s.displayed] = planet(p)
	s.inBag--
	s.displayed++
	log.Tell(drawEvent, game.None, p)
}

// place returns where a displayed planet lies.
func (s *state) place(p planet) int {
	place := 0
	for s.display[place] != p {
		place++
	}
	return place
}

// attackCost returns the fighters that an empire needs to take a planet, if any will do.
func (r *rules) attackCost(e *empire, p planet) (cost int, possible bool) {
	cost = r.tiles[p].attack
	return max(cost-int(e.bonuses[cheaperAttacks]), 0), cost > 0
}

// flip turns one of an empire's planets face up.
func (r *rules) flip(e *empire, p planet) {
	e.faceDown &^= p.alone()
	e.faceUp |= p.alone()
	e.ofType[r.tiles[p].kind]++
	e.bonuses[r.tiles[p].bonus] += r.tiles[p].amount
}

// win turns up one of the decider's planets, whose bonus may be a die.
func (s *state) win(p planet, luck *game.Luck, log *game.Log) {
	s.flip(s.actor(), p)
	s.takeExtraDice(s.tiles[p].bonus, luck, log)
}
