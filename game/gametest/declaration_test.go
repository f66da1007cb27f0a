package gametest_test

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

type (
	wrongSignature struct{ game.State }
	wrongOwner     struct{ game.State }
	halfFeatured   struct{ game.State }
)

func (wrongSignature) Prompt(game.Seat) string         { return "" }
func (wrongOwner) Narrate(game.Event, []string) string { return "" }
func (halfFeatured) Estimate([]float64)                {}
func (halfFeatured) Weights() ([]string, []float64)    { return nil, nil }

type onlyState struct{ state game.State }

func (r onlyState) NewState() game.State { return r.state }

func TestAFaultyDeclarationIsNamed(t *testing.T) {
	state := func(s game.State) func(*game.Game) {
		return func(g *game.Game) { g.Rules = func(game.Config) (game.Rules, error) { return onlyState{s}, nil } }
	}
	options := func(list ...game.Option) func(*game.Game) { return func(g *game.Game) { g.Options = list } }
	wild := game.Option{Name: "wild", Help: "Wild cards.", Kind: game.Switch, Default: true}
	for want, spoil := range map[string]func(*game.Game){
		"must have Prompt() string":                                 state(wrongSignature{}),
		"Narrate is never called: to be a game.Narrator, the rules": state(wrongOwner{}),
		"Weights is never called: to be a game.Featured":            state(halfFeatured{}),
		`"wild" needs a name of its own`:                            options(wild, wild),
		"wild has no Kind":                                          options(game.Option{Name: "wild", Help: "Wild cards."}),
		"needs a Name and Options":                                  func(g *game.Game) { g.Variants = []game.Variant{{Name: "short"}} },
		"must lie within 1 to 8":                                    func(g *game.Game) { g.MaxPlayers = 9 },
	} {
		g := bids("")
		spoil(g)
		if err := gametest.Check(g, gametest.Plan{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
