package prototypes_test

import (
	"strings"
	"testing"

	"lusory.example/game"
)

func TestWreckersKnowEachOtherAndSailorsDoNot(t *testing.T) {
	g := exampleOf(t, "wreckers", 6, `
		deal_roles()
		choose(ada, "Wait.", ["pass"])`)
	for seat := range game.Seat(6) {
		log := g.logOf(seat)
		if wrecker, shown := strings.Contains(log, "draws Wrecker"), strings.Count(log, "Shown in private: Wrecker"); wrecker && shown != 2 || !wrecker && shown != 0 {
			t.Errorf("seat %d is told:\n%s", seat, log)
		}
	}
}

func TestWreckersAsksEveryoneForALookoutUntilTheRocksAreGone(t *testing.T) {
	g := exampleOf(t, "wreckers", 4, `
		put(table.deck, table.course, "Rocks", "Gale", "Breeze")
		put(table.deck, ben.hand, "Breeze")
		put(table.deck, cy.hand, "Lookout")
		call_lookouts(ada)
		sail()`)
	g.wantMoves(ben, "pass")
	g.play(ben, "pass")
	g.wantMoves(cy, "Lookout", "pass")
	g.play(cy, "Lookout")
	g.wantTold(dee, "The hull goes from 14 to 13.", "The miles to port go from 28 to 24.")
}

func TestWreckersMajorityKeepsAPlayerOffTheWatch(t *testing.T) {
	g := exampleOf(t, "wreckers", 4, `
		vote()
		keep_watch(ada)`)
	g.play(ada, "player 3")
	g.play(ben, "player 3")
	g.wantNotTold(cy, "Cy")
	g.play(cy, "nobody")
	g.play(dee, "player 3")
	g.wantMoves(ada, "player 2", "player 4")
}

func TestWreckersSinkTheShipInSightOfPort(t *testing.T) {
	g := exampleOf(t, "wreckers", 4, `
		for player in players:
			table.box[-1 if player == ben else 0].move_to(player.role)
		put(table.deck, table.course, "Gale")
		table.hull, table.miles = 1, 1
		sail()`)
	g.wantEnd("the ship sank", ben)
}
