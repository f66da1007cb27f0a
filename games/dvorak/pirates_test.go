package dvorak

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

const (
	chest   = "Doubloon Chest"
	idol    = "Cursed Idol"
	sloop   = "Sloop"
	galleon = "Galleon"
	cannon  = "Extra Cannon"
	cook    = "Ship's Cook"
	plank   = "Walk the Plank"
)

func atSea(t *testing.T, givens ...given) *example {
	t.Helper()
	return positionWith(t, map[string]any{"deck": "pirates"}, givens...)
}

// unanswered makes moves, and passes for whoever is asked to answer after each.
func (g *example) unanswered(moves ...string) {
	g.Helper()
	for _, text := range moves {
		for g.Plays(text); g.question == askAnswer; {
			g.Plays("pass")
		}
	}
}

// untilTurnOf plays turns that only draw, until a seat is about to draw or must choose.
func (g *example) untilTurnOf(seat game.Seat) {
	g.Helper()
	for turn := g.turn; g.Decider() != game.None && (g.turn == turn || g.active != seat); {
		moves := g.Moves(nil)
		g.Run(func(luck *game.Luck, log *game.Log) { g.Play(moves[len(moves)-1], luck, log) })
	}
}

func (g *example) wantStat(seat game.Seat, name string, want int) {
	g.Helper()
	if stats := g.View(game.None).(view).Players[seat].Stats; !slices.Contains(stats, statView{name, want}) {
		g.Errorf("seat %d has %v, want %d %s", seat, stats, want, name)
	}
}

func (g *example) wantTop(viewpoint game.Seat, names ...string) {
	g.Helper()
	var got []string
	for _, c := range g.View(viewpoint).(view).Top {
		if got = append(got, "?"); c != noCard {
			got[len(got)-1] = g.face(c).Key
		}
	}
	if !slices.Equal(got, names) {
		g.Errorf("viewpoint %d sees %q on top, want %q", viewpoint, got, names)
	}
}

func (g *example) wantUntold(viewpoint game.Seat, name string) {
	g.Helper()
	if told := g.Told(viewpoint); strings.Contains(told, name) {
		g.Errorf("viewpoint %d reads of %s in:\n%s", viewpoint, name, told)
	}
}

func TestTenGoldWinsAtTheStartOfYourTurn(t *testing.T) {
	g := atSea(t, having(0, chest, chest, idol), holding(0, chest))
	g.wantStat(0, "Gold", 8)
	g.untilTurnOf(0)
	g.wantMoves(0, "draw")

	g = atSea(t, having(0, chest, chest, idol), holding(0, chest))
	g.Plays("play " + chest)
	g.wantStat(0, "Gold", 10)
	g.wantMoves(0, "end")
	g.untilTurnOf(0)
	g.WantEnd(chest+" won the game", 0)
}

func TestTheIdolCostsARandomCardEachTurn(t *testing.T) {
	g := atSea(t, having(1, idol), holding(1, "Grog", "Kraken"))
	g.Plays("end: pick Kraken")
	g.wantHand(1, "Grog")
	g.wantDiscards("Kraken")
	g.wantStat(1, "Gold", 4)
}

func TestASloopSinksOnlyWeakerShipsAndCannonsAddUp(t *testing.T) {
	g := atSea(t, having(0, sloop), holding(0, cannon, cannon), having(1, sloop, galleon))
	g.wantMoves(0, "play "+cannon, "end")
	g.Plays("play "+cannon, "target 0 "+sloop, "use 0 "+sloop)
	g.wantMoves(0, "target 1 "+sloop)
	g.unanswered("target 1 " + sloop)
	g.wantThings(1, galleon)
	g.untilTurnOf(0)
	g.Plays("draw: draw "+chest, "play "+cannon, "target 0 "+sloop, "use 0 "+sloop)
	g.wantMoves(0, "target 1 "+galleon)
}

