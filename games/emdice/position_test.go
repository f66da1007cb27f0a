package emdice

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

// The seats in the examples. Ada leads first.
const (
	ada game.Seat = iota
	bo
	cy
)

type with = map[string]any

// An example is a position that a test sets up and plays on from.
type example struct {
	*state
	*kittest.Example
}

func exampleOf(e *kittest.Example) *example { return &example{e.State.(*state), e} }

// position deals each player a start planet of another type, face down, and six dice
// that show Trade. The display has the first five planets of the table that are not taken.
func position(t *testing.T, players int, options with) *example {
	t.Helper()
	g := exampleOf(kittest.Start(t, Game, players, options))
	g.Events = nil
	g.starter, g.leader, g.decider = ada, ada, ada
	for seat := range players {
		g.empires[seat] = empire{faceDown: planet(g.bagPlanets + seat%len(g.startBag.Names)).alone(), dice: dice(g.dice) * die(trade)}
	}
	g.restock()
	return g
}

// restock deals the display and the bag afresh from the planets that nobody holds.
func (g *example) restock() {
	var held planets
	for _, e := range g.empires {
		held |= e.faceDown | e.faceUp
	}
	g.bag, g.inBag, g.display, g.displayed = [maxPlanets]uint8{}, 0, [maxDisplay]planet{}, 0
	for p := range ((1<<g.bagPlanets - 1) &^ held).all {
		if g.displayed < len(g.surveyCosts) {
			g.display[g.displayed] = p
			g.displayed++
		} else {
			g.bag[p] = 1
			g.inBag++
		}
	}
}

func (g *example) planet(name string) planet {
	g.Helper()
	p := slices.Index(g.planetNames, name)
	if p < 0 {
		g.Fatalf("no planet is named %s", name)
	}
	return planet(p)
}

func handful(faces string) dice {
	var d dice
	for face := range strings.FieldsSeq(faces) {
		d += die(role(slices.Index(roleNames[:], face)))
	}
	return d
}

// rolled turns some of a player's dice, and the rest to Trade.
func (g *example) rolled(seat game.Seat, faces string) {
	e, d := &g.empires[seat], handful(faces)
	e.dice = d + dice(e.dice.count()-d.count())*die(trade)
}

func (g *example) surveyed(seat game.Seat, names ...string) {
	for _, name := range names {
		g.empires[seat].faceDown |= g.planet(name).alone()
	}
	g.restock()
}

func (g *example) owns(seat game.Seat, names ...string) {
	for _, name := range names {
		g.flip(&g.empires[seat], g.planet(name))
	}
	g.restock()
}

func (g *example) researched(seat game.Seat, t track, marker int) {
	e := &g.empires[seat]
	for _, space := range g.board[t][e.markers[t]:marker] {
		e.bonuses[space.bonus] += space.amount
		if space.bonus == extraDie {
			e.dice += die(trade)
		}
	}
	e.markers[t] = uint8(marker)
}

func (g *example) holds(seat game.Seat, fighters, resources int) {
	g.empires[seat].fighters, g.empires[seat].resources = int32(fighters), int32(resources)
	g.tokens -= resources
	if g.fightersFromSupply {
		g.tokens -= fighters
	}
}

func (g *example) wantAsked(seat game.Seat, p phase) {
	g.Helper()
	if g.decider != seat || g.phase != p {
		g.Fatalf("seat %d is asked to %s, want seat %d to %s", g.decider, phaseNames[g.phase], seat, phaseNames[p])
	}
}

func (g *example) wantDice(seat game.Seat, faces string) {
	g.Helper()
	if got := g.empires[seat].dice; got != handful(faces) {
		g.Errorf("seat %d has %s, want %s", seat, got.phrase(), handful(faces).phrase())
	}
}

func (g *example) wantHolds(seat game.Seat, fighters, resources int) {
	g.Helper()
	if e := g.empires[seat]; int(e.fighters) != fighters || int(e.resources) != resources {
		g.Errorf("seat %d has %d fighters and %d resources, want %d and %d", seat, e.fighters, e.resources, fighters, resources)
	}
}

func (g *example) wantSupply(tokens int) {
	g.Helper()
	if g.tokens != tokens {
		g.Errorf("the supply holds %d, want %d", g.tokens, tokens)
	}
}
