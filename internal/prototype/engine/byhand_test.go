package engine_test

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/prototype"
	"lusory.example/internal/record"
)

type handTable struct {
	*example
	match *record.Match
}

func byHand(t *testing.T, g *game.Game, options map[string]any) *handTable {
	t.Helper()
	rules, err := g.Ruleset(game.Settings{Players: 3, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	match := record.Start(rules, game.NewLuck(1).Intn)
	return &handTable{&example{T: t, rules: rules, state: match.State}, match}
}

func bareSheet(t *testing.T) *handTable {
	t.Helper()
	p, err := prototype.Load("bare", fstest.MapFS{"cards.csv": {Data: []byte(sheets["cards.csv"])}})
	if err != nil {
		t.Fatal(err)
	}
	return byHand(t, p.Game, nil)
}

func (h *handTable) ask(seat game.Seat, text string, outcomes ...string) {
	h.Helper()
	before := len(h.match.Events())
	if err := h.match.Redo(record.Step{Seat: seat, Move: text, Chance: outcomes}); err != nil {
		h.Fatal(err)
	}
	h.events = h.match.Events()[before:]
}

func (h *handTable) wantRefused(seat game.Seat, text, want string) {
	h.Helper()
	before := h.state.View(game.Referee)
	if err := h.match.Play(seat, text); err == nil || !strings.Contains(err.Error(), want) {
		h.Errorf("%q gives %v, want %q", text, err, want)
	}
	if !reflect.DeepEqual(before, h.state.View(game.Referee)) {
		h.Errorf("%q changed the table", text)
	}
}

func (h *handTable) view(seat game.Seat) tabletop.Table {
	return h.state.View(seat).(tabletop.View).Tabletop
}

func TestBareSheetGivesATable(t *testing.T) {
	view := bareSheet(t).view(0)
	var got []string
	for _, zone := range slices.Concat(view.Zones, view.Players[2].Zones) {
		got = append(got, zone.ID+" "+zone.Kind)
	}
	if want := "deck pile, discard_pile stack, row row, hand.2 hand, tableau.2 row"; strings.Join(got, ", ") != want || view.Players[2].Score == nil {
		t.Errorf("it has %q and the score %v, want %s", got, view.Players[2].Score, want)
	}
}

func TestHandsStaySecretAtATableRunByHand(t *testing.T) {
	h := bareSheet(t)
	h.ask(1, "deal 1 from deck to each hand", draws("Axe Bow Cup")...)
	h.wantSeen(0, "Axe")
	h.wantSeen(game.None, "")
	h.wantTold(2, "Ada draws a card from the deck (by Bo).")
	// Asking for a card must not tell whether another player holds it.
	h.wantRefused(0, "move hand.1/Bow to row", "no longer there")
	h.wantRefused(0, "move hand.1/Egg to row", "no longer there")
	h.wantRefused(0, "show hand.1 to 0", "a hand of your own")
	h.ask(1, "move hand.1/Bow to row face down")
	h.wantSeen(0, "Axe")
	h.ask(0, "show #1 to 0")
	h.wantSeen(0, "Axe Bow")
	h.wantSeen(2, "Cup")
	h.wantTold(2, "Ada looks at a card in the row.")
}

func TestSearchingAPileShowsItToOnePlayer(t *testing.T) {
	h := bareSheet(t)
	h.ask(2, "move all from deck to "+h.view(2).ByHand.Looking)
	h.wantSeen(2, "Axe Bow Cup Drum Egg Fan Gold")
	h.wantSeen(0, "")
	h.ask(2, "move (looking).2/Egg to discard_pile")
	h.ask(2, "move all from (looking).2 to deck")
	h.ask(0, "move #1 to deck on top")
	h.ask(0, "deal 1 from deck to hand.0")
	h.wantSeen(0, "Egg")
}

func TestOfTwoWhoReachForOnePieceTheFirstGetsIt(t *testing.T) {
	h := bareSheet(t)
	h.ask(0, "deal 3 from deck to row", draws("Gold Gold Axe")...)
	handles := h.view(1).ByHand.Handles
	h.ask(0, "move "+handles["row:0"]+" to tableau.0")
	h.wantRefused(1, "move "+handles["row:0"]+" to tableau.1", "someone else may have moved it")
	h.ask(1, "move "+handles["row:2"]+" to tableau.1")
	h.wantTold(0, "Axe")
}

func TestScriptedPrototypeCanBePlayedByHand(t *testing.T) {
	h := byHand(t, gameOf(t, declarations, inPlay("fail('the script must not run')")), map[string]any{"by_hand": true})
	h.ask(0, "roll tray", "roll 3", "roll 2")
	h.ask(0, "set #2 to side 1")
	h.ask(1, "add 2 to #1.damage")
	h.ask(1, "move #2 to #1.gear")
	h.ask(1, "add -1 to 2.coins")
	h.ask(1, "add 5 to 2.score")
	h.wantRefused(1, "end", "not your turn")
	h.wantRefused(1, "move #1 to deck", "while others are attached")
	h.wantRefused(1, "add 1000000000 to 2.score", "write it as")
	h.wantRefused(1, "add 1 to 7.coins", "must be a seat from 0 to 2")
	h.wantRefused(1, "mvoe #1 to row", "did you mean move?")
	h.ask(0, "end")
	view := h.view(0)
	die := view.Zones[2].Pieces[0]
	if die.Side != "3" || die.Counters[0].Value != 2 || die.Attached[0].Pieces[0].Side != "1" || view.Players[2].Counters[0].Value != 2 || h.state.Decider() != 1 {
		t.Errorf("the table is %+v", view)
	}
	h.ask(0, "win 2")
	if _, err := h.match.Record().Replay(h.rules.Game); err != nil || h.state.Winners() != game.SeatsOf(2) || h.state.Result().Scores[2] != 5 {
		t.Errorf("it ends with %+v, and replays with %v", h.match.Result(), err)
	}
}

func TestSeveralDiceAreRolledWithTheirTotal(t *testing.T) {
	h := byHand(t, gameOf(t, declarations, inPlay("pass")), map[string]any{"by_hand": true})
	h.ask(1, "roll 2 from tray", "roll 3", "roll 2")
	h.wantTold(0, "Bo rolls 3 and 2: 5 in all.")
	h.ask(1, "roll 1 from tray", "roll 1")
	h.wantTold(0, "Bo rolls 1.")
	h.wantRefused(1, "roll 3 from tray", "tray has 2")
	h.ask(2, "roll 3d6", "roll 6", "roll 1", "roll 4")
	h.wantTold(0, "Cy rolls 6, 1 and 4: 11 in all.")

	h.ask(1, "move all from tray to hand.1")
	h.ask(1, "roll hand.1", "roll 3", "roll 3")
	h.wantTold(1, "6 in all")
	for _, e := range h.events {
		if e.Kind == "dice" && e.Audience.Includes(0) {
			t.Errorf("another player is told of dice under a cup: %+v", e)
		}
	}
}

func TestAYesOrNoCounterStaysOneByHand(t *testing.T) {
	h := byHand(t, gameOf(t, declarations+"  out: {each: player, start: false}\n", inPlay("pass")), map[string]any{"by_hand": true})
	h.ask(0, "add 1 to 1.out")
	h.wantTold(2, "Bo is now out (by Ada).")
	h.wantRefused(0, "add 1 to 1.out", "yes or no")
}

func TestAlikePiecesMoveAtOnce(t *testing.T) {
	h := bareSheet(t)
	h.ask(0, "deal 4 from deck to row", draws("Gold Axe Gold Gold")...)
	h.wantRefused(0, "move 4 like #1 to tableau.0", "only 3 like that")
	h.ask(0, "move 2 like #1 to hand.0")
	h.wantTold(1, "Ada takes 2 × Gold from the row.")
	h.ask(0, "move 2 like hand.0/Gold to tableau.0")
	if view := h.view(1); len(view.Players[0].Zones[1].Pieces) != 2 || len(view.Zones[2].Pieces) != 2 {
		t.Errorf("the table is %+v", view)
	}
	h.ask(0, "end")
	h.wantTold(2, "Ada passes the turn to Bo.")
}

func TestRandomRequestsLoseNoPieceAndShowNoSecret(t *testing.T) {
	h := byHand(t, gameOf(t, declarations, inPlay("pass")), map[string]any{"by_hand": true})
	luck, done := game.NewLuck(2), 0
	pick := func(list ...string) string { return list[luck.Intn(len(list))] }
	for range 2000 {
		seat := game.Seat(luck.Intn(3))
		own := strconv.Itoa(int(seat))
		piece := pick(append(slices.Sorted(maps.Values(h.view(seat).ByHand.Handles)), "#0")...)
		zone := func() string {
			return pick("deck", "bag", "row", "discard", "board.1", "board", "hand.1", "hand."+own, "front.2", "(looking)."+own, piece)
		}
		how := pick("", "", " face down", " on top", " at the bottom")
		text := pick("move "+piece+" to "+zone()+how, "deal 2 from "+zone()+" to "+zone()+how, "move all from "+zone()+" to "+zone()+how,
			"move 2 like "+piece+" to "+zone()+how, "flip "+piece, "show "+piece+" to "+pick("0", "everyone"), "roll "+zone(), "shuffle "+zone(), "add 1 to "+piece+".damage")
		if h.match.Play(seat, text) == nil {
			done++
		}
		guess := h.match.Copy(h.state)
		guess.Guess(seat, luck)
		if err := h.state.(game.Checker).Check(); err != nil || !reflect.DeepEqual(guess.View(seat), h.state.View(seat)) {
			t.Fatalf("after %q by seat %d: %v\n%+v\n%+v", text, seat, err, h.state.View(seat), guess.View(seat))
		}
	}
	replayed, err := h.match.Record().Replay(h.rules.Game)
	if done < 400 || err != nil || !reflect.DeepEqual(replayed.State.View(game.Referee), h.state.View(game.Referee)) {
		t.Errorf("%d requests were carried out, and they replay with %v", done, err)
	}
}
