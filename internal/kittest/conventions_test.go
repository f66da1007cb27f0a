package kittest

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/games/classic"
)

// sloppyRules are Connect Four's, with a view that breaks the conventions.
type sloppyRules struct{ game.Rules }

type sloppyState struct{ game.State }

func (r sloppyRules) NewState() game.State { return sloppyState{r.Rules.NewState()} }
func (sloppyState) View(game.Seat) any     { return map[string][]int{"handSize": nil} }

func TestConventionsNameEveryBreach(t *testing.T) {
	sloppy := *classic.ConnectFour
	sloppy.Options = []game.Option{{Name: "board-size", Kind: game.Choice, Default: "extra_large", Choices: []string{"extra_large"}, Help: "its size"}}
	sloppy.Rules = func(c game.Config) (game.Rules, error) {
		rules, err := classic.ConnectFour.Rules(c)
		return sloppyRules{rules}, err
	}
	err := Conventions(&sloppy)
	for _, want := range []string{`option "board-size"`, `choice "extra_large"`, `help "its size"`, `field "handSize"`, "view.handSize is null"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v does not name %s", err, want)
		}
	}
}
