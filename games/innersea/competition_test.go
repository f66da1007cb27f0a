package innersea

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

// The civilizations with no white disk on land abroad, for fights by the bare rules.
const red, gold, teal = minos, egypt, carthage

func duel(t *testing.T, a area, reds, golds int) *example {
	g := emptyMap(t, 6)
	g.put(red, reds, a)
	g.put(gold, golds, a)
	return g
}

func (g *example) wantDuel(a area, reds, golds int) {
	g.Helper()
	g.wantDisks(a, 0, 0, reds, golds)
}

func TestRoundsTakeADiskFromEachSideSmallestFirst(t *testing.T) {
	for _, c := range []struct {
		rule                  string
		reds, golds           int
		redsLeft, goldsLeft   int
		competitions, looting int
	}{
		{"single disks share an area", 1, 1, 1, 1, 0, 0},
		{"it stops within a round", 1, 2, 0, 2, 1, 0},
		{"the larger side keeps its lead and one", 2, 3, 0, 2, 1, 0},
		{"equal sides lose together", 4, 4, 1, 1, 1, 0},
		{"three disks beaten give loot", 5, 3, 3, 0, 1, 1},
	} {
		t.Run(c.rule, func(t *testing.T) {
			g := duel(t, italy, c.reds, c.golds)
			g.toCompetition()
			g.wantDuel(italy, c.redsLeft, c.goldsLeft)
			kittest.Want(g, "Competitions and loot", []int{len(g.EventsOf(openEvent)), int(g.players[red].talents)}, []int{c.competitions, c.looting})
		})
	}
}

func TestThreeSidesFightUntilNobodyHasTwoAgainstAnother(t *testing.T) {
	g := duel(t, italy, 3, 3)
	g.put(teal, 2, italy)
	g.toCompetition()
	g.wantDisks(italy, 0, 0, 1, 1, 0, 0)
}

func TestEqualSidesDecideInTurnOrderAndThenLoseTogether(t *testing.T) {
	g := duel(t, italy, 2, 2)
	g.give(red, 1)
	g.give(gold, 1)
	g.toCompetition()
	g.by(red, "lose disk")
	g.wantForces("2 v 2")
	g.by(gold, "pay talent")
	g.wantForces("1 v 2")
	g.by(red, "lose disk")
	g.wantDuel(italy, 0, 2)
}

func TestWhiteDisksAreLostFirstAndVanish(t *testing.T) {
	g := duel(t, ionianSea, 1, 2)
	g.give(red, 0, fairWinds)
	g.toCompetition()
	g.by(red, "commit Fair Winds", "ready")
	kittest.Want(g, "the kind of Minos's one loss", g.EventsOf(loseEvent)[1].Args[2:4], []int32{0, 1})
	g.wantDuel(ionianSea, 1, 0)
}

func TestOnlyCardsThatWorkHereAreCommitted(t *testing.T) {
	for a, moves := range map[area][]string{
		italy:     {"commit War Machines", "ready"},
		ionianSea: {"commit Ramming Speed", "ready"},
	} {
		g := duel(t, a, 2, 2)
		g.give(red, 0, warMachines, rammingSpeed, harvest)
		g.toCompetition()
		g.WantMoves(moves...)
	}
}

func TestAnyCardInHandGetsTheQuestionAndOthersSeeOnlyHowMany(t *testing.T) {
	g := duel(t, italy, 2, 2)
	g.give(red, 0, chariots)
	g.give(gold, 0, harvest)
	g.toCompetition()
	g.by(red, "commit Chariots", "ready")
	g.WantMoves("ready")
	kittest.Want(g, "a lone choice is veiled", g.Decision().Veiled, true)
	seen := g.View(game.Seat(gold)).(view).Competition.Sides[0]
	kittest.Want(g, "the count and the cards", []int{seen.Committed, len(seen.Cards)}, []int{1, 0})
}

func TestTheTempleIsForItsOwnerInItsOwnAreaWhileChargesLast(t *testing.T) {
	g := duel(t, italy, 3, 2)
	g.own(gold, grandTemple, italy)
	g.toCompetition()
	g.WantMoves("temple Minos", "no temple")
	g.by(gold, "temple Minos")
	g.wantDuel(italy, 0, 3)
	kittest.Want(g, "charges", g.templeCharges, 1)

	for _, change := range []func(*example){
		func(g *example) { g.own(teal, grandTemple, italy) },
		func(g *example) { g.own(gold, grandTemple, sicily) },
		func(g *example) { g.own(gold, grandTemple, italy); g.templeCharges = 0 },
	} {
		g := duel(t, italy, 3, 2)
		change(g)
		g.toCompetition()
		g.wantDuel(italy, 2, 0)
	}
}

func TestACardsPlayerPicksAmongSeveralOpponents(t *testing.T) {
	g := duel(t, italy, 3, 4)
	g.put(teal, 1, italy)
	g.give(red, 0, warMachines)
	g.toCompetition()
	g.by(red, "commit War Machines", "ready")
	g.WantMoves("target Egypt", "target Carthage")
	g.by(red, "target Egypt")
	g.wantDisks(italy, 0, 0, 2, 0, 0, 0)
}

func TestEveryCardResolvesEvenOnceTheAreaIsSettled(t *testing.T) {
	for kind, left := range map[card][2]int{warMachines: {0, 0}, chariots: {1, 1}, mercenaries: {1, 0}} {
		g := duel(t, italy, 2, 2)
		g.give(red, 0, warMachines)
		g.give(gold, 0, kind)
		g.toCompetition()
		g.by(red, "commit War Machines", "ready")
		g.by(gold, "commit "+kind.String(), "ready")
		g.wantDuel(italy, left[0], left[1])
	}
}

