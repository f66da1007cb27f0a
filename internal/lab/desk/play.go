package desk

import (
	"context"
	"time"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/store"
)

// A result is what is stored of a played batch.
type result struct {
	Sheets []batch.Sheet `json:"sheets"`
	Error  string        `json:"error,omitempty"` // it would be the same on any machine
}

// play plays a batch in this process, and returns its packed result.
func (d *Desk) play(ctx context.Context, b batch.Batch) ([]byte, error) {
	sheets, err := b.Play(ctx, d.Games, d.giveWay(ctx))
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return pack(result{Error: err.Error()})
	}
	return pack(result{Sheets: sheets})
}

func (d *Desk) playHere(ctx context.Context, key store.Batch, b batch.Batch) ([]byte, error) {
	packed, err := d.play(ctx, b)
	if err != nil {
		return nil, err
	}
	return packed, d.insist(ctx, func() error { return d.Store.PutBatch(ctx, key, nil, packed) })
}

// giveWay returns a pause that waits while the process is busy. A study still gets a
// short turn after each long wait, so that a busy server finishes it in the end.
func (d *Desk) giveWay(ctx context.Context) func() {
	if d.Busy == nil {
		return nil
	}
	const longestWait, turn = 500 * time.Millisecond, 25 * time.Millisecond
	var ours time.Time
	return func() {
		if !d.Busy() || time.Now().Before(ours) {
			return
		}
		for began := time.Now(); d.Busy() && ctx.Err() == nil; time.Sleep(2 * time.Millisecond) {
			if time.Since(began) > longestWait {
				ours = time.Now().Add(turn)
				return
			}
		}
	}
}
