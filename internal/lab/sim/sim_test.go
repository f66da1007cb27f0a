package sim_test

import (
	"context"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/games/alea"
	"lusory.example/games/classic"
	"lusory.example/games/dvorak"
	"lusory.example/games/emdice"
	"lusory.example/games/innersea"
	"lusory.example/games/karradoc"
	"lusory.example/internal/lab/labtest"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func run(g *game.Game, options map[string]any, games int, bots ...string) *sim.Run {
	rules := must(g.Ruleset(game.Settings{Options: options}))
	return &sim.Run{Rules: rules, Lineup: sim.Lineup{Bots: bots}, Games: games, Seed: 1, Workers: 1}
}

func TestAnyNumberOfWorkersGivesTheSameResultsAndRecords(t *testing.T) {
	one, eight := run(classic.KuhnPoker, nil, 60, "search:20", "easy"), run(classic.KuhnPoker, nil, 60, "search:20", "easy")
	plain := must(one.Play(t.Context()))
	one.Records, eight.Records, eight.Workers = t.TempDir(), t.TempDir(), 8
	for _, r := range []*sim.Run{one, eight} {
		got := must(r.Play(t.Context()))
		if got.Seconds = plain.Seconds; !reflect.DeepEqual(got, plain) {
			t.Errorf("%d workers give %+v, want %+v", r.Workers, got, plain)
		}
	}
	for number := 1; number <= one.Games; number++ {
		if string(must(os.ReadFile(one.RecordPath(one.Records, number)))) != string(must(os.ReadFile(one.RecordPath(eight.Records, number)))) {
			t.Errorf("the records of game %d differ", number)
		}
	}
}

func TestARecordIsTheGameThatWasPlayed(t *testing.T) {
	for _, g := range []*game.Game{alea.Game, emdice.Game, dvorak.Game, innersea.Game, karradoc.Game} {
		table := must(sim.NewTable(t.Context(), must(g.Ruleset(game.Settings{})), sim.Lineup{Bots: []string{"random"}}))
		for number := range 3 {
			played := table.Play(7, number)
			scores := table.State.Result().Scores
			recorded, written := table.Record(7, number)
			replayed := must(written.Replay(g))
			if recorded != played || !reflect.DeepEqual(replayed.State.Result().Scores, scores) {
				t.Errorf("%s, game %d: played %+v, recorded %+v", g.Name, number, played, recorded)
			}
		}
		table.Close()
	}
}

func TestBotsTakeEverySeatInTurn(t *testing.T) {
	s := must(run(labtest.Quarry, map[string]any{"head_start": 100}, 10, "easy", "random").Play(t.Context()))
	if s.Seats[0].WinShare != 1 || s.Bots[0].WinShare != 0.5 || s.Moves != 60 || s.Steps != 120 {
		t.Errorf("got %+v", s)
	}
}

func TestAGameThatNeverEndsIsCounted(t *testing.T) {
	r := run(labtest.Quarry, map[string]any{"stall": 6}, 5, "random")
	r.MaxMoves = 40
	if s := must(r.Play(t.Context())); s.Unfinished != 5 || s.Draws != 0 || s.Moves != 200 || s.Seats[0].WinShare != 0.5 {
		t.Errorf("got %+v", s)
	}
}

func TestAPanicCostsOneGameAndLeavesItsRecord(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	r := run(labtest.Quarry, map[string]any{"crash": 1}, 600, "random")
	s := must(r.Play(t.Context()))
	if s.Games != 600 || s.Failed < 70 || s.Failed > 130 || s.Unfinished != s.Failed {
		t.Fatalf("got %+v, want about a sixth to fail", s)
	}
	if err := r.KeepFaults(t.Context(), s); err != nil {
		t.Fatal(err)
	}
	written := must(record.Read(strings.NewReader(string(must(os.ReadFile(s.Faults[0].Record))))))
	if _, err := written.Replay(labtest.Quarry); err == nil || !strings.Contains(err.Error(), "caves in") {
		t.Errorf("the replay gives %v, want the same panic", err)
	}
}

func TestAnInterruptedRunSumsUpWhatFinished(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	r, heard := run(labtest.Quarry, nil, 1_000_000_000, "random"), 0
	r.Workers, r.Progress = 3, func(games int) {
		if heard += games; heard > 100 {
			interrupt()
		}
	}
	if s := must(r.Play(ctx)); !s.Interrupted || s.Games != heard || s.Unfinished != 0 || s.Moves != int64(6*heard) {
		t.Errorf("got %+v after %d games", s, heard)
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	table := must(sim.NewTable(t.Context(), must(classic.ConnectFour.Ruleset(game.Settings{})), sim.Lineup{Bots: []string{"random", "easy"}}))
	defer table.Close()
	number := 0
	if n := testing.AllocsPerRun(50, func() { table.Play(1, number); number++ }); n > 0 {
		t.Errorf("a game allocates %v times", n)
	}
}

func BenchmarkSim(b *testing.B) {
	for _, workers := range []int{1, 2} {
		for _, r := range []*sim.Run{run(classic.ConnectFour, nil, 0, "random"), run(alea.Game, nil, 0, "easy")} {
			b.Run(r.Rules.Game.Name+"/workers="+strconv.Itoa(workers), func(b *testing.B) {
				r.Games, r.Workers = b.N, workers
				s := must(r.Play(b.Context()))
				b.ReportMetric(float64(s.Moves)/s.Seconds, "moves/s")
			})
		}
	}
}
