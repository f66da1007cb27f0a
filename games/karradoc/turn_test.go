package karradoc

import (
	"reflect"
	"testing"

	"lusory.example/game"
)

func TestAOneStepsToAnyNeighbour(t *testing.T) {
	g := position(t, "1@e5", "1@t20")
	g.Plays("piece e5")
	g.WantMoves("to d4", "to e4", "to f4", "to d5", "to f5", "to d6", "to e6", "to f6")
	g.Plays("to f6")
	g.wantPieces(south, "1@f6")
	g.WantDecider(north)
}

func TestAFiveTakesUpToFiveStepsAndTurnsFreely(t *testing.T) {
	g := position(t, "5@j10", "1@t20")
	g.Plays("piece j10")
	g.WantLegal("to j15", "to o15", "to l15", "to j11")
	g.WantIllegal("to j16", "to j10")
}

func TestAPieceCannotPassThroughAnother(t *testing.T) {
	const corner, wall = "3@a1 1@a2", "1@b2 1@b1"
	g := position(t, corner, wall)
	g.WantMoves("piece a2", "pass")

	g = position(t, corner, wall, with{"jumping": true})
	g.Plays("piece a1")
	g.WantLegal("to d4")
	g.WantIllegal("to a2", "to b2")
}

func TestWithoutDiagonalsAStepIsStraight(t *testing.T) {
	g := position(t, "2@a1", "1@t20", with{"diagonals": false})
	g.Plays("piece a1")
	g.WantMoves("to a2", "to a3", "to b1", "to b2", "to c1")
}

func TestWithExactStepsNoSquareIsTouchedTwice(t *testing.T) {
	g := position(t, "2@a1", "1@t20", with{"steps": "exact", "diagonals": false})
	g.Plays("piece a1")
	g.WantMoves("to a3", "to b2", "to c1")

	// A dead end of two squares has no room for three steps.
	g = position(t, "3@a1", "1@a2 1@b2 1@c2 1@d2 1@d1", with{"steps": "exact"})
	g.WantMoves("pass")
}

func TestATwoThatRollsThreeMovesFive(t *testing.T) {
	g := position(t, "2@e1 die", "1@t20")
	g.Plays("piece e1", "speed: roll 3")
	g.WantLegal("to e6")
	g.WantIllegal("to e7")
	g.Plays("to e6")
	g.wantPieces(south, "2@e6")
	g.wantUsed("die")
}

func TestSpeedIsRolledOnceAndAddsNoStrength(t *testing.T) {
	g := position(t, "2@e1 capture die die", "3@e4 2@f6")
	g.Plays("piece e1", "speed: roll 4")
	g.WantLegal("attack f6", "attack e4 die")
	g.WantIllegal("attack e4", "speed")
}

func TestAPieceWithNoMoveAfterItsRollEndsTheTurn(t *testing.T) {
	g := position(t, "1@a1 die", "2@a2 2@b2 2@b1")
	g.Plays("piece a1")
	g.WantMoves("speed")
	g.WantPrompt("Your 1 has nowhere to go without a Die for speed.")
	g.Plays("speed: roll 2")
	g.WantMoves("stay")
	g.WantPrompt("Your 1 has nowhere to go, so the turn ends.")
	g.Plays("stay")
	g.WantDecider(north)
}

func TestAnAttackNeedsACaptureToken(t *testing.T) {
	g := position(t, "5@e1", "1@e3")
	g.Plays("piece e1")
	g.WantIllegal("attack e3", "to e3")
}

func TestAPieceCapturesAnEqualOrLesserOne(t *testing.T) {
	g := position(t, "3@e1 capture", "3@e4 2@d3 4@f3")
	g.Plays("piece e1")
	g.WantLegal("attack e4", "attack d3")
	g.WantIllegal("attack f3", "attack f3 die")
	g.Plays("attack e4", "yield")
	g.wantPieces(south, "3@e4")
	g.wantPieces(north, "2@d3 4@f3")
	g.wantUsed("capture")
}

func TestAOneThatRollsFourCapturesAFive(t *testing.T) {
	g := position(t, "1@e1 capture die", "5@e2 1@t20")
	g.Plays("piece e1", "attack e2 die: roll 4")
	g.Plays("yield")
	g.wantPieces(south, "1@e2")
	g.wantPieces(north, "1@t20")
}

func TestAShortRollSpendsBothTokensAndThePieceStays(t *testing.T) {
	g := position(t, "1@e1 capture die", "5@e2")
	g.Plays("piece e1", "attack e2 die: roll 3")
	g.wantPieces(south, "1@e1")
	g.wantPieces(north, "5@e2")
	g.wantUsed("capture die")
	g.WantLegal("piece e2")
}

func TestOneTurnMayUseADieForSpeedAndAnotherForStrength(t *testing.T) {
	g := position(t, "3@e1 capture die die", "5@e6 1@t20")
	g.Plays("piece e1", "speed: roll 2")
	g.Plays("attack e6 die: roll 2")
	g.Plays("yield")
	g.wantPieces(south, "3@e6")
	g.wantUsed("capture die die")
}

