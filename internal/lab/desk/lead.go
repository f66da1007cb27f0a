package desk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"lusory.example/internal/lab"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/store"
)

const (
	lookEvery  = 2 * time.Second        // for a study to lead
	renewEvery = 400 * time.Millisecond // a held study's lease and progress
	lastWords  = 5 * time.Second        // for the writes that follow a stop
)

// errTakenAway ends a run whose study was cancelled, deleted or given to another.
var errTakenAway = errors.New("the study was cancelled, or another process took it over")

// Serve leads open studies, the oldest first and one at a time, until ctx ends.
func (d *Desk) Serve(ctx context.Context) {
	for ctx.Err() == nil {
		led, err := d.leadNext(ctx)
		if err != nil && ctx.Err() == nil {
			d.Log.Warn("the lab cannot reach its studies", "cause", err)
		}
		if !led {
			select {
			case <-ctx.Done():
			case <-d.wake:
			case <-time.After(lookEvery):
			}
		}
	}
}

func (d *Desk) leadNext(ctx context.Context) (led bool, err error) {
	open, err := d.Store.OpenStudies(ctx)
	for _, row := range open {
		// A worker with other rules may not take over a study whose batches it refuses,
		// but a server that was upgraded must finish its own.
		if _, err := d.Games.Find(row.Game); err != nil || row.Holder != "" || d.onlyOurs && row.Program != d.program() {
			continue
		}
		order, err := d.Order(ctx, row.ID)
		switch {
		case errors.Is(err, lab.ErrNewer) || errors.Is(err, store.ErrNotFound):
			continue // a later release's study waits for that release
		case err != nil && !errors.As(err, new(Refusal)):
			return false, err
		}
		row.Holder = store.NewID()
		if err := d.Store.ClaimStudy(ctx, row.ID, row.Holder, d.program()); errors.Is(err, store.ErrNotFound) {
			continue
		} else if err != nil {
			return false, err
		}
		var plan *lab.Plan
		if err == nil {
			plan, err = d.plan(row.ID, order)
		}
		if err != nil {
			row.State, row.Outcome = store.StudyFailed, storable(err.Error())
			return false, d.Store.EndStudy(ctx, row, nil)
		}
		d.Log.Info("leading a study", "study", row.ID, "game", row.Game)
		if _, err := d.lead(ctx, row, plan, lab.Runner{}); err != nil && ctx.Err() == nil {
			d.Log.Info("a study stopped", "study", row.ID, "cause", err)
			return false, nil
		}
		return true, nil
	}
	return false, err
}

// Run saves a study and leads it. If ctx ends, the study is cancelled; if the process
// dies, another carries on with it.
func (d *Desk) Run(ctx context.Context, order Order, runner lab.Runner) (*report.Report, error) {
	holder := store.NewID()
	id, plan, err := d.add(ctx, order, holder)
	if err != nil {
		return nil, err
	}
	return d.lead(ctx, store.Study{ID: id, Holder: holder, State: store.StudyCancelled}, plan, runner)
}

// lead runs a held study. The row's state is what it is left in if ctx ends.
func (d *Desk) lead(ctx context.Context, row store.Study, plan *lab.Plan, runner lab.Runner) (*report.Report, error) {
	running, stop := context.WithCancelCause(ctx)
	var helpers sync.WaitGroup
	var progress atomic.Value
	progress.Store("{}")
	if row.Progress != "" {
		progress.Store(row.Progress)
	}
	tell := runner.Progress
	runner.Records, runner.Progress = true, func(p lab.Progress) {
		text, _ := json.Marshal(p) // it is plain data
		if progress.Store(string(text)); tell != nil {
			tell(p)
		}
	}
	helpers.Go(func() {
		repeat(running, renewEvery, func() {
			if errors.Is(d.Store.RenewStudy(running, row.ID, row.Holder, progress.Load().(string)), store.ErrNotFound) {
				stop(errTakenAway)
			}
		})
	})
	r, err := d.run(running, row.ID, plan, runner, stop)
	if running.Err() != nil && err != nil {
		err = context.Cause(running)
	}
	stop(nil)
	helpers.Wait()
	row.Progress = progress.Load().(string)
	if saveErr := d.conclude(ctx, row, r, err); saveErr != nil && !errors.Is(saveErr, store.ErrNotFound) {
		return r, fmt.Errorf("saving the study: %w", saveErr)
	}
	return r, err
}

func (d *Desk) run(ctx context.Context, id string, plan *lab.Plan, runner lab.Runner, stop context.CancelCauseFunc) (r *report.Report, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			r, err = nil, fmt.Errorf("the lab failed: %v", cause)
		}
	}()
	play := d.playHere
	runner.Workers = max(d.Workers, 1)
	if d.Store.Shared() {
		remote, err := d.dispatch(ctx, id)
		if err != nil {
			return nil, err
		}
		defer remote.close()
		play, runner.Workers = remote.play, mostAway
	}
	runner.Play = func(ctx context.Context, b batch.Batch) ([]batch.Sheet, error) {
		key := store.Batch{Study: id, Number: b.Number, Hash: digest(d.program(), b)}
		packed, err := d.storedResult(ctx, key)
		if errors.Is(err, store.ErrNotFound) {
			packed, err = play(ctx, key, b)
		}
		if errors.Is(err, store.ErrNotFound) {
			stop(errTakenAway)
		}
		if err != nil {
			return nil, err
		}
		var came result
		if err := unpack(packed, &came); err != nil {
			return nil, fmt.Errorf("the stored batch %d is damaged: %w", b.Number, err)
		}
		if came.Error != "" {
			return nil, errors.New(came.Error)
		}
		return came.Sheets, nil
	}
	return plan.Run(ctx, runner)
}

func (d *Desk) storedResult(ctx context.Context, key store.Batch) (packed []byte, err error) {
	err = d.insist(ctx, func() error { packed, err = d.Store.BatchResult(ctx, key); return err })
	return packed, err
}

func (d *Desk) conclude(ctx context.Context, row store.Study, r *report.Report, cause error) (err error) {
	stopping := ctx.Err() != nil
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastWords)
	defer cancel()
	var packed []byte
	if r != nil && len(r.Steps) > 0 {
		if packed, err = pack(r); err != nil {
			cause = err
		}
	}
	switch {
	case cause == nil:
		if row.State = store.StudyDone; len(r.Findings) > 0 {
			row.Outcome = storable(r.Findings[0])
		}
	case errors.Is(cause, errTakenAway):
		return d.Store.ReleaseStudy(ctx, row.ID, row.Holder, packed)
	case stopping && row.State == store.StudyOpen:
		return d.Store.ReleaseStudy(ctx, row.ID, row.Holder, nil)
	case !stopping:
		row.State, row.Outcome = store.StudyFailed, storable(cause.Error())
	}
	return d.Store.EndStudy(ctx, row, packed)
}

// insist tries a call to the database for up to two minutes, so that a study outlasts
// its restart.
func (d *Desk) insist(ctx context.Context, call func() error) error {
	for tries := 1; ; tries++ {
		err := call()
		if err == nil || errors.Is(err, store.ErrNotFound) || tries == 120 {
			return err
		}
		if tries == 1 && ctx.Err() == nil {
			d.Log.Warn("the database does not answer, so the lab waits for it", "cause", err)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
}

// repeat calls do at intervals until ctx ends.
func repeat(ctx context.Context, every time.Duration, do func()) {
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			do()
		}
	}
}
