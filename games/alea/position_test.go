package alea

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

type with = map[string]any

// An example is a position that a test sets up and plays on from.
type example struct {
	*state
	*kittest.Example
}

func exampleOf(e *kittest.Example) *example { return &example{e.State.(*state), e} }

// position is a game's first turn, with nothing yet in the log.
func position(t *testing.T, players int, options with) *example {
	t.Helper()
	g := exampleOf(kittest.Start(t, Game, players, options))
	g.Events = nil
	return g
}

// rolls has the decider roll some faces, as in "1 4 4". The last is repeated for any
// dice beyond them.
func (g *example) rolls(shown string) {
	g.Helper()
	move, faces := "roll", strings.Fields(shown)
	for i := range int(g.decider().hand) {
		move += ": roll " + faces[min(i, len(faces)-1)]
	}
	g.Plays(move)
}

// places plays a turn for each placement, with a roll that allows it.
func (g *example) places(moves ...string) {
	g.Helper()
	for _, move := range moves {
		_, shown, _ := strings.Cut(move, " ")
		g.rolls(shown)
		g.Plays(move)
	}
}

// endRound scores the round as it stands.
func (g *example) endRound() { g.Run(g.scoreRound) }

// pickAll makes the first choice at every pick of the scoring, and returns who picked.
func (g *example) pickAll() (pickers []game.Seat) {
	g.Helper()
	for g.phase > rerolling && g.phase < over {
		pickers = append(pickers, g.turn)
		g.Plays(g.Legal()[0])
	}
	return pickers
}

// wantRow checks a building's claims in rank order, each as its seat and dice: "1:5-5".
func (g *example) wantRow(claims []claimView, row ...string) {
	g.Helper()
	var got []string
	for _, c := range claims {
		got = append(got, strconv.Itoa(int(c.Seat))+":"+strings.Join(numerals(c.Dice), "-"))
	}
	kittest.Want(g, "the claims", got, row)
}

func (g *example) wantEach(what string, of func(player) int, counts ...int) {
	g.Helper()
	var got []int
	for _, p := range g.seated() {
		got = append(got, of(p))
	}
	kittest.Want(g, what, got, counts)
}

func (g *example) wantChips(chips ...int) {
	g.Helper()
	g.wantEach("the chips", func(p player) int { return int(p.chips) }, chips...)
}

func (g *example) wantLatrina(dice ...int) {
	g.Helper()
	g.wantEach("the dice in the Latrina", func(p player) int { return int(p.latrina) }, dice...)
}

func (g *example) seenBy(seat game.Seat) view { return g.View(seat).(view) }

// The rows of the built-in Senate sheet that tests name.
const (
	census card = 5
	thrift card = 9
	orator card = 11
)

// owning returns an estate of tiles and cards, named as in records.
func (g *example) owning(pieces ...string) estate {
	g.Helper()
	var e estate
	for _, name := range pieces {
		if i := slices.Index(g.rules.provinceBag.Names, name); i >= 0 {
			e.provinces = e.provinces.with(province(i))
		} else if i := slices.Index(g.rules.patricianBag.Names, name); i >= 0 {
			e.patricians = e.patricians.with(patrician(i))
		} else if i := slices.Index(g.rules.senateBag.Names, name); i >= 0 {
			e.cards[i]++
		} else {
			g.Fatalf("there is no %q", name)
		}
	}
	return e
}
