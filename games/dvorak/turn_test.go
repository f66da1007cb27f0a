package dvorak

import (
	"strings"
	"testing"

	"lusory.example/game"
)

func TestEveryoneIsDealtFiveAndNeverTheEmperorsDeath(t *testing.T) {
	g := position(t)
	starters := map[game.Seat]bool{}
	for seed := range uint64(200) {
		g.Setup(game.NewLuck(seed), nil)
		starters[g.decider] = true
		for _, h := range g.hands[:3] {
			if len(h) != 5 || h.holds(g.card(death)) {
				t.Fatalf("seed %d deals %v", seed, h)
			}
		}
	}
	if len(starters) != 3 {
		t.Errorf("only %v ever start", starters)
	}
}

func TestATurnIsADrawThenAThingAndAnActionInEitherOrder(t *testing.T) {
	for _, order := range [][]string{{"play " + gaul, "play Saturnalia"}, {"play Saturnalia", "play " + gaul}} {
		g := position(t, holding(0, gaul, "Saturnalia", "Debts"), holding(2, dacia, "Orgy"), beforeTheDraw)
		if order[0] == "play Saturnalia" {
			order[1] = "play " + dacia
		}
		g.wantMoves(0, "draw")
		g.Plays("draw: draw " + egypt)
		g.Plays(order...)
		g.wantMoves(0, "end")
		g.wantDiscards("Saturnalia")
		g.Plays("end")
		g.wantMoves(1, "draw")
	}
}

func TestATurnEndsByDiscardingDownToFive(t *testing.T) {
	g := position(t, holding(0, "Victory", "Victory", "Victory", "Victory", "Defeat", "Defeat", "Triumph"))
	g.Plays("end")
	g.wantMoves(0, "discard Victory", "discard Defeat", "discard Triumph")
	g.Plays("discard Defeat", "discard Defeat")
	g.wantMoves(1, "draw")
	g.wantDiscards("Defeat", "Defeat")
}

func TestOptionsChangeTheHandAndThePlays(t *testing.T) {
	g := positionWith(t, map[string]any{"things_per_turn": 2, "actions_per_turn": 0, "hand_size": 1}, holding(0, gaul, dacia, egypt, "Orgy"))
	g.Plays("play "+gaul, "play "+dacia)
	g.wantMoves(0, "end")
	g.Plays("end", "discard Orgy")
	g.wantHand(0, egypt)
}

// onlyInPile moves the rest of the draw pile out of the way, into seat 2's hand.
func onlyInPile(names ...string) given {
	return func(g *example) {
		for c, copies := range g.drawPile {
			for range copies {
				g.hands[2].add(card(c), knower(2))
			}
		}
		clear(g.drawPile)
		g.drawPileSize = len(names)
		for _, name := range names {
			g.hands[2].remove(g.card(name))
			g.drawPile[g.card(name)]++
		}
	}
}

func TestAnEmptyDrawPileIsRefilledFromTheDiscards(t *testing.T) {
	g := position(t, discarded("Riot", "Riot"), onlyInPile(), beforeTheDraw)
	g.Plays("draw")
	g.wantHand(0, "Riot")
	g.wantDiscards()
}

func TestWithBothPilesEmptyTheDrawIsSkipped(t *testing.T) {
	g := position(t, onlyInPile(), beforeTheDraw)
	g.Plays("draw")
	g.wantMoves(0, "end")
}

func TestAnActionAbilityTakesThePlaceOfTheActionCard(t *testing.T) {
	g := position(t, having(0, "Praetor"), holding(0, "Orgy"))
	g.Plays("use 0 Praetor: draw Debts")
	g.wantHand(0, "Orgy", "Debts")
	g.wantMoves(0, "end")
}

func TestTheGameStopsUnfinishedAfterMaxTurns(t *testing.T) {
	g := positionWith(t, map[string]any{"max_turns": 2})
	g.Plays("end", "draw: draw Riot", "end")
	g.WantEnd("the turn limit was reached")
	if !g.Result().Unfinished {
		t.Error("the game counts as finished")
	}
}

func TestAnswersGoClockwiseAndEndWithThePlayerWhoActed(t *testing.T) {
	g := position(t, holding(0, "Orgy"), having(0, senator), having(1, senator), having(2, senator))
	g.Plays("play Orgy")
	g.wantMoves(1, "use 1 "+senator, "pass")
	g.Plays("pass")
	g.wantMoves(2, "use 2 "+senator, "pass")
	g.Plays("pass")
	g.wantMoves(0, "use 0 "+senator, "pass")
	g.Plays("pass: draw Victory: draw Defeat")
	g.wantHand(0, "Victory", "Defeat")
}

