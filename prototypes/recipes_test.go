package prototypes_test

import (
	"strings"
	"testing"
)

func TestDraftingKeepsInSecretAndPassesTheRest(t *testing.T) {
	g := exampleIn(t, recipe(t, "drafting"), 3, `
		put(table.deck, ada.hand, "Cake", "Soup")
		put(table.deck, ben.hand, "Soup", "Roast")
		put(table.deck, cy.hand, "Dumpling", "Cake")
		keep_one()
		pass_hands()
		keep_one()`)
	g.play(ada, "Cake")
	g.wantNotTold(ben, "Cake")
	g.play(ben, "Soup")
	g.play(cy, "Dumpling")
	g.wantMoves(ada, "Cake")
	g.play(ada, "Cake")
	g.play(ben, "Soup")
	g.play(cy, "Roast")
	g.wantPoints("Dishes", 0, 4, 4)
	g.wantPoints("Pairs", 7, 0, 0)
}

func TestTricksAreFollowedTrumpedAndLedByTheirWinner(t *testing.T) {
	g := exampleIn(t, recipe(t, "tricks"), 3, `
		put(table.deck, table.trumps, "Star 4")
		put(table.deck, ada.hand, "Sun 4", "Moon 3")
		put(table.deck, ben.hand, "Sun 1", "Sun 2")
		put(table.deck, cy.hand, "Star 1", "Moon 3")
		cy.bid, ada.bid = 2, 1
		play_tricks(ada)`)
	g.play(ada, "Sun 4")
	g.play(ben, "Sun 1")
	g.wantMoves(cy, "Star 1", "Moon 3")
	g.play(cy, "Star 1")
	g.wantTold(ada, "Cy takes the trick with Star 1.")
	g.play(cy, "Moon 3")
	g.play(ada, "Moon 3")
	g.play(ben, "Sun 2")
	g.wantPoints("Tricks", 0, 0, 2)
	g.wantPoints("Exact bid", 0, 3, 3)

	g = exampleIn(t, recipe(t, "tricks"), 3, `
		put(table.deck, ada.hand, "Sun 4")
		put(table.deck, ben.hand, "Sun 1", "Moon 2")
		play_tricks(ada)`)
	g.play(ada, "Sun 4")
	g.wantMoves(ben, "Sun 1")
}

const clockForSale = `
		put(table.attic, table.block, "Clock")
		sell(table.block[0], [ben, cy, ada])`

func TestAnOpenAuctionGoesToTheLastWhoIsLeft(t *testing.T) {
	g := exampleIn(t, recipe(t, "auctions"), 3, clockForSale)
	g.play(ben, "2")
	g.play(cy, "drop out")
	g.play(ada, "13")
	g.wantMoves(ben, "14", "15", "drop out")
	g.play(ben, "drop out")
	g.wantTold(cy, "Ada’s coins go from 15 to 2.")
	g.wantPoints("Lots", 4, 0, 0)
}

func TestASealedAuctionHidesTheBidsAndBreaksATieFromTheOpener(t *testing.T) {
	g := exampleIn(t, edited(t, recipe(t, "auctions"), "game.yaml", "default: false", "default: true"), 3, clockForSale)
	g.play(ben, "3")
	g.play(cy, "7")
	g.wantNotTold(ada, "7")
	g.play(ada, "7")
	g.wantTold(ada, "Cy’s coins go from 15 to 8.")
	g.wantPoints("Lots", 0, 0, 4)
}

func TestWorkersBlockSitesComeHomeAndTakeTheLead(t *testing.T) {
	g := exampleIn(t, recipe(t, "workers"), 2, `
		whole_game()`)
	g.play(ada, "Forest")
	g.wantMoves(ben, "Copse", "Quarry", "Inn")
	g.play(ben, "Inn")
	g.play(ada, "Quarry")
	g.play(ben, "Copse")
	g.wantMoves(ben, "Forest", "Copse", "Quarry", "Inn")
	g.play(ben, "Forest")
	g.play(ada, "Yard")
	g.wantPoints("Barns", 5, 0)
}

