package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/game/tabletop"
	"lusory.example/internal/prototype"
)

const (
	railway = "zones: {land: {kind: map, spaces: towns, routes: routes}, bag: {kind: row, holds: tiles}}"
	towns   = "Name,X,Y,Links,Port\nAyr,1,10,,x\nBath,3,10,,\nCork,2,12.5,,\nDeal,5,20,Cork,\n"
	routes  = "From,To,Length,Colour\nAyr,Bath,2,Red\nAyr,Bath,2,Blue\nbath,Cork,3,\n"
)

func railwayGame(t *testing.T, script string) *game.Game {
	t.Helper()
	return gameOf(t, railway, script, "towns.csv", towns, "routes.csv", routes)
}

func mapIn(state game.State) (tabletop.Zone, tabletop.Table) {
	table := state.View(0).(tabletop.View).Tabletop
	return table.Zones[0], table
}

func TestAScriptFindsItsWayAlongRoutes(t *testing.T) {
	for expression, want := range map[string]string{
		"land.spaces":                                    "Ayr|Bath|Cork|Deal",
		"land.routes":                                    "Ayr – Bath (Red)|Ayr – Bath (Blue)|bath – Cork",
		"land.at('cork').routes":                         "bath – Cork",
		"land.at('Cork').neighbours":                     "Bath|Deal",
		"land.at('Ayr').neighbours":                      "Bath",
		"land.routes[2].ends":                            "Bath|Cork",
		"[r for r in land.routes if r.length == 3]":      "bath – Cork",
		"[r for r in land.routes if r.colour == 'Blue']": "Ayr – Bath (Blue)",
		"[land.at(land.routes[1].name)]":                 "Ayr – Bath (Blue)",
	} {
		g := railwayGame(t, "land = table.land\ndef play():\n    choose(players[0], 'Go.', "+expression+")\n")
		if got := strings.Join(gametest.Moves(startGame(t, g).state), "|"); got != want {
			t.Errorf("%s gives %s, want %s", expression, got, want)
		}
	}
}

func TestARouteHoldsPiecesAndIsDrawnBetweenItsEnds(t *testing.T) {
	e := startGame(t, railwayGame(t, `
def play():
    table.bag.deal(choose(players[0], 'Claim.', table.land.routes), 2)
    choose(players[0], 'Count.', [len(table.land)])
`))
	e.play("Ayr – Bath (Blue)")
	e.wantMoves("2")
	board, table := mapIn(e.state)
	if route := board.Spaces[5]; len(route.Pieces) != 2 || !slices.Equal(route.Ends, []int{0, 1}) || route.Length != 2 || table.Faces[route.Face].Colour != "#24568c" {
		t.Errorf("the blue route is %+v, with the face %+v", route, table.Faces[route.Face])
	}
	if cork := board.Spaces[2]; !slices.Equal(cork.At, []int{25, 25}) || !slices.Equal(cork.Links, []int{3}) {
		t.Errorf("Cork is %+v", cork)
	}
	if ayr := table.Faces["Ayr"]; ayr.Colour != "" || !slices.Equal(ayr.Fields, []tabletop.Field{{Label: "Port", Value: "✓"}}) {
		t.Errorf("Ayr has the face %+v", ayr)
	}
}

func TestARouteIsThereOnceForEachCopy(t *testing.T) {
	g := railwayGame(t, "def play():\n    choose(players[0], 'Go.', table.land.routes)\n")
	rules, err := g.Ruleset(game.Settings{Options: map[string]any{"routes.Ayr – Bath (Red).copies": 0, "routes.bath – Cork.copies": 2}})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"Ayr – Bath (Blue)", "bath – Cork", "bath – Cork #2"}
	if got := gametest.Moves(rules.Start(game.NewLuck(1), nil)); !slices.Equal(got, want) {
		t.Errorf("the routes are %q, want %q", got, want)
	}
}

func folderOf(files ...string) fstest.MapFS {
	folder := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		folder[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return folder
}

func TestSheetsAloneMakeAMapWithMarkers(t *testing.T) {
	p, err := prototype.Load("test", folderOf("towns.csv", towns, "routes.csv", routes, "tickets.csv", "From,To,Points\nAyr,Deal,5\n"))
	if err != nil {
		t.Fatal(err)
	}
	again, err := prototype.FromSource("test", p.Game.Source)
	if err != nil || len(p.Warnings) > 0 {
		t.Fatal(err, p.Warnings)
	}
	board, table := mapIn(startGame(t, again.Game).state)
	markers := table.Players[1].Zones[2]
	if len(board.Spaces) != 7 || table.Zones[1].Count != 1 || len(markers.Pieces) != 50 || *markers.Pieces[0].Owner != 1 {
		t.Errorf("the table has %d spaces, a deck of %d, and %d markers", len(board.Spaces), table.Zones[1].Count, len(markers.Pieces))
	}
}

func TestAWrongMapIsExplained(t *testing.T) {
	for _, c := range []struct{ towns, routes, want string }{
		{towns, "From,To\nAyr,Bth\n", `routes.csv:2: the route Ayr – Bth ends at an unknown space "Bth"`},
		{towns, "From,To\nAyr,ayr\n", "must join two different spaces"},
		{towns, "Name,Start,End\nA1,Ayr,Bath\n", "needs the columns From and To"},
		{towns, "From,To,Copies\nAyr,Bath,2499\n", "may have 2500 spaces and routes"},
		{"Name,X,Y\nAyr,1,1\nayr,2,2\n", routes, "two spaces are called ayr"},
		{"Name,X,Y\nAyr,1,1\nBath,2,\nCork,3,3\n", routes, "Bath needs a number under Y"},
	} {
		p, err := prototype.Load("test", folderOf("game.yaml", "zones: {land: {kind: map, spaces: towns, routes: routes}}", "towns.csv", c.towns, "routes.csv", c.routes))
		got := fmt.Sprint(err)
		if err == nil && len(p.Warnings) > 0 {
			got = p.Warnings[0].Text
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
