package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

func TestAlikePiecesAreOneMoveAndOthersAreToldApart(t *testing.T) {
	e := start(t, `
table.deck.deal(table.row, 4)
table.row[2].damage = 1
choose(a, "Pick.", list(table.row) + ["Axe", (table.board.at(2, 1), b, 4), a.front])`, draws("Gold Gold Gold Axe")...)
	e.wantMoves("Gold in row", "Gold in row with damage 1", "Axe in row", "Axe", "c2 / player 2 / 4", "front")
}

func TestMovesAreTheSameWhenASheetIsSorted(t *testing.T) {
	script := "def play():\n    choose(players[0], 'Pick.', table.row)\n"
	var lists [][]string
	for _, rows := range []string{"Gem,1,\"Red, small\"\nGem,5,Blue\n", "Gem,5,Blue\nGem,1,\"Red, small\"\n"} {
		g := gameOf(t, "zones: {row: {kind: row, holds: cards}}", script, "cards.csv", "Name,Value,Text\n"+rows)
		lists = append(lists, slices.Sorted(slices.Values(gametest.Moves(startGame(t, g).state))))
	}
	if want := []string{"Gem (1)", "Gem (5)"}; !slices.Equal(lists[0], want) || !slices.Equal(lists[1], want) {
		t.Errorf("the moves are %q, want %q both times", lists, want)
	}
}

func TestEachZoneDealsFromItsOwnEnd(t *testing.T) {
	e := start(t, `
table.deck.deal(table.row, 2)
table.deck.deal(table.discard, 2)
table.row[1].move_to(table.deck, at = "bottom")
dealt = table.row.deal(a.front, 9) + table.discard.deal(a.front) + table.deck.deal(a.front, 99)[-1:]
choose(a, "Pick.", dealt)`, draws("Axe Bow Cup Drum Egg Fan Gold Gold Gold")...)
	e.wantMoves("Axe", "Drum", "Bow")
}

func TestChooseSomeTakesAllOfTooFew(t *testing.T) {
	e := start(t, `
table.deck.deal(table.row, 2)
picked = choose_some(a, "Pick.", table.row, 3, 3) + choose_some(a, "Pick.", [], 1, 1)
choose(a, "Read.", picked)`, draws("Axe Bow")...)
	e.play("Bow")
	if !game.DecisionOf(e.state).Midway {
		t.Error("the second step is not midway")
	}
	e.wantMoves("Axe")
	e.play("Axe")
	e.wantMoves("Bow", "Axe")
}

func TestWordIsInNoZone(t *testing.T) {
	start(t, "choose(a, '', [('pass' in table.tray, table.tray[0] in table.tray)])").wantMoves("no / yes")
}

func TestAnswerWithinATurnIsUnsettled(t *testing.T) {
	e := start(t, "turn(a)\nchoose(b, 'React.', ['no'])")
	if !game.DecisionOf(e.state).Unsettled {
		t.Error("the answer is settled")
	}
	if e.play("no"); game.DecisionOf(e.state).Unsettled {
		t.Error("the turn's own choice is unsettled")
	}
}

func TestBoardsKnowTheirNeighbours(t *testing.T) {
	for zone, want := range map[string]string{
		"{kind: grid, columns: 3, rows: 3}":                  "a1 b2 a3",
		"{kind: grid, columns: 3, rows: 3, diagonals: true}": "a1 b1 b2 a3 b3",
		"{kind: hexes, columns: 3, rows: 3}":                 "a1 b1 b2 a3 b3",
		"{kind: track, spaces: 4}":                           "2",
		"{kind: track, spaces: 4, loop: true}":               "2 0",
		"{kind: map, spaces: towns}":                         "Ayr Cork",
	} {
		g := gameOf(t, "zones: {board: "+zone+"}", "def play():\n    choose(players[0], 'Go.', [s.name for s in table.board.spaces[3].neighbours])\n",
			"towns.csv", "Name,Links\nAyr,\"Bath, deal\"\nBath,\nCork,\nDeal,Cork\n")
		if got := strings.Join(gametest.Moves(startGame(t, g).state), " "); got != want {
			t.Errorf("%s gives %s, want %s", zone, got, want)
		}
	}
}

