package scheduler_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/labtest"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/prototype"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

var games = catalog.New(labtest.Quarry)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func submission() scheduler.Submission {
	return scheduler.Submission{Command: "lusory lab run test.yaml", Study: must(studyfile.Parse([]byte(`
format: 1
game: quarry
bots: random
players: 3
steps:
- {do: compare, games: 400, against: {head_start: 2}}
- {do: tune, games: 80, vary: head_start=0..3, target: {seat.0: 50%}}
`)))}
}

// alone is the report of one machine with no database.
var alone = sync.OnceValue(func() *report.Report {
	plan := must(experiment.Prepare(games, submission().Study))
	plan.Command = submission().Command
	return must(plan.Run(context.Background(), experiment.Runner{Workers: 2, Records: true}))
})

func wantTheSame(t *testing.T, got *report.Report) {
	t.Helper()
	if !bytes.Equal(must(json.Marshal(got)), must(json.Marshal(alone()))) {
		t.Errorf("the report differs from one machine's: %+v", got)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func await(t *testing.T, d *scheduler.Scheduler, id, state string) (page scheduler.Page) {
	t.Helper()
	eventually(t, "the study is "+state, func() bool {
		page = must(d.Page(t.Context(), id))
		return page.State == state && !page.Stopping
	})
	return page
}

// background runs a process's part until the test ends, or until it is stopped.
func background(t *testing.T, run func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { run(ctx) })
	stop = func() { cancel(); running.Wait() }
	t.Cleanup(stop)
	return stop
}

// A meter counts the games that a scheduler plays, since it asks before each whether to
// give way. From a limit on, it says so.
type meter struct{ games, limit atomic.Int64 }

func (m *meter) busy() bool {
	if limit := m.limit.Load(); limit > 0 && m.games.Load() >= limit {
		return true
	}
	m.games.Add(1)
	return false
}

func newScheduler(t *testing.T, location string, workers int, m *meter) *scheduler.Scheduler {
	return scheduler.New(scheduler.Config{Games: games, Store: storetest.Open(t, location), Workers: workers, Busy: m.busy, Program: "one", WorkerTimeout: time.Second})
}

func TestAStudyCarriesOnFromItsFinishedBatches(t *testing.T) {
	for _, how := range []string{"restart", "cancel"} {
		t.Run(how, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, location string) {
				var before, after meter
				before.limit.Store(900) // within the adaptive step
				first := newScheduler(t, location, 1, &before)
				stop := background(t, first.Serve)
				id := must(first.Submit(t.Context(), submission())).ID
				eventually(t, "it gives way", func() bool { return before.games.Load() == 900 })
				if how == "cancel" {
					must(0, first.Store.CancelStudy(t.Context(), id))
					if page := await(t, first, id, "cancelled"); !strings.Contains(page.HTML, "interrupted") {
						t.Errorf("a cancelled study shows %q", page.HTML)
					}
				}
				stop()
				second := newScheduler(t, location, 2, &after)
				must(0, second.Resume(t.Context(), id))
				background(t, second.Serve)
				await(t, second, id, "done")
				wantTheSame(t, must(second.Report(t.Context(), id)))
				if left := int64(alone().Games - 900); after.games.Load() > left+50 {
					t.Errorf("%d games were played again, with %d left", after.games.Load(), left)
				}
			})
		})
	}
}

func TestBatchesOfAnotherProgramAreNotReused(t *testing.T) {
	location := storetest.SQLite(t)
	var before, after meter
	before.limit.Store(500)
	old := newScheduler(t, location, 1, &before)
	stop := background(t, old.Serve)
	id := must(old.Submit(t.Context(), submission())).ID
	eventually(t, "it gives way", func() bool { return before.games.Load() == 500 })
	stop()
	upgraded := newScheduler(t, location, 1, &after)
	upgraded.Program = "two"
	background(t, upgraded.Serve)
	if await(t, upgraded, id, "done"); after.games.Load() != int64(alone().Games) {
		t.Errorf("%d of %d games were played", after.games.Load(), alone().Games)
	}
}

func work(t *testing.T, d *scheduler.Scheduler) {
	background(t, func(ctx context.Context) {
		if err := d.Work(ctx); err != nil && ctx.Err() == nil {
			t.Error(err)
		}
	})
}

type safeLog struct{ lines atomic.Value }

func (l *safeLog) Write(line []byte) (int, error) {
	l.lines.Store(string(line))
	return len(line), nil
}

