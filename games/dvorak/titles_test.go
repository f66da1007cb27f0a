package dvorak

import (
	"slices"
	"testing"

	"lusory.example/game"
)

func times(n int, name string) []string { return slices.Repeat([]string{name}, n) }

func TestTheHighestTitleWinsWhenTheEmperorDies(t *testing.T) {
	titles := []string{general, heir, senate, people}
	for rank, title := range titles {
		g := position(t, having(1, title), having(0, titles[rank+1:]...), beforeTheDraw)
		g.Plays("draw: draw "+death, "play "+death)
		g.WantEnd(title+" won", 1)
	}
}

func TestTheEmperorsDeathMayBeDiscardedForAnotherCard(t *testing.T) {
	g := position(t, having(1, people), beforeTheDraw)
	g.Plays("draw: draw " + death)
	g.wantMoves(0, "play "+death, "decline")
	g.Plays("decline: draw Victory")
	g.wantHand(0, "Victory")
	g.wantDiscards(death)
}

func TestTheEmperorCannotDieWhileNoTitleIsHeld(t *testing.T) {
	g := position(t, beforeTheDraw)
	g.Plays("draw: draw " + death + ": draw Victory")
	g.wantDiscards(death)
}

func TestWithUntitledEndingNobodyWins(t *testing.T) {
	g := positionWith(t, map[string]any{"untitled_ending": true}, beforeTheDraw)
	g.Plays("draw: draw "+death, "play "+death)
	g.WantEnd("nobody held a title")
}

func TestANegatedDeathBringsNoCardAndUsedNoAction(t *testing.T) {
	g := position(t, having(0, people), holding(0, "Debts"), having(1, senator), beforeTheDraw)
	g.Plays("draw: draw "+death, "play "+death, "use 1 "+senator, "answer 0 "+death)
	g.wantHand(0, "Debts")
	g.wantMoves(0, "play Debts", "end")
}

func TestDrawnInAnEffectTheDeathWaitsUntilThatHasFinished(t *testing.T) {
	g := position(t, having(0, people), holding(0, "A Visit to the Oracle", "Debts"))
	g.Plays("play A Visit to the Oracle: draw "+death, "play "+death+": draw Victory: draw Defeat")
	g.wantMoves(0, "discard Debts", "discard Victory", "discard Defeat")
	g.Plays("discard Victory", "discard Defeat")
	g.WantEnd(people+" won", 0)
}

func TestFetchedTheDeathIsPlayedAtOnceOrSwappedForADraw(t *testing.T) {
	fetched := func() *example {
		g := position(t, having(0, people), holding(0, again), discarded(death))
		g.Plays("play "+again, "take "+death)
		g.wantMoves(0, "play "+death, "decline")
		return g
	}
	g := fetched()
	g.Plays("play " + death)
	g.WantEnd(people+" won", 0)

	g = fetched()
	g.Plays("decline: draw "+death, "decline: draw Victory")
	g.wantHand(0, "Victory")
	g.wantDiscards(death, death, again)
	g.wantMoves(0, "end")
}

func TestFetchedWithNoTitleHeldTheDeathBringsADraw(t *testing.T) {
	g := position(t, holding(0, again), discarded(death))
	g.Plays("play "+again, "take "+death+": draw Victory")
	g.wantHand(0, "Victory")
}

func TestWithKeepFetchedTheDeathIsAnOrdinaryAction(t *testing.T) {
	g := positionWith(t, map[string]any{"keep_fetched": true}, having(0, people), holding(0, again), discarded(death))
	g.Plays("play "+again, "take "+death)
	g.wantMoves(0, "end")
	g.Plays("end", "draw: draw Victory", "end", "draw: draw Victory", "end", "draw: draw Victory", "play "+death)
	g.WantEnd(people+" won", 0)
}

func TestADrawThatCouldOnlyFindDeathsEndsAfterOne(t *testing.T) {
	g := position(t, having(1, people), onlyInPile(death, death), beforeTheDraw)
	g.Plays("draw", "decline")
	g.wantDiscards(death)
	g.wantMoves(0, "end")
}

func TestWithHoardingTheDeathGoesToHand(t *testing.T) {
	g := positionWith(t, map[string]any{"hoarding": true}, beforeTheDraw)
	g.Plays("draw: draw " + death)
	g.wantHand(0, death)
	g.wantKnown(1, 0)
	g.wantMoves(0, "end")
}

func TestDeclarationsCostYourOwnFavoursOrSenators(t *testing.T) {
	for _, c := range []struct {
		declaration, piece, title string
		pieces                    int
	}{{"Declaration of Adoption", favour, heir, 5}, {"Declaration of Favour", senator, senate, 3}} {
		short := position(t, holding(0, c.declaration), having(0, times(c.pieces-1, c.piece)...), having(1, c.piece))
		short.table[len(short.table)-1].sharers = 1
		if short.survey(); short.whyNot(short.card(c.declaration)) != "You cannot pay for it yet." {
			t.Errorf("%s is played with a rival's %s", c.declaration, c.piece)
		}
		g := position(t, holding(0, c.declaration), having(0, times(c.pieces, c.piece)...), having(1, c.title))
		g.Plays("play " + c.declaration)
		g.wantThings(0, c.title)
		g.wantThings(1)
		g.wantDiscards(append(times(c.pieces, c.piece), c.declaration)...)
	}
}

