package gametest

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/record"
)

// Start sets a game up, for a test that reads like an example of play. The
// outcomes, such as "deal King", decide chance in order, and seeded luck decides the
// rest. It fails the test on wrong settings, an impossible or unused outcome or a
// broken invariant.
func Start(t testing.TB, g *game.Game, settings game.Settings, outcomes ...string) game.State {
	t.Helper()
	rules, err := g.Ruleset(settings)
	if err != nil {
		t.Fatal(err)
	}
	script := record.Script{Outcomes: outcomes}
	state := rules.Start(scripted(&script), nil)
	if err := errors.Join(script.Err(), invariants(state)); err != nil {
		t.Fatalf("the setup: %v", err)
	}
	return state
}

// Play makes a move by its text, and returns the events. The outcomes, such as
// "roll 4", decide chance as in [Start]. It fails the test on an illegal move, an
// impossible or unused outcome or a broken invariant.
func Play(t testing.TB, state game.State, move string, outcomes ...string) []game.Event {
	t.Helper()
	m, err := record.FindMove(state, move)
	if err != nil {
		t.Fatal(err)
	}
	script := record.Script{Outcomes: outcomes}
	var log game.Log
	state.Play(m, scripted(&script), &log)
	if err := errors.Join(script.Err(), invariants(state)); err != nil {
		t.Fatalf("%s: %v", move, err)
	}
	return log.Events
}

func scripted(script *record.Script) *game.Luck {
	rest := game.NewLuck(0)
	return game.GuidedLuck(func(trial game.Trial) int {
		if script.Left() > 0 {
			return script.Decide(trial)
		}
		return trial.Outcome(rest.Intn(trial.Total))
	})
}

// Moves returns the texts of the legal moves, and none once the game is over.
func Moves(state game.State) []string {
	if state.Decider() == game.None {
		return nil
	}
	var texts []string
	for _, move := range state.Moves(nil) {
		texts = append(texts, state.Describe(move).Text)
	}
	return texts
}

// Replay checks that a record file of a finished game still plays to its result.
func Replay(g *game.Game, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	r, err := record.Read(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if r.Result == nil {
		return fmt.Errorf("%s: the record has no result", path)
	}
	if _, err := r.Replay(g); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Benchmark times random play on one core: a game an operation, and moves a second.
func Benchmark(b *testing.B, g *game.Game, settings game.Settings) {
	b.Helper()
	rules, err := g.Ruleset(settings)
	if err != nil {
		b.Fatal(err)
	}
	state, luck := rules.Rules.NewState(), game.NewLuck(1)
	moves, played := make([]game.Move, 0, 1024), 0
	b.ReportAllocs()
	for b.Loop() {
		for state.Setup(luck, nil); state.Decider() != game.None; played++ {
			moves = state.Moves(moves[:0])
			state.Play(moves[luck.Intn(len(moves))], luck, nil)
		}
	}
	b.ReportMetric(float64(played)/b.Elapsed().Seconds(), "moves/s")
}
