package karradoc

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

const (
	south game.Seat = 0 // at home on rank 1
	north game.Seat = 1
)

// An example is a game that a test sets up and plays by its moves' texts.
type example struct {
	*state
	t      *testing.T
	events []game.Event
}

type with = map[string]any

func newGame(t *testing.T, options ...with) *example {
	t.Helper()
	var settings game.Settings
	if len(options) > 0 {
		settings.Options = options[0]
	}
	rules, err := Game.Ruleset(settings)
	if err != nil {
		t.Fatal(err)
	}
	return &example{state: rules.Start(game.NewLuck(0), nil).(*state), t: t}
}

// position starts South's turn. Each side is its pieces and tokens, such as
// "5@e1 2@f3 capture die", and "lost3" for a captured piece. The hands are filled up
// with Rescue tokens, which do nothing until a piece is lost.
func position(t *testing.T, southSide, northSide string, options ...with) *example {
	t.Helper()
	all := with{"rescue_tokens": 20}
	for _, more := range options {
		for key, value := range more {
			all[key] = value
		}
	}
	g := newGame(t, all)
	g.phase = picking
	for seat, text := range []string{southSide, northSide} {
		d := &g.sides[seat]
		for word := range strings.FieldsSeq(text) {
			if kind := slices.Index(tokenKeys[:], word); kind >= 0 {
				g.deal(d, token(kind))
			} else if value, lost := strings.CutPrefix(word, "lost"); lost {
				d.army[value[0]-'0']++
				d.captured[value[0]-'0']++
			} else {
				d.army[word[0]-'0']++
				g.enter(game.Seat(seat), int(word[0]-'0'), named(t, word[2:]))
			}
		}
		for d.hand.size() < g.rules.handSize && g.pile[rescueToken] > 0 {
			g.deal(d, rescueToken)
		}
	}
	return g
}

func (g *example) deal(d *side, kind token) {
	g.pile[kind]--
	d.hand[kind]++
}

func named(t *testing.T, name string) square {
	t.Helper()
	for sq := range nowhere {
		if sq.String() == name && (sq.isSlot() || grid.has(sq)) {
			return sq
		}
	}
	t.Fatalf("no square is named %q", name)
	return nowhere
}

// play makes moves, which have commas between them. The outcomes are those of the last.
func (g *example) play(moves string, outcomes ...string) {
	g.t.Helper()
	list := strings.Split(moves, ", ")
	for _, move := range list[:len(list)-1] {
		g.events = append(g.events, gametest.Play(g.t, g.state, move)...)
	}
	g.events = append(g.events, gametest.Play(g.t, g.state, list[len(list)-1], outcomes...)...)
}

func (g *example) wantLegal(moves ...string) {
	g.t.Helper()
	for _, move := range moves {
		if legal := gametest.Moves(g.state); !slices.Contains(legal, move) {
			g.t.Errorf("%q is not among %q", move, legal)
		}
	}
}

func (g *example) wantIllegal(moves ...string) {
	g.t.Helper()
	for _, move := range moves {
		if slices.Contains(gametest.Moves(g.state), move) {
			g.t.Errorf("%q is legal", move)
		}
	}
}

func (g *example) wantOnly(moves ...string) {
	g.t.Helper()
	wantSame(g.t, "the legal moves", gametest.Moves(g.state), moves)
}

func (g *example) wantPieces(seat game.Seat, want string) {
	g.t.Helper()
	var got []string
	for _, p := range g.sides[seat].inPlay() {
		got = append(got, digit(p.value)+"@"+p.at.String())
	}
	wantSame(g.t, "the pieces", got, strings.Fields(want))
}

func (g *example) wantUsed(want string) {
	g.t.Helper()
	var got []string
	for kind, n := range g.used {
		got = append(got, slices.Repeat(tokenKeys[kind:kind+1], int(n))...)
	}
	wantSame(g.t, "the used tokens", got, strings.Fields(want))
}

func (g *example) wantDecider(seat game.Seat) {
	g.t.Helper()
	if got := g.Decider(); got != seat {
		g.t.Errorf("seat %d decides, want %d", got, seat)
	}
}

func (g *example) wantPrompt(want string) {
	g.t.Helper()
	if got := g.Prompt(); got != want {
		g.t.Errorf("the prompt is %q, want %q", got, want)
	}
}

func (g *example) wantEnd(how ending, winners ...game.Seat) {
	g.t.Helper()
	g.wantDecider(game.None)
	if got := g.Winners().List(); g.ending != how || !slices.Equal(got, winners) {
		g.t.Errorf("%q with winners %v, want %q with %v", g.Result().Ending, got, endingPhrases[how], winners)
	}
}

func (g *example) detailOf(text string) detail {
	g.t.Helper()
	for _, m := range g.Moves(nil) {
		if info := g.Describe(m); info.Text == text {
			return info.Detail.(detail)
		}
	}
	g.t.Fatalf("%q is not legal", text)
	return detail{}
}

func wantSame(t *testing.T, what string, got, want []string) {
	t.Helper()
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("%s are %q, want %q", what, got, want)
	}
}