func TestTheDragonMageWithAMoveForbidsOneTurnsAttacks(t *testing.T) {
	g := position(t, "2@e1 mage", "5@e5 capture")
	g.Plays("piece e1", "to e2 mage", "piece e5")
	g.WantIllegal("attack e2")
	g.Plays("to e4", "pass", "piece e4")
	g.WantLegal("attack e2")
}

func TestTheDragonMageGoesWithAnAttackButNotWithAPassOrARescue(t *testing.T) {
	g := position(t, "2@e1 lost3 capture mage", "2@e2 5@e5 capture")
	g.WantMoves("piece e1", "rescue 3", "rescue 3 as 2", "rescue 3 as 1", "pass")
	g.Plays("piece e1", "attack e2 mage", "yield", "piece e5")
	g.WantIllegal("attack e2")
}

func TestAPieceThatIsStrongEnoughPlaysNoDieForStrength(t *testing.T) {
	g := position(t, "3@e1 capture die", "3@e2")
	g.Plays("piece e1")
	g.WantLegal("attack e2")
	g.WantIllegal("attack e2 die")
}

func TestARescueNeedsFivePointsLost(t *testing.T) {
	const most = "5@a1 5@b1 5@c1 5@d1 5@e1 rescue "
	position(t, most+"1@f1 lost4", "1@t20").WantIllegal("rescue 4")
	position(t, most+"lost3 lost2", "1@t20").WantLegal("rescue 3", "rescue 2", "rescue 3 as 1")
}

func TestARescuedPieceReturnsToAFreeHomeSquareAsTheWholeTurn(t *testing.T) {
	g := position(t, "5@a1 lost4 rescue", "1@t1")
	g.WantIllegal("rescue 5", "rescue 4 as 5", "rescue 3")
	g.Plays("rescue 4")
	g.WantIllegal("to a1", "to t1", "to b2")
	g.Plays("to s1")
	g.wantPieces(south, "5@a1 4@s1")
	g.WantDecider(north)
}

func TestALesserPieceTakesThePlaceOfTheCapturedOne(t *testing.T) {
	g := position(t, "5@a1 lost4 rescue rescue", "1@t20")
	g.Plays("rescue 4 as 2", "to b1", "pass")
	g.wantPieces(south, "5@a1 2@b1")
	g.WantIllegal("rescue 4", "rescue 2")
}

func TestBothHandsRefillAfterATurnTheMoversFirst(t *testing.T) {
	g := position(t, "5@e1 capture", "5@e5 shield")
	g.Plays("piece e1", "attack e5", "shield west10: draw Die: draw Capture")
	if !g.sides[south].holds(dieToken) || !g.sides[north].holds(captureToken) {
		t.Errorf("the hands are %v and %v", g.sides[south].hand, g.sides[north].hand)
	}
}

func TestUsedTokensDoNotReturnToAnEmptyPile(t *testing.T) {
	few := with{"capture_tokens": 2, "die_tokens": 1, "rescue_tokens": 0, "shield_tokens": 0, "mage_tokens": 0}
	g := position(t, "2@e1 capture die", "2@t20 capture", few)
	g.Plays("piece e1", "speed: roll 1")
	g.Plays("to e4", "pass")
	if hand, pile := g.sides[south].hand, g.pile; hand != (tokens{captureToken: 1}) || pile.size() != 0 {
		t.Errorf("the hand is %v and the pile %v", hand, pile)
	}
}

func TestAMoveShowsItsPathItsTokensAndItsOdds(t *testing.T) {
	g := position(t, "3@a1 1@a2 capture die die", "5@a4 3@g1")
	g.Plays("piece a1")
	number := func(name string) int { return g.named(name).number() }
	want := detail{
		Action: "attack", Square: new(number("a4")), Path: []int{number("b2"), number("a3"), number("a4")},
		Tokens: []string{"capture", "die"}, Odds: &fraction{5, 8},
	}
	if got := g.Info("attack a4 die").Detail.(detail); !reflect.DeepEqual(got, want) {
		t.Errorf("the attack shows %+v, want %+v", got, want)
	}
	if got := g.Info("speed").Detail.(detail).Prospects; !reflect.DeepEqual(got, []prospect{{number("g1"), fraction{3, 8}}}) {
		t.Errorf("the roll for speed shows %+v", got)
	}
}

func TestAViewMarksThreatenedPieces(t *testing.T) {
	g := position(t, "3@e6 4@f7 2@k10 3@a1", "3@e9")
	var got []string
	for _, p := range g.View(game.None).(view).Players[south].Pieces {
		got = append(got, p.Threat)
	}
	if want := []string{"capture", "die", "die", ""}; !reflect.DeepEqual(got, want) {
		t.Errorf("the threats are %q, want %q", got, want)
	}
}

func TestNoSquareIsExposedToASideThatTheDragonMageHasStopped(t *testing.T) {
	g := position(t, "5@e1 capture", "4@e5 mage")
	exposed := func() int { return len(g.View(north).(view).Picked.Exposed) }
	g.Plays("piece e1", "attack e5", "mage", "piece e5")
	if exposed() > 0 {
		t.Errorf("%d squares are exposed under the Dragon Mage", exposed())
	}
	g.Plays("to e4", "pass", "piece e4")
	if exposed() == 0 {
		t.Error("no square is exposed once the Dragon Mage has gone")
	}
}
