package experiment

import (
	"testing"

	"lusory.example/game"
)

// A game whose hard bot affords few simulations has slow simulations, whatever its normal budget.
func TestAStepIsEstimatedFromTheHardBudget(t *testing.T) {
	quick := &game.Game{Advice: game.Advice{Normal: 400, Hard: 64_000}}
	slow := &game.Game{Advice: game.Advice{Normal: 400, Hard: 16_000}}
	if got := stepSeconds(slow, "easy") / stepSeconds(quick, "easy"); got != 4 {
		t.Errorf("the slow game is estimated at %v times the quick one, want 4", got)
	}
}

func TestAFlatSearchsLongSimulationsDoNotMakeEasySeemSlow(t *testing.T) {
	tree := &game.Game{Advice: game.Advice{Hard: 16_000}}
	flat := &game.Game{Advice: game.Advice{Hard: 4000, Flat: true}}
	for level, want := range map[string]float64{"easy": 1, "search:100": 4} {
		if got := stepSeconds(flat, level) / stepSeconds(tree, level); got != want {
			t.Errorf("%s is estimated at %v times as long in the flat game, want %v", level, got, want)
		}
	}
}

type scriptRules struct{ game.Rules }

func (scriptRules) MoveCost() int { return 300 }

func TestTheLearnedBotPaysForItsGuessesAndItsPlans(t *testing.T) {
	guessing := &game.Ruleset{Game: &game.Game{Advice: game.Advice{Guesses: 12}}}
	if got := learnedStepSeconds(guessing, 0) / stepSeconds(guessing.Game, "easy"); got != 8 {
		t.Errorf("with 12 guesses it is estimated at %v times easy", got)
	}
	script := &game.Ruleset{Rules: scriptRules{}}
	if got := learnedStepSeconds(script, 0.75) / learnedStepSeconds(script, 0); got < 2 || got > 3 {
		t.Errorf("with long turns it is estimated at %v times as long", got)
	}
}