func TestWorkersGiveOneMachinesResultAndAStrangerRefuses(t *testing.T) {
	location := storetest.Postgres(t)
	var meters [3]meter
	var log safeLog
	stranger := newScheduler(t, location, 2, &meters[2])
	stranger.Program, stranger.Log = "two", slog.New(slog.NewTextHandler(&log, nil))
	work(t, stranger)
	submitter, reports := newScheduler(t, location, 0, new(meter)), make(chan *report.Report, 1)
	background(t, func(ctx context.Context) { r, _ := submitter.Run(ctx, submission(), experiment.Runner{}); reports <- r })
	eventually(t, "the stranger refuses", func() bool {
		line, _ := log.lines.Load().(string)
		return strings.Contains(line, "other rules or bots")
	})
	work(t, newScheduler(t, location, 1, &meters[0]))
	work(t, newScheduler(t, location, 1, &meters[1]))
	wantTheSame(t, <-reports)
	if ours, theirs := meters[0].games.Load()+meters[1].games.Load(), meters[2].games.Load(); ours != int64(alone().Games) || theirs != 0 {
		t.Errorf("of %d games the workers played %d, and the stranger %d", alone().Games, ours, theirs)
	}
}

// TestMain lets this program stand in for a worker that hangs in its first batch.
func TestMain(m *testing.M) {
	location := os.Getenv("LUSORY_TEST_WORKER")
	if location == "" {
		os.Exit(m.Run())
	}
	hang := func() bool {
		_, _ = os.Stdout.WriteString("!")
		time.Sleep(time.Minute)
		os.Exit(1)
		return false
	}
	db := must(store.Open(context.Background(), location))
	must(0, scheduler.New(scheduler.Config{Games: games, Store: db, Workers: 1, Busy: hang, Program: "one", WorkerTimeout: time.Second}).Work(context.Background()))
}

func TestAKilledWorkersBatchIsPlayedAgainAndCountedOnce(t *testing.T) {
	location := storetest.Postgres(t)
	doomed := exec.CommandContext(t.Context(), os.Args[0])
	doomed.Env = append(os.Environ(), "LUSORY_TEST_WORKER="+location)
	said := must(doomed.StdoutPipe())
	must(0, doomed.Start())
	submitter, reports := newScheduler(t, location, 0, new(meter)), make(chan *report.Report, 1)
	background(t, func(ctx context.Context) { r, _ := submitter.Run(ctx, submission(), experiment.Runner{}); reports <- r })
	must(said.Read(make([]byte, 1)))
	must(0, doomed.Process.Kill())
	_ = doomed.Wait() // it reports the kill
	work(t, newScheduler(t, location, 2, new(meter)))
	wantTheSame(t, <-reports)
}

func TestABadStudyIsNotSaved(t *testing.T) {
	d, bad := newScheduler(t, storetest.SQLite(t), 1, new(meter)), submission()
	bad.Study.Players = 9
	if _, err := d.Submit(t.Context(), bad); err == nil || len(must(d.List(t.Context())).Studies) > 0 {
		t.Errorf("got %v", err)
	}
}

func TestALaterReleasesStudyAndReportAreRefusedUntouched(t *testing.T) {
	d, ctx := newScheduler(t, storetest.SQLite(t), 1, new(meter)), t.Context()
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	must(zip.Write([]byte(`{"format": 2, "steps": 7}`)))
	must(0, zip.Close())
	done := store.Study{ID: "done", Game: "quarry", Holder: "later", State: store.StudyDone}
	for _, row := range []store.Study{{ID: "open", Game: "quarry"}, done} {
		must(0, d.Store.AddStudy(ctx, row, []byte(`{"study": {"format": 2, "game": "quarry", "bots": [{}]}}`)))
	}
	must(0, d.Store.EndStudy(ctx, done, packed.Bytes()))
	background(t, d.Serve)
	await(t, d, must(d.Submit(ctx, submission())).ID, "done")
	if _, err := d.Submission(ctx, "open"); !errors.Is(err, studyfile.ErrNewer) || must(d.Page(ctx, "open")).State != "waiting" {
		t.Errorf("the study gives %v, and is %s", err, must(d.Page(ctx, "open")).State)
	}
	if _, err := d.Page(ctx, "done"); !errors.Is(err, studyfile.ErrNewer) {
		t.Errorf("the report gives %v", err)
	}
}

func TestAWorkerGetsEachVersionOfAPrototypeThroughTheDatabase(t *testing.T) {
	location := storetest.Postgres(t)
	work(t, newScheduler(t, location, 1, new(meter)))
	submitter := newScheduler(t, location, 0, new(meter))
	for _, moves := range []string{"3", "5"} {
		study := must(studyfile.Parse([]byte("format: 1\nsteps: [{do: report, games: 20, measures: moves}]")))
		study.Pin(must(prototype.Load("same-name", fstest.MapFS{
			"game.yaml":  {Data: []byte("format: 1\nplayers: 2")},
			"rules.star": {Data: []byte("def play():\n  for i in range(" + moves + "):\n    choose(players[i % 2], 'Go.', [1, 2])")},
		})).Game)
		r := must(submitter.Run(t.Context(), scheduler.Submission{Study: study}, experiment.Runner{}))
		if !strings.HasPrefix(r.Findings[0], "A game lasts "+moves+" moves") {
			t.Errorf("the version with %s moves gives %q", moves, r.Findings)
		}
	}
}
