package alea

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

// A table is a game that a test plays by hand.
type table struct {
	*state
	t      *testing.T
	events []game.Event
}

type setting = map[string]any

func sitDown(t *testing.T, players int, options setting) *table {
	t.Helper()
	rules, err := Game.Ruleset(game.Settings{Players: players, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return &table{state: rules.Start(game.NewLuck(1), nil).(*state), t: t}
}

func (g *table) play(move string, outcomes ...string) {
	g.t.Helper()
	g.events = append(g.events, gametest.Play(g.t, g.state, move, outcomes...)...)
}

// rolls has the decider roll some faces, as in "1 4 4". The last is repeated for any
// dice beyond them.
func (g *table) rolls(shown string) {
	g.t.Helper()
	var outcomes []string
	faces := strings.Fields(shown)
	for i := range int(g.decider().hand) {
		outcomes = append(outcomes, "roll "+faces[min(i, len(faces)-1)])
	}
	g.play("roll", outcomes...)
}

// places plays a turn for each placement, with a roll that allows it.
func (g *table) places(moves ...string) {
	g.t.Helper()
	for _, move := range moves {
		_, shown, _ := strings.Cut(move, " ")
		g.rolls(shown)
		g.play(move)
	}
}

// endRound scores the round as it stands.
func (g *table) endRound() {
	var log game.Log
	g.scoreRound(game.NewLuck(1), &log)
	g.events = append(g.events, log.Events...)
}

// pickAll makes the first choice at every pick of the scoring, and returns who picked.
func (g *table) pickAll() (pickers []game.Seat) {
	g.t.Helper()
	for g.phase > rerolling && g.phase < over {
		pickers = append(pickers, g.turn)
		g.play(gametest.Moves(g.state)[0])
	}
	return pickers
}

// wantMoves checks the legal moves that begin with a word, in any order.
func (g *table) wantMoves(word string, endings ...string) {
	g.t.Helper()
	var got []string
	for _, move := range gametest.Moves(g.state) {
		if ending, ok := strings.CutPrefix(move, word); ok {
			got = append(got, strings.TrimSpace(ending))
		}
	}
	slices.Sort(got)
	slices.Sort(endings)
	want(g.t, word+" moves", got, endings)
}

// wantRow checks a building's claims in rank order, each as its seat and dice: "1:5-5".
func (g *table) wantRow(claims []claimView, row ...string) {
	g.t.Helper()
	var got []string
	for _, c := range claims {
		got = append(got, numerals([]int{int(c.Seat)})[0]+":"+strings.Join(numerals(c.Dice), "-"))
	}
	want(g.t, "the claims", got, row)
}

func (g *table) wantEach(what string, of func(player) int, counts ...int) {
	g.t.Helper()
	var got []int
	for _, p := range g.seated() {
		got = append(got, of(p))
	}
	want(g.t, what, got, counts)
}

func (g *table) wantChips(chips ...int) {
	g.t.Helper()
	g.wantEach("the chips", func(p player) int { return int(p.chips) }, chips...)
}

func (g *table) wantLatrina(dice ...int) {
	g.t.Helper()
	g.wantEach("the dice in the Latrina", func(p player) int { return int(p.latrina) }, dice...)
}

func (g *table) seenBy(seat game.Seat) view { return g.View(seat).(view) }

// toldTo returns the log as a viewpoint reads it.
func (g *table) toldTo(seat game.Seat) string {
	var lines []string
	for _, e := range g.events {
		if e.Audience.Includes(seat) {
			lines = append(lines, g.rules.Narrate(e, []string{"A", "B", "C", "D", "E"}))
		}
	}
	return strings.Join(lines, "\n")
}

func want[T comparable](t *testing.T, what string, got, wanted []T) {
	t.Helper()
	if !slices.Equal(got, wanted) {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

// owning returns an estate of tiles and cards, named as in records.
func owning(t testing.TB, pieces ...string) estate {
	t.Helper()
	var e estate
	for _, name := range pieces {
		if i := slices.Index(provinceBag.Names, name); i >= 0 {
			e.provinces = e.provinces.with(province(i))
		} else if i := slices.Index(patricianBag.Names, name); i >= 0 {
			e.patricians = e.patricians.with(patrician(i))
		} else if i := slices.Index(senateBag.Names, name); i >= 0 {
			e.cards[i]++
		} else {
			t.Fatalf("there is no %q", name)
		}
	}
	return e
}
