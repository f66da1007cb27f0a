package desk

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

// A job is a batch's number in River. The batch itself is in the store.
type job struct{ store.Batch }

func (job) Kind() string { return "lusory_batch" }

// queue is where this program's jobs go. A worker takes from its own queue alone, and
// so never plays a batch that was meant for other rules or bots.
func (d *Desk) queue() string { return "lab-" + d.program() }

// connect brings River's tables up to date, and returns a client that plays that many
// batches at once, until ctx ends.
func (d *Desk) connect(ctx context.Context, workers int) (*river.Client[pgx.Tx], error) {
	driver := riverpgxv5.New(d.Store.Pool())
	log := slog.New(warningsOnly{d.Log.Handler()})
	if err := d.migrate(ctx, driver, log); err != nil {
		return nil, fmt.Errorf("preparing the queue of batches: %w", err)
	}
	config := &river.Config{
		Logger: log, JobTimeout: -1, FetchCooldown: 2 * time.Millisecond, FetchPollInterval: 500 * time.Millisecond,
		CompletedJobRetentionPeriod: time.Hour,
	}
	if workers == 0 {
		return river.NewClient(driver, config)
	}
	config.Queues, config.Workers = map[string]river.QueueConfig{d.queue(): {MaxWorkers: workers}}, river.NewWorkers()
	river.AddWorker(config.Workers, river.WorkFunc(func(ctx context.Context, j *river.Job[job]) error {
		err := d.work(ctx, j.Args.Batch)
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

func (d *Desk) migrate(ctx context.Context, driver *riverpgxv5.Driver, log *slog.Logger) error {
	// Processes that start together take turns. The lock ends with the connection.
	conn, err := pgx.ConnectConfig(ctx, d.Store.Pool().Config().ConnConfig)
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

// work plays one batch, and says all the while that it is still at it.
func (d *Desk) work(ctx context.Context, key store.Batch) error {
	body, err := d.Store.TouchBatch(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	var b batch.Batch
	if err == nil {
		err = unpack(body, &b)
	}
	if err != nil {
		return err
	}
	if digest(d.program(), b) != key.Hash {
		return river.JobCancel(errors.New("the batch was made for other rules or bots"))
	}
	playing, stop := context.WithCancel(ctx)
	var heart sync.WaitGroup
	defer heart.Wait()
	defer stop()
	heart.Go(func() {
		repeat(playing, d.Patience/5, func() {
			if _, err := d.Store.TouchBatch(playing, key); errors.Is(err, store.ErrNotFound) {
				stop()
			}
		})
	})
	packed, err := d.play(playing, b)
	if err != nil {
		if playing.Err() != nil {
			return nil // nobody wants it any more
		}
		return err
	}
	d.Log.Debug("played a batch", "study", key.Study, "batch", key.Number)
	return d.insist(ctx, func() error { return d.Store.FinishBatch(ctx, key, packed) })
}

// Work plays batches until ctx ends. It also leads any study whose leader has died.
func (d *Desk) Work(ctx context.Context) error {
	if !d.Store.Shared() {
		return errors.New("workers share a PostgreSQL database: give --db postgres://…")
	}
	client, err := d.connect(ctx, d.Workers)
	if err != nil {
		return err
	}
	d.Log.Info("waiting for batches", "workers", d.Workers, "program", d.program())
	leader := New(d.Config)
	leader.Workers, leader.onlyOurs = 0, true
	var helpers sync.WaitGroup
	helpers.Go(func() { leader.Serve(ctx) })
	var refused map[string]bool
	repeat(ctx, lookEvery, func() { refused = d.explainRefusals(ctx, refused) })
	helpers.Wait()
	<-client.Stopped()
	return nil
}

// explainRefusals says once for each study why this worker leaves it alone.
func (d *Desk) explainRefusals(ctx context.Context, told map[string]bool) map[string]bool {
	open, err := d.Store.OpenStudies(ctx)
	if err != nil {
		return told
	}
	refused := map[string]bool{}
	for _, row := range open {
		if row.Program == "" || row.Program == d.program() {
			continue
		}
		if refused[row.ID] = true; !told[row.ID] {
			d.Log.Warn("refusing a study's batches: it was made with other rules or bots, so run the same build here",
				"study", row.ID, "theirs", row.Program, "ours", d.program())
		}
	}
	return refused
}
