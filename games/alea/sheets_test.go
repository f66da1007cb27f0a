package alea

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

const redBaron = "Red Baron,2,2,province,red,,,\n"

func (g *example) tagNames() (names []string) {
	for _, tag := range g.rules.Tags() {
		names = append(names, tag.Name)
	}
	return names
}

func (g *example) scoreOf(pieces ...string) int {
	return g.rules.merit(new(g.owning(pieces...))) / point
}

func withoutRow(sheet, name string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(sheet, "\n"), func(line string) bool { return strings.HasPrefix(line, name+",") }), "\n")
}

func TestANewSenateCardPaysTwoForEachRedProvince(t *testing.T) {
	g := position(t, 2, with{"senate": senateCSV + redBaron, "dice": 2, "rounds": 1})
	g.players[0].provinces, g.provinces = g.owning("red 1", "red 2", "red 3", "blue 1").provinces, g.owning("grey 1").provinces
	clear(g.provincePile[:])
	g.places("senatus 5 6")
	g.rolls("1")
	g.Plays("castrum 1 1: draw Red Baron: draw Laurels: draw Governor")
	kittest.Want(t, "easy's choice", g.Choice(g.Bot("easy")), "keep Red Baron")
	g.Plays("keep Red Baron")
	kittest.Want(t, "the card", g.seenBy(0).Players[0].Cards, []cardView{{13, "Red Baron", "2 points for each red province tile.", "province", 6}})
	if !slices.Contains(g.tagNames(), "red-baron") || !strings.Contains(g.rules.Rulebook(), "| Red Baron | 2 | 2 points for each red province tile. |") {
		t.Errorf("the tags or the rulebook lack it: %v", g.tagNames())
	}
	if printed := g.rules.Printed()[0].Cells; printed[len(printed)-1][3] != "2 points for each red province tile." {
		t.Errorf("the printed cards are %v", printed)
	}
}

func TestNoDynasty(t *testing.T) {
	for _, options := range []with{{"senate": withoutRow(senateCSV, "Dynasty")}, {"senate.Dynasty.copies": 0}} {
		g := position(t, 2, options)
		if g.deck.size() != 17 || slices.Contains(g.tagNames(), "dynasty") || strings.Contains(g.rules.Rulebook(), "Dynasty") {
			t.Errorf("with %v, %d cards have the tags %v", options, g.deck.size(), g.tagNames())
		}
	}
}

func TestNoWildProvince(t *testing.T) {
	for _, options := range []with{{"provinces_sheet": withoutRow(provincesCSV, "Wild")}, {"provinces.Wild.copies": 0}} {
		g := position(t, 2, options)
		if names := g.rules.provinceBag.Names; len(names) != 24 || slices.Contains(names, "wild 0") || !strings.Contains(g.rules.Rulebook(), "Wild: none.") {
			t.Errorf("with %v, the provinces are %v", options, names)
		}
		kittest.Want(t, "a Frontier still houses", g.scoreOf("Frontier", "grey 4", "red man 3"), 2+3+3)
	}
}

func TestChangedTilesAndCardsScoreAsTheirRowsSay(t *testing.T) {
	g := position(t, 2, with{
		"provinces.Red 1.value": 9, "provinces.Wild.value": 3, "provinces.Blue 2.copies": 2, "patricians.Red man 1.value": 7,
		"senate.Dynasty.points": 4, "senate.Frontier.points": 5, "senate.Governor.limit": 2, "senate.Open Borders.points": 1,
	})
	for points, pieces := range map[int][]string{
		9 + 7:             {"red 9", "red man 7", "red man 3"},
		2:                 {"wild 3"},
		3 + 1:             {"wild 3", "grey man 1"},
		2 + 1 + 1 + 4 + 1: {"blue 2", "blue 2 #2", "blue man 1", "blue woman 1", "Dynasty"},
		5 + 1:             {"Frontier", "grey man 1"},
		2 + 1:             {"Governor", "green 1", "grey 1", "blue 1", "Open Borders"},
	} {
		kittest.Want(t, strings.Join(pieces, ", "), g.scoreOf(pieces...), points)
	}
}

func TestYourOwnFortunaTiles(t *testing.T) {
	g := position(t, 2, with{"fortuna": "Value,Copies\n6,1\n1,2\n"})
	g.rolls("3")
	g.Plays("templum 3: draw fortuna 6")
	g.endRound()
	if v := g.seenBy(1); v.Players[0].Score != 6+3 || v.FortunaPile != 2 || !strings.Contains(g.Told(1), "keeps a Fortuna tile worth 6") {
		t.Errorf("a rival sees %+v\n%s", v, g.Told(1))
	}
}

