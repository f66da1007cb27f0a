package kittest

import (
	"testing"

	"lusory.example/game"
	"lusory.example/games/classic"
)

// A spy notes a failure, and does not fail the test.
type spy struct {
	testing.TB
	failed bool
}

func (s *spy) Errorf(string, ...any) { s.failed = true }

func TestOnlyAStrongerBotCountsAsStronger(t *testing.T) {
	passes := func(level string, games int) bool {
		s := &spy{TB: t}
		NewMatch(s, classic.ConnectFour, game.Settings{}, level, "random").WantStronger(games)
		return !s.failed
	}
	for games := 20; games <= 400; games += 20 {
		if passes("random", games) {
			t.Errorf("an equal bot passes in %d games", games)
		}
	}
	if !passes("search:100", 20) {
		t.Error("a search fails against random play")
	}
}
