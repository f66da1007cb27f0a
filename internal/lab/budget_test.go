package lab

import (
	"testing"

	"lusory.example/game"
)

// A game whose hard bot affords few simulations has slow ones, whatever its normal does.
func TestAStepIsReckonedFromTheHardBudget(t *testing.T) {
	quick := &game.Game{Advice: game.Advice{Normal: 400, Hard: 64_000}}
	slow := &game.Game{Advice: game.Advice{Normal: 400, Hard: 16_000}}
	if got := stepSeconds(slow, "easy") / stepSeconds(quick, "easy"); got != 4 {
		t.Errorf("the slow game is reckoned at %v times the quick one, want 4", got)
	}
}

func TestAFlatSearchsLongSimulationsDoNotMakeEasySeemSlow(t *testing.T) {
	tree := &game.Game{Advice: game.Advice{Hard: 16_000}}
	flat := &game.Game{Advice: game.Advice{Hard: 4000, Flat: true}}
	for level, want := range map[string]float64{"easy": 1, "search:100": 4} {
		if got := stepSeconds(flat, level) / stepSeconds(tree, level); got != want {
			t.Errorf("%s is reckoned at %v times as long in the flat game, want %v", level, got, want)
		}
	}
}
