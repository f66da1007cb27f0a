package scheduler_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"lusory.example/games/alea"
	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/store/storetest"
)

// BenchmarkBatch is what the queue and the database add to a batch: its games take
// next to no time.
func BenchmarkBatch(b *testing.B) {
	const batches = 48 // in a round
	d := scheduler.New(scheduler.Config{Games: games, Store: storetest.Open(b, storetest.Postgres(b)), Workers: 16, Program: "one"})
	o := submission()
	o.Study.Steps = nil
	for range 20 {
		o.Study.Steps = append(o.Study.Steps, studyfile.Step{Do: "report", Play: studyfile.Play{Games: 8 * batches}, Measures: studyfile.Words{"moves"}})
	}
	for b.Loop() {
		must(d.Run(b.Context(), o, experiment.Runner{}))
	}
	b.ReportMetric(float64(b.N*20*batches)/b.Elapsed().Seconds(), "batches/s")
}

// BenchmarkTwoWorkers plays one study on two cores, and then by two workers of one core
// each. Its figure is their speed as a part of the first.
func BenchmarkTwoWorkers(b *testing.B) {
	offered, location := catalog.New(alea.Game), storetest.Postgres(b)
	study := must(studyfile.Parse([]byte("{format: 1, game: alea, steps: [{do: report, measures: wins, games: 4400}]}")))
	newScheduler := func(workers int) *scheduler.Scheduler {
		return scheduler.New(scheduler.Config{Games: offered, Store: storetest.Open(b, location), Workers: workers, Program: "one"})
	}
	ctx, stop := context.WithCancel(b.Context())
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()
	for _, worker := range []*scheduler.Scheduler{newScheduler(1), newScheduler(1)} {
		workers.Go(func() { must(0, worker.Work(ctx)) })
	}
	submitter := newScheduler(0)
	var here, away time.Duration
	for b.Loop() {
		began := time.Now()
		must(must(experiment.Prepare(offered, study)).Run(ctx, experiment.Runner{Workers: 2}))
		halfway := time.Now()
		must(submitter.Run(ctx, scheduler.Submission{Study: study}, experiment.Runner{}))
		here, away = here+halfway.Sub(began), away+time.Since(halfway)
	}
	b.ReportMetric(float64(here)/float64(away), "workers/lab")
}
