package emdice

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

const ownPlanets = `Name,Copies,Type,Colonize,Attack,Bonus,Amount,Start
Dune,2,Metallic,1,4,Influence,3,
Forge,1,Metallic,,1,Extra die,2,
,1,Fertile,2,,,,
Home,4,Advanced,1,1,Research icon,,yes
`

func (g *example) wantInRulebook(lines ...string) {
	g.Helper()
	for _, line := range lines {
		if !strings.Contains(g.Rulebook(), line) {
			g.Errorf("the rulebook lacks %q", line)
		}
	}
}

func TestYourOwnPlanets(t *testing.T) {
	g := position(t, 2, with{"planets": ownPlanets})
	g.WantMovesLike("lead survey", "lead survey Dune", "lead survey")
	kittest.Want(t, "the names", g.planetNames, []string{"Dune", "Dune #2", "Forge", "fertile-none-c", "Home"})
	g.surveyed(ada, "Dune")
	g.Plays("lead colonize Dune")
	kittest.Want(t, "Ada's Influence", g.influence(&g.empires[ada]), 1+3)
	if told := g.Told(bo); !strings.Contains(told, "settles the Metallic planet Dune (+3 Influence; colonize 1 or attack 4).") {
		t.Errorf("the log reads:\n%s", told)
	}
	g.wantInRulebook("| Dune (Metallic planet) | 2 | 1 | 4 | +3 Influence |", "| Home (Advanced start planet) | 4 |", "of the 4 planets in the bag")
	kittest.Want(t, "the printed Dune", g.Printed()[0].Cells[1][:3], []string{"Dune", "2", "Metallic planet"})
	if slices.ContainsFunc(g.Tags(), func(tag game.Tag) bool { return tag.Name == "advanced-planets" }) {
		t.Error("a type that is not in the bag has a tag")
	}
}

func TestAPlanetsExtraDiceAreRolledAtOnce(t *testing.T) {
	g := position(t, 2, with{"planets": ownPlanets})
	g.surveyed(ada, "Forge")
	g.holds(ada, 1, 0)
	g.Plays("lead attack Forge: roll survey: roll research")
	g.wantDice(ada, "survey research trade trade trade trade trade trade")
}

func TestAnyBonusLiesOnAnySpace(t *testing.T) {
	for b := range noBonus {
		for _, place := range []struct {
			on    track
			space int
		}{{advanced, 1}, {diverse, 2}} {
			sheet := fmt.Sprintf("Track,Space,Bonus,Cost,Planets,Influence\n%s,%d,%s,1,0,0\nDiverse,1,,1,0,0\n", trackTitles[place.on], place.space, bonusChoices[b])
			g := position(t, 2, with{"technology": sheet})
			g.researched(ada, place.on, place.space-1)
			g.Plays("lead research " + trackNames[place.on])
			if !g.empires[ada].has(b) {
				t.Errorf("%s is not gained on %s", bonusChoices[b], g.spacePhrase(place.on, place.space))
			}
			g.wantInRulebook(fmt.Sprintf("| %s %d | %s | 1 Research icon | 0 |", trackTitles[place.on], place.space, bonusTexts[b].title))
		}
	}
}

func TestBonusesInNewPlacesWorkTogether(t *testing.T) {
	const sheet = "Track,Space,Bonus,Amount,Cost,Planets,Influence\nFertile,1,Set a die,1,1,0,0\nFertile,2,Closing dissent,1,1,0,0\n" +
		"Fertile,4,Trade pays +1,2,1,0,0\nFertile,5,Influence,3,1,0,1\nFertile,6,Attacks cost -1,3,1,0,4\n"
	g := position(t, 2, with{"technology": sheet})
	g.researched(ada, fertile, 5)
	cost, possible := g.attackCost(&g.empires[ada], g.planet("advanced-influence-w"))
	kittest.Want(t, "the attack", fmt.Sprint(cost, possible), "2 true")
	g.Plays("lead trade", "use", "pass")
	kittest.Want(t, "the sources", g.sources(&g.empires[ada]), [...]int{0, 0, 0, 2, 3 + 4})
	g.wantAsked(ada, dissenting)
	g.Plays("pass")
	g.wantAsked(ada, setting)
}

func TestADieWithTwoResearchFaces(t *testing.T) {
	for _, options := range []with{
		{"faces.Research.copies": 2, "faces.Trade.copies": 0},
		{"faces": "Name\nResearch\nSurvey\nWarfare\nColonize\nProduce\nresearch\n"},
	} {
		g, luck := position(t, 2, options), game.NewLuck(1)
		var rolled [roles]int
		for range 6000 {
			rolled[g.roll(1, ada, luck, nil).firstFace()]++
		}
		if rolled[trade] != 0 || rolled[research] < 1900 || rolled[research] > 2100 {
			t.Errorf("with %v, 6000 dice show %v", options, rolled)
		}
		g.wantInRulebook("a die has 6 faces: 1 Survey, 1 Warfare, 1 Colonize, 1 Produce and 2 Research.")
	}
}

