package innersea

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestEachStartsWithACityTwoDisksThreeCardsAndATalent(t *testing.T) {
	g := start(t, 6)
	kittest.Want(g, "cards in all", g.rules.copies.size, 54)
	for civ := range civilization(6) {
		p := &g.players[civ]
		kittest.Want(g, civ.String()+"'s city", p.cities(), setOf(civ.home()))
		kittest.Want(g, "its single disks beside it", (p.occupies &^ p.pairs & atlas[civ.home()].neighbours).count(), 2)
		kittest.Want(g, "its cards and talents", []int16{p.hand.size, p.talents}, []int16{3, 1})
	}
	kittest.Want(g, "contested areas", g.contested(), 0)
}

func TestGrowthIsTwoAndOneASettlementAndOneForTwoSeas(t *testing.T) {
	g := emptyMap(t, 6)
	g.put(troy, 2, ionia, lycia, blackSea)
	g.put(troy, 3, troyHome)
	g.put(troy, 1, thrace, aegeanSea, lycianSea)
	g.put(mycenae, 49, hellas)
	g.toGrowth()
	kittest.Want(g, "Troy's growth", g.players[troy].toPlace, 5)
	kittest.Want(g, "growth with one disk in the supply", g.players[mycenae].toPlace, 1)
	kittest.Want(g, "Egypt's growth", g.players[egypt].toPlace, 4)
}

func TestDisksGoInOrNextToOccupiedAreasOneAtATime(t *testing.T) {
	g := emptyMap(t, 2)
	g.put(troy, 3, crete)
	g.put(mycenae, 3, mycenaeHome)
	g.toGrowth()
	g.WantMoves("place Crete", "place Cretan Sea", "done")
	g.by(troy, "place Cretan Sea", "place Mycenae")
	g.WantMoves("done")
	g.by(troy, "done")
	g.by(mycenae, "place Hellas", "done")
	kittest.Want(g, "disks left unplaced", g.EventsOf(stopEvent)[0].Arg(0), 1)
}

func TestCampsAreTakenBackBeforePlacing(t *testing.T) {
	g := emptyMap(t, 2)
	g.put(troy, 1, ionia, thrace, aegeanSea)
	g.put(troy, 2, troyHome)
	g.toGrowth()
	g.WantIllegal("lift Aegean Sea", "lift Troy")
	g.by(troy, "lift Ionia", "place Troy")
	g.WantIllegal("lift Thrace")
	kittest.Want(g, "disks to place", g.players[troy].toPlace, 3)
}

func TestWithNoDiskOnTheMapStartOnAnyLandInPlay(t *testing.T) {
	g := emptyMap(t, 2)
	g.toGrowth()
	kittest.Want(g, "a land, a sea and a land out of play",
		[]bool{g.May("place Crete"), g.May("place Aegean Sea"), g.May("place Egypt")}, []bool{true, false, false})
}

func TestPhoeniciaPlacesOneDiskAtSeaAndDrawsMore(t *testing.T) {
	g := emptyMap(t, 5)
	g.order[0], g.order[4] = 4, 0
	g.put(phoenicia, 3, phoeniciaHome)
	g.toGrowth()
	g.by(phoenicia, "place Syria", "place Syria", "place Syria")
	g.WantMoves("place Levantine Sea", "done")
	kittest.Want(g, "its draw over Troy's", g.drawOf(game.Seat(phoenicia))-g.drawOf(game.Seat(troy)), 1)
}

func TestCardsGoRoundUntilAllHavePassedAndAPassIsFinal(t *testing.T) {
	g := emptyMap(t, 3)
	g.give(troy, 0, trade, trade)
	g.give(mycenae, 0, chariots)
	g.toCards()
	g.by(troy, "play Trade")
	g.WantMoves("pass")
	g.by(mycenae, "pass")
	g.by(troy, "buy", "play Trade")
	kittest.Want(g, "discards during the phase", g.discards.size, 0)
	g.by(troy, "pass")
	kittest.Want(g, "discards after it", g.discards, cardsOf(trade, trade))
}

