package emdice

import (
	"testing"

	"lusory.example/game"
)

func TestSetup(t *testing.T) {
	for start, want := range map[string]int{"random": 4, "first-seat": 1} {
		g := position(t, 4, with{"start_player": start})
		var starters game.Seats
		for seed := range uint64(40) {
			g.Setup(game.NewLuck(seed), nil)
			starters = starters.With(g.Decider())
			if err := g.Check(); err != nil || g.tokens != 36 || g.displayed != 5 || g.inBag != 31 {
				t.Fatalf("%d tokens, %d planets displayed and %d in the bag: %v", g.tokens, g.displayed, g.inBag, err)
			}
			for _, e := range g.empires {
				if e.dice.count() != 6 || e.faceDown.count() != 1 || e.faceUp != 0 {
					t.Fatalf("an empire starts as %+v", e)
				}
			}
		}
		if starters.Len() != want || !starters.Has(ada) {
			t.Errorf("start_player=%s: seats %v start", start, starters.List())
		}
	}
}

func TestTheLeaderMayPickARoleThatDoesNothing(t *testing.T) {
	g := position(t, 2, nil)
	g.WantMovesLike("lead research", "lead research")
	g.Plays("lead research")
	g.wantAsked(bo, answering)
}

func TestOpponentsAnswerInTurnOrderAndThenTheLeaderRerolls(t *testing.T) {
	g := position(t, 3, nil)
	g.rolled(ada, "warfare warfare")
	g.rolled(bo, "warfare")
	g.Plays("lead warfare 3")
	g.wantDice(ada, "trade trade trade trade")
	g.wantAsked(bo, answering)
	g.Plays("follow warfare 1: roll survey")
	g.wantDice(bo, "survey trade trade trade trade trade")
	g.wantAsked(cy, answering)
	g.Plays("pass: roll produce: roll research")
	g.wantDice(ada, "produce research trade trade trade trade")
	g.wantAsked(bo, leading)
}

func TestTheLeaderUsesAnyNumberOfDice(t *testing.T) {
	g := position(t, 2, nil)
	g.rolled(ada, "warfare warfare warfare")
	g.Plays("lead warfare 2")
	g.WantMoves("use warfare", "use warfare warfare", "use warfare warfare warfare")
	if !g.Decision().Midway {
		t.Error("choosing the dice does not continue the decision")
	}
	g.Plays("use warfare warfare", "pass: roll survey: roll survey")
	g.wantHolds(ada, 2, 0)
	g.wantDice(ada, "survey survey warfare trade trade trade")
}

func TestAFollowerGetsNoBonusAndNeedsAnIcon(t *testing.T) {
	g := position(t, 3, nil)
	g.rolled(bo, "warfare warfare")
	g.Plays("lead warfare 1")
	g.WantMovesLike("follow", "follow warfare 2", "follow warfare 1", "follow warfare")
	g.Plays("pass")
	g.WantMovesLike("follow")
}

func TestAPlanetsIconLetsYouFollowWithNoDice(t *testing.T) {
	g := position(t, 2, nil)
	g.owns(bo, "metallic-warfare-c")
	g.Plays("lead warfare 1", "follow warfare 1")
	g.wantHolds(bo, 1, 0)
	g.wantDice(bo, "trade trade trade trade trade trade")
}

func TestADissentRerollsAnyNumberOfDiceOfAnyOneSymbol(t *testing.T) {
	g := position(t, 2, with{"dice": 3})
	g.rolled(bo, "survey survey produce")
	g.Plays("lead research")
	g.WantMoves("dissent survey", "dissent survey survey", "dissent produce", "pass")
	g.Plays("dissent survey: roll warfare")
	g.wantDice(bo, "survey warfare produce")
}

func TestTheLeadersIconsAreOptions(t *testing.T) {
	g := position(t, 2, with{"leader_icons": 2, "survey_leader_icons": 3, "survey_costs": "1,3,4", "start_planet_cost": 1})
	g.WantMovesLike("lead warfare", "lead warfare 2", "lead warfare 1", "lead warfare")
	g.WantMovesLike("lead survey ", "lead survey advanced-trade-c", "lead survey advanced-trade-w")
	g.WantMovesLike("lead colonize ", "lead colonize advanced-start")
}
