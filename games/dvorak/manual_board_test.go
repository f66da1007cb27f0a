package dvorak_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/record"
)

func (g byHand) described(viewpoint game.Seat) (table tabletop.Table, zones []tabletop.Zone) {
	var seen tabletop.View
	if err := json.Unmarshal([]byte(seenBy(g.State, viewpoint)), &seen); err != nil {
		g.t.Fatal(err)
	}
	zones = slices.Clone(seen.Tabletop.Zones)
	for _, player := range seen.Tabletop.Players {
		zones = append(zones, player.Zones...)
	}
	return seen.Tabletop, zones
}

func TestTheBoardsRequestsMeanWhatDvoraksOwnDo(t *testing.T) {
	own, board := playByHand(t, 0, 1), playByHand(t, 0, 1)
	for _, pair := range [][2]string{
		{"search Moat", "search Moat"}, {"show 1 Moat", "show hand.0/Moat to 1"}, {"show all", "show hand.0 to everyone"},
		{"play Moat", "move hand.0/Moat to table.0"}, {"counters #1 +3", "add 3 to #1.counters"}, {"counters 2 -5", "add -5 to 2.score"},
		{"move #1 discards", "move #1 to discards"}, {"move discards hand.0 Moat", "move discards/Moat to hand.0"},
		{"move hand hand.1 Moat", "move hand.0/Moat to hand.1"}, {"title 2 Baron", "move titles/Baron to table.2"},
		{"title nobody Baron", "move titles/Baron to titles"}, {"draw", "deal 1 from pile to hand.0"}, {"draw", "deal 1 from pile to hand.0"},
		{"steal 0", "deal 1 from hand.0 to discards"}, {"flip", "deal 1 from pile to discards"},
		{"shuffle", "move all from discards to pile"}, {"roll", "roll d6"},
	} {
		own.do(0, pair[0])
		board.do(0, pair[1])
		for viewpoint := game.None; viewpoint < 3; viewpoint++ {
			told := func(g byHand) string { return fmt.Sprint(g.Lines(viewpoint, sitters, 0), seenBy(g.State, viewpoint)) }
			if told(own) != told(board) {
				t.Fatalf("%q and %q differ for seat %d:\n%s\n%s", pair[0], pair[1], viewpoint, told(own), told(board))
			}
		}
	}
}

func TestADealerDoesNotSeeWhatOthersGet(t *testing.T) {
	g := playByHand(t, 0, 1)
	g.do(0, "deal 1 from pile to hand.1", "move all from hand.1 to hand.2")
	g.wantLog(0, 2, "Ada moves a card from the draw pile to Bo's hand.", "Ada moves a card from Bo's hand to Cy's hand.")
	g.do(0, "deal 9 from pile to each hand")
	if seen := g.table(); fmt.Sprint(seen.Pile, seen.Players) != "0 [{7 []} {7 []} {7 []}]" {
		t.Error(seen)
	}
}

func TestTheBoardsBadRequestsAreRefused(t *testing.T) {
	g := playByHand(t, 2, 1)
	for text, cause := range map[string]string{
		"move hand.1/Moat to table.0": "your own hand", "show hand.1 to 0": "your own hand", "move titles/Baron to pile": "a title goes",
		"deal 1 from discards to pile": "no card is there", "deal 1 from hand.2 to each hand": "there already", "deal 1 from pile to titles": "no place",
		"deal 0 from pile to hand.0": "1 to 200", "deal 201 from pile to hand.0": "1 to 200", "add 1 to #1.counters": "no card in play",
		"move all from pile to hand.3": "no seat", "add x to 0.score": "a change",
	} {
		g.wantRefusal(0, text, cause)
	}
}

func TestAllThatTheBoardOffersKeepsEveryCardAndSecretAndReplays(t *testing.T) {
	g, luck := playByHand(t, 3, 1), game.NewLuck(1)
	for range 300 {
		seat := game.Seat(luck.Intn(3))
		table, zones := g.described(seat)
		hand := table.ByHand
		zones = slices.DeleteFunc(zones, func(z tabletop.Zone) bool { return slices.Contains(hand.Displays, z.ID) })
		from, to := zones[luck.Intn(len(zones))], zones[luck.Intn(len(zones))].ID
		handles := slices.Sorted(maps.Values(hand.Handles))
		handle := handles[luck.Intn(len(handles))]
		if homes := hand.Confined[handle]; homes != nil {
			g.do(seat, "move "+handle+" to "+homes[luck.Intn(len(homes))])
		} else {
			g.do(seat, "move "+handle+" to "+to)
		}
		err := g.Play(seat, []string{"deal 2", "move all"}[luck.Intn(2)]+" from "+from.ID+" to "+to)
		if err != nil && from.ID != to && !strings.Contains(err.Error(), "no card is there") {
			t.Fatal(err)
		}
		g.checkCardsAndSecrets(game.Seat(luck.Intn(4) - 1))
	}
	if again, err := record.Resume(g.Ruleset, g.Setup, g.Steps); err != nil || seenBy(again.State, game.Referee) != seenBy(g.State, game.Referee) {
		t.Fatalf("it does not replay: %v", err)
	}
}