func TestTheLastPlayResolvesFirstAndEveryoneIsAskedAgain(t *testing.T) {
	g := position(t, holding(0, "Orgy"), having(0, senator), having(1, senator), having(2, senator))
	g.Plays("play Orgy", "use 1 "+senator, "answer 0 Orgy", "pass", "use 0 "+senator)
	g.wantMoves(0, "answer 0 Orgy", "answer 1 "+senator)
	g.Plays("answer 1 "+senator, "pass")
	g.wantMoves(2, "use 2 "+senator, "pass")
	g.Plays("pass: draw Victory: draw Defeat")
	g.wantHand(0, "Victory", "Defeat")
	g.wantDiscards("Orgy", senator, senator)
}

func TestPlayingAThingCannotBeAnswered(t *testing.T) {
	g := position(t, holding(0, "Consul"), having(1, senator))
	g.Plays("play Consul")
	g.wantMoves(0, "end")
}

func TestANegatedPlayGetsNoCostBack(t *testing.T) {
	g := position(t, having(0, favour), having(1, senator, "Consul"))
	g.Plays("use 0 "+favour, "target 1 Consul", "use 1 "+senator, "answer 0 "+favour)
	g.wantThings(1, "Consul")
	g.wantDiscards(favour, senator)
	g.wantMoves(0, "end")
}

func TestAPlayWhoseTargetHasGoneDoesNothing(t *testing.T) {
	g := position(t, holding(0, "Lies and Rumours"), having(0, gaul), having(1, works), holding(1, "Riot"))
	g.Plays("play Lies and Rumours", "target 1 "+works, "use 1 "+works, "target 0 "+gaul)
	g.wantHand(1)
	g.wantDiscards("Lies and Rumours", works, "Riot", gaul)
}

func TestAPlayNeedsALegalTarget(t *testing.T) {
	g := position(t, holding(0, "Exile", "Victory", "Defeat", "Bribe"), having(1, gaul))
	g.wantMoves(0, "end")
}

func TestWhoIsAskedDependsOnlyOnWhatAllCanSee(t *testing.T) {
	g := position(t, holding(0, "Saturnalia"), having(1, works), holding(1, "Victory"), having(2, bread))
	g.Plays("play Saturnalia")
	g.wantMoves(1, "pass")
	if d := g.Decision(); !d.Veiled || !d.Unsettled {
		t.Errorf("the decision is %+v", d)
	}
	g.Plays("pass") // seat 2 has no card, so it visibly cannot answer
	g.wantMoves(0, "end")
}

func TestAnyTimeIncludesYourOwnTurnAndTheEndOfEachOpponents(t *testing.T) {
	g := position(t, having(0, works, gaul), holding(0, "Riot", "Debts"), having(2, bread, egypt), holding(2, "Riot"))
	g.Plays("use 0 "+works, "target 2 "+egypt, "pass")
	g.wantMoves(0, "play Debts", "end")
	g.Plays("end")
	g.wantMoves(2, "use 2 "+bread, "pass")
	g.Plays("use 2 "+bread, "target 0 "+gaul)
	g.wantThings(0)
	g.wantMoves(1, "draw")
}

func TestTheLogKeepsADrawSecret(t *testing.T) {
	g := position(t, beforeTheDraw)
	g.Plays("draw: draw Riot")
	if mine, theirs := g.Told(0), g.Told(1); mine != "Ada draws Riot." || theirs != "Ada draws a card." {
		t.Errorf("told %q and %q", mine, theirs)
	}
}

func TestADeckThatCannotBeDealtIsRefused(t *testing.T) {
	for want, options := range map[string]map[string]any{
		"need 120 cards, and it has 56":                {"deck": "lighthouse", "hand_size": 30},
		"would have 2134 cards":                        {"copies.Riot": 2000},
		"did you mean Riot?":                           {"copies.Roit": 1},
		"deck:2: A: unknown type \"Thong\": did you m": {"deck": "cards:\n  - {name: A, type: Thong, plain: true}\n"},
	} {
		if _, err := Game.Ruleset(game.Settings{Players: 4, Options: options}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", options, err, want)
		}
	}
}
