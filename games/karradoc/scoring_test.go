package karradoc

import (
	"slices"
	"testing"

	"lusory.example/game"
)

func (g *example) passFor(turns int) {
	g.t.Helper()
	for range turns {
		g.play("pass")
	}
}

func TestCapturingTheLastPieceWins(t *testing.T) {
	g := position(t, "1@e1 capture", "1@e2")
	g.play("piece e1, attack e2, yield")
	g.wantEnd(armyCaptured, south)
}

func TestAPieceInASlotKeepsItsSideInTheGame(t *testing.T) {
	g := position(t, "1@e1 capture", "1@e2 1@west10")
	g.play("piece e1, attack e2, yield")
	g.wantDecider(north)
}

func TestTheLastCaptureTokenEndsTheGameOnPoints(t *testing.T) {
	last := with{"capture_tokens": 1}
	g := position(t, "2@e1 capture", "1@e2 3@t20", last)
	g.play("piece e1, attack e2, yield")
	g.wantEnd(capturesUsed, north)

	g = position(t, "2@e1 capture", "1@e2 2@t20", last)
	g.play("piece e1, attack e2, yield")
	g.wantEnd(capturesUsed, south, north)
}

func TestAHundredQuietTurnsAfterAnAttackEndTheGame(t *testing.T) {
	g := position(t, "5@e1 capture", "1@e2 2@t20")
	g.passFor(10)
	g.play("piece e1, attack e2, yield")
	g.passFor(99)
	g.wantDecider(south)
	g.passFor(1)
	g.wantEnd(fightingStopped, south)
}

func TestBeforeTheFirstAttackItTakesTwiceAsMany(t *testing.T) {
	g := position(t, "5@e1", "5@t20")
	g.passFor(199)
	g.wantDecider(north)
	g.passFor(1)
	g.wantEnd(fightingStopped, south, north)
}

func TestAsWrittenALeaderCanRunUntilTheGameIsStopped(t *testing.T) {
	g := position(t, "5@e1", "1@t20", with{"quiet_turns": 0})
	g.passFor(2000)
	g.wantEnd(abandoned)
	if !g.Result().Unfinished {
		t.Error("the game counts as finished")
	}
	g = position(t, "5@e1", "1@t20", with{"quiet_turns": 0, "max_turns": 3})
	g.passFor(3)
	g.wantEnd(abandoned)
}

func TestMeasuresCountWhatHappened(t *testing.T) {
	g := position(t, "3@e1 capture capture die die", "5@e5 1@f8 die")
	g.play("piece e1, speed", "roll 1")
	g.play("attack e5 die", "roll 2")
	g.play("duel", "roll 4", "roll 1")
	g.play("pass, piece e5, attack f8, yield")
	tally := make(game.Tally, len(measures))
	g.rules.Measure(g.state, g.events, tally)
	for name, want := range map[string]float64{
		"turns": 3, "captures": 2, "no_capture": 0, "attacks_succeed": 1, "first_capture_wins": 1,
		"points_left": 1.5, "winner_points": 3, "pieces": 1.5, "pieces.1": 0.5, "pieces.2": 0, "pieces.5": 0.5,
		"ended_by.capture": 1, "ended_by.limit": 0, "tokens_used.capture": 2, "tokens_used.die": 3, "tokens_used.mage": 0,
		"dice_used.speed": 1, "dice_used.strength": 1, "dice_used.duel": 1,
	} {
		seen := tally[slices.IndexFunc(measures, func(m game.Measure) bool { return m.Name == name })]
		if got := seen.Sum / seen.Count; got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
}

func TestMovesCarryTheirTags(t *testing.T) {
	g := position(t, "3@e5 5@a1 capture die mage", "4@e8")
	g.play("piece e5")
	want := map[string][]string{
		"to e4": nil, "to e6": {"fight-on"}, "to e4 mage": {"mage"}, "speed": {"die", "speed"},
		"attack e8 die": {"capture", "fight-on", "die", "strength"},
	}
	for _, m := range g.Moves(nil) {
		text := g.Describe(m).Text
		if names, listed := want[text]; listed {
			var got []string
			for _, tag := range g.MoveTags(m, nil) {
				got = append(got, tags[tag].Name)
			}
			wantSame(t, "the tags of "+text, got, names)
			delete(want, text)
		}
	}
	if len(want) > 0 {
		t.Errorf("%v are not legal", want)
	}
}
