package bot_test

import (
	"testing"

	"lusory.example/game"
)

func TestAFlatSearchLooksTwiceAsFarForEachEightfold(t *testing.T) {
	for _, c := range []struct {
		level string
		term  int
		want  string
	}{
		{"normal", 3, "earn"}, {"normal", 4, "borrow"},
		{"search:800", 4, "earn"}, {"search:800", 7, "borrow"},
	} {
		rules := loans{players: 2, term: c.term}.ruleset()
		rules.Game.Advice.Flat = true
		if got := choice(t, newBot(t, c.level, rules, 1), rules.Start(nil, nil)); got != c.want {
			t.Errorf("with a term of %d turns %s plays %s, want %s", c.term, c.level, got, c.want)
		}
	}
}

// stormy is the game of loans in which each later turn also gains or loses much by luck.
// Borrowing, which is never paid back, uses up a roll.
type stormy struct {
	loans
	laterDawdles *int
}

var weather = game.Numbered("weather", 0, 20)

func (s stormy) NewState() game.State       { return &s }
func (s *stormy) CopyFrom(other game.State) { *s = *other.(*stormy) }

func (s *stormy) Play(m game.Move, luck *game.Luck, log *game.Log) {
	switch {
	case m == borrow:
		luck.Roll(weather)
		s.points[0] -= 1.9
	case m == dawdle && s.turn > 0:
		*s.laterDawdles++
	case s.turn > 0:
		s.points[s.Decider()] += float64(luck.Roll(weather)-10) / 5
	}
	s.loans.Play(m, luck, log)
}

func stormyRules(flat bool) (rules *game.Ruleset, laterDawdles *int) {
	s := stormy{loans{players: 2, term: 100}, new(int)}
	rules = s.ruleset()
	rules.Rules, rules.Game.Advice.Flat = s, flat
	return rules, s.laterDawdles
}

func TestAFlatSearchGivesEachTurnTheSameLuckAfterAnyMove(t *testing.T) {
	rules, _ := stormyRules(true)
	for seed := range uint64(30) {
		if got := choice(t, newBot(t, "search:6", rules, seed), rules.Start(nil, nil)); got != "borrow" {
			t.Errorf("with seed %d it plays %s, which is a tenth of a point worse", seed, got)
		}
	}
}

func TestAFlatSearchLeavesLaterMovesToTheRuleOfThumb(t *testing.T) {
	for _, flat := range []bool{false, true} {
		rules, laterDawdles := stormyRules(flat)
		choice(t, newBot(t, "normal", rules, 1), rules.Start(nil, nil))
		if tried := *laterDawdles > 0; tried == flat {
			t.Errorf("with flat %v it tries dawdling later %d times", flat, *laterDawdles)
		}
	}
}
