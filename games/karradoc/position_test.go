package karradoc

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

const (
	south game.Seat = 0 // at home on rank 1
	north game.Seat = 1
)

type with = map[string]any

// An example is a position that a test sets up and plays on from.
type example struct {
	*state
	*kittest.Example
}

func exampleOf(e *kittest.Example) *example { return &example{e.State.(*state), e} }

func start(t *testing.T, options ...with) *example {
	t.Helper()
	return exampleOf(kittest.Start(t, Game, players, options...))
}

// position starts South's turn. Each side is its pieces and tokens, such as
// "5@e1 2@f3 capture die", and "lost3" for a captured piece. The hands are filled up
// with Rescue tokens, which do nothing until a piece is lost.
func position(t *testing.T, southSide, northSide string, options ...with) *example {
	t.Helper()
	g := start(t, append([]with{{"rescue_tokens": 20}}, options...)...)
	g.phase = picking
	for seat, text := range []string{southSide, northSide} {
		d := &g.sides[seat]
		for word := range strings.FieldsSeq(text) {
			if kind := slices.IndexFunc(g.rules.kinds, func(k tokenKind) bool { return k.key == word }); kind >= 0 {
				g.deal(d, token(kind))
			} else if value, lost := strings.CutPrefix(word, "lost"); lost {
				d.army[value[0]-'0']++
				d.captured[value[0]-'0']++
			} else {
				d.army[word[0]-'0']++
				g.enter(game.Seat(seat), int(word[0]-'0'), g.named(word[2:]))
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

func (g *example) named(name string) square {
	g.Helper()
	for sq := range nowhere {
		if g.rules.names[sq] == name && (sq.isSlot() || g.rules.grid.has(sq)) {
			return sq
		}
	}
	g.Fatalf("no square is named %q", name)
	return nowhere
}

func (g *example) wantPieces(seat game.Seat, want string) {
	g.Helper()
	var got []string
	for _, p := range g.sides[seat].inPlay() {
		got = append(got, digit(p.value)+"@"+g.rules.names[p.at])
	}
	kittest.WantSame(g, "the pieces", got, strings.Fields(want))
}

func (g *example) wantUsed(want string) {
	g.Helper()
	kittest.WantSame(g, "the used tokens", g.used.keys(), strings.Fields(want))
}
