package experiment

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"sync"

	"lusory.example/bot"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
)

// A stepRun is one step while it runs.
type stepRun struct {
	*studyRun
	*step
	stepModels
	section         report.Section
	findings        []*finding
	flaws           []*finding      // those of the findings that a report's verdict lists, worst first
	conclude        func()          // if set, it is called once the findings have been confirmed
	seconds         float64         // that the games so far are estimated to have taken
	seriesCount     uint64          // so far; each series gets its own seeds
	observed        map[string]bool // the measures that any game has shown
	firstFailed     *series         // the first with a failed game
	firstUnfinished *series         // the first with an unfinished game to give as an example
}

// A gameRequest asks for more games of a series.
type gameRequest struct {
	series *series
	games  int
}

// playEach plays a round with that many more games of each series.
func (run *stepRun) playEach(doing string, games int, all ...*series) error {
	requests := make([]gameRequest, len(all))
	for i, s := range all {
		requests[i] = gameRequest{s, cmp.Or(s.paired, s).roundUp(games)}
	}
	return run.play(doing, requests)
}

// A pendingBatch is a batch being played, and the series that each of its ranges belongs to.
type pendingBatch struct {
	batch.Batch
	owners  []*series
	results []batch.Totals
	err     error
	done    chan struct{}
}

// play plays a round. Batches run in parallel, and are merged in order. Only
// a few wait to be merged, so memory does not grow with the number of games.
func (run *stepRun) play(doing string, requests []gameRequest) error {
	run.progress.Doing, run.progress.Done, run.progress.Total = doing, 0, 0
	firsts := make([]int, len(requests))
	for i, request := range requests {
		firsts[i] = request.series.Games
		run.progress.Total += request.games
	}
	run.sendProgress()
	ctx, cancel := context.WithCancel(run.ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()
	workers, total := max(run.Workers, 1), run.progress.Total
	queue, slots := make(chan *pendingBatch, 4*workers), make(chan struct{}, workers)
	running.Go(func() {
		defer close(queue)
		for p := range run.cutIntoBatches(requests, firsts, total) {
			if !send(ctx, slots, struct{}{}) || !send(ctx, queue, p) {
				return
			}
			running.Go(func() {
				defer func() { close(p.done); <-slots }()
				defer func() {
					if cause := recover(); cause != nil {
						p.err = fmt.Errorf("the rules of %s failed before a game began: %v", p.Game, cause)
					}
				}()
				p.results, p.err = run.Runner.Play(ctx, p.Batch)
			})
		}
	})
	for p := range queue {
		if <-p.done; p.err != nil {
			return p.err
		}
		if err := run.merge(p); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

// cutIntoBatches cuts a round into batches. The cut depends on the round alone, and never on
// the time or the number of workers.
func (run *stepRun) cutIntoBatches(requests []gameRequest, firsts []int, total int) iter.Seq[*pendingBatch] {
	return func(yield func(*pendingBatch) bool) {
		p, load := new(pendingBatch), 0
		flush := func() bool {
			full := p
			full.Number, full.Game, full.done = run.batches, run.game.Name, make(chan struct{})
			run.batches++
			p, load = new(pendingBatch), 0
			return yield(full)
		}
		for i, request := range requests {
			if request.series.paired != nil {
				continue // it went into the same batches as its base
			}
			group, size := []*series{request.series}, min(run.maxBatchGames(request.series.arm), max(total/48, 8))
			for _, next := range requests[i+1:] {
				if next.series.paired != request.series {
					break
				}
				group, size = append(group, next.series), min(size, run.maxBatchGames(next.series.arm))
			}
			// Each range sets its rules up anew, so a large group still gets several games a range.
			each := max(size/min(len(group), 4), 1)
			for done := 0; done < request.games; done += each {
				count := min(each, request.games-done)
				for _, s := range group {
					p.owners, load = append(p.owners, s), load+count
					p.Ranges = append(p.Ranges, batch.Range{
						Arm: s.arm, Seed: s.seed, First: firsts[i] + done, Count: count, Keep: s.keep, Spread: s.spread, Rows: run.rows != nil,
						Paired: s.paired != nil, FirstBotOnly: s.firstBotOnly,
					})
				}
				if (load+len(group) > size || len(p.Ranges) >= 50) && !flush() {
					return
				}
			}
		}
		if load > 0 {
			flush()
		}
	}
}

// maxBatchGames keeps a batch to a few seconds.
func (run *stepRun) maxBatchGames(arm batch.Arm) int {
	most := 5000
	normal, _ := bot.Simulations("normal", run.game)
	for _, level := range arm.Levels() {
		if simulations, _ := bot.Simulations(level, run.game); simulations > 0 {
			most = min(most, 50, max(4*normal/simulations, 1))
		} else if level != "random" {
			most = min(most, 200)
		}
	}
	return most
}

func (run *stepRun) merge(p *pendingBatch) error {
	if len(p.results) != len(p.owners) {
		return fmt.Errorf("batch %d came back with %d results for %d ranges", p.Number, len(p.results), len(p.owners))
	}
	for i, s := range p.owners {
		totals := p.results[i]
		if run.rows != nil {
			if err := run.rows.write(run.number, s, totals.Rows); err != nil {
				return fmt.Errorf("writing CSV: %w", err)
			}
		}
		for name := range totals.ByMeasure {
			run.observed[name] = true
		}
		s.Merge(totals)
		run.seconds += run.secondsOf(s.setup, &totals)
		if run.firstFailed == nil && s.Fault != nil {
			run.firstFailed = s
		}
		if s.probe {
			totals.Unfinished = totals.Failed
		} else if run.firstUnfinished == nil && s.Unfinished > s.Failed && s.ByMeasure[batch.Unfinished] != nil {
			run.firstUnfinished = s
		}
		run.section.Games += totals.Games
		run.section.Unfinished += totals.Unfinished
		run.section.Failed += totals.Failed
		run.progress.Done += totals.Games
		run.progress.Games += totals.Games
	}
	run.sendProgress()
	return nil
}

func (run *stepRun) sendProgress() {
	if run.Progress != nil {
		run.Progress(run.progress)
	}
}
