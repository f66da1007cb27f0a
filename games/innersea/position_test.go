package innersea

import (
	"fmt"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

// The rest of the built-in rows.
const (
	fairWinds = rammingSpeed + 1 + iota
	harvest
	migration
	trade
	scribes
	plague
	storm
	revolt
	pirates
)

const (
	minos = mycenae + 1 + iota
	egypt
	phoenicia
	carthage
)

const (
	grandTemple wonder = iota
	hangingGardens
	greatLibrary
	grandMarket
	pyramids
	lighthouse
	cyclopeanWalls
)

func (c card) String() string         { return builtIn().deck[c].name }
func (c civilization) String() string { return builtIn().civs[c].name }
func (c civilization) key() string    { return builtIn().civs[c].key }
func (c civilization) home() area     { return builtIn().civs[c].home }

type with = map[string]any

// An example is a position that a test sets up and plays on from.
type example struct {
	*state
	*kittest.Example
}

func exampleOf(e *kittest.Example) *example { return &example{e.State.(*state), e} }

// start seats each civilization by its number, unless an option says otherwise.
func start(t *testing.T, players int, options ...with) *example {
	t.Helper()
	seating := with{}
	for civ := range civilization(players) {
		seating[game.SeatKey("civilization", game.Seat(civ))] = civ.key()
	}
	return exampleOf(kittest.Start(t, Game, players, append([]with{seating}, options...)...))
}

// emptyMap returns the first turn with nothing on the map, in hand or in any treasury,
// and with turn order as the seats are. Nobody draws, unless an option says so.
func emptyMap(t *testing.T, players int, options ...with) *example {
	t.Helper()
	g := start(t, players, append([]with{{"start_cards": 0, "start_talents": 0, "draw": 0}}, options...)...)
	g.Events = nil
	for seat := range g.seats() {
		p := &g.players[seat]
		for a := range p.occupies.each {
			g.removeDisks(seat, a, g.disksOf(seat, a))
		}
		p.supply, p.toPlace, p.toPlaceAtSea = int16(g.rules.supply), 0, 0
		g.order[seat] = int8(seat)
	}
	return g
}

func (g *example) put(civ civilization, disks int, areas ...area) {
	for _, a := range areas {
		g.addDisks(game.Seat(civ), a, disks)
	}
}

func (g *example) give(civ civilization, talents int16, hand ...card) {
	g.players[civ].talents += talents
	for _, kind := range hand {
		g.pile.give(kind, &g.players[civ].hand)
	}
}

func (g *example) own(civ civilization, w wonder, a area) {
	g.wonders[w] = site{a, int8(civ)}
	if w == grandTemple {
		g.templeCharges = int8(g.rules.templeCharges)
	}
}

func (g *example) toGrowth()      { g.beginGrowth(nil) }
func (g *example) toCompetition() { g.Run(g.compete) }
func (g *example) toReckoning()   { g.Run(g.reckon) }

func (g *example) toCards() {
	g.place = g.rules.players - 1
	g.Run(g.nextToPlayCards)
}

// by plays moves, all of which must be one civilization's to make.
func (g *example) by(civ civilization, moves ...string) {
	g.Helper()
	for _, text := range moves {
		if g.Decider() == game.None || g.players[g.Decider()].civilization != civ {
			g.Fatalf("%s is to %s, but seat %d decides among %q", civ, text, g.Decider(), g.Legal())
		}
		g.Plays(text)
	}
}

// wantDisks takes a stack for each civilization, in their order.
func (g *example) wantDisks(a area, disks ...int) {
	g.Helper()
	for seat, want := range disks {
		if got := g.disksOf(game.Seat(seat), a); got != want {
			g.Errorf("%s has %d disks in %s, want %d", civilization(seat), got, a, want)
		}
	}
}

// wantForces checks the open Competition's sides, written as "4+1 v 3".
func (g *example) wantForces(want string) {
	g.Helper()
	var forces []string
	for _, seat := range g.fight.sides.List() {
		forces = append(forces, force(g.disksOf(seat, g.fight.area), int(g.fight.side[seat].white)))
	}
	if got := strings.Join(forces, " v "); got != want {
		g.Errorf("the sides are %s, want %s", got, want)
	}
}

func force(disks, white int) string {
	return strings.TrimSuffix(fmt.Sprintf("%d+%d", disks, white), "+0")
}

// whites lists the white disks that a civilization's ability brought, fight by fight.
func (g *example) whites(civ civilization) (disks []int) {
	for _, e := range g.EventsOf(joinEvent) {
		if e.Seat == game.Seat(civ) {
			disks = append(disks, e.Arg(1))
		}
	}
	return disks
}
