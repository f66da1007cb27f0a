package emdice

import (
	"slices"
	"testing"
)

func TestSurveyGivesTheLeaderTwoIcons(t *testing.T) {
	g := position(t, 2, nil)
	g.WantMovesLike("lead survey ", "lead survey advanced-trade-c")
	g.rolled(ada, "survey")
	g.WantMovesLike("lead survey ", "lead survey advanced-trade-c", "lead survey advanced-trade-w")
}

func TestTheDisplaySlidesAndRefillsBeforeTheNextPlayerSurveys(t *testing.T) {
	g := position(t, 2, nil)
	g.rolled(bo, "survey survey survey survey survey survey")
	g.Plays("lead survey advanced-trade-c: draw metallic-reroll-cw")
	g.WantMovesLike("follow survey ", "follow survey advanced-trade-w", "follow survey advanced-trade-cw",
		"follow survey advanced-research-c", "follow survey advanced-research-w", "follow survey metallic-reroll-cw")
	g.Plays("follow survey advanced-trade-w")
	g.Plays("use survey survey: draw fertile-produce-c: roll trade: roll trade")
	g.wantDice(bo, "survey survey survey survey trade trade")
}

func TestTheDisplayShrinksOnceTheBagIsEmpty(t *testing.T) {
	g := position(t, 2, nil)
	g.surveyed(bo, g.planetNames[5:g.bagPlanets]...)
	g.Plays("lead survey advanced-trade-c")
	if g.displayed != 4 {
		t.Errorf("%d planets are displayed, want 4", g.displayed)
	}
}

func TestEachTypeHasTwelvePlanetsAtTheCostsOfTheTable(t *testing.T) {
	g := position(t, 2, nil)
	want := [][2]int{{3, 0}, {0, 3}, {4, 4}, {4, 0}, {0, 4}, {5, 5}, {5, 0}, {0, 5}, {6, 6}, {4, 0}, {0, 4}, {5, 5}}
	for kind := range track(planetTypes) {
		var got [][2]int
		for _, tile := range g.tiles[:g.bagPlanets] {
			if tile.kind == kind {
				got = append(got, [2]int{tile.colonize, tile.attack})
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s planets cost %v", trackTitles[kind], got)
		}
	}
}

func TestWarfareTakesAFighterAnIconOrFewer(t *testing.T) {
	g := position(t, 2, nil)
	g.rolled(ada, "warfare")
	g.owns(ada, "metallic-warfare-c")
	g.WantMovesLike("lead warfare", "lead warfare 3", "lead warfare 2", "lead warfare 1", "lead warfare")
	g.Plays("lead warfare 3")
	g.wantHolds(ada, 3, 0)
	g.wantSupply(33)
}

func TestAnAttackReturnsFightersAndAFollowerMayAttack(t *testing.T) {
	g := position(t, 2, nil)
	g.surveyed(ada, "fertile-produce-c", "fertile-produce-w", "fertile-produce-cw")
	g.holds(ada, 3, 0)
	g.holds(bo, 3, 0)
	g.rolled(bo, "warfare")
	g.WantMovesLike("lead attack", "lead attack fertile-produce-w", "lead attack advanced-start")
	g.Plays("lead attack fertile-produce-w", "follow attack fertile-start")
	g.wantHolds(ada, 0, 0)
	g.wantHolds(bo, 1, 0)
	g.wantSupply(35)
	g.WantScores(1, 1)
}

func TestColonizeSettlesOnePlanetAndAFollowerMaySettle(t *testing.T) {
	g := position(t, 2, nil)
	g.surveyed(ada, "fertile-produce-c", "fertile-produce-w", "fertile-produce-cw")
	g.rolled(ada, "colonize colonize")
	g.rolled(bo, "colonize colonize")
	g.WantMovesLike("lead colonize ", "lead colonize fertile-produce-c", "lead colonize advanced-start")
	g.Plays("lead colonize fertile-produce-c", "follow colonize fertile-start")
	g.WantScores(1, 1)
}

func TestAFaceDownPlanetGivesNothing(t *testing.T) {
	g := position(t, 2, nil)
	g.surveyed(ada, "metallic-warfare-c", "metallic-influence-c")
	g.rolled(ada, "research research research")
	g.WantMovesLike("lead warfare ", "lead warfare 1")
	g.WantMovesLike("lead produce ")
	g.WantMovesLike("lead research ")
	g.WantScores(0, 0)
}

func TestAResourceWithNoRoomNeverLeavesTheSupply(t *testing.T) {
	g := position(t, 2, with{"supply": 3})
	g.owns(ada, "advanced-start", "advanced-trade-c")
	g.holds(ada, 0, 1)
	g.rolled(ada, "produce produce produce")
	g.WantMovesLike("lead produce ", "lead produce 1")
	g.Plays("lead produce 1", "use produce produce produce")
	g.wantHolds(ada, 0, 2)
	g.wantSupply(1)
}

func TestTradeScoresAResourceAnIcon(t *testing.T) {
	g := position(t, 2, with{"dice": 2})
	g.owns(ada, "advanced-start", "fertile-produce-c", "fertile-produce-w")
	g.holds(ada, 4, 3)
	g.rolled(ada, "survey trade")
	g.WantMovesLike("lead trade ", "lead trade 2", "lead trade 1")
	g.Plays("lead trade 2")
	g.wantHolds(ada, 4, 1)
	g.wantSupply(29)
	g.WantScores(5, 0)
}

func TestFightersNeedNotTouchTheTimer(t *testing.T) {
	g := position(t, 2, with{"supply": 1, "fighters_from_supply": false})
	g.rolled(ada, "warfare warfare")
	g.holds(bo, 2, 0)
	g.rolled(bo, "warfare")
	g.Plays("lead warfare 3", "follow attack fertile-start")
	g.wantHolds(ada, 3, 0)
	g.wantSupply(1)
}
