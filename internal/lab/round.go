package lab

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
)

// work is one step under way.
type work struct {
	*session
	*step
	section  report.Section
	findings []*finding
	streams  uint64          // of seeds handed out
	met      map[string]bool // the measures that any game has shown
	faulty   *series         // the first with a failed game
	stalled  *series         // the first with an unfinished game that it can point to
}

// A series is the games of one setup, on seeds that no other series shares.
type series struct {
	setup
	seed   uint64
	keep   []string // the only measures wanted, if set
	spread []string
	batch.Sheet
}

// start begins a series. A step's first plays the very games that sim does.
func (w *work) start(s setup, keep ...string) *series {
	seed := *w.Seed
	if w.streams > 0 {
		seed = game.Seed(^seed, w.streams)
	}
	w.streams++
	return &series{setup: s, seed: seed, keep: keep}
}

// wins returns the share of a series' first bot, or of a duel's first side.
func (s *series) wins() stats.Estimate { return s.Estimate(batch.FirstBot) }

// An order asks for more games of a series.
type order struct {
	series *series
	games  int
}

// playEach plays a round with that many more games of each series.
func (w *work) playEach(doing string, games int, all ...*series) error {
	orders := make([]order, len(all))
	for i, s := range all {
		orders[i] = order{s, s.whole(games)}
	}
	return w.play(doing, orders)
}

// whole rounds a number of games up, so that unlike bots or sides have each seat
// equally often.
func (s *series) whole(games int) int {
	turn := 1
	if s.arm.Duel != nil {
		turn = 2
	} else if slices.Equal(s.keep, []string{batch.FirstBot}) {
		turn = s.arm.Players
	}
	return (games + turn - 1) / turn * turn
}

// A parcel is a batch, and the series that its lots belong to.
type parcel struct {
	batch.Batch
	owners []*series
	sheets []batch.Sheet
	err    error
	done   chan struct{}
}

// play plays a round. Batches run side by side, and are merged in their order; only
// a few wait for their turn, so memory does not grow with the number of games.
func (w *work) play(doing string, orders []order) error {
	w.progress.Doing, w.progress.Done, w.progress.Total = doing, 0, 0
	firsts := make([]int, len(orders))
	for i, o := range orders {
		firsts[i] = o.series.Games
		w.progress.Total += o.games
	}
	w.tell()
	ctx, cancel := context.WithCancel(w.ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()
	workers, total := max(w.Workers, 1), w.progress.Total
	queue, slots := make(chan *parcel, 4*workers), make(chan struct{}, workers)
	running.Go(func() {
		defer close(queue)
		for p := range w.pack(orders, firsts, total) {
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
				p.sheets, p.err = w.Runner.Play(ctx, p.Batch)
			})
		}
	})
	for p := range queue {
		if <-p.done; p.err != nil {
			return p.err
		}
		if err := w.merge(p); err != nil {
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

// pack cuts a round into batches. The cut depends on the round alone, and never on
// the time or the number of workers.
func (w *work) pack(orders []order, firsts []int, total int) iter.Seq[*parcel] {
	return func(yield func(*parcel) bool) {
		p, load := new(parcel), 0
		ship := func() bool {
			full := p
			full.Number, full.Game, full.done = w.batches, w.game.Name, make(chan struct{})
			w.batches++
			p, load = new(parcel), 0
			return yield(full)
		}
		for i, o := range orders {
			s := o.series
			size := min(w.mostInBatch(s.arm), max(total/48, 8))
			for done := 0; done < o.games; done += size {
				count := min(size, o.games-done)
				p.owners = append(p.owners, s)
				p.Lots = append(p.Lots, batch.Lot{
					Arm: s.arm, Seed: s.seed, First: firsts[i] + done, Count: count, Keep: s.keep, Spread: s.spread, Rows: w.rows != nil,
				})
				if load += count; (load >= size || len(p.Lots) == 50) && !ship() {
					return
				}
			}
		}
		if load > 0 {
			ship()
		}
	}
}

// mostInBatch keeps a batch to a few seconds.
func (w *work) mostInBatch(arm batch.Arm) int {
	levels := arm.Bots
	if arm.Duel != nil && arm.Duel.Option == "" {
		levels = arm.Duel.Sides[:]
	}
	most := 5000
	normal, _ := bot.Simulations("normal", w.game)
	for _, level := range levels {
		if simulations, _ := bot.Simulations(level, w.game); simulations > 0 {
			most = min(most, 50, max(4*normal/simulations, 1))
		} else if level != "random" {
			most = min(most, 200)
		}
	}
	return most
}

func (w *work) merge(p *parcel) error {
	if len(p.sheets) != len(p.owners) {
		return fmt.Errorf("batch %d came back with %d results for %d lots", p.Number, len(p.sheets), len(p.owners))
	}
	for i, s := range p.owners {
		sheet := p.sheets[i]
		if w.rows != nil {
			if err := w.rows.write(w.number, s, sheet.Rows); err != nil {
				return fmt.Errorf("writing CSV: %w", err)
			}
		}
		for name := range sheet.Columns {
			w.met[name] = true
		}
		s.Merge(sheet)
		if w.faulty == nil && s.Fault != nil {
			w.faulty = s
		}
		if w.stalled == nil && s.Unfinished > s.Failed && s.Columns[batch.Unfinished] != nil {
			w.stalled = s
		}
		w.section.Games += sheet.Games
		w.section.Unfinished += sheet.Unfinished
		w.section.Failed += sheet.Failed
		w.progress.Done += sheet.Games
		w.progress.Games += sheet.Games
	}
	w.tell()
	return nil
}

func (w *work) tell() {
	if w.Progress != nil {
		w.Progress(w.progress)
	}
}
