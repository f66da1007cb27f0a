package karradoc

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

var withHaste = tokensCSV + "Haste,12,,2,1\n"

func TestANewTokenAddsTwoSteps(t *testing.T) {
	g := position(t, "3@e1 capture haste haste die", "3@e6", with{"tokens": withHaste})
	g.Plays("piece e1")
	kittest.Want(g, "the attack without it", g.May("attack e6"), false)
	info := g.Info("speed haste")
	kittest.Want(g, "the label", info.Label, "Play a Haste for 2 more steps")
	kittest.Want(g, "the prospects", info.Detail.(detail).Prospects, []prospect{{g.named("e6").number(), fraction{1, 1}}})
	g.Plays("speed haste")
	kittest.Want(g, "a square 5 away, one 6 away, and more speed", []bool{g.May("to j1"), g.May("to k1"), g.May("speed haste"), g.May("speed")},
		[]bool{true, false, false, false})
	g.Plays("attack e6", "yield")
	g.wantPieces(south, "3@e6")
	kittest.Want(g, "the log", g.Tell(g.EventsOf(moreStepsEvent)[0]), "Ada plays a Haste for speed: the 3 on e1 has 5 steps.")
	kittest.Want(g, "the measure", g.Means()["tokens_used.haste"], 1.0)
}

func TestANewTokenAddsOneStrength(t *testing.T) {
	g := position(t, "3@e1 capture haste", "4@e3 5@f3", with{"tokens": withHaste})
	kittest.Want(g, "the hand", g.View(south).(view).Players[south].NewHand, []string{"haste"})
	kittest.Want(g, "the hand as North sees it", len(g.View(north).(view).Players[south].NewHand), 0)
	g.Plays("piece e1")
	kittest.Want(g, "the attacks", []bool{g.May("attack e3"), g.May("attack e3 haste"), g.May("attack f3 haste")}, []bool{false, true, false})
	kittest.Want(g, "the tags", g.Rules.Tags()[g.MoveTags(boosted(attack.on(g.named("e3")), tokenKinds), nil)[1]].Name, "haste")
	g.Plays("attack e3 haste", "yield")
	g.wantPieces(north, "5@f3")
}

func TestBotsPlayANewTokenWhereItWinsAPiece(t *testing.T) {
	for enemy, want := range map[string]string{"4@e7": "speed haste", "5@e4": "attack e4 haste", "4@e4": "attack e4"} {
		g := position(t, "1@t1 4@e1 capture haste", enemy+" 1@t20", with{"tokens": withHaste})
		kittest.Want(g, "the piece against "+enemy, g.Choice(g.Bot("easy")), "piece e1")
		g.Plays("piece e1")
		kittest.Want(g, "the move against "+enemy, g.Choice(g.Bot("easy")), want)
	}
}

func TestRowsAreRenamedRemovedAndChanged(t *testing.T) {
	options := with{"tokens": "Name,Copies,Use,Steps\nRescue,9,rescue,1\nAmbush,8,capture,\nPass,3,,4\n", "tokens.Ambush.copies": 6}
	g := position(t, "3@e1 capture", "3@e6", options)
	g.Plays("piece e1")
	kittest.Want(g, "speed from a Rescue", g.May("speed rescue"), true)
	kittest.Want(g, "the new token's tag", g.Rules.Tags()[len(tags)].Name, "pass-2")
	kittest.Want(g, "the printed tokens", g.rules.Printed()[0].Cells[1:], [][]string{
		{"Ambush", "6", "Pays for an attack."},
		{"Rescue", "20", "Brings a captured piece back. Or it adds 1 step to a move."},
		{"Pass", "3", "Adds 4 steps to a move."},
	})
	text := g.rules.Rulebook() + strings.Join(primerFor(g.Rules.Config), " ")
	for _, want := range []string{"has 29 tokens", "| Pass | 3 | Adds 4 steps", "call it the Capture token", "spend an Ambush token", "nothing is\nrolled"} {
		if !strings.Contains(text, want) {
			t.Errorf("the rulebook and the primer do not say %q", want)
		}
	}
	kittest.Want(t, "the rulebook of the built-in sheet", start(t).rules.Rulebook(), rulebook)
}

func TestTheBoardMayBeTwelveByTwelve(t *testing.T) {
	small := with{"board_size": 12}
	g := position(t, "5@l6 capture", "4@l8 1@a12 shield", small)
	g.Plays("piece l6")
	kittest.Want(g, "a square on the board, and one off it", []bool{g.May("to l1"), g.May("to m6")}, []bool{true, false})
	g.Plays("attack l8")
	g.WantMoves("yield", "shield west6", "shield west7", "shield east6", "shield east7")
	g.Plays("shield east7", "piece east7")
	kittest.Want(g, "the way back", []bool{g.May("to l7"), g.May("to i7"), g.May("to h7")}, []bool{true, true, false})
	if !strings.Contains(g.rules.Rulebook(), "12 by 12 squares, from a1 to l12") {
		t.Error("the rulebook keeps the large board")
	}

	m := kittest.NewMatch(t, Game, game.Settings{Options: with{"board_size": 12, "tokens": withHaste}}, "easy", "random")
	if share := m.Share(10); share < 0.9 {
		t.Errorf("easy takes %.2f of the wins", share)
	}
}

func TestABadSheetIsRefusedWithItsPlace(t *testing.T) {
	for want, options := range map[string]with{
		"tokens, row 7 (Dud): it does nothing":                   {"tokens": tokensCSV + "Dud,1,,,\n"},
		"row 7 (Wall), Use: Shield has that Use too":             {"tokens": tokensCSV + "Wall,1,shield,,\n"},
		"row 7 (Wings), Steps: \"9\": must be a whole number":    {"tokens": tokensCSV + "Wings,1,,9,\n"},
		"row 3 (Die), Use: a die token is already played":        {"tokens.Die.steps": 1},
		"row 2 (Capture), Copies: there must be at least 1":      {"tokens.Capture.copies": 0},
		"no row has the Use capture":                             {"tokens": "Name,Use\nDie,die\n"},
		"mage_tokens=2: the sheet tokens has no row":             {"tokens": "Name,Use\nCapture,capture\n", "mage_tokens": 2},
		"board_size=6: a home row has no room for an army of 40": {"board_size": 6, "army_points": 40},
	} {
		if _, err := Game.Ruleset(game.Settings{Options: options}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
