package karradoc

import "testing"

func (g *example) passFor(turns int) {
	g.Helper()
	for range turns {
		g.Plays("pass")
	}
}

func TestCapturingTheLastPieceWins(t *testing.T) {
	g := position(t, "1@e1 capture", "1@e2")
	g.Plays("piece e1", "attack e2", "yield")
	g.WantEnd("an army was captured", south)
}

func TestAPieceInASlotKeepsItsSideInTheGame(t *testing.T) {
	g := position(t, "1@e1 capture", "1@e2 1@west10")
	g.Plays("piece e1", "attack e2", "yield")
	g.WantDecider(north)
}

func TestTheLastCaptureTokenEndsTheGameOnPoints(t *testing.T) {
	last := with{"capture_tokens": 1}
	g := position(t, "2@e1 capture", "1@e2 3@t20", last)
	g.Plays("piece e1", "attack e2", "yield")
	g.WantEnd("the Capture tokens ran out", north)

	g = position(t, "2@e1 capture", "1@e2 2@t20", last)
	g.Plays("piece e1", "attack e2", "yield")
	g.WantEnd("the Capture tokens ran out", south, north)
}

func TestAHundredQuietTurnsAfterAnAttackEndTheGame(t *testing.T) {
	g := position(t, "5@e1 capture", "1@e2 2@t20")
	g.passFor(10)
	g.Plays("piece e1", "attack e2", "yield")
	g.passFor(99)
	g.WantDecider(south)
	g.passFor(1)
	g.WantEnd("the fighting stopped", south)
}

func TestBeforeTheFirstAttackItTakesTwiceAsMany(t *testing.T) {
	g := position(t, "5@e1", "5@t20")
	g.passFor(199)
	g.WantDecider(north)
	g.passFor(1)
	g.WantEnd("the fighting stopped", south, north)
}

func TestAsWrittenALeaderCanRunUntilTheGameIsStopped(t *testing.T) {
	g := position(t, "5@e1", "1@t20", with{"quiet_turns": 0})
	g.passFor(2000)
	g.WantEnd("the turn limit was reached")
	if !g.Result().Unfinished {
		t.Error("the game counts as finished")
	}
	g = position(t, "5@e1", "1@t20", with{"quiet_turns": 0, "max_turns": 3})
	g.passFor(3)
	g.WantEnd("the turn limit was reached")
}

func TestMeasuresCountWhatHappened(t *testing.T) {
	g := position(t, "3@e1 capture capture die die", "5@e5 1@f8 die")
	g.Plays("piece e1", "speed: roll 1")
	g.Plays("attack e5 die: roll 2")
	g.Plays("duel: roll 4: roll 1")
	g.Plays("pass", "piece e5", "attack f8", "yield")
	g.WantMeans(map[string]float64{
		"turns": 3, "captures": 2, "no_capture": 0, "attacks_succeed": 1, "first_capture_wins": 1,
		"points_left": 1.5, "winner_points": 3, "pieces": 1.5, "pieces.1": 0.5, "pieces.2": 0, "pieces.5": 0.5,
		"ended_by.capture": 1, "ended_by.limit": 0, "tokens_used.capture": 2, "tokens_used.die": 3, "tokens_used.mage": 0,
		"dice_used.speed": 1, "dice_used.strength": 1, "dice_used.duel": 1,
	})
}

func TestMovesCarryTheirTags(t *testing.T) {
	g := position(t, "3@e5 5@a1 capture die mage", "4@e8")
	g.Plays("piece e5")
	g.WantTags("to e4")
	g.WantTags("to e6", "fight-on")
	g.WantTags("to e4 mage", "mage")
	g.WantTags("speed", "die", "speed")
	g.WantTags("attack e8 die", "capture", "fight-on", "die", "strength")
}