func TestASidesCardsResolveInTheOrderOfTheRulebook(t *testing.T) {
	g := duel(t, italy, 2, 6)
	g.give(red, 0, chariots, warMachines)
	g.toCompetition()
	g.by(red, "commit Chariots", "commit War Machines", "ready")
	blows := g.EventsOf(strikeEvent)
	kittest.Want(g, "the blows", []card{card(blows[0].Arg(0)), card(blows[1].Arg(0))}, []card{warMachines, chariots})
}

func TestArmorLastsTwoRoundsHoweverManyCopies(t *testing.T) {
	g := duel(t, italy, 2, 5)
	g.give(red, 0, armoredInfantry, armoredInfantry)
	g.toCompetition()
	g.by(red, "commit Armored Infantry", "commit Armored Infantry", "ready")
	g.wantDuel(italy, 0, 2)
}

func TestATalentOrAnyCardPaysForAnyLoss(t *testing.T) {
	g := duel(t, italy, 2, 2)
	g.own(gold, grandTemple, italy)
	g.give(red, 1, harvest, storm)
	g.give(gold, 0, mercenaries)
	g.toCompetition()
	g.by(red, "ready")
	g.by(gold, "commit Unreliable Mercenaries", "ready", "temple Minos")
	g.WantMoves("lose disk", "pay talent", "discard Harvest", "discard Storm")
	g.by(red, "discard Storm", "pay talent")
	g.wantForces("2 v 3+2")
	g.by(red, "discard Harvest")
	g.wantDuel(italy, 0, 3)
}

func TestLootCountsNetLossesOnLandOnly(t *testing.T) {
	g := duel(t, ionianSea, 6, 3)
	g.toCompetition()
	kittest.Want(g, "loot at sea", len(g.EventsOf(lootEvent)), 0)

	g = duel(t, italy, 7, 2)
	g.give(gold, 0, chariots)
	g.toCompetition()
	g.by(gold, "commit Chariots", "ready")
	kittest.Want(g, "loot for three lost of the two brought", len(g.EventsOf(lootEvent)), 0)
}

func TestCompetitionsGoWestAndLootWaitsForTheLast(t *testing.T) {
	g := duel(t, iberia, 1, 2)
	g.put(red, 4, syria)
	g.put(gold, 3, syria)
	g.toCompetition()
	fights := g.EventsOf(openEvent)
	kittest.Want(g, "the order", []area{area(fights[0].Arg(0)), area(fights[1].Arg(0))}, []area{syria, iberia})
	g.wantDuel(iberia, 0, 2)
	kittest.Want(g, "the treasury afterwards", g.players[red].talents, 1)
}

func TestAbilitiesAddWhiteDisks(t *testing.T) {
	fights := []area{syria, levantineSea, troyHome, aegeanSea, hellas, carthageHome}
	for civ, whites := range map[civilization][]int{
		troy:      {1, 0, 1, 0, 0, 0},
		mycenae:   {1, 0, 0, 0, 0, 0},
		minos:     {0, 1, 0, 1, 0, 0},
		phoenicia: {0, 0, 0, 0, 0, 0},
		carthage:  {0, 1, 0, 0, 0, 1},
	} {
		g := emptyMap(t, 6)
		g.put(civ, 2, fights...)
		g.put(egypt, 1, fights...)
		g.toCompetition()
		kittest.Want(g, civ.String(), g.whites(civ), whites)
		kittest.Want(g, "Egypt", g.whites(egypt), make([]int, len(fights)))
	}
}

func TestMycenaeDoublesLootOnlyInItsFirstCompetition(t *testing.T) {
	for first, talents := range map[area]int16{syria: 3, levantineSea: 1} {
		g := emptyMap(t, 6)
		g.put(mycenae, 5, first, italy)
		g.put(egypt, 3, first, italy)
		g.toCompetition()
		kittest.Want(g, "loot after "+first.String(), g.players[mycenae].talents, talents)
	}
}

// sack has Mycenae win two talents of loot.
func sack(t *testing.T, options ...with) *example {
	t.Helper()
	g := emptyMap(t, 2, options...)
	g.put(mycenae, 7, hellas)
	g.put(troy, 3, hellas)
	return g
}

func TestLootMayBuyCardsOnceTheCompetitionsAreOver(t *testing.T) {
	g := sack(t)
	g.toCompetition()
	g.WantMoves("buy", "pass")
	g.by(mycenae, "buy: draw Storm", "pass")
	p := &g.players[mycenae]
	kittest.Want(g, "the talents, the hand and the turn", []any{p.talents, p.hand, g.turn}, []any{int16(1), cardsOf(storm), 1})

	g = sack(t)
	g.toCompetition()
	g.give(mycenae, 3)
	g.by(mycenae, "buy", "buy")
	kittest.Want(g, "the step, once only older talents are left", g.step, growing)
}

func TestNoCardIsOfferedForLootThatCannotBuyAUsefulOne(t *testing.T) {
	for why, options := range map[string]with{"the last turn": {"epochs": 1, "epoch_turns": 1}, "too dear": {"card_price": 3}} {
		g := sack(t, options)
		g.toCompetition()
		kittest.Want(g, why, g.step == spendingLoot, false)
	}
}

func TestInRevisionOneLootWaitsForTheNextTurn(t *testing.T) {
	old, err := Game.Recorded(1, 2, sack(t).Rules.Values())
	if err != nil {
		t.Fatal(err)
	}
	g := sack(t)
	g.rules = old.Rules.(*rules)
	g.toCompetition()
	kittest.Want(g, "the step", g.step, growing)
}
