package scheduler

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/store"
)

// A job is what River, the job queue, holds of a batch: its key. The batch itself is in the store.
type job struct{ store.Batch }

func (job) Kind() string { return "lusory_batch" }

// queue is where this program's jobs go. A worker takes from its own queue alone, and
// so never plays a batch that was meant for other rules or bots.
func (s *Scheduler) queue() string { return "lab-" + s.program() }

// connect brings River's tables up to date, and returns a client that plays that many
// batches at once, until ctx ends.
func (s *Scheduler) connect(ctx context.Context, workers int) (*river.Client[pgx.Tx], error) {
	driver := riverpgxv5.New(s.Store.Pool())
	log := slog.New(warningsOnly{s.Log.Handler()})
	if err := s.migrate(ctx, driver, log); err != nil {
		return nil, fmt.Errorf("preparing the queue of batches: %w", err)
	}
	config := &river.Config{
		Logger: log, JobTimeout: -1, FetchCooldown: 2 * time.Millisecond, FetchPollInterval: 500 * time.Millisecond,
		CompletedJobRetentionPeriod: time.Hour,
	}
	if workers == 0 {
		return river.NewClient(driver, config)
	}
	config.Queues, config.Workers = map[string]river.QueueConfig{s.queue(): {MaxWorkers: workers}}, river.NewWorkers()
	river.AddWorker(config.Workers, river.WorkFunc(func(ctx context.Context, j *river.Job[job]) error {
		err := s.work(ctx, j.Args.Batch)
		if ctx.Err() != nil {
			return river.JobSnooze(0) // this process is stopping, so another may have it at once
		}
		return err
	}))
	client, err := river.NewClient(driver, config)
	if err != nil {
		return nil, err
	}
	return client, client.Start(ctx)
}

func (s *Scheduler) migrate(ctx context.Context, driver *riverpgxv5.Driver, log *slog.Logger) error {
	// Processes that start together take turns. The lock ends with the connection.
	conn, err := pgx.ConnectConfig(ctx, s.Store.Pool().Config().ConnConfig)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(context.WithoutCancel(ctx)) }()
	if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock(hashtext('lusory river ' || current_schema()))`); err != nil {
		return err
	}
	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: log})
	if err == nil {
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	return err
}

// warningsOnly keeps River's routine messages out of the log.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}

// work plays one batch, and sends a heartbeat while it does.
func (s *Scheduler) work(ctx context.Context, key store.Batch) error {
	body, err := s.Store.TouchBatch(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	var b batch.Batch
	if err == nil {
		err = unpack(body, &b)
	}
	if err == nil {
		err = s.fetchModels(ctx, b)
	}
	if err != nil {
		return err
	}
	if digest(s.program(), b) != key.Hash {
		return river.JobCancel(errors.New("the batch was made for other rules or bots"))
	}
	playing, stop := context.WithCancel(ctx)
	var heartbeat sync.WaitGroup
	defer heartbeat.Wait()
	defer stop()
	heartbeat.Go(func() {
		repeat(playing, s.WorkerTimeout/5, func() {
			if _, err := s.Store.TouchBatch(playing, key); errors.Is(err, store.ErrNotFound) {
				stop()
			}
		})
	})
	packed, err := s.play(playing, b)
	if err != nil {
		if playing.Err() != nil {
			return nil // nobody wants it any more
		}
		return err
	}
	s.Log.Debug("played a batch", "study", key.Study, "batch", key.Number)
	return s.retry(ctx, func() error { return s.Store.FinishBatch(ctx, key, packed) })
}

// Work plays batches until ctx ends. It also leads any study whose leader has died.
func (s *Scheduler) Work(ctx context.Context) error {
	if !s.Store.Shared() {
		return errors.New("workers share a PostgreSQL database: give --db postgres://…")
	}
	client, err := s.connect(ctx, s.Workers)
	if err != nil {
		return err
	}
	s.Log.Info("waiting for batches", "workers", s.Workers, "program", s.program())
	leader := New(s.Config)
	leader.Workers, leader.sameBuildOnly = 0, true
	var background sync.WaitGroup
	background.Go(func() { leader.Serve(ctx) })
	var refused map[string]bool
	repeat(ctx, searchEvery, func() { refused = s.explainRefusals(ctx, refused) })
	background.Wait()
	<-client.Stopped()
	return nil
}

// explainRefusals says once for each study why this worker leaves it alone.
func (s *Scheduler) explainRefusals(ctx context.Context, told map[string]bool) map[string]bool {
	open, err := s.Store.OpenStudies(ctx)
	if err != nil {
		return told
	}
	refused := map[string]bool{}
	for _, row := range open {
		if row.Program == "" || row.Program == s.program() {
			continue
		}
		if refused[row.ID] = true; !told[row.ID] {
			s.Log.Warn("refusing a study's batches: it was made with other rules or bots, so run the same build here",
				"study", row.ID, "theirs", row.Program, "ours", s.program())
		}
	}
	return refused
}