func TestACannonSinksWithItsShipAndChangesSidesWithIt(t *testing.T) {
	g := atSea(t, having(0, sloop), holding(0, cannon, "Kraken"), having(1, galleon, cook))
	g.Plays("play "+cannon, "target 0 "+sloop, "play Kraken")
	g.wantDiscards(sloop, galleon, cannon, "Kraken")
	g.wantThings(1, cook)

	g = atSea(t, having(0, sloop, sloop), holding(0, cannon, "Fair Trade"), having(1, chest))
	g.Plays("play "+cannon, "target 0 "+sloop, "play Fair Trade", "target 1 "+chest)
	g.wantMoves(0, "choose 0 "+sloop, "choose 0.2 "+sloop, "choose 0 "+cannon)
	g.Plays("choose 0 " + sloop)
	g.wantThings(0, chest, sloop)
	g.wantThings(1, sloop, cannon)
}

func TestAGalleonCostsTwoCardsAndGuardsTreasures(t *testing.T) {
	atSea(t, holding(0, galleon, "Parley")).wantMoves(0, "end")
	g := atSea(t, holding(0, galleon, "Grog", "Kraken"))
	g.Plays("play " + galleon)
	g.wantThings(0, galleon)
	g.wantDiscards("Grog", "Kraken")

	g = atSea(t, having(0, sloop), holding(0, "Plunder"), having(1, galleon, chest), having(2, idol))
	g.Plays("play Plunder")
	g.wantMoves(0, "target 2 "+idol)
	g.Plays("target 2 " + idol)
	g.wantStat(0, "Gold", 4)
}

func TestPlunderNeedsAShipAndFairTradeAThing(t *testing.T) {
	atSea(t, holding(0, "Plunder", "Fair Trade"), having(1, chest)).wantMoves(0, "end")
}

func TestTheParrotCopiesTheTopmostAction(t *testing.T) {
	atSea(t, having(0, "Parrot"), discarded(sloop)).wantMoves(0, "end")
	atSea(t, having(0, "Parrot"), having(1, chest), discarded(plank, "Plunder")).wantMoves(0, "end")
	g := atSea(t, having(0, "Parrot"), having(1, cook, sloop), discarded("Kraken", plank, galleon))
	g.Plays("use 0 Parrot", "target 1 "+cook)
	g.wantThings(1, sloop)
	g.wantDiscards("Kraken", plank, galleon, cook)
}

func TestTheLookoutOrdersTheTopInSecret(t *testing.T) {
	g := atSea(t, having(0, "Lookout"))
	g.Plays("use 0 Lookout: draw Grog: draw Kraken: draw " + chest)
	g.wantTop(0, "Grog", "Kraken", chest)
	g.Plays("put Kraken", "put "+chest)
	g.wantTop(0, "Kraken", chest, "Grog")
	g.wantTop(1, "?", "?", "?")
	g.wantUntold(1, "Kraken")
	g.Plays("end", "draw")
	g.wantHand(1, "Kraken")
	g.wantKnown(0, 1, "Kraken")
	g.wantKnown(2, 1)
	g.wantUntold(2, "Kraken")
}

func TestEachQuartermasterKeepsTwoMoreCards(t *testing.T) {
	hand := holding(0, slices.Concat(times(6, chest), times(4, sloop))...)
	for masters, want := range []int{5, 7, 9} {
		g := atSea(t, hand, having(0, times(masters, "Quartermaster")...))
		if g.untilTurnOf(1); len(g.hands[0]) != want {
			t.Errorf("%d Quartermasters keep %d cards, want %d", masters, len(g.hands[0]), want)
		}
	}
}

func TestTheCookDrawsForYourOtherCrew(t *testing.T) {
	g := atSea(t, holding(0, cook), having(1, cook))
	g.Plays("play " + cook)
	g.wantHand(0)
	g.wantHand(1)
	for played, want := range map[string][]string{cook: {"Grog"}, sloop: nil} {
		g = atSea(t, holding(0, played), having(0, cook))
		g.Plays(strings.Join(append([]string{"play " + played}, want...), ": draw "))
		g.wantHand(0, want...)
	}
}

func TestTheKegGoesOffAtThreeCounters(t *testing.T) {
	g := atSea(t, having(0, "Powder Keg", sloop), having(1, chest))
	g.untilTurnOf(0)
	g.untilTurnOf(0)
	g.wantThings(0, "Powder Keg+2", sloop)
	g.untilTurnOf(0)
	g.wantThings(0)
	g.wantThings(1, chest)
}

