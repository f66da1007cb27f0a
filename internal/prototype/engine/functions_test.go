package engine_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/internal/prototype"
)

func TestPlayersFromGoesRoundTheTable(t *testing.T) {
	start(t, `say("{}.", players_from(b))`).wantOnlyTold(0, "Bo, Cy and Ada.")
}

func TestHighestKeepsTiesAndATupleBreaksThem(t *testing.T) {
	e := start(t, `
c.coins = 9
say("{};", highest(players, lambda p: p != a))
say("{};", highest(players, lambda p: (p != a, p.coins)))
say("{}.", highest([], abs))`)
	e.wantTold(0, "Bo and Cy; Cy; Nothing.")
}

func TestValueGivenForAFunctionIsToldWhatWouldWork(t *testing.T) {
	for body, want := range map[string]string{
		`choose_all(players, "Well?", ["yes", "no"])`: "choose_all needs a function here, and not a list: write one such as lambda",
		`highest(players, 3)`:                         "highest needs a function here",
		`max(players, key=3)`:                         "max needs a function here",
	} {
		if fault := start(t, body).state.Result().Fault; !strings.Contains(fault, want) {
			t.Errorf("%s: the fault is %q", body, fault)
		}
	}
}

func TestPileIsRefilledOnlyWhenItRunsOut(t *testing.T) {
	e := start(t, `
table.bag.deal(table.discard)
say("{}.", table.bag.deal(table.row, 1, refill=table.discard))
say("{}.", table.bag.deal(table.row, 5, refill=table.discard))`, draws("Lake Hill Hill Lake")...)
	e.wantTold(0, "Hill goes from the bag to the row. Hill. Hill goes from the bag to the row. "+
		"Lake goes from the discard into the bag. Lake goes from the bag to the row. Hill and Lake.")
	if fault := start(t, "table.tray.deal(table.row, refill=table.discard)").state.Result().Fault; !strings.Contains(fault, "refill is for a pile") {
		t.Errorf("the fault is %q", fault)
	}
}

func roadsGame(t *testing.T, script string) *prototype.Prototype {
	t.Helper()
	p, err := prototype.Load("roads", fstest.MapFS{
		"game.yaml":  {Data: []byte("players: 3")},
		"roads.csv":  {Data: []byte("Name,From,Toll\nHigh Road,Ayr,2\nLow Road,Oban,1\nTrack,Ayr,1\nTrack,Oban,0\n")},
		"rules.star": {Data: []byte(script)},
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestScriptReadsAndOffersTheRowsOfAnySheet(t *testing.T) {
	p := roadsGame(t, "ROADS = sheets.roads\n"+inPlay(`
road = choose(a, "Which way?", [road for road in ROADS if road.toll == 1])
say("{} from {}: {}.", road, getattr(road, "from"), type(road))`))
	if len(p.Warnings) > 0 {
		t.Errorf("the warnings are %v", p.Warnings)
	}
	e := startGame(t, p.Game)
	e.wantMoves("Low Road", "Track (Ayr)")
	if tags := e.state.(game.Tagger).MoveTags(e.state.Moves(nil)[0], nil); len(tags) != 1 || e.rules.Tags()[tags[0]].Name != "low-road" {
		t.Errorf("the tags are %v of %v", tags, e.rules.Tags())
	}
	e.play("Low Road")
	e.wantOnlyTold(1, "Ada chooses Low Road. Low Road from Oban: row.")
}

func TestSettingACellWronglyGetsTheCure(t *testing.T) {
	g := roadsGame(t, inPlay("sheets.roads[0].toll or fail()")).Game
	for setting, want := range map[string]string{
		"roads.Track.toll=3":       `several rows are called "Track": try Track (Ayr).toll or Track (Oban).toll`,
		"roads.Low Road.from=Skye": "only numbers can be set so",
	} {
		key, value, _ := strings.Cut(setting, "=")
		if _, err := g.Ruleset(game.Settings{Options: map[string]any{key: value}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", setting, err, want)
		}
	}
}
