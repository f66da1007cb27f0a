package dvorak

import (
	"strings"
	"testing"

	"lusory.example/game"
)

func TestAFavourIsSpentToDestroyAnyOtherThing(t *testing.T) {
	g := position(t, having(0, favour), having(1, gaul, people))
	g.Plays("use 0 " + favour)
	g.wantMoves(0, "target 1 "+gaul)
	g.Plays("target 1 " + gaul)
	g.wantDiscards(favour, gaul)
}

func TestARiotAsYourActionDestroysAThing(t *testing.T) {
	g := position(t, holding(0, "Riot", "Debts"), having(1, gaul))
	g.Plays("play Riot", "target 1 "+gaul)
	g.wantDiscards("Riot", gaul)
	g.wantMoves(0, "end")
}

func TestAPaidRiotNegatesAnActionCardOrAbilityInAnOpponentsTurn(t *testing.T) {
	for _, paid := range []string{works, bread} {
		for move, name := range map[string]string{"play Orgy": "Orgy", "use 0 Praetor": "Praetor"} {
			g := position(t, holding(0, "Orgy"), having(0, "Praetor"), having(1, paid), holding(1, "Riot"))
			g.Plays(move)
			g.wantMoves(1, "use 1 "+paid, "use:2 1 "+paid, "pass")
			g.Plays("use:2 1 "+paid, "answer 0 "+name)
			if len(g.hands[0]) > 1 || !strings.Contains(g.Told(2), "Ada's "+name+" is negated.") {
				t.Error(g.Told(2))
			}
		}
	}
}

func TestARiotNegatesNeitherASenatorNorInItsPlayersOwnTurn(t *testing.T) {
	g := position(t, holding(0, "Orgy", "Riot"), having(0, works, gaul), having(1, senator), having(2, bread), holding(2, "Riot"))
	g.Plays("play Orgy", "use 1 "+senator, "answer 0 Orgy", "pass")
	g.wantMoves(0, "use 0 "+works, "pass")
	g = position(t, holding(0, "Orgy"), having(1, senator), having(2, bread), holding(2, "Riot"))
	g.Plays("play Orgy", "use 1 "+senator, "answer 0 Orgy", "use:2 2 "+bread)
	g.wantMoves(2, "answer 0 Orgy")
}

func TestLiesReturnAThingButNoTitle(t *testing.T) {
	g := position(t, holding(0, "Lies and Rumours"), having(1, gaul, people))
	g.Plays("play Lies and Rumours")
	g.wantMoves(0, "target 1 "+gaul)
	g.Plays("target 1 " + gaul)
	g.wantKnown(game.None, 1, gaul)
}

func TestDebtsTakeThreeCardsOrAllThatThereAre(t *testing.T) {
	g := position(t, holding(0, "Debts"), holding(1, "Riot", "Victory", "Defeat", "Orgy"))
	g.Plays("play Debts", "target 1", "discard Riot", "discard Victory", "discard Defeat")
	g.wantHand(1, "Orgy")
	g = position(t, holding(0, "Debts"), holding(1, "Riot", "Victory"))
	g.Plays("play Debts", "target 1")
	g.wantDiscards("Debts", "Riot", "Victory")
}

func TestThoseWithoutPublicWorksDiscardOne(t *testing.T) {
	const romans = `"What Have the Romans Ever Done For Us?"`
	g := position(t, holding(0, romans, "Defeat"), having(1, works), having(2, "Master Architect"), holding(2, "Victory"))
	g.Plays("play "+romans, "pass")
	g.wantDiscards(romans, "Defeat")
}

func TestEveryoneReturnsAThingInTurnOrder(t *testing.T) {
	g := position(t, holding(0, `"Romani Ite Domum"`), having(0, gaul, "Consul"), having(1, people), having(2, dacia, egypt))
	g.Plays(`play "Romani Ite Domum"`)
	g.wantMoves(0, "choose 0 "+gaul, "choose 0 Consul")
	g.Plays("choose 0 " + gaul)
	g.wantMoves(2, "choose 2 "+dacia, "choose 2 "+egypt)
	g.Plays("choose 2 " + egypt)
	g.wantHand(0, gaul)
	g.wantHand(2, egypt)
	g.wantThings(1, people)
}