func TestAnEmptyPileIsRefilledFromTheDiscardsIfThereAreAny(t *testing.T) {
	g := emptyMap(t, 2)
	g.pile.giveAll(&g.players[mycenae].hand)
	g.players[mycenae].hand.give(chariots, &g.discards)
	g.give(troy, 2)
	g.toCards()
	g.by(troy, "buy")
	g.by(mycenae, "pass")
	kittest.Want(g, "the card bought", g.players[troy].hand, cardsOf(chariots))
	g.WantMoves("pass")
}

// eventTable lets Troy play an event, against a Mycenae that is ahead on points.
func eventTable(t *testing.T, kind card) *example {
	g := emptyMap(t, 2)
	g.put(troy, 2, thrace)
	g.put(troy, 1, aegeanSea)
	g.put(mycenae, 5, hellas)
	g.put(mycenae, 3, aegeanSea)
	g.give(troy, 0, kind)
	g.give(mycenae, 1, fairWinds)
	g.players[mycenae].points[fromCities] = 1
	g.toCards()
	return g
}

func TestEventsOnTheMap(t *testing.T) {
	for _, c := range []struct {
		kind          card
		move          string
		area          area
		troy, mycenae int
	}{
		{harvest, "play Harvest in Thrace", thrace, 4, 0},
		{migration, "play Migration in Hellas", hellas, 2, 5},
		{plague, "play Plague in Hellas", hellas, 0, 3},
		{storm, "play Storm in Aegean Sea", aegeanSea, 1, 1},
		{revolt, "play Revolt in Hellas on Mycenae", hellas, 1, 4},
	} {
		g := eventTable(t, c.kind)
		g.by(troy, c.move)
		g.wantDisks(c.area, c.troy, c.mycenae)
	}
	g := eventTable(t, migration)
	kittest.Want(g, "migrating out of reach, or to one's own", g.May("play Migration in Crete") || g.May("play Migration in Thrace"), false)
	g = eventTable(t, revolt)
	g.players[troy].points[fromCities] = 1
	g.WantMoves("pass")
}

func TestMigrationNeedsAnAreaToStartFrom(t *testing.T) {
	g := emptyMap(t, 2)
	g.give(troy, 0, migration)
	g.toCards()
	g.WantMoves("pass")
}

func TestNobodyGainsADiskBeyondTheSupply(t *testing.T) {
	g := emptyMap(t, 2, with{"supply": 5})
	g.put(troy, 4, ionia)
	g.give(troy, 0, harvest, harvest)
	g.toCards()
	g.by(troy, "play Harvest in Ionia")
	g.wantDisks(ionia, 5)
	g.WantMoves("pass")
}

func TestEventsOffTheMap(t *testing.T) {
	for kind, c := range map[card]struct {
		move  string
		after []int16 // Troy's talents and cards, and Mycenae's talents
	}{
		trade:   {"play Trade", []int16{2, 0, 1}},
		scribes: {"play Scribes", []int16{0, 2, 1}},
		pirates: {"play Pirates on Mycenae", []int16{1, 0, 0}},
	} {
		g := eventTable(t, kind)
		g.by(troy, c.move)
		kittest.Want(g, c.move, []int16{g.players[troy].talents, g.players[troy].hand.size, g.players[mycenae].talents}, c.after)
	}
}

func TestTheWallsShelterFromEvents(t *testing.T) {
	for _, kind := range []card{plague, storm, revolt, pirates} {
		g := eventTable(t, kind)
		g.own(mycenae, cyclopeanWalls, hellas)
		g.WantMoves("pass")
	}
}

func TestAWonderIsPaidInAnyMixInACityOneAnAreaAndOneATurn(t *testing.T) {
	g := emptyMap(t, 2)
	g.put(troy, 3, troyHome, ionia, lycia)
	g.put(troy, 2, thrace)
	g.own(mycenae, lighthouse, ionia)
	g.give(troy, 7, chariots, storm)
	g.toCards()
	kittest.Want(g, "building in a settlement, beside a wonder, or a second copy",
		g.May("build Pyramids in Thrace") || g.May("build Pyramids in Ionia") || g.May("build Lighthouse in Troy"), false)
	g.by(troy, "build Pyramids in Troy", "pay talent", "discard Storm", "pay talent", "pay talent")
	g.WantMoves("buy", "pass")
	kittest.Want(g, "points for building", g.players[troy].score(), 2)
}

