package dvorak

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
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
	t      *testing.T
	events []game.Event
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
	ruleset, err := Game.Ruleset(game.Settings{Players: 3, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	g := &example{state: ruleset.Start(game.NewLuck(1), nil).(*state), t: t}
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
	g.t.Helper()
	i := slices.IndexFunc(g.rules.faces, func(f face) bool { return f.Key == name })
	if i < 0 {
		g.t.Fatalf("no card is called %s", name)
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

// play makes moves. One may be followed by its chance: "draw / draw Riot".
func (g *example) play(moves ...string) {
	g.t.Helper()
	for _, text := range moves {
		parts := strings.Split(text, " / ")
		g.events = append(g.events, gametest.Play(g.t, g.state, parts[0], parts[1:]...)...)
	}
}

func (g *example) same(what string, got, want []string) {
	g.t.Helper()
	if got, want = slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)); !slices.Equal(got, want) {
		g.t.Fatalf("%s: got %q, want %q", what, got, want)
	}
}

func (g *example) wantMoves(seat game.Seat, moves ...string) {
	g.t.Helper()
	if g.decider != seat {
		g.t.Fatalf("seat %d decides, want seat %d: %q", g.decider, seat, gametest.Moves(g.state))
	}
	g.same("moves", gametest.Moves(g.state), moves)
}

func (g *example) wantHand(seat game.Seat, names ...string) {
	g.t.Helper()
	g.wantKnown(seat, seat, names...)
}

// wantKnown checks what a viewpoint is shown of a hand.
func (g *example) wantKnown(viewpoint, holder game.Seat, names ...string) {
	g.t.Helper()
	var got []string
	for _, h := range g.View(viewpoint).(view).Players[holder].Known {
		got = append(got, g.face(h.Card).Key)
	}
	g.same("the hand", got, names)
}

// wantThings checks Things and titles, with counters after a plus: "Campaign in Persia+2".
func (g *example) wantThings(seat game.Seat, names ...string) {
	g.t.Helper()
	var got []string
	for _, t := range g.View(game.None).(view).Players[seat].Things {
		name := g.face(t.Card).Key
		if t.Counters > 0 {
			name += "+" + strconv.Itoa(t.Counters)
		}
		got = append(got, name)
	}
	g.same("the Things", got, names)
}

func (g *example) wantDiscards(names ...string) {
	g.t.Helper()
	var got []string
	for _, pile := range g.View(game.None).(view).Discards {
		got = append(got, slices.Repeat([]string{g.face(pile.Card).Key}, pile.Copies)...)
	}
	g.same("the discard pile", got, names)
}

func (g *example) wantEnd(ending string, winners ...game.Seat) {
	g.t.Helper()
	if got := g.Result().Ending; g.decider != game.None || got != ending || !slices.Equal(g.Winners().List(), winners) {
		g.t.Fatalf("decider %d, ending %q, winners %v: want %q and %v", g.decider, got, g.Winners().List(), ending, winners)
	}
}

// told returns the log as a viewpoint reads it.
func (g *example) told(viewpoint game.Seat) string {
	var lines []string
	for _, e := range g.events {
		if line := g.rules.Narrate(e, []string{"Ada", "Bo", "Cy"}); e.Audience.Includes(viewpoint) && line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
