package emdice

import (
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

func TestEachSpaceNeedsItsIconsAndItsPlanets(t *testing.T) {
	fertiles := []string{"fertile-produce-c", "fertile-produce-w", "fertile-produce-cw"}
	for marker, need := range []struct{ icons, planets int }{{3, 1}, {3, 1}, {5, 2}, {5, 2}, {7, 3}} {
		try := func(icons, planets int, want ...string) {
			t.Helper()
			g := position(t, 2, nil)
			g.researched(ada, fertile, marker)
			g.owns(ada, fertiles[:planets]...)
			g.empires[ada].dice = dice(icons-1)*die(research) + dice(7-icons)*die(trade)
			g.WantMovesLike("lead research ", want...)
		}
		try(need.icons, need.planets, "lead research fertile")
		try(need.icons-1, need.planets)
		try(need.icons, need.planets-1)
	}
}

func TestEveryDiverseSpaceNeedsOnePlanetOfEachType(t *testing.T) {
	g := position(t, 2, nil)
	g.rolled(ada, "research research research research research research")
	g.owns(ada, "advanced-start", "fertile-produce-c")
	g.WantMovesLike("lead research diverse")
	g.owns(ada, "metallic-survey-c")
	g.WantMovesLike("lead research diverse", "lead research diverse")
	g.researched(ada, diverse, 4)
	g.WantMovesLike("lead research diverse", "lead research diverse")
	g.researched(ada, diverse, 5)
	g.WantMovesLike("lead research diverse")
}

func TestOneResearchBuysOneSpaceOrManyByOption(t *testing.T) {
	single := []string{"lead research advanced", "lead research fertile"}
	for buys, want := range map[string][]string{
		"one":  single,
		"many": append(single[:2:2], "lead research advanced advanced", "lead research advanced fertile", "lead research fertile fertile"),
	} {
		g := position(t, 2, with{"tech_buys": buys})
		g.owns(ada, "advanced-start", "fertile-produce-c")
		g.rolled(ada, "research research research research research")
		g.WantMovesLike("lead research ", want...)
	}
	g := position(t, 2, with{"tech_buys": "many"})
	g.owns(ada, "advanced-start", "fertile-produce-c")
	g.rolled(ada, "research research research research research")
	g.Plays("lead research advanced fertile")
	g.wantDice(ada, "trade")
	if got := g.empires[ada].markers; got != [tracks]uint8{advanced: 1, fertile: 1} {
		t.Errorf("the markers are at %v", got)
	}
}

// In the designer's own game, the top of the Advanced track took two planets with
// Research icons and a third icon from the track.
func TestResearchIconsCarryAMarkerToTheTop(t *testing.T) {
	g := position(t, 2, nil)
	g.owns(ada, "advanced-start", "advanced-research-c", "advanced-research-w")
	g.researched(ada, advanced, 4)
	g.rolled(ada, "research research research")
	g.Plays("lead research advanced")
	g.WantScores(3+5, 0)
}

func TestAMarkerGivesEveryIconAtOrBelowIt(t *testing.T) {
	g := position(t, 2, nil)
	for t, marker := range [tracks]int{2, 2, 2, 5} {
		g.researched(ada, track(t), marker)
	}
	if got := [roles]uint8(g.empires[ada].bonuses[:roles]); got != [roles]uint8{1, 1, 1, 1, 1, 2} {
		t.Errorf("the icons are %v", got)
	}
}

func TestRerollAddsADieACopyBeforeAnythingIsRolled(t *testing.T) {
	g := position(t, 2, with{"dice": 4})
	g.researched(bo, fertile, 1)
	g.owns(bo, "metallic-reroll-c")
	g.rolled(bo, "survey warfare produce produce")
	g.Plays("lead research", "dissent survey")
	g.WantMoves("reroll", "reroll warfare", "reroll produce", "reroll warfare produce", "reroll produce produce")
	g.Plays("reroll warfare produce: roll trade: roll trade: roll trade")
	g.wantDice(bo, "produce trade trade trade")
}

func TestTheLeaderAddsToTheRerollAfterTheAnswers(t *testing.T) {
	g := position(t, 2, nil)
	g.researched(ada, advanced, 1)
	g.rolled(ada, "warfare")
	g.Plays("lead warfare 2", "pass")
	g.wantAsked(ada, rerolling)
	g.Plays("reroll trade: roll survey: roll survey")
	g.wantDice(ada, "survey survey trade trade trade trade")
}

func TestRerollNeedsADieThatIsBeingRerolled(t *testing.T) {
	g := position(t, 2, nil)
	g.researched(ada, advanced, 1)
	g.researched(bo, advanced, 1)
	g.Plays("lead warfare 1", "pass")
	g.wantAsked(bo, leading)
}

func TestTheOversightCommitteeGivesASeventhDie(t *testing.T) {
	g := position(t, 2, nil)
	g.owns(ada, "advanced-start", "fertile-produce-c", "metallic-survey-c")
	g.researched(ada, diverse, 1)
	g.rolled(ada, "research research")
	g.Plays("lead research diverse: roll warfare", "pass: roll survey: roll survey")
	g.wantDice(ada, "survey survey warfare trade trade trade trade")
}

func TestTradeAndProducePayALeaderOrByOptionAFollowerToo(t *testing.T) {
	for who, followers := range map[string]int{"lead": 0, "participate": 1} {
		for _, r := range []string{"trade", "produce"} {
			g := position(t, 2, with{"lead_bonus": who, "dice": 2, "track_influence": "0,0,0,0,0"})
			for _, seat := range []game.Seat{ada, bo} {
				g.researched(seat, advanced, 3)
				g.researched(seat, fertile, 4)
				g.rolled(seat, "trade produce")
			}
			g.Plays("lead "+r, "use", "follow "+r)
			g.WantScores(1, followers)
			g.wantSupply(35 - followers)
		}
	}
}

func TestFightersTradeLikeResources(t *testing.T) {
	g := position(t, 2, with{"dice": 2, "track_influence": "0,0,0,0,0"})
	g.researched(ada, advanced, 4)
	g.owns(ada, "advanced-start")
	g.holds(ada, 3, 1)
	g.rolled(ada, "survey trade")
	g.WantMovesLike("lead trade ", "lead trade 1", "lead trade 1 fighters 1", "lead trade 0 fighters 1", "lead trade 0 fighters 2")
	g.Plays("lead trade 1 fighters 1")
	g.wantHolds(ada, 2, 0)
	g.WantScores(1+2+1, 0) // the planet, the trade, and Trade pays +1
}

func TestOnlyResearchFacesOnDiceAreWild(t *testing.T) {
	g := position(t, 2, nil)
	g.researched(ada, advanced, 5)
	g.owns(ada, "advanced-research-c")
	g.rolled(ada, "warfare research")
	g.WantMovesLike("lead warfare ", "lead warfare 3", "lead warfare 2", "lead warfare 1")
	g.Plays("lead warfare 2")
	g.WantMoves("use warfare", "use research", "use warfare research")
}

func TestColonizeAndProduceFacesCountAsEachOther(t *testing.T) {
	g := position(t, 2, with{"dice": 2})
	g.researched(bo, fertile, 3)
	g.owns(bo, "fertile-influence-c", "fertile-influence-w", "fertile-influence-cw")
	g.rolled(bo, "colonize produce")
	g.Plays("lead produce")
	g.WantMovesLike("follow produce ", "follow produce 2", "follow produce 1") // the Colonize icon on the track is no face
	g.WantMovesLike("dissent", "dissent colonize", "dissent produce", "dissent colonize produce")

	g = position(t, 2, nil)
	g.researched(ada, fertile, 3)
	g.surveyed(ada, "fertile-influence-c")
	g.rolled(ada, "colonize produce produce")
	g.Plays("lead colonize fertile-influence-c")
	g.wantDice(ada, "trade trade trade")
}

func TestASecondDissentSeesTheFirstAndIsTheLast(t *testing.T) {
	g := position(t, 2, with{"dice": 2})
	g.researched(bo, fertile, 5)
	g.Plays("lead research", "dissent trade trade: roll survey: roll research")
	g.WantMoves("dissent survey", "dissent research", "pass")
	g.Plays("dissent survey", "reroll: roll research")
	g.wantAsked(bo, leading)
	g.wantDice(bo, "research research")
}

func TestAttacksCostOneLess(t *testing.T) {
	g := position(t, 2, nil)
	g.researched(ada, metallic, 3)
	g.surveyed(ada, "fertile-produce-w", "fertile-produce-c")
	g.holds(ada, 2, 0)
	g.WantMovesLike("lead attack", "lead attack fertile-produce-w", "lead attack advanced-start")
	g.Plays("lead attack fertile-produce-w")
	g.wantHolds(ada, 0, 0)
}

func TestTheExtraAttackComesAfterTheAnswersOnceForEachRoleLed(t *testing.T) {
	g := position(t, 2, nil)
	g.researched(ada, metallic, 5)
	g.surveyed(ada, "fertile-produce-w")
	g.holds(ada, 3, 0)
	g.Plays("lead research", "pass")
	g.WantMoves("attack fertile-produce-w", "attack advanced-start", "pass")
	g.Plays("attack advanced-start", "lead produce 1", "pass", "attack fertile-produce-w")
	g.wantHolds(ada, 0, 1)
	g.wantAsked(bo, leading)
}

func TestAFollowerGetsNoExtraAttack(t *testing.T) {
	g := position(t, 2, nil)
	g.researched(bo, metallic, 4)
	g.holds(bo, 3, 0)
	g.Plays("lead warfare 1", "follow warfare 1")
	g.wantAsked(bo, leading)
}

func TestASecondRoleIsAnsweredLikeTheFirstAndMayBeDeclined(t *testing.T) {
	g := position(t, 2, nil)
	g.researched(ada, metallic, 5)
	g.WantMovesLike("pass")
	g.Plays("lead research", "pass")
	declined := *g.state
	g.Plays("lead research")
	g.wantAsked(bo, answering)
	g.Plays("pass")
	g.wantAsked(bo, leading)

	gametest.Play(t, &declined, "pass")
	if declined != *g.state {
		t.Error("declining the second role does not end the turn")
	}
}

func TestTheFirstTechnologyMayBeADissentAfterYourReroll(t *testing.T) {
	g := position(t, 2, with{"first_tech": "dissent", "dice": 2})
	g.researched(ada, advanced, 1)
	g.researched(ada, fertile, 1)
	g.rolled(ada, "warfare trade")
	g.Plays("lead warfare 2", "pass: roll survey")
	g.WantMoves("dissent survey", "dissent trade", "pass")
	g.Plays("dissent survey: roll trade", "dissent trade trade: roll produce: roll produce")
	g.wantDice(ada, "produce produce")
	g.wantAsked(bo, leading)
}

func TestTheFirstTechnologyMaySetADieACopy(t *testing.T) {
	g := position(t, 2, with{"first_tech": "set-die"})
	for t := range track(planetTypes) {
		g.researched(ada, t, 1)
	}
	g.Plays("lead research", "pass", "set trade survey", "set trade research", "set trade research")
	g.wantDice(ada, "survey trade trade trade research research")
	g.wantAsked(bo, leading)
}