func TestScoresDecideTheWinners(t *testing.T) {
	for _, c := range []struct {
		wins, end string
		want      game.Seats
	}{
		{"highest", "", game.SeatsOf(0, 2)}, {"lowest", "", game.SeatsOf(1)}, {"highest", "end(b)", game.SeatsOf(1)},
		{"together", "", game.SeatsOf(0, 1, 2)}, {"together", "end([])", 0}, {"highest", "end(unfinished = True)", 0},
	} {
		e := startGame(t, gameOf(t, declarations+"wins: "+c.wins, inPlay("score(a, 'Gold', 2)\nscore(c, 'Fame ' + str(1), 2)\nchoose(a, '', [1])\n"+c.end)))
		if e.play("1"); c.end == "" {
			e.play("stop")
		}
		result := e.state.Result()
		if got := e.state.Winners(); got != c.want || fmt.Sprint(result.Parts) != "[{Gold [2 0 0]} {Fame 1 [0 0 2]}]" {
			t.Errorf("%s with %q is won by %v with %v, want %v", c.wins, c.end, got.List(), result.Parts, c.want.List())
		}
	}
}

func TestNumberOfASheetIsAnOption(t *testing.T) {
	g := gameOf(t, "zones: {row: {kind: row, holds: cards}}", "def play():\n    choose(players[0], '', [(len(table.row), table.row[0].cost)])\n")
	for want, options := range map[string]map[string]any{
		"9 / 1":  nil,
		"9 / 7":  {"cards.Axe.cost": 7},
		"13 / 2": {"cards.Axe.copies": 0, "cards.Gold.copies": 8},
		"2 / 8":  {"cards": "Name,Cost,Copies\nHat,4,2\n", "cards.Hat.cost": 8},
	} {
		if got := gametest.Moves(gametest.Start(t, g, game.Settings{Options: options})); got[0] != want {
			t.Errorf("%v gives %s, want %s", options, got, want)
		}
	}
}

func TestFaultEndsTheGameWithItsLineAndCalls(t *testing.T) {
	for body, want := range map[string]string{
		"table.bag.deal(table.row)[0].cost":                    `rules.star:3: a tile of tiles has no "cost"`,
		"choose(a, 'Pick.', table.row)":                        "rules.star:3: there is nothing to choose from",
		"[card for card in table.deck]":                        "deck is a pile, which can be counted but not looked through",
		"table.deck.deal(table.board)":                         "board is a board, and a piece goes on one of its spaces",
		"table.deck.deal(a)":                                   "must be a zone, such as table.deck or player.hand, and is a player",
		"table.deck.deal(a.hand)[0].damage = 1":                "a piece in a hand or a pile cannot have damage",
		"table.tray[0].move_to(table.tray[0].gear)":            "cannot be attached to itself",
		"a.coins = 'many'":                                     "the counter coins must be a number, and is a string",
		"choose_all(players, '', lambda p: [roll(6)])":         "must not change the game",
		"while True: a.coins += 1":                             "over 10000 changes and lines of the log without a choice",
		"while True: len(table.row)":                           "the rules ran for over 10 million steps",
		"choose(a, '', range(9999))":                           "there are 9999 choices, over the limit of 5000",
		"def inner():\n    return 1 // (a.coins - 3)\ninner()": "rules.star:4: division by zero [in inner (line 4), called from play (line 5)]",
	} {
		rules, _ := gameOf(t, declarations, inPlay(body)).Ruleset(game.Settings{})
		for _, log := range []*game.Log{nil, {}} {
			state := rules.Start(game.NewLuck(1), log)
			if result := state.Result(); state.Decider() != game.None || !result.Unfinished || !strings.Contains(result.Fault, want) {
				t.Errorf("%q gives %+v, want %q", body, result, want)
			}
		}
	}
}

func TestFaultAfterAGuessEndsThatGuessOnly(t *testing.T) {
	e := start(t, "table.deck.deal(b.hand)\nchoose(a, '', ['go'])\nb.coins = 6 // b.hand[0].cost", "draw Cup")
	e.wantGuessed(0, "stop", "go") // the guesses in which it is Gold have no moves
	if e.play("go"); e.state.Result().Fault != "" {
		t.Error(e.state.Result().Fault)
	}
}

func TestMeasureNeedsNoDeclaration(t *testing.T) {
	e := start(t, `measure("Cards bought", 2)`)
	measurer, tally := e.rules.Rules.(game.Measurer), make(game.Tally, 1)
	measurer.Measure(e.state, e.events, tally)
	if got, want := fmt.Sprint(measurer.Measures()[0].Name, tally), "cards-bought[{2 1}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// A record's script is a stranger's, and a table describes every legal move.
func BenchmarkDescribeTheWidestChoice(b *testing.B) {
	var cards strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&cards, "Card %d\n", i)
	}
	g := gameOf(b, "zones: {row: {kind: row, holds: cards}}", "def play():\n    choose(players[0], '', table.row)\n", "cards.csv", "Name\n"+cards.String())
	state := gametest.Start(b, g, game.Settings{})
	for b.Loop() {
		gametest.Moves(state)
	}
}
