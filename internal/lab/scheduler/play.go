package scheduler

import (
	"context"
	"time"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/store"
)

// A result is what is stored of a played batch.
type result struct {
	Totals []batch.Totals `json:"sheets"`
	Error  string         `json:"error,omitempty"` // it would be the same on any machine
}

// play plays a batch in this process, and returns its packed result.
func (s *Scheduler) play(ctx context.Context, b batch.Batch) ([]byte, error) {
	g, err := s.Games.Resolve(b.Game, b.Source)
	if err != nil {
		return pack(result{Error: err.Error()})
	}
	totals, err := b.Play(ctx, g, s.yieldWhenBusy(ctx))
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return pack(result{Error: err.Error()})
	}
	return pack(result{Totals: totals})
}

func (s *Scheduler) playHere(ctx context.Context, key store.Batch, b batch.Batch) ([]byte, error) {
	packed, err := s.play(ctx, b)
	if err != nil {
		return nil, err
	}
	return packed, s.retry(ctx, func() error { return s.Store.PutBatch(ctx, key, nil, packed) })
}

// yieldWhenBusy returns a function that waits while the process is busy. A study still gets a
// short turn after each long wait, so that a busy server finishes it in the end.
func (s *Scheduler) yieldWhenBusy(ctx context.Context) func() {
	if s.Busy == nil {
		return nil
	}
	const longestWait, turn = 500 * time.Millisecond, 25 * time.Millisecond
	var ours time.Time
	return func() {
		if !s.Busy() || time.Now().Before(ours) {
			return
		}
		for began := time.Now(); s.Busy() && ctx.Err() == nil; time.Sleep(2 * time.Millisecond) {
			if time.Since(began) > longestWait {
				ours = time.Now().Add(turn)
				return
			}
		}
	}
}
