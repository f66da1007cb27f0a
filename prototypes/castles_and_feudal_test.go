package prototypes_test

import "testing"

// armies is a scene's way to put dice somewhere, showing a number.
const armies = `
		def place(player, zone, number, *names):
			for name in names:
				die = [die for die in player.dice if die.name == name][0]
				die.face = number
				die.move_to(zone)
		def keep(player, *names):
			for die in player.dice:
				die.move_to(table.camp)
			for name in names:
				[die for die in table.camp if die.name == name and die.owner == player][0].move_to(player.dice)`

func TestCastlesGroupKeepsItsNumberAndARivalsIsBarred(t *testing.T) {
	g := exampleOf(t, "castles-and-crowns", 2, armies+`
		put(table.deck, table.battlefields, "King of Clubs", "Castle 6 of Hearts")
		place(ada, table.battlefields[0].army, 2, "Knight")
		place(ben, table.battlefields[1].army, 5, "Knight")
		keep(ada, "Knight", "Captain", "Traitor")
		take_turn(ada)`, "2", "5", "5")
	g.wantMoves(ada, "send / 2 / to / King of Clubs", "send / 2 / to / Castle 6 of Hearts", "send / Traitor 5 / to / Castle 6 of Hearts")
}

func TestCastlesCaptainCountsTwiceAndATraitorTakesTwo(t *testing.T) {
	g := exampleOf(t, "castles-and-crowns", 3, armies+`
		put(table.deck, table.battlefields, "Castle 6 of Hearts", "Castle 3 of Clubs")
		tied, betrayed = table.battlefields
		place(ada, tied.army, 4, "Captain")
		place(ben, tied.army, 3, "Knight", "Knight")
		place(ada, betrayed.army, 6, "Knight", "Knight")
		place(ben, betrayed.army, 1, "Knight")
		place(cy, betrayed.army, 6, "Traitor")
		fight(tied)
		fight(betrayed)`)
	g.wantPoints("Castles", 6, 3, 0)
}

func TestCastlesNoblesScoreBySuit(t *testing.T) {
	g := exampleOf(t, "castles-and-crowns", 2, `
		put(table.deck, table.battlefields, "King of Clubs", "Queen of Clubs", "Jack of Clubs", "King of Hearts", "King of Spades")
		for card in table.battlefields:
			win(ada if card.suit == "Clubs" else ben, card)`)
	g.wantPoints("Nobles", 14, 4)
}

func TestCastlesMercenariesJoinThoseWithFewerCards(t *testing.T) {
	g := exampleOf(t, "castles-and-crowns", 3, `
		table.deck.deal(ada.realm)
		table.deck.deal(cy.realm)
		hire_mercenaries(players)`)
	g.wantTold(ada, "Ben takes Mercenary")
	g.wantNotTold(ada, "Cy takes Mercenary")
}

func TestFeudalMarketPaysForAStraight(t *testing.T) {
	g := exampleOf(t, "feudal-dice", 2, armies+`
		keep(ada, "Knight", "Knight", "Knight")
		place(ben, table.court, 1, "Knight")
		take_turn(ada)`, "3", "4", "6")
	g.wantMoves(ada, "seat / 3 / at Court", "seat / 4 / at Court", "seat / 6 / at Court", "sell to / Weaver / from / 3",
		"sell to / Baker / from / 3", "sell to / Baker / from / 4", "sell to / Baker / from / 6")
	g.play(ada, "sell to / Weaver / from / 3")
	g.wantTold(ben, "Ada’s coins go from 3 to 6.")
}

func TestFeudalLowestDiePicksFirstAtCourt(t *testing.T) {
	g := exampleOf(t, "feudal-dice", 3, armies+`
		put(table.noble_deck, table.nobles, "Red Duke", "Blue Baron", "Marshal")
		place(ada, table.court, 4, "Knight")
		place(cy, table.court, 2, "Knight")
		place(ben, table.court, 2, "Knight")
		hold_court()`)
	g.play(cy, "Red Duke")
	g.play(ben, "Marshal")
	g.wantMoves(ada, "Blue Baron")
}

func TestFeudalBuildingCostsADieAndThisRoundsPrice(t *testing.T) {
	g := exampleOf(t, "feudal-dice", 2, armies+`
		put(table.building_deck, table.plans, "Tower")
		keep(ada, "Captain", "Knight")
		table.price = 2
		take_turn(ada)
		take_turn(ada)`, "1", "1", "6")
	g.play(ada, "build / Tower")
	g.wantTold(ben, "Ada’s coins go from 3 to 1.", "Knight from their dice to the Building Site")
	g.wantMoves(ada, "turn / Captain 6 / to / 5", "pass")
}

func TestFeudalCastleHousesAManAndAWomanOfItsColour(t *testing.T) {
	g := exampleOf(t, "feudal-dice", 2, `
		put(table.castle_deck, ada.castles, "Red Castle 2", "Green Castle 5")
		put(table.noble_deck, ada.household, "Red Baron", "Red Duke", "Red Countess", "Blue Duchess", "Marshal")
		score_household(ada)`)
	g.wantPoints("Nobles", 4+3, 0)
	g.wantPoints("Special Nobles", 2, 0)
}
