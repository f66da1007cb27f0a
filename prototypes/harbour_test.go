package prototypes_test

import "testing"

func TestHarbourOffersOnlyWhatAPlayerCanPayFor(t *testing.T) {
	g := exampleOf(t, "harbour", 2, `
		put(table.deck, table.market, "Saffron", "Salt", "Salt", "Wool")
		take_turn(ada)`)
	g.wantMoves(ada, "Salt", "Wool", "fish")
	g.play(ada, "Wool")
	g.wantTold(ben, "Ada’s coins go from 3 to 1.", "Ada takes Wool")
}

func TestHarbourFishingPaysForBoatmenAndSpoilsTheOldestCard(t *testing.T) {
	g := exampleOf(t, "harbour", 2, `
		put(table.deck, table.market, "Saffron", "Salt", "Salt", "Wool")
		put(table.deck, ada.crew, "Boatman")
		take_turn(ada)`, "3")
	g.play(ada, "fish")
	g.wantTold(ben, "Ada’s coins go from 3 to 10.", "Saffron goes from the market to the bottom of the deck.")
}

func TestHarbourPilotGivesATurnAndGossipTellsOnlyItsBuyer(t *testing.T) {
	g := exampleOf(t, "harbour", 3, `
		put(table.deck, table.market, "Pilot", "Gossip")
		put(table.town, ben.buyers, "Weaver")
		take_turn(ada)`)
	g.play(ada, "Pilot", "Gossip", "player 2")
	g.wantTold(ada, "Weaver")
	g.wantNotTold(cy, "Weaver")
}

func TestHarbourBuyersPayEveryone(t *testing.T) {
	g := exampleOf(t, "harbour", 2, `
		put(table.deck, ada.hand, "Salt", "Wool", "Tea", "Saffron")
		put(table.deck, ben.hand, "Wool", "Wool", "Wool")
		put(table.town, ada.buyers, "Weaver")
		put(table.town, ben.buyers, "Weaver", "Royal Cook")
		sell_up()`)
	g.wantPoints("Buyers", 6, 12)
	g.wantPoints("Sets", 4, 0)
	g.wantEnd("", ada)
}