func TestADemonstrationNeedsThreeWithOneOfEachAndDestroysNothing(t *testing.T) {
	for _, things := range [][]string{{works, bread}, times(3, works), times(3, bread)} {
		position(t, holding(0, "Public Demonstration"), having(0, things...)).wantMoves(0, "end")
	}
	g := position(t, holding(0, "Public Demonstration"), having(0, works, bread, bread))
	g.Plays("play Public Demonstration")
	g.wantThings(0, works, bread, bread, people)
}

func TestADemonstrationsConditionMustStillHoldOnResolving(t *testing.T) {
	g := position(t, holding(0, "Public Demonstration"), having(0, works, bread, bread), having(1, works), holding(1, "Riot"))
	g.Plays("play Public Demonstration", "use 1 "+works, "target 0 "+works)
	g.wantThings(0, bread, bread)
}

func TestATriumphNeedsTwoCampaignsWithTwoVictoriesEach(t *testing.T) {
	g := position(t, holding(0, "Triumph"), hosting(0, persia, 3, gaul, dacia), hosting(0, armenia, 1, egypt, asia))
	g.wantMoves(0, "end")
	g = position(t, holding(0, "Triumph"), hosting(0, persia, 2, gaul, dacia), hosting(0, armenia, 2, egypt, asia))
	g.Plays("play Triumph")
	g.wantThings(0, general, persia+"+2", armenia+"+2", gaul, dacia, egypt, asia)
}

func TestRaiseTheRansomNeedsTwoOtherCardsAndDiscardsOnResolving(t *testing.T) {
	position(t, holding(0, "Raise the Ransom", "Victory")).wantMoves(0, "end")
	g := position(t, holding(0, "Raise the Ransom", "Victory", "Defeat"), having(1, senator))
	g.Plays("play Raise the Ransom")
	g.wantHand(0, "Victory", "Defeat")
	g.Plays("pass")
	g.wantHand(0)
	g.wantThings(0, people)
}

func TestNobodyClaimsATitleThatTheyHoldOrAConsulKeeps(t *testing.T) {
	hand := holding(0, "Raise the Ransom", "Victory", "Defeat")
	position(t, hand, having(0, people)).wantMoves(0, "end")
	position(t, hand, having(1, people, "Consul")).wantMoves(0, "end")
	position(t, hand, having(1, people), having(2, "Consul")).wantMoves(0, "play Raise the Ransom", "end")
}

func TestTheHeirDestroysOnlyWhileOutranked(t *testing.T) {
	position(t, having(0, heir, gaul, dacia), having(1, "Consul")).wantMoves(0, "end")
	g := position(t, having(0, heir, general, gaul, dacia), having(1, "Consul"))
	g.Plays("use 0 "+heir, "target 1 Consul")
	g.wantMoves(0, "spend 0 "+gaul, "spend 0 "+dacia)
	g.Plays("spend 0 " + gaul)
	g.wantDiscards(gaul, "Consul")
	g.wantMoves(0, "end")
}

func TestTheSenatesChoiceSpendsAPersonToNegateWhileOutranked(t *testing.T) {
	g := position(t, holding(0, "Saturnalia"), having(1, senate, "Consul"))
	g.Plays("play Saturnalia")
	g.wantMoves(0, "end")
	g = position(t, holding(0, "Orgy"), having(1, senate, "Consul"), having(2, heir, senator))
	g.Plays("play Orgy", "pass", "use 2 "+senator, "answer 0 Orgy", "use 1 "+senate, "answer 1 "+senator+": draw Victory: draw Defeat")
	g.wantDiscards("Orgy", senator, "Consul")
	g.wantHand(0, "Victory", "Defeat")
}

func TestThePeoplesChoiceRiotsForFreeButOnlyToDestroy(t *testing.T) {
	g := position(t, holding(0, "Saturnalia"), having(0, senate, gaul), having(1, people), holding(1, "Riot"))
	g.Plays("play Saturnalia")
	g.wantMoves(1, "use 1 "+people, "pass")
	g.Plays("use 1 " + people)
	g.wantMoves(1, "target 0 "+gaul)
}

func TestTitleAbilitiesCanBeTurnedOff(t *testing.T) {
	g := positionWith(t, map[string]any{"title_abilities": false}, having(0, heir, general, gaul), having(1, "Consul"))
	g.wantMoves(0, "end")
}

func TestTheDeathsLabelSaysWhetherItWins(t *testing.T) {
	for holder, want := range []string{"Play it and win", "Play it and lose the game"} {
		g := position(t, having(game.Seat(holder), people), beforeTheDraw)
		g.Plays("draw: draw " + death)
		if label := g.Describe(g.Moves(nil)[0]).Label; label != want {
			t.Errorf("got %q, want %q", label, want)
		}
	}
}