func TestDoldrumsForbidShipsForOneRound(t *testing.T) {
	g := atSea(t, holding(0, "Doldrums"), holding(1, sloop))
	g.unanswered("play Doldrums", "end", "draw: draw "+chest)
	g.wantMoves(1, "play "+chest, "end")
	if why := g.whyNot(g.card(sloop)); why != "Doldrums forbids it." {
		t.Error(why)
	}
	g.untilTurnOf(0)
	g.wantThings(0)
}

func TestTheCrowsNestLaysOpponentsHandsOpen(t *testing.T) {
	g := atSea(t, holding(0, "Crow's Nest", "Kraken"), holding(1, sloop))
	g.Plays("play Crow's Nest", "end", "draw: draw Grog")
	g.wantKnown(2, 1, sloop, "Grog")
	g.wantKnown(1, 0)
}

func TestWalkThePlankDestroysOnlyCrew(t *testing.T) {
	g := atSea(t, holding(0, plank), having(1, cook, sloop))
	g.Plays("play " + plank)
	g.wantMoves(0, "target 1 "+cook)
	g.Plays("target 1 " + cook)
	g.wantThings(1, sloop)
}

func TestGrogSkipsOneTurn(t *testing.T) {
	g := atSea(t, holding(0, "Grog"))
	g.Plays("play Grog", "target 1", "end")
	g.wantMoves(2, "draw")
	g.untilTurnOf(0)
	g.unanswered("draw: draw "+chest, "end")
	g.wantMoves(1, "draw")
}

func TestFairWindsDrawForEachShip(t *testing.T) {
	g := atSea(t, holding(0, "Fair Winds"), having(0, sloop, galleon, cook), having(1, sloop))
	g.Plays("play Fair Winds: draw Grog: draw Grog")
	g.wantHand(0, "Grog", "Grog")
	g = atSea(t, holding(0, "Fair Winds"))
	g.Plays("play Fair Winds")
	g.wantHand(0)
}

func TestThePickpocketTakesARandomCard(t *testing.T) {
	g := atSea(t, holding(0, "Pickpocket"), holding(1, "Grog", sloop))
	g.Plays("play Pickpocket", "target 1", "pass: pick "+sloop)
	g.wantHand(0, sloop)
	g.wantUntold(2, sloop)
}

func TestLiarsDicePayFromFourUp(t *testing.T) {
	for roll, want := range map[string][]string{"4: draw Grog: draw Grog: draw Kraken": {sloop, "Grog", "Grog", "Kraken"}, "3": nil} {
		g := atSea(t, holding(0, "Liar's Dice", sloop))
		g.Plays("play Liar's Dice", "pass: roll "+roll)
		g.wantHand(0, want...)
	}
}

func TestParleyCancelsAnAction(t *testing.T) {
	g := atSea(t, holding(0, "Kraken"), holding(1, "Parley"), having(1, sloop))
	g.Plays("play Kraken", "play Parley", "answer 0 Kraken")
	g.wantThings(1, sloop)
	g.wantDiscards("Kraken", "Parley")
}

func TestMutinyHitsThoseWithTheMostCrew(t *testing.T) {
	g := atSea(t, holding(0, "Mutiny"), having(0, sloop, cook), having(1, "Lookout", "Parrot", sloop, galleon))
	g.Plays("play Mutiny")
	g.wantMoves(1, "choose 1 "+sloop, "choose 1 "+galleon)
	g.Plays("choose 1 " + galleon)
	g.wantDiscards("Mutiny", galleon)

	g = atSea(t, holding(0, "Mutiny"), having(0, sloop), having(1, cook, sloop), having(2, cook, galleon))
	g.Plays("play Mutiny")
	g.wantDiscards("Mutiny", sloop, galleon)

	g = atSea(t, holding(0, "Mutiny"), having(1, sloop))
	g.Plays("play Mutiny")
	g.wantDiscards("Mutiny")
}

