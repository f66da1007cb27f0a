package karradoc

import (
	"strings"
	"testing"
)

func TestADefenderWithAnyTokenIsAsked(t *testing.T) {
	g := position(t, "5@e1 capture", "5@e5 capture")
	g.Plays("piece e1", "attack e5")
	g.WantDecider(north)
	g.WantMoves("yield")
	if !g.Decision().Veiled {
		t.Error("a table would answer for the defender, and so show that it had no choice")
	}
}

func TestADefenderWithNoTokenIsNotAsked(t *testing.T) {
	noTokens := with{"capture_tokens": 2, "die_tokens": 0, "rescue_tokens": 0, "shield_tokens": 0, "mage_tokens": 0}
	g := position(t, "5@e1 capture capture", "5@e5 1@t20", noTokens)
	g.Plays("piece e1", "attack e5")
	g.wantPieces(north, "1@t20")
	g.WantLegal("piece t20")
}

func TestAShieldMovesThePieceToASlotAndTheAttackerTakesItsSquare(t *testing.T) {
	g := position(t, "5@e1 capture", "4@e5 1@west10 shield")
	g.Plays("piece e1", "attack e5")
	g.WantMoves("yield", "shield west11", "shield east10", "shield east11")
	g.Plays("shield east11")
	g.wantPieces(south, "5@e5")
	g.wantPieces(north, "4@east11 1@west10")
	g.wantUsed("capture shield")
	if points := g.Result().Scores[north]; points != 5 {
		t.Errorf("the shielded pieces count %d", points)
	}
}

func TestAShieldNeedsAFreeSlot(t *testing.T) {
	g := position(t, "5@e1 1@west10 1@west11 capture", "4@e5 1@east10 1@east11 shield")
	g.Plays("piece e1", "attack e5")
	g.WantMoves("yield")
}

func TestAPieceInASlotIsSafeAndCannotAttack(t *testing.T) {
	g := position(t, "5@west10 capture", "5@b10 capture")
	g.Plays("piece west10")
	g.WantIllegal("attack b10")

	g = position(t, "5@b10 capture", "1@west10")
	g.Plays("piece b10")
	g.WantIllegal("attack west10", "to west10")
}

func TestAPieceLeavesItsSlotByTheEdgeSquaresBesideIt(t *testing.T) {
	g := position(t, "1@east11", "1@a20")
	g.Plays("piece east11")
	g.WantMoves("to t10", "to t11", "to t12")

	g = position(t, "2@west10", "1@a20", with{"diagonals": false})
	g.Plays("piece west10")
	g.WantMoves("to a10", "to a9", "to a11", "to b10")
}

func TestAPieceMayLeaveItsSlotWithADieForSpeedAndStillCannotAttack(t *testing.T) {
	g := position(t, "1@west10 capture die", "1@b12")
	g.Plays("piece west10", "speed: roll 2")
	g.WantLegal("to c10")
	g.WantIllegal("to d10", "attack b12")
}

func TestADefenderIsToldWhenNoTokenCanAnswer(t *testing.T) {
	g := position(t, "5@e1 capture", "4@e5")
	g.Plays("piece e1", "attack e5")
	g.WantPrompt("Your 4 on e5 is attacked, and none of your tokens can save it.")
}

func TestInRevisionOneAShieldedPieceComesBackOnItsOwnersThirdTurn(t *testing.T) {
	old, err := Game.Recorded(1, players, position(t, "", "").Rules.Values())
	if err != nil {
		t.Fatal(err)
	}
	g := position(t, "5@e1 capture", "4@e5 1@t20 shield")
	g.rules = old.Rules.(*rules)
	g.Plays("piece e1", "attack e5", "shield west10", "pass", "pass", "pass", "pass")
	g.WantMoves("piece west10")
}

func TestAShieldedPieceMayStayForThreeOfItsOwnersTurns(t *testing.T) {
	g := position(t, "5@e1 capture", "4@e5 1@t20 shield")
	g.Plays("piece e1", "attack e5", "shield west10", "pass", "pass", "pass", "pass")
	g.WantMoves("piece west10", "piece t20", "pass")
	g.Plays("pass", "pass")
	g.WantMoves("piece west10")
	g.Plays("piece west10", "to c10")
	g.wantPieces(north, "4@c10 1@t20")
}

func TestAWalledInPieceComesBackOnTheNearestEmptySquare(t *testing.T) {
	const wall = "1@a9 1@a10 1@a11"
	g := position(t, "5@west10", wall, with{"shield_turns": 1})
	g.WantMoves("pass")
	g.Plays("pass", "pass", "piece west10")
	g.WantMoves("to a8")

	// The tie between a8 and a12 goes to the owner's side.
	g = position(t, wall, "5@west10", with{"shield_turns": 1})
	g.Plays("pass", "pass", "pass", "piece west10")
	g.WantMoves("to a12")

	// Before that, a tie goes toward file a.
	g = position(t, "5@east10", "1@t9 1@t10 1@t11", with{"shield_turns": 1})
	g.Plays("pass", "pass", "piece east10")
	g.WantMoves("to s8")
}

func TestAnAttackerThatWinsTheDuelCaptures(t *testing.T) {
	g := position(t, "5@e8 capture", "5@g12 1@t20 die")
	g.Plays("piece e8", "attack g12", "duel: roll 2: roll 2: roll 3: roll 1")
	g.wantPieces(south, "5@g12")
	g.wantPieces(north, "1@t20")
}

func TestAnAttackerThatLosesTheDuelGoesHomeNearTheAttackedFile(t *testing.T) {
	for blockers, home := range map[string]string{"": "g1", "1@g1": "f1", "1@g1 1@f1": "h1"} {
		g := position(t, "5@e8 capture "+blockers, "5@g12 die")
		g.Plays("piece e8", "attack g12", "duel: roll 1: roll 4")
		g.wantPieces(south, "5@"+home+" "+blockers)
		g.wantPieces(north, "5@g12")
		g.wantUsed("capture die")
	}
}

func TestAnAttackerMayGoHomeToTheSquareThatItLeft(t *testing.T) {
	g := position(t, "5@e1 capture", "5@e4 die")
	g.Plays("piece e1", "attack e4", "duel: roll 1: roll 2")
	g.wantPieces(south, "5@e1")
}

func TestAFullHomeRowSpillsIntoTheNextRank(t *testing.T) {
	var row strings.Builder
	for file := range maxBoardSize {
		row.WriteString(" 1@" + string(rune('a'+file)) + "1")
	}
	own, invaders := row.String()[:50], row.String()[50:]
	g := position(t, "5@e8 capture"+own, "5@g12 die"+invaders)
	g.Plays("piece e8", "attack g12", "duel: roll 1: roll 2")
	g.wantPieces(south, "5@g2"+own)

	g = position(t, "lost5 rescue"+own, invaders)
	g.Plays("rescue 5")
	g.WantLegal("to a2", "to t2")
	g.WantIllegal("to a3")
}

func TestTheDragonMageStopsAnAttackAndGivesTwoTurnsToRun(t *testing.T) {
	g := position(t, "5@e1 capture capture", "5@e5 1@f4 mage")
	g.Plays("piece e1", "attack e5", "mage")
	g.wantPieces(south, "5@e1")
	g.wantPieces(north, "5@e5 1@f4")
	g.wantUsed("capture mage")
	g.Plays("pass", "piece e1")
	g.WantIllegal("attack e5", "attack f4")
	g.Plays("to e2", "pass", "piece e2")
	g.WantLegal("attack e5")
}