func TestAWonderPassesToWhoeverIsAloneWithIt(t *testing.T) {
	g := emptyMap(t, 3)
	g.own(troy, pyramids, ionia)
	g.own(troy, lighthouse, thrace)
	g.own(troy, greatLibrary, lycia)
	g.put(mycenae, 1, ionia, thrace)
	g.put(minos, 1, thrace)
	g.toCompetition()
	kittest.Want(g, "the owners", []int8{g.wonders[pyramids].owner, g.wonders[lighthouse].owner, g.wonders[greatLibrary].owner}, []int8{1, 0, 0})
}

func TestWondersBenefitTheirOwner(t *testing.T) {
	g := emptyMap(t, 2)
	g.put(troy, 3, crete)
	for i, w := range []wonder{hangingGardens, greatLibrary, grandMarket, lighthouse} {
		g.own(troy, w, []area{troyHome, ionia, lycia, thrace}[i])
	}
	g.toReckoning()
	p := g.players[troy]
	kittest.Want(g, "disks, disks at sea, cards and talents", []int16{p.toPlace, p.toPlaceAtSea, p.hand.size, p.talents}, []int16{4, 1, 1, 1})
	kittest.Want(g, "reaching a far sea", g.May("place Black Sea"), true)
}

func TestTheReckoningTrimsStacksAndScoresCities(t *testing.T) {
	g := emptyMap(t, 4)
	g.put(troy, 5, troyHome, ionia, blackSea)
	g.put(troy, 2, thrace)
	g.put(minos, 1, cretanSea, libyanSea, lycianSea, ionianSea, aegeanSea, egyptianSea)
	g.put(egypt, 1, egyptianSea)
	g.put(egypt, 3, egyptHome)
	g.toReckoning()
	g.wantDisks(troyHome, 3)
	g.wantDisks(blackSea, 2)
	kittest.Want(g, "the scores", g.Result().Scores, []int{2, 0, 1, 1})
	kittest.Want(g, "Egypt's talents", g.players[egypt].talents, 1)
	kittest.Want(g, "the next order, ties as before", g.order[:4], []int8{0, 3, 1, 2})
}

func TestDrawThreeAndOneForFourCitiesAndKeepSix(t *testing.T) {
	g := emptyMap(t, 2, with{"draw": 3})
	g.put(troy, 3, troyHome, ionia, lycia, thrace)
	g.give(troy, 0, storm, storm, storm, plague)
	g.toReckoning()
	kittest.Want(g, "the hands", []int16{g.players[troy].hand.size, g.players[mycenae].hand.size}, []int16{8, 3})
	g.by(troy, "discard Storm", "discard Storm")
	kittest.Want(g, "the turn", g.turn, 1)
}

func TestAnEpochScoresWondersAndTalentsAndRestoresTheTemple(t *testing.T) {
	g := emptyMap(t, 2)
	g.own(troy, grandTemple, troyHome)
	g.own(mycenae, pyramids, hellas)
	g.give(troy, 5)
	g.templeCharges = 0
	g.toReckoning()
	kittest.Want(g, "the scores within an epoch", g.Result().Scores, []int{0, 0})
	g.toReckoning()
	kittest.Want(g, "the parts", g.Result().Parts[1:], []game.Part{{Name: "Wonders", Points: []int{1, 3}}, {Name: "Talents", Points: []int{2, 0}}})
	kittest.Want(g, "talents and charges", []int{int(g.players[troy].talents), int(g.templeCharges)}, []int{1, 2})
}

func TestTiesGoToCitiesThenTalentsAndAreThenShared(t *testing.T) {
	g := emptyMap(t, 3)
	kittest.Want(g, "all level", g.Winners().List(), []game.Seat{0, 1, 2})
	g.give(mycenae, 1)
	kittest.Want(g, "by talents", g.Winners().List(), []game.Seat{1})
	g.put(minos, 3, crete)
	kittest.Want(g, "by cities", g.Winners().List(), []game.Seat{2})
	g.players[troy].points[fromWonders] = 1
	kittest.Want(g, "by points", g.Winners().List(), []game.Seat{0})
}

func TestTheGameEndsAfterEightTurns(t *testing.T) {
	g := emptyMap(t, 2)
	for range 8 {
		g.by(troy, "done")
		g.by(mycenae, "done")
	}
	g.WantDecider(game.None)
}
