package prototypes_test

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/prototype"
)

func TestMillLaneIsPlayedByHandUntilItHasAScript(t *testing.T) {
	folder := millLane(t)
	for _, step := range []struct{ without, deal string }{
		{"rules.star", "deal 2 from deck to village.0"},
		{"game.yaml", "deal 2 from deck to tableau.0"},
	} {
		delete(folder, step.without)
		p, err := prototype.Load("mill-lane", folder)
		if err != nil {
			t.Fatal(err)
		}
		rules, err := p.Game.Ruleset(game.Settings{Players: 2})
		if err != nil {
			t.Fatal(err)
		}
		luck := game.NewLuck(1)
		if err := rules.Start(luck, nil).(game.Freeform).Request(ben, step.deal, luck, nil); err != nil {
			t.Errorf("without %s: %v", step.without, err)
		}
	}
}

func TestMillLaneSellsToTheMarketWhereARivalMayTakeTheCard(t *testing.T) {
	g := exampleIn(t, millLane(t), 2, `
		put(table.deck, ada.hand, "Manor", "Tower")
		put(table.deck, ada.village, "Mill")
		build_or_sell(ada)
		take_a_card(ben)`)
	g.wantMoves(ada, "build / Manor", "sell / Manor", "sell / Tower")
	g.play(ada, "sell / Tower")
	g.wantTold(ben, "Ada’s coins go from 3 to 6.")
	g.wantMoves(ben, "Tower", "draw")
}

func TestMillLaneTavernsChargeARivalAndGardensCountHomes(t *testing.T) {
	g := exampleIn(t, millLane(t), 3, `
		put(table.deck, ada.hand, "Tavern")
		put(table.deck, ada.village, "Cottage", "Manor", "Garden", "Garden")
		build_or_sell(ada)
		score_village(ada)`)
	g.play(ada, "build / Tavern", "player 3")
	g.wantTold(ben, "Cy’s coins go from 3 to 1.", "from 0 to 2")
	g.wantPoints("Buildings", 6, 0, 0)
	g.wantPoints("Gardens", 4, 0, 0)
}

func TestTheTutorialQuotesWhatCheckSays(t *testing.T) {
	const plans = `score(player, "Plans", len([card for card in player.hand if card.type == "Home"]))`
	const last = "* len(homes))\n"
	page := readPage(t, "tutorial.md")
	for _, mistake := range [][2]string{{"card.cost <=", "card.cots <="}, {last, last + "    " + plans + "\n"}} {
		problems := problemsOf(edited(t, millLane(t), "rules.star", mistake[0], mistake[1]))
		if len(problems) != 1 || !strings.Contains(strings.Join(strings.Fields(page), " "), problems[0]) {
			t.Errorf("the tutorial does not quote %q", problems)
		}
	}
	mended := edited(t, millLane(t), "rules.star", last, last+"    player.hand.show()\n    "+plans+"\n")
	if problems := problemsOf(mended); problems != nil || !strings.Contains(page, plans) {
		t.Errorf("the tutorial's leak is another, or its mending leaves %q", problems)
	}
}
