package record_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lusory.example/game"
	"lusory.example/internal/record"
	"lusory.example/internal/server/servertest"
)

func floodRules(t *testing.T, options map[string]any) *game.Ruleset {
	t.Helper()
	rules, err := servertest.Flood.Ruleset(game.Settings{Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

var smallLimits = record.Limits{MoveEvents: 10, Events: 25, Time: time.Minute}

func TestAMoveThatPassesALimitIsUndoneAndEndsTheGame(t *testing.T) {
	for _, test := range []struct {
		option       string
		value, moves int
		ending       string
	}{
		{"events", 1 << 30, 0, "one move caused over 10 events"},
		{"rolls", 1 << 30, 0, "one move caused over 10 events"},
		{"events", 10, 2, "the game reached its limit of 25 events"},
		{"rolls", 5, 5, "the game reached its limit of 25 events"},
		{"seconds", 25, 3, "the game reached its limit of 60 seconds of computing"},
	} {
		synctest.Test(t, func(t *testing.T) {
			m, err := smallLimits.Start(floodRules(t, map[string]any{test.option: test.value}), record.SecureTickets)
			for err == nil && !m.Over() && len(m.Steps) < 100 {
				err = m.Play(m.State.Decider(), "step")
			}
			if result := m.Result(); err != nil || result == nil || !result.Unfinished || result.Ending != test.ending ||
				len(m.Steps) != test.moves || m.State.View(0) != test.moves {
				t.Fatalf("%+v: after %d moves, at %v, the result is %+v: %v", test, len(m.Steps), m.State.View(0), result, err)
			}
			if _, err := m.Record().ReplayWithin(servertest.Flood, smallLimits); err != nil {
				t.Errorf("%+v: its own record is refused: %v", test, err)
			}
		})
	}
}

func TestASetupMayPassALimitToo(t *testing.T) {
	_, err := smallLimits.Start(floodRules(t, map[string]any{"setup": true, "events": 1 << 30}), record.SecureTickets)
	if err == nil || !strings.Contains(err.Error(), "over 10 events") {
		t.Errorf("got %v", err)
	}
}

func TestAGameFromBeforeTheLimitsReopensInBoundedMemory(t *testing.T) {
	old := record.Start(floodRules(t, map[string]any{"events": 40}), record.SecureTickets)
	for range 3 {
		old.PlayMove(0)
	}
	if _, err := old.Record().ReplayWithin(servertest.Flood, smallLimits); err == nil || !strings.Contains(err.Error(), "move 1, by seat 0: one move caused") {
		t.Errorf("as an upload it gives %v", err)
	}
	m, err := smallLimits.Reopen(old.Ruleset, old.Setup, old.Steps)
	if err != nil {
		t.Fatal(err)
	}
	lines := m.Lines(0, nil, 0)
	if len(m.Steps) != 3 || len(lines) == 0 || len(lines) > smallLimits.Events || fmt.Sprint(lines[0].Step, lines[0].Args[0]) != "3 3" {
		t.Errorf("it has %d moves, and the lines %+v", len(m.Steps), lines)
	}
	if m.PlayMove(0); !m.Over() || len(m.Steps) != 3 {
		t.Errorf("a further move leaves %d moves and the result %+v", len(m.Steps), m.Result())
	}
}