func TestAnyBuildingCanBeClosed(t *testing.T) {
	for building, cards := range map[string]int{"templum": 17, "senatus": 0, "castrum": 14, "forum": 11, "latrina": 18} {
		g := position(t, 2, with{building: false})
		g.rolls("1 2 3")
		for _, m := range g.Legal() {
			if strings.HasPrefix(m, building) {
				t.Errorf("with %s=off, %s is legal", building, m)
			}
		}
		v := g.seenBy(0)
		kittest.Want(t, "what is closed", v.Rules.Closed, []string{building})
		kittest.Want(t, "the Senate cards without the "+building, v.SenatePile, cards)
		if slices.Contains(g.tagNames(), building) || strings.Count(g.rules.Rulebook(), "**Closed in this game") != 1 ||
			building == "castrum" && len(v.Provinces) > 0 || building == "forum" && len(v.Patricians) > 0 {
			t.Errorf("the %s still shows: %v, %+v", building, g.tagNames(), v)
		}
	}
	g := position(t, 2, with{"latrina": false, "start_chips": 1})
	g.endRound()
	g.wantChips(1, 1)
}

func TestTheLatrinaAsAFreeChoice(t *testing.T) {
	g := position(t, 2, with{"free_latrina": true})
	g.rolls("1 2 3")
	g.WantMovesLike("latrina", "latrina")
	if choice := g.Choice(g.Bot("easy")); choice == "latrina" {
		t.Error("easy throws a good roll away")
	}
	g.Plays("latrina")
	g.wantLatrina(1, 0)
	if told := g.Told(1); strings.Contains(told, "can place nothing") || strings.Contains(g.rules.Rulebook(), "You cannot choose") || !slices.Contains(g.tagNames(), "latrina") {
		t.Errorf("the log, the rulebook or the tags do not follow:\n%s", told)
	}
}

func TestTheRulebookListsTheBuiltInSheets(t *testing.T) {
	kittest.Want(t, "the rulebook", position(t, 2, nil).rules.Rulebook(), rulebook)
}

func TestChangedSheetsKeepTheContract(t *testing.T) {
	odd := with{
		"senate":          senateCSV + redBaron + "Forum,7,1,patrician,,3,4,\n\"Ünï, <b>: x\",2,1,Senate card,,,,open borders\n",
		"provinces_sheet": "Colour,Value,Copies\nred,20,8\nwild,2,5\n", "patricians": "Colour,Sex,Value,Copies\ngrey,man,9,5\nred,woman,1,5\n",
		"fortuna": "Value,Copies\n6,200\n", "free_latrina": true,
	}
	nothing := with{"senate": "Name,Points,Per\n", "provinces_sheet": "Colour,Value\n", "patricians": "Colour,Sex,Value\n", "fortuna": "Value,Copies\n"}
	for _, options := range []with{odd, nothing, {"castrum": false, "forum": false, "latrina": false}} {
		settings := game.Settings{Players: 3, Options: options}
		kittest.NewMatch(t, Game, settings, "easy").Play(0)
		only := *Game
		only.Variants, only.MinPlayers, only.MaxPlayers, only.UsualPlayers = nil, 3, 3, 3
		if err := gametest.Check(&only, gametest.Plan{Games: 1, RandomRulesets: 1, Settings: []game.Settings{settings}}); err != nil {
			t.Error(err)
		}
	}
}

func TestABadRowIsRefusedWithItsPlaceAndCause(t *testing.T) {
	for want, options := range map[string]with{
		`senate, row 15 (X), Per: "provinse" is unknown: did you mean province?`:  {"senate": senateCSV + "X,1,2,provinse\n"},
		"senate, row 15 (X), Points: it is empty, so the card scores nothing":     {"senate": senateCSV + "X,1\n"},
		"senate, row 15 (X), Per: it is empty, so Colour":                         {"senate": senateCSV + "X,1,2,,red\n"},
		"senate, row 15 (X), Colour: a chip has no colour":                        {"senate": senateCSV + "X,1,2,chip,red\n"},
		"senate, row 5 (Dynasty), Limit: a card that counts each couple":          {"senate.Dynasty.limit": 3},
		"senate, row 7 (Census), Every: a card that depends on the housing":       {"senate.Census.every": 3},
		"senate, row 2 (Open Borders): that makes 5 cards with open borders":      {"senate.Open Borders.copies": 5},
		"senate, row 4 (Frontier): that makes 9 wild provinces":                   {"provinces.Wild.copies": 7},
		"provinces, row 2 (Red 1), Value: only a wild province may be worth 0":    {"provinces.Red 1.value": 0},
		"provinces, row 5 (Red 4): that makes 9 red provinces, over the limit":    {"provinces.Red 1.copies": 6},
		"patricians, row 4 (Red man 3): that makes 6 red men, over the limit":     {"patricians.Red man 1.copies": 4},
		"fortuna, row 3 (Fortuna 2): that makes 214 tiles, over the limit of 200": {"fortuna.Fortuna 1.copies": 200},
		"leave one open": {"templum": false, "senatus": false, "castrum": false, "forum": false},
	} {
		if _, err := Game.Ruleset(game.Settings{Options: options}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}
