package sim

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"lusory.example/game"
)

// A Run is a number of games by one ruleset and lineup.
type Run struct {
	Rules *game.Ruleset
	Lineup
	Games   int
	Seed    uint64
	Workers int
	// Records, if set, is a directory that gets every game as GAME-N.json, from 1.
	Records string
	// Progress, if set, is told how many more games have finished, from one goroutine at a time.
	Progress func(games int)
}

// Check reports what is wrong with a run's lineup, without playing it.
func (r *Run) Check() error {
	table, err := NewTable(context.Background(), r.Rules, r.Lineup)
	if err == nil {
		table.Close()
	}
	return err
}

// Play plays the run. If ctx ends first, the summary is of the games that finished.
func (r *Run) Play(ctx context.Context) (*Summary, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	if r.Records != "" {
		if err := os.MkdirAll(r.Records, 0o755); err != nil {
			return nil, err
		}
	}
	start := time.Now()
	shared := new(sharedWork)
	group, groupCtx := errgroup.WithContext(ctx)
	for range min(r.Workers, r.Games) {
		group.Go(func() error { return r.work(groupCtx, shared) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return r.summarize(&shared.totals, time.Since(start)), nil
}

// A sharedWork is what the workers share. Totals are whole numbers, so it does not
// matter who plays which game.
type sharedWork struct {
	claimed atomic.Int64
	mutex   sync.Mutex
	totals  totals
}

// chunkTime is how long a worker aims to play before it claims more games.
const chunkTime = 10 * time.Millisecond

func (r *Run) work(ctx context.Context, shared *sharedWork) error {
	table, err := NewTable(ctx, r.Rules, r.Lineup)
	if err != nil {
		return err
	}
	defer table.Close()
	for size := 1; ctx.Err() == nil; {
		first := int(shared.claimed.Add(int64(size))) - size
		if first >= r.Games {
			break
		}
		start := time.Now()
		var mine totals
		if err := r.playSome(table, first, min(first+size, r.Games), &mine); err != nil {
			return err
		}
		shared.mutex.Lock()
		shared.totals.merge(&mine)
		if r.Progress != nil {
			r.Progress(mine.games)
		}
		shared.mutex.Unlock()
		if time.Since(start) < chunkTime/2 {
			size *= 2
		} else {
			size = max(size*3/4, 1)
		}
	}
	return nil
}

func (r *Run) playSome(table *Table, first, end int, into *totals) error {
	for number := first; number < end; number++ {
		var o Outcome
		if r.Records == "" {
			o = table.Play(r.Seed, number)
		} else {
			outcome, written := table.Record(r.Seed, number)
			if o = outcome; !o.Abandoned {
				if err := save(r.RecordPath(r.Records, number+1), written); err != nil {
					return err
				}
			}
		}
		if o.Abandoned {
			break
		}
		into.add(table, number, o)
	}
	return nil
}

// RecordPath returns the file for a game, counted from 1.
func (r *Run) RecordPath(directory string, number int) string {
	return filepath.Join(directory, fmt.Sprintf("%s-%d.json", r.Rules.Game.Name, number))
}

// KeepFaults makes sure that each of a summary's faults has a record on disk: with
// the run's other records, or in a new temporary directory.
func (r *Run) KeepFaults(ctx context.Context, s *Summary) (err error) {
	if len(s.Faults) == 0 {
		return nil
	}
	directory := r.Records
	if directory == "" {
		if directory, err = os.MkdirTemp("", "lusory-faults-"); err != nil {
			return err
		}
	}
	table, err := NewTable(ctx, r.Rules, r.Lineup)
	if err != nil {
		return err
	}
	defer table.Close()
	for i := range s.Faults {
		fault := &s.Faults[i]
		fault.Record = r.RecordPath(directory, fault.Game)
		if r.Records == "" {
			_, written := table.Record(r.Seed, fault.Game-1)
			if err := save(fault.Record, written); err != nil {
				return err
			}
		}
	}
	return nil
}
