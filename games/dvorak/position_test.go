package dvorak

import (
	"slices"
	"strconv"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

// Names that the tests use often, as moves spell them.
const (
	death   = "The Emperor is Dead Long Live the Emperor"
	favour  = "The Emperor's Favour"
	senator = "Corrupt Senator"
	works   = "Public Works"
	bread   = "Bread and Circuses"
	gaul    = "Army of Gaul"
	dacia   = "Army of Dacia"
	egypt   = "Army of Egypt"
	asia    = "Army of Asia"
	persia  = "Campaign in Persia"
	armenia = "Campaign in Armenia"
	hemlock = "A Touch of Hemlock"
	again   = `"If it Worked Once..."`
	general = "Rome's Greatest General"
	heir    = "The Emperor's Heir"
	senate  = "The Senate's Choice"
	people  = "The People's Choice"
)

// An example is a position with seat 0 about to play, and what follows from it.
type example struct {
	*state
	*kittest.Example
}

// A given puts cards somewhere before an example starts.
type given func(*example)

func position(t *testing.T, givens ...given) *example {
	t.Helper()
	return positionWith(t, nil, givens...)
}

// positionWith has three players, who hold only what they are given.
func positionWith(t *testing.T, options map[string]any, givens ...given) *example {
	t.Helper()
	e := kittest.Start(t, Game, 3, options)
	g := &example{e.State.(*state), e}
	g.Events = nil
	for seat := range 3 {
		for _, h := range g.hands[seat] {
			g.drawPile[h.card]++
			g.drawPileSize++
		}
		g.hands[seat] = g.hands[seat][:0]
	}
	g.active, g.phase = 0, playing
	g.ask(0, askPlay)
	for _, set := range givens {
		set(g)
	}
	if err := g.Check(); err != nil {
		t.Fatal(err)
	}
	return g
}

func (g *example) card(name string) card {
	g.Helper()
	i := slices.IndexFunc(g.rules.faces, func(f face) bool { return f.Key == name })
	if i < 0 {
		g.Fatalf("no card is called %s", name)
	}
	return card(i)
}

func (g *example) fromPile(name string) card {
	c := g.card(name)
	g.drawPile[c]--
	g.drawPileSize--
	return c
}

func holding(seat game.Seat, names ...string) given {
	return func(g *example) {
		for _, name := range names {
			g.hands[seat].add(g.fromPile(name), knower(seat))
		}
	}
}

func having(seat game.Seat, names ...string) given {
	return func(g *example) {
		for _, name := range names {
			if c := g.card(name); g.rules.isTitle(c) {
				g.claim(c, seat, nil)
			} else {
				g.enter(g.fromPile(name), seat)
			}
		}
	}
}

// hosting puts a Thing in play with counters, and with others assigned to it.
func hosting(seat game.Seat, host string, counters int16, assigned ...string) given {
	return func(g *example) {
		g.newcomer = g.enter(g.fromPile(host), seat)
		g.table[g.find(g.newcomer)].counters = counters
		for _, name := range assigned {
			g.assign(g.find(g.enter(g.fromPile(name), seat)), nil)
		}
	}
}

func discarded(names ...string) given {
	return func(g *example) {
		for _, name := range names {
			g.toDiscards(g.fromPile(name))
		}
	}
}

// beforeTheDraw starts the example at the start of the turn.
func beforeTheDraw(g *example) {
	g.phase = drawing
	g.ask(0, askDraw)
}

func (g *example) wantMoves(seat game.Seat, moves ...string) {
	g.Helper()
	g.WantDecider(seat)
	g.WantMoves(moves...)
}

func (g *example) wantHand(seat game.Seat, names ...string) {
	g.Helper()
	g.wantKnown(seat, seat, names...)
}

// wantKnown checks what a viewpoint is shown of a hand.
func (g *example) wantKnown(viewpoint, holder game.Seat, names ...string) {
	g.Helper()
	var got []string
	for _, h := range g.View(viewpoint).(view).Players[holder].Known {
		got = append(got, g.face(h.Card).Key)
	}
	kittest.WantSame(g, "the hand", got, names)
}

// wantThings checks Things and titles, with counters after a plus: "Campaign in Persia+2".
func (g *example) wantThings(seat game.Seat, names ...string) {
	g.Helper()
	var got []string
	for _, t := range g.View(game.None).(view).Players[seat].Things {
		name := g.face(t.Card).Key
		if t.Counters > 0 {
			name += "+" + strconv.Itoa(t.Counters)
		}
		got = append(got, name)
	}
	kittest.WantSame(g, "the Things", got, names)
}

func (g *example) wantDiscards(names ...string) {
	g.Helper()
	var got []string
	for _, pile := range g.View(game.None).(view).Discards {
		got = append(got, slices.Repeat([]string{g.face(pile.Card).Key}, pile.Copies)...)
	}
	kittest.WantSame(g, "the discard pile", got, names)
}