func TestTheOracleDrawsThreeThenDiscardsTwo(t *testing.T) {
	g := position(t, holding(0, "A Visit to the Oracle"))
	g.Plays("play A Visit to the Oracle: draw Riot: draw Victory: draw Defeat", "discard Victory", "discard Defeat")
	g.wantHand(0, "Riot")
}

func TestIfItWorkedOnceTakesAnotherCardInTheOpen(t *testing.T) {
	g := position(t, holding(0, again), discarded("Riot", "Consul"))
	g.Plays("play " + again)
	g.wantMoves(0, "take Riot", "take Consul")
	g.Plays("take Riot")
	g.wantKnown(1, 0, "Riot")
	g.wantDiscards("Consul", again)
}

func TestSpartacusSearchesTheDiscardsThenTheDrawPile(t *testing.T) {
	search := func(name string, givens ...given) *example {
		g := position(t, append(givens, holding(0, "No I'm Spartacus"), having(1, name))...)
		g.Plays("play No I'm Spartacus", "target 1 "+name)
		return g
	}
	g := search(favour, discarded(favour))
	g.wantHand(0, favour)
	g.wantDiscards("No I'm Spartacus")
	search(favour).wantKnown(2, 0, favour)
	search("Consul").wantHand(0)
}

func TestSeductionShowsAHandToItsPlayerAlone(t *testing.T) {
	g := position(t, holding(0, "Seduction"), holding(1, "Riot", gaul, "Victory", "Victory"))
	g.Plays("play Seduction", "target 1")
	g.wantKnown(0, 1, "Riot", gaul, "Victory", "Victory")
	g.wantKnown(2, 1)
	g.wantKnown(game.None, 1)
	if strings.Contains(g.Told(2), "Riot") || !strings.Contains(g.Told(0), "Riot") {
		t.Errorf("told %q and %q", g.Told(0), g.Told(2))
	}
}

func TestWhatWasSeenIsALeastCount(t *testing.T) {
	g := position(t, having(0, "Spy Network"), holding(1, favour, favour, favour, "Riot", "Victory"))
	g.Plays("use 0 Spy Network", "target 1: pick "+favour+": pick Riot: pick "+favour)
	g.wantKnown(0, 1, favour, favour, "Riot")
	g.wantKnown(2, 1)
	g.Plays("end", "draw: draw Riot", "play "+favour)
	g.wantKnown(0, 1, favour, "Riot")
}

func TestSaturnaliaPassesHandsAndWhatIsKnownOfThem(t *testing.T) {
	g := position(t, having(0, "Ambitious Mother"), holding(0, "Seduction", "Saturnalia", "Triumph"), holding(1, "Victory"), holding(2, "Defeat"))
	g.Plays("play Seduction", "target 1", "play Saturnalia")
	g.wantHand(0, "Defeat")
	g.wantHand(1, "Triumph")
	g.wantHand(2, "Victory")
	g.wantKnown(0, 1, "Triumph")
	g.wantKnown(0, 2, "Victory")
	g.wantKnown(1, 0)
	g.wantKnown(2, 1)
}

func TestAGuessKeepsWhatItsSeatHasSeenAndNobodyElsesDoes(t *testing.T) {
	g := position(t, holding(0, "Seduction"), holding(1, "Consul", "Praetor"))
	g.Plays("play Seduction", "target 1")
	guess, luck, right := g.rules.NewState().(*state), game.NewLuck(1), [3]int{}
	for range 100 {
		for seat := range game.Seat(3) {
			guess.CopyFrom(g.state)
			if guess.Guess(seat, luck); guess.hands[1].holds(g.card("Consul")) {
				right[seat]++
			}
			if guess.hands[1].holds(g.card(death)) {
				t.Fatal("a guess hoards the Emperor's death")
			}
		}
	}
	if right[0] != 100 || right[1] != 100 || right[2] > 10 {
		t.Errorf("of 100 guesses, those of each seat that are right: %v", right)
	}
}