func TestBothFailsafesTogether(t *testing.T) {
	g := position(t, 2, with{"failsafe": "both"})
	g.owns(ada, g.planetNames[1:g.bagPlanets]...)
	g.Plays("lead survey advanced-trade-c")
	g.WantEnd("the planets ran out", ada)

	g = position(t, 2, with{"failsafe": "both", "technology": "Track,Space,Bonus,Cost,Planets,Influence\nMetallic,1,,1,0,1\n"})
	g.Plays("lead research metallic")
	g.WantEnd("every track was topped", ada)
}

func TestAnOptionForAWholeColumnGivesWayToACell(t *testing.T) {
	g := position(t, 2, with{"tech_costs": "1,2,3,4,5", "technology.Fertile 2.cost": 9, "planet_costs": "1,2,3,4", "planets.advanced-trade-cw.attack": 7})
	kittest.Want(t, "the second spaces", []int{g.board[advanced][1].cost, g.board[fertile][1].cost}, []int{2, 9})
	kittest.Want(t, "the planet", g.tiles[2].costPhrase(), "colonize 2 or attack 7")
}

func TestTheBuiltInSheetsHaveTheDesignersRulebook(t *testing.T) {
	kittest.Want(t, "the rulebook", position(t, 2, with{"planets": planetsCSV, "faces": facesCSV}).Rulebook(), rulebook)
}

func TestChangedSheetsKeepTheContract(t *testing.T) {
	planets, technology := "Name,Type,Colonize,Attack,Bonus,Amount,Start,Copies\n\"Ünï, <b>\",Fertile,1,1,Extra die,3,yes,3\n", "Track,Space,Bonus,Cost,Planets,Influence\n"
	for b := range noBonus {
		planets += fmt.Sprintf(",%s,1,2,%s,,,3\n", trackTitles[b%planetTypes], bonusChoices[b])
		technology += fmt.Sprintf("%s,%d,%s,1,%d,%d\n", trackTitles[1+b%3], 1+b, bonusChoices[b], b/8, b/4)
	}
	everyBonus := with{"planets": planets, "technology": technology, "faces.Research.copies": 3, "failsafe": "both", "supply": 60}
	bare := with{"planets": "Type,Colonize,Attack,Bonus,Start,Copies\nFertile,1,,,yes,3\n", "technology": "Track,Space,Bonus,Cost,Planets,Influence\n", "faces": "Name\nWarfare\n"}
	only := *Game
	only.Variants, only.MinPlayers, only.MaxPlayers = nil, 3, 3
	plan := gametest.Plan{Games: 1, RandomRulesets: 1, Settings: []game.Settings{{Options: everyBonus}, {Options: bare}}}
	if err := gametest.Check(&only, plan); err != nil {
		t.Error(err)
	}
	if share := kittest.NewMatch(t, Game, game.Settings{Options: everyBonus}, "easy", "random").Share(10); share < 0.9 {
		t.Errorf("easy wins %.1f against random", share)
	}
}

func TestABadRowIsRefusedWithItsPlaceAndCause(t *testing.T) {
	for want, options := range map[string]with{
		`planets, row 6 (Hoth), Type: "Icy": must be one of Advanced, Fertile, Metallic`:  {"planets": ownPlanets + "Hoth,1,Icy,1,1\n"},
		"planets, row 6 (Hoth): nobody could turn it up":                                  {"planets": ownPlanets + "Hoth,1,Fertile\n"},
		`planets, row 6 (Hoth), Amount: "Second role" does no more`:                       {"planets": ownPlanets + "Hoth,1,Fertile,1,1,Second role,2\n"},
		"that makes 65 planets, over the limit of 64":                                     {"planets.fertile-produce-c.copies": 30},
		"3 players need as many start planets, and it has 0":                              {"planets": "Type,Colonize,Attack,Bonus\nFertile,1,1\n"},
		"planet_costs prices the built-in planets":                                        {"planets": ownPlanets, "planet_costs": "1,1,1,1"},
		"technology, row 3 (Advanced 2), Space: Advanced has a space 1 already":           {"technology.Advanced 2.space": 1},
		`technology, row 22 (X), Bonus: "Extra dice" is unknown: did you mean Extra die?`: {"technology": technologyCSV + "X,Diverse,6,Extra dice,1,1,1,1\n"},
		`faces, row 8 (Reserch), Name: unknown role "Reserch": did you mean Research?`:    {"faces": facesCSV + "Reserch,1\n"},
		"faces, row 7 (Research): that makes 25 faces, over the limit of 20":              {"faces.Research.copies": 20},
	} {
		if _, err := Game.Ruleset(game.Settings{Players: 3, Options: options}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}