func TestTheMapFindsATreasureInSecretAndShuffles(t *testing.T) {
	g := atSea(t, holding(0, "Treasure Map"))
	g.Run(func(luck *game.Luck, _ *game.Log) { g.lookAtTop(3, 1, false, luck, nil) })
	g.Plays("play Treasure Map")
	g.wantMoves(0, "take "+chest, "take "+idol)
	g.Plays("take " + idol)
	g.wantHand(0, idol)
	g.wantKnown(1, 0)
	g.wantUntold(1, idol)
	g.wantTop(1)

	g = atSea(t, holding(0, "Treasure Map"), discarded(append(times(6, chest), idol, idol)...))
	g.Plays("play Treasure Map")
	g.wantMoves(0, "nothing")
}

func TestTheTideReversesTurnsAndAnswers(t *testing.T) {
	g := atSea(t, holding(0, "Turn of the Tide"))
	g.Plays("play Turn of the Tide", "end", "draw: draw Kraken", "end", "draw: draw Grog")
	g.wantHand(2, "Kraken")
	g.hands[0].add(g.fromPile(sloop), knower(0))
	g.Plays("play Grog", "target 2")
	g.wantMoves(0, "pass")
}

func TestTheBlackSpotDiscardsEveryCopyOfANamedCard(t *testing.T) {
	g := atSea(t, holding(0, "The Black Spot"), holding(1, chest, chest, sloop))
	g.Plays("play The Black Spot", "target 1", "pass")
	if names := len(g.Legal()); names != 25 {
		t.Errorf("%d cards can be named", names)
	}
	g.wantKnown(0, 1)
	g.Plays("name " + chest)
	g.wantKnown(2, 1, sloop)
	g.wantDiscards(chest, chest, "The Black Spot")
}

func TestBotsUseThePiratesCards(t *testing.T) {
	for _, c := range []struct {
		why    string
		givens []given
		want   []string
	}{
		{"plunder whoever is about to win", []given{having(0, sloop), holding(0, "Plunder"), having(1, chest), having(2, chest, idol, idol)},
			[]string{"play Plunder", "target 2 " + idol}},
		{"delay whoever is about to win", []given{holding(0, "Grog"), having(2, chest, idol, idol)}, []string{"play Grog", "target 2"}},
		{"arm their own ship", []given{holding(0, cannon), having(0, sloop), having(1, sloop)}, []string{"play " + cannon, "target 0 " + sloop}},
		{"arm no rival", []given{holding(0, cannon), having(1, sloop)}, []string{"end"}},
		{"keep the keg in hand", []given{holding(0, "Powder Keg"), having(0, chest)}, []string{"end"}},
		{"spare their own fleet", []given{holding(0, "Kraken"), having(0, sloop, galleon)}, []string{"end"}},
		{"sink the rivals' fleets", []given{holding(0, "Kraken"), having(1, sloop, sloop, galleon)}, []string{"play Kraken"}},
		{"raise no mutiny at home", []given{holding(0, "Mutiny"), having(0, cook, sloop), having(1, sloop)}, []string{"end"}},
		{"copy nothing that harms them", []given{having(0, "Parrot"), discarded(plank)}, []string{"end"}},
		{"copy what helps them", []given{having(0, "Parrot"), discarded("Treasure Map")}, []string{"use 0 Parrot"}},
		{"wait for ships before the wind", []given{holding(0, "Fair Winds")}, []string{"end"}},
	} {
		kittest.WantSame(t, c.why, atSea(t, c.givens...).choice("easy"), c.want)
	}
}

func TestBotsNameACardThatTheyKnowOfAndLeaveRivalsTheWorstDraws(t *testing.T) {
	g := atSea(t, holding(0, "The Black Spot"), holding(1, idol))
	g.reveal(1, true, nil)
	g.Plays("play The Black Spot", "target 1", "pass")
	kittest.WantSame(t, "the name", g.choice("easy"), []string{"name " + idol})

	g = atSea(t, having(0, "Lookout", chest, chest))
	g.Plays("use 0 Lookout: draw " + idol + ": draw Turn of the Tide: draw Mutiny")
	g.choice("easy")
	g.choice("easy")
	if mine := g.face(g.top[0].card).Name; mine != idol {
		t.Errorf("it leaves itself %s", mine)
	}
}
