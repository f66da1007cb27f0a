package emdice

import "testing"

func TestTheGameEndsTheMomentTheSupplyIsEmpty(t *testing.T) {
	g := position(t, 3, with{"supply": 3})
	g.owns(cy, "metallic-start")
	g.rolled(bo, "warfare warfare warfare warfare")
	g.Plays("lead warfare 1")
	g.WantMovesLike("follow warfare ", "follow warfare 2", "follow warfare 1")
	g.Plays("follow warfare 2", "use warfare warfare")
	g.wantHolds(bo, 2, 0)
	g.WantEnd("the supply ran out", cy)
}

func TestAFinishedRoundEndsEvenIfTokensReturn(t *testing.T) {
	g := position(t, 2, with{"supply": 3, "end": "finish-round"})
	g.holds(bo, 2, 0)
	g.Plays("lead warfare 1", "pass")
	g.WantMovesLike("lead warfare ")
	g.Plays("lead attack fertile-start")
	g.wantSupply(2)
	g.Plays("pass")
	g.WantEnd("the supply ran out", bo)
}

func TestARoleBonusMayTakeTheLastToken(t *testing.T) {
	g := position(t, 2, with{"supply": 2})
	g.researched(ada, advanced, 3)
	g.owns(ada, "advanced-start")
	g.holds(ada, 0, 1)
	g.Plays("lead trade 1", "use")
	g.WantScores(1+1+1+2, 0)
	g.WantEnd("the supply ran out", ada)
}

func TestOnlyTheValueAtEachMarkerCounts(t *testing.T) {
	for values, want := range map[string]int{"0,0,2,2,5": 0 + 2 + 2 + 5, "0,0,2,4,9": 0 + 2 + 4 + 9} {
		g := position(t, 2, with{"track_influence": values})
		for t, marker := range [tracks]int{2, 3, 4, 5} {
			g.researched(ada, track(t), marker)
		}
		g.owns(bo, "fertile-influence-c", "fertile-start")
		g.holds(bo, 5, 2)
		g.WantScores(want, 3)
	}
}

func TestATieGoesToFightersAndResourcesAndThenIsShared(t *testing.T) {
	g := position(t, 3, with{"supply": 5})
	g.owns(ada, "advanced-start")
	g.owns(bo, "fertile-start")
	g.owns(cy, "metallic-start")
	g.holds(bo, 1, 1)
	g.holds(cy, 2, 0)
	g.Plays("lead warfare 1")
	g.WantEnd("the supply ran out", bo, cy)
}

func TestAGameStopsUnfinishedAtTheRoundLimit(t *testing.T) {
	g := position(t, 2, with{"max_rounds": 1})
	g.owns(ada, "advanced-start")
	g.Plays("lead research", "pass", "lead research", "pass")
	g.WantEnd("the round limit was reached")
	if !g.Result().Unfinished {
		t.Error("the game counts as finished")
	}
}

func TestToppingEveryTrackIsAFailsafeByOption(t *testing.T) {
	top := func(failsafe string) *example {
		g := position(t, 2, with{"failsafe": failsafe})
		g.researched(bo, fertile, 5)
		g.researched(bo, metallic, 5)
		g.researched(bo, diverse, 5)
		g.researched(ada, advanced, 4)
		g.owns(ada, "advanced-start", "advanced-trade-c", "advanced-trade-w")
		g.rolled(ada, "research research research research research")
		g.Plays("lead research advanced")
		return g
	}
	top("tracks-topped").WantEnd("every track was topped", bo)
	top("none").wantAsked(bo, answering)
}

func TestTakingTheLastPlanetIsAFailsafeByOption(t *testing.T) {
	for _, failsafe := range []string{"planets-gone", "none"} {
		g := position(t, 2, with{"failsafe": failsafe})
		g.owns(ada, g.planetNames[2:g.bagPlanets]...)
		g.Plays("lead survey advanced-trade-c", "pass", "lead survey advanced-trade-w")
		if failsafe == "none" {
			g.wantAsked(ada, answering)
		} else {
			g.WantEnd("the planets ran out", ada)
		}
	}
}

func TestAPieceThatAppearsOrVanishesBreaksAnInvariant(t *testing.T) {
	for name, spoil := range map[string]func(*example){
		"a token":  func(g *example) { g.empires[ada].fighters++ },
		"a planet": func(g *example) { g.empires[ada].faceDown |= g.display[0].alone() },
		"a die":    func(g *example) { g.empires[bo].dice -= die(trade) },
		"a bonus":  func(g *example) { g.empires[bo].bonuses[secondRole]++ },
	} {
		g := position(t, 2, nil)
		if spoil(g); g.Check() == nil {
			t.Errorf("%s goes unnoticed", name)
		}
	}
}
