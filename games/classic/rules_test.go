package classic

import (
	"strings"
	"testing"

	"lusory.example/internal/kittest"
)

func TestFourInALineWin(t *testing.T) {
	for line, columns := range map[string]string{
		"across": "1 1 2 2 3 3 4", "up": "7 1 7 1 7 1 7", "rising": "1 2 2 3 3 4 3 4 4 7 4", "falling": "7 6 6 5 5 4 5 4 4 1 4",
	} {
		t.Run(line, func(t *testing.T) {
			g := kittest.Start(t, ConnectFour, 2)
			g.Plays(strings.Fields(columns)...)
			g.WantEnd("four in a row", 0)
			g.WantScores(1, 0)
		})
	}
}

func TestPigLosesTheTurnToAOneAndMustHoldAtTheGoal(t *testing.T) {
	g := kittest.Start(t, Pig, 2)
	g.State.(*pig).scores[1] = 95
	g.Plays("roll: roll 6", "roll: roll 1", "roll: roll 5")
	g.WantMoves("hold")
	g.Plays("hold")
	g.WantEnd("the goal was reached", 1)
	g.WantScores(0, 100)
}

func TestKuhnPokerPaysJackAgainstKing(t *testing.T) {
	for moves, won := range map[string]int{"pass pass": -1, "pass bet pass": -1, "pass bet bet": -2, "bet pass": 1, "bet bet": -2} {
		t.Run(moves, func(t *testing.T) {
			g := kittest.Start(t, KuhnPoker, 2)
			g.State.(*kuhn).cards = [2]int{0, 2}
			g.Plays(strings.Fields(moves)...)
			g.WantScores(won, -won)
		})
	}
}
