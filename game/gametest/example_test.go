package gametest_test

import (
	"fmt"
	"slices"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/games/classic"
)

func ExampleCheck() {
	fmt.Println(gametest.Check(classic.KuhnPoker, gametest.Plan{}))

	careless := *classic.KuhnPoker
	careless.Secrets = false
	fmt.Println(gametest.Check(&careless, gametest.Plan{}))
	// Output:
	// <nil>
	// kuhn --players 2, game 1: after the setup: the view hides something from a spectator, so the game must say that it has Secrets: .Cards[0] is Queen or face down
}

func TestStartAndPlayFollowTheNamedDeal(t *testing.T) {
	for winner, deal := range [][]string{{"deal King", "deal Jack"}, {"deal Jack", "deal Queen"}} {
		s := gametest.Start(t, classic.KuhnPoker, game.Settings{}, deal...)
		if moves := gametest.Moves(s); !slices.Equal(moves, []string{"pass", "bet"}) {
			t.Errorf("the moves are %v", moves)
		}
		gametest.Play(t, s, "bet")
		gametest.Play(t, s, "bet")
		if s.Winners() != game.SeatsOf(game.Seat(winner)) {
			t.Errorf("after %v the winners are %v", deal, s.Winners().List())
		}
	}
}
