package bot_test

import (
	"slices"
	"testing"

	"lusory.example/game"
)

// blinkered is the game of loans with a shortlist of one: the last move that is not pointless.
type blinkered struct {
	loans
	pointless []game.Move
}

func (s blinkered) NewState() game.State       { return &s }
func (s *blinkered) CopyFrom(other game.State) { *s = *other.(*blinkered) }

func (s *blinkered) Shortlist(moves []game.Move, _ *game.Luck) []game.Move {
	for _, m := range slices.Backward(moves) {
		if !slices.Contains(s.pointless, m) {
			return append(moves[:0], m)
		}
	}
	return nil
}

func TestALargeBudgetLooksPastAShortlistIfTheGameAdvisesIt(t *testing.T) {
	for _, c := range []struct {
		level string
		widen bool
		want  string
	}{{"easy", true, "dawdle"}, {"normal", true, "dawdle"}, {"search:800", false, "dawdle"}, {"search:800", true, "earn"}} {
		rules := loans{players: 2}.ruleset()
		rules.Rules, rules.Game.Advice.Widen = blinkered{loans: loans{players: 2}}, c.widen
		if got := choice(t, newBot(t, c.level, rules, 1), rules.Start(nil, nil)); got != c.want {
			t.Errorf("%s plays %s with widening %v, want %s", c.level, got, c.widen, c.want)
		}
	}
}

func TestAPointlessMoveIsTriedOnlyWhenAllAre(t *testing.T) {
	for want, pointless := range map[string][]game.Move{"dawdle": {earn}, "earn": {earn, dawdle}} {
		for _, level := range []string{"easy", "normal", "search:800"} {
			for _, widen := range []bool{false, true} {
				rules := loans{players: 2}.ruleset()
				rules.Rules, rules.Game.Advice.Widen = blinkered{loans{players: 2}, pointless}, widen
				if got := choice(t, newBot(t, level, rules, 1), rules.Start(nil, nil)); got != want {
					t.Errorf("with %v pointless and widening %v, %s plays %s, want %s", pointless, widen, level, got, want)
				}
			}
		}
	}
}
