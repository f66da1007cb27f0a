package scheduler

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/store"
)

const (
	searchEvery       = 2 * time.Second        // for a study to lead
	renewEvery        = 400 * time.Millisecond // for a held study's lease and progress
	finalWriteTimeout = 5 * time.Second        // for the writes that follow a stop
)

// errLeaseLost ends a run whose study was cancelled, deleted or given to another.
var errLeaseLost = errors.New("the study was cancelled, or another process took it over")

// Serve leads open studies, the oldest first and one at a time, until ctx ends.
func (s *Scheduler) Serve(ctx context.Context) {
	for ctx.Err() == nil {
		led, err := s.leadNext(ctx)
		if err != nil && ctx.Err() == nil {
			s.Log.Warn("the lab cannot reach its studies", "cause", err)
		}
		if !led {
			select {
			case <-ctx.Done():
			case <-s.wake:
			case <-time.After(searchEvery):
			}
		}
	}
}

func (s *Scheduler) leadNext(ctx context.Context) (led bool, err error) {
	open, err := s.Store.OpenStudies(ctx)
	for _, row := range open {
		// A worker with other rules may not take over a study whose batches it refuses,
		// but a server that was upgraded must finish its own.
		if row.Holder != "" || s.sameBuildOnly && row.Program != s.program() {
			continue
		}
		submission, err := s.Submission(ctx, row.ID)
		switch {
		case errors.Is(err, studyfile.ErrNewer) || errors.Is(err, store.ErrNotFound):
			continue // a later release's study waits for that release
		case err != nil && !errors.As(err, new(Refusal)):
			return false, err
		case (err != nil || submission.Study.Prototype == "") && s.Games.InGo(row.Game) == nil:
			continue // another program's game
		}
		row.Holder = store.NewID()
		if err := s.Store.ClaimStudy(ctx, row.ID, row.Holder, s.program()); errors.Is(err, store.ErrNotFound) {
			continue
		} else if err != nil {
			return false, err
		}
		var plan *experiment.Plan
		if err == nil {
			plan, err = s.plan(row.ID, submission)
		}
		if err != nil {
			row.State, row.Outcome = store.StudyFailed, storable(err.Error())
			return false, s.Store.EndStudy(ctx, row, nil)
		}
		s.Log.Info("leading a study", "study", row.ID, "game", row.Game)
		if _, err := s.lead(ctx, row, plan, experiment.Runner{}); err != nil && ctx.Err() == nil {
			s.Log.Info("a study stopped", "study", row.ID, "cause", err)
			return false, nil
		}
		return true, nil
	}
	return false, err
}

// Run saves a study and leads it. If ctx ends, the study is cancelled; if the process
// dies, another carries on with it.
func (s *Scheduler) Run(ctx context.Context, submission Submission, runner experiment.Runner) (*report.Report, error) {
	holder := store.NewID()
	id, plan, err := s.add(ctx, submission, holder)
	if err != nil {
		return nil, err
	}
	return s.lead(ctx, store.Study{ID: id, Holder: holder, State: store.StudyCancelled}, plan, runner)
}

// lead runs a held study. If ctx ends, the study is left in the state that row has.
func (s *Scheduler) lead(ctx context.Context, row store.Study, plan *experiment.Plan, runner experiment.Runner) (*report.Report, error) {
	running, stop := context.WithCancelCause(ctx)
	var background sync.WaitGroup
	var progress atomic.Value
	progress.Store("{}")
	if row.Progress != "" {
		progress.Store(row.Progress)
	}
	onProgress := runner.Progress
	runner.Records, runner.Progress = true, func(p experiment.Progress) {
		text, _ := json.Marshal(p) // it is plain data
		if progress.Store(string(text)); onProgress != nil {
			onProgress(p)
		}
	}
	background.Go(func() {
		repeat(running, renewEvery, func() {
			if errors.Is(s.Store.RenewStudy(running, row.ID, row.Holder, progress.Load().(string)), store.ErrNotFound) {
				stop(errLeaseLost)
			}
		})
	})
	r, err := s.run(running, row.ID, plan, runner, stop)
	if running.Err() != nil && err != nil {
		err = context.Cause(running)
	}
	stop(nil)
	background.Wait()
	row.Progress = progress.Load().(string)
	if saveErr := s.saveOutcome(ctx, row, r, err); saveErr != nil && !errors.Is(saveErr, store.ErrNotFound) {
		return r, fmt.Errorf("saving the study: %w", saveErr)
	}
	return r, err
}

func (s *Scheduler) run(ctx context.Context, id string, plan *experiment.Plan, runner experiment.Runner, stop context.CancelCauseFunc) (r *report.Report, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			r, err = nil, fmt.Errorf("the lab failed: %v", cause)
		}
	}()
	if s.Pace != nil {
		if runner.Pace.MinutesAMove, runner.Pace.Games, err = s.Pace(ctx, s.Store, plan.Game().Name); err != nil && ctx.Err() == nil {
			s.Log.Warn("the playtests cannot be read, so lengths are in moves only", "cause", err)
		}
	}
	play := s.playHere
	runner.Workers, runner.Teacher = max(s.Workers, 1), s.Teacher
	if s.Store.Shared() {
		remote, err := s.dispatch(ctx, id)
		if err != nil {
			return nil, err
		}
		defer remote.close()
		play, runner.Workers = remote.play, maxInFlight
	}
	runner.Play = func(ctx context.Context, b batch.Batch) ([]batch.Totals, error) {
		key := store.Batch{Study: id, Number: b.Number, Hash: digest(s.program(), b)}
		packed, err := s.storedResult(ctx, key)
		if errors.Is(err, store.ErrNotFound) {
			packed, err = play(ctx, key, b)
		}
		if errors.Is(err, store.ErrNotFound) {
			stop(errLeaseLost)
		}
		if err != nil {
			return nil, err
		}
		var stored result
		if err := unpack(packed, &stored); err != nil {
			return nil, fmt.Errorf("the stored batch %d is damaged: %w", b.Number, err)
		}
		if stored.Error != "" {
			return nil, errors.New(stored.Error)
		}
		return stored.Totals, nil
	}
	return plan.Run(ctx, runner)
}

func (s *Scheduler) storedResult(ctx context.Context, key store.Batch) (packed []byte, err error) {
	err = s.retry(ctx, func() error { packed, err = s.Store.BatchResult(ctx, key); return err })
	return packed, err
}

func (s *Scheduler) saveOutcome(ctx context.Context, row store.Study, r *report.Report, cause error) (err error) {
	stopping := ctx.Err() != nil
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), finalWriteTimeout)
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
		if len(r.Steps) > 0 && r.Steps[0].Verdict != nil {
			row.Outcome = storable(r.Steps[0].Verdict.Text)
		}
	case errors.Is(cause, errLeaseLost):
		return s.Store.ReleaseStudy(ctx, row.ID, row.Holder, packed)
	case stopping && row.State == store.StudyOpen:
		return s.Store.ReleaseStudy(ctx, row.ID, row.Holder, nil)
	case !stopping:
		row.State, row.Outcome = store.StudyFailed, storable(cause.Error())
	}
	return s.Store.EndStudy(ctx, row, packed)
}

// retry tries a call to the database for up to two minutes, so that a study survives
// a restart of the database.
func (s *Scheduler) retry(ctx context.Context, call func() error) error {
	for tries := 1; ; tries++ {
		err := call()
		if err == nil || errors.Is(err, store.ErrNotFound) || tries == 120 {
			return err
		}
		if tries == 1 && ctx.Err() == nil {
			s.Log.Warn("the database does not answer, so the lab waits for it", "cause", err)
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
