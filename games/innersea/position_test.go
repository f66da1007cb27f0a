package innersea

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

// A table is a game under test. Each civilization sits in the seat of its number.
type table struct {
	*testing.T
	*state
	events []game.Event
}

type settings = map[string]any

func start(t *testing.T, players int, options settings) *table {
	t.Helper()
	all := settings{}
	for civ := range civilization(players) {
		all[game.SeatKey("civilization", game.Seat(civ))] = civ.key()
	}
	maps.Copy(all, options)
	rules, err := Game.Ruleset(game.Settings{Players: players, Options: all})
	if err != nil {
		t.Fatal(err)
	}
	var log game.Log
	s := rules.Start(game.NewLuck(1), &log).(*state)
	return &table{t, s, log.Events}
}

// emptyMap returns the first turn with nothing on the map, in hand or in any treasury,
// and with turn order as the seats are. Nobody draws, unless an option says so.
func emptyMap(t *testing.T, players int, options ...settings) *table {
	t.Helper()
	all := settings{"start_cards": 0, "start_talents": 0, "draw": 0}
	for _, more := range options {
		maps.Copy(all, more)
	}
	g := start(t, players, all)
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

func (g *table) put(civ civilization, disks int, areas ...area) {
	for _, a := range areas {
		g.addDisks(game.Seat(civ), a, disks)
	}
}

func (g *table) give(civ civilization, talents int16, hand ...card) {
	g.players[civ].talents += talents
	for _, kind := range hand {
		g.pile.give(kind, &g.players[civ].hand)
	}
}

func (g *table) own(civ civilization, w wonder, a area) {
	g.wonders[w] = site{a, int8(civ)}
	if w == grandTemple {
		g.templeCharges = int8(g.rules.templeCharges)
	}
}

func (g *table) run(phase func(*game.Luck, *game.Log)) {
	var log game.Log
	phase(game.NewLuck(1), &log)
	g.events = log.Events
}

func (g *table) toGrowth()      { g.beginGrowth(nil) }
func (g *table) toCompetition() { g.run(g.compete) }
func (g *table) toReckoning()   { g.run(g.reckon) }

func (g *table) toCards() {
	g.place = g.rules.players - 1
	g.run(g.nextToPlayCards)
}

// by plays moves, all of which must be one civilization's to make.
func (g *table) by(civ civilization, moves ...string) {
	g.Helper()
	for _, text := range moves {
		if g.Decider() == game.None || g.players[g.Decider()].civilization != civ {
			g.Fatalf("%s is to %s, but seat %d decides among %q", civ, text, g.Decider(), gametest.Moves(g.state))
		}
		g.events = append(g.events, gametest.Play(g.T, g.state, text)...)
	}
}

// wantDisks takes a stack for each civilization, in their order.
func (g *table) wantDisks(a area, disks ...int) {
	g.Helper()
	for seat, want := range disks {
		if got := g.disksOf(game.Seat(seat), a); got != want {
			g.Errorf("%s has %d disks in %s, want %d", civilization(seat), got, a, want)
		}
	}
}

// wantForces checks the open Competition's sides, written as "4+1 v 3".
func (g *table) wantForces(want string) {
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

func (g *table) wantMoves(want ...string) {
	g.Helper()
	got := gametest.Moves(g.state)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		g.Errorf("the moves are %q, want %q", got, want)
	}
}

func (g *table) may(text string) bool { return slices.Contains(gametest.Moves(g.state), text) }

func (g *table) eventsOf(kind string) []game.Event {
	return slices.DeleteFunc(slices.Clone(g.events), func(e game.Event) bool { return e.Kind != kind })
}

// whites lists the white disks that a civilization's ability brought, fight by fight.
func (g *table) whites(civ civilization) (disks []int) {
	for _, e := range g.eventsOf(joinEvent) {
		if e.Seat == game.Seat(civ) {
			disks = append(disks, e.Arg(1))
		}
	}
	return disks
}

func want[T any](g *table, what string, got, want T) {
	g.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		g.Errorf("%s: got %v, want %v", what, got, want)
	}
}
