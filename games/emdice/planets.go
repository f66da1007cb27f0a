package emdice

import (
	"math/bits"

	"lusory.example/game"
)

// A planet is one of the 36 different tiles in the bag, or after them a start planet
// of each type.
type planet uint8

const (
	planetTypes = 3 // which are the first three tracks
	rows        = 4
	ways        = 3 // to take a planet: by Colonize, by Warfare or by either
	bagPlanets  = planetTypes * rows * ways
	planetKinds = bagPlanets + planetTypes
	maxDisplay  = 6

	startCopies = 2 // of each type of start planet
)

// A tile is what is printed on a planet. A cost of 0 means that it cannot be taken
// that way.
type tile struct {
	kind             track
	colonize, attack int
	bonus            bonus
}

var planetBonuses = [planetTypes][rows]bonus{
	advanced: {tradeIcon, researchIcon, extraInfluence, extraReroll},
	fertile:  {produceIcon, colonizeIcon, extraInfluence, extraReroll},
	metallic: {surveyIcon, warfareIcon, extraInfluence, extraReroll},
}

func newTiles(costs []int, startCost int) [planetKinds]tile {
	var list []tile
	for kind := range track(planetTypes) {
		for row, b := range planetBonuses[kind] {
			cost := costs[row]
			list = append(list, tile{kind, cost, 0, b}, tile{kind, 0, cost, b}, tile{kind, cost + 1, cost + 1, b})
		}
	}
	for kind := range track(planetTypes) {
		list = append(list, tile{kind, startCost, startCost, noBonus})
	}
	return [planetKinds]tile(list)
}

// planetNames leave out the costs, which are options: "fertile-produce-cw" has a
// Produce icon, and falls to Colonize or to Warfare.
var planetNames = func() (names [planetKinds]string) {
	for p, t := range newTiles([]int{1, 1, 1, 1}, 1) {
		names[p] = trackNames[t.kind] + "-start"
		if p < bagPlanets {
			names[p] = trackNames[t.kind] + "-" + bonusTexts[t.bonus].name + [ways]string{"-c", "-w", "-cw"}[p%ways]
		}
	}
	return names
}()

var (
	planetBag = &game.Chance{Verb: "draw", Names: planetNames[:bagPlanets]}
	startBag  = &game.Chance{Verb: "draw", Names: planetNames[bagPlanets:]}
)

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
	p := game.Draw(luck, planetBag, s.bag[:], s.inBag, game.Everyone)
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
	if cost > 0 && e.has(cheaperAttacks) {
		return cost - 1, true
	}
	return cost, cost > 0
}

// flip turns one of an empire's planets face up.
func (r *rules) flip(e *empire, p planet) {
	e.faceDown &^= p.alone()
	e.faceUp |= p.alone()
	e.ofType[r.tiles[p].kind]++
	e.bonuses[r.tiles[p].bonus]++
}
