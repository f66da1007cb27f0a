package desk_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"lusory.example/games/alea"
	"lusory.example/internal/lab"
	"lusory.example/internal/lab/desk"
	"lusory.example/internal/record"
	"lusory.example/internal/store/storetest"
)

// BenchmarkBatch is what the queue and the database add to a batch: its games take
// next to no time.
func BenchmarkBatch(b *testing.B) {
	const batches = 48 // in a round
	d := desk.New(desk.Config{Games: games, Store: storetest.Open(b, storetest.Postgres(b)), Workers: 16, Program: "one"})
	o := order()
	o.Study.Steps = nil
	for range 20 {
		o.Study.Steps = append(o.Study.Steps, lab.Step{Do: "report", Play: lab.Play{Games: 8 * batches}, Measures: lab.Words{"moves"}})
	}
	for b.Loop() {
		must(d.Run(b.Context(), o, lab.Runner{}))
	}
	b.ReportMetric(float64(b.N*20*batches)/b.Elapsed().Seconds(), "batches/s")
}

// BenchmarkTwoWorkers plays one study on two cores, and then by two workers of one core
// each. Its figure is their speed as a part of the first.
func BenchmarkTwoWorkers(b *testing.B) {
	catalog, location := record.Catalog{alea.Game}, storetest.Postgres(b)
	study := must(lab.Parse([]byte("{format: 1, game: alea, steps: [{do: report, measures: wins, games: 4400}]}")))
	newDesk := func(workers int) *desk.Desk {
		return desk.New(desk.Config{Games: catalog, Store: storetest.Open(b, location), Workers: workers, Program: "one"})
	}
	ctx, stop := context.WithCancel(b.Context())
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()
	for _, worker := range []*desk.Desk{newDesk(1), newDesk(1)} {
		workers.Go(func() { must(0, worker.Work(ctx)) })
	}
	submitter := newDesk(0)
	var here, away time.Duration
	for b.Loop() {
		began := time.Now()
		must(must(lab.Prepare(catalog, study)).Run(ctx, lab.Runner{Workers: 2}))
		halfway := time.Now()
		must(submitter.Run(ctx, desk.Order{Study: study}, lab.Runner{}))
		here, away = here+halfway.Sub(began), away+time.Since(halfway)
	}
	b.ReportMetric(float64(here)/float64(away), "workers/lab")
}