func TestDiceAreRolledAgainAndPlacedWhereTheyFit(t *testing.T) {
	g := exampleIn(t, recipe(t, "dice"), 2, `
		whole_game()`, "1", "3", "6", "2", "3")
	g.play(ada, "Die 1", "done")
	g.play(ben, "done")
	g.play(ada, "Die 6 / Carry")
	g.wantMoves(ben, "Die 2 / Sweep", "Die 3 / Sweep", "rest")
	g.wantPoints("Jobs", 2, 0)
}

func TestDeckBuildingShufflesInWhatWasBought(t *testing.T) {
	g := exampleIn(t, recipe(t, "deck-building"), 2, `
		put(table.supply, table.market, "Purse", "Courier", "Villa", "Villa", "Villa")
		put(ada.deck, ada.hand, "Penny", "Penny", "Penny")
		ada.deck.move_all(table.removed)
		take_turn(ada)
		take_turn(ada)`)
	g.wantMoves(ada, "Purse", "Courier", "pass")
	g.play(ada, "Purse")
	g.play(ada, "Villa") // for the three Pennies and the Purse
}

func TestDeckBuildingCouriersDrawAndBroomsRemove(t *testing.T) {
	g := exampleIn(t, recipe(t, "deck-building"), 2, `
		put(table.supply, ada.hand, "Courier")
		put(table.supply, ada.discards, "Broom")
		put(ada.deck, ada.discards, "Shed")
		ada.deck.move_all(table.removed)
		take_turn(ada)`)
	g.wantMoves(ada, "Courier", "Broom", "Shed", "done")
	g.play(ada, "Shed")
	g.wantTold(ben, "Shed", "removed")
}

func TestOnlyTheMoleGivesDudsAndAMajorityCatchesThem(t *testing.T) {
	g := exampleIn(t, recipe(t, "hidden-roles"), 4, `
		for player in [ben, ada, cy, dee]:
			table.box.deal(player.role)
		break_in(ada)
		vote()`)
	g.play(ada, "player 2")
	g.wantMoves(ada, "Key")
	g.play(ada, "Key")
	g.play(ben, "Dud")
	g.wantTold(cy, "Dud")
	for line := range strings.Lines(g.logOf(cy)) {
		if strings.Contains(line, "Dud") && strings.Contains(line, "Ben") {
			t.Errorf("Cy is told %q", line)
		}
	}
	g.play(ada, "player 2")
	g.play(ben, "player 1")
	g.play(cy, "player 2")
	g.play(dee, "player 2")
	g.wantEnd("the Mole was caught", ada, cy, dee)
}

func TestRolesThatDecideTheGameUnshownAreALeak(t *testing.T) {
	problems := problemsOf(edited(t, recipe(t, "hidden-roles"), "rules.star", "player.role.show()", "pass"))
	if !strings.Contains(strings.Join(problems, "\n"), "rests on a hidden face") {
		t.Errorf("check finds %q", problems)
	}
}

func TestAreaControlMarchesToNeighboursAndScoresMajorities(t *testing.T) {
	g := exampleIn(t, recipe(t, "area-control"), 2, `
		bay, cape, downs, fens, moor, crown = REGIONS
		ada.ship.deal(bay, 3)
		ben.ship.deal(bay)
		ben.ship.deal(fens)
		take_turn(ada)
		for region in REGIONS:
			score_region(region)`)
	g.wantMoves(ada, "land at / Bay", "land at / Cape", "march from / Bay / to / Downs", "march from / Bay / to / Fens")
	g.play(ada, "march from / Bay / to / Fens", "2")
	g.wantPoints("Fens", 3, 0)
	g.wantPoints("Bay", 1, 1)
}

func TestRoutesAreClaimedOnceAndJoinAnErrandsTowns(t *testing.T) {
	g := exampleIn(t, recipe(t, "routes"), 2, `
		put(table.deck, ada.errand, "Ash to Elm")
		put(table.deck, ben.errand, "Damson to Elm")
		for player in [ada, ben, ada, ada]:
			take_turn(player)
		score_errand(ada)
		score_errand(ben)`)
	g.play(ada, "Ash – Cedar")
	g.play(ben, "Cedar – Damson")
	g.wantMoves(ada, "Cedar – Elm", "take coins")
	g.play(ada, "Cedar – Elm", "take coins")
	g.wantPoints("Roads", 2, 2)
	g.wantPoints("Errand", 4, 0)
}
