package scheduler

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/store"
)

const (
	maxInFlight = 256 // batches of one study that are with the workers at once
	maxAttempts = 5   // so that a batch that kills its worker does not kill them all for ever
	pollEvery   = 40 * time.Millisecond
)

// A dispatcher sends one study's batches to the workers, and waits for their results.
//
// River would rescue a dead worker's job only by its age, which cannot tell it from a
// slow one. So workers send a heartbeat for each batch, and a silent batch gets a new job.
type dispatcher struct {
	*Scheduler
	study   string
	client  *river.Client[pgx.Tx]
	close   func()
	mutex   sync.Mutex
	waiting map[int]chan store.BatchState
	models  sharedModels
}

func (s *Scheduler) dispatch(ctx context.Context, study string) (*dispatcher, error) {
	ctx, stop := context.WithCancel(ctx)
	client, err := s.connect(ctx, s.Workers)
	if err != nil {
		stop()
		return nil, err
	}
	d := &dispatcher{Scheduler: s, study: study, client: client, waiting: map[int]chan store.BatchState{}}
	d.models.stored = map[string]bool{}
	var poller sync.WaitGroup
	poller.Go(func() {
		began, heard := time.Now(), false
		repeat(ctx, pollEvery, func() {
			if heard = d.poll(ctx) || heard; !heard && s.Workers == 0 && time.Since(began) > s.WorkerTimeout/2 {
				heard = true
				s.Log.Warn(`no batch has come back yet: is "lusory worker" running on this database, from the same build?`, "program", s.program())
			}
		})
	})
	d.close = func() {
		stop()
		if poller.Wait(); s.Workers > 0 {
			<-client.Stopped()
		}
	}
	return d, nil
}

// poll sends each waiting batch its state, and reports whether any has finished.
func (d *dispatcher) poll(ctx context.Context) (finished bool) {
	d.mutex.Lock()
	waiting := maps.Clone(d.waiting)
	d.mutex.Unlock()
	if len(waiting) == 0 {
		return false
	}
	states, _ := d.Store.BatchStates(ctx, d.study, slices.Collect(maps.Keys(waiting))) // the next poll tries again
	for _, state := range states {
		finished = finished || state.Finished
		select {
		case waiting[state.Number] <- state:
		default:
		}
	}
	return finished
}

func (d *dispatcher) play(ctx context.Context, key store.Batch, b batch.Batch) ([]byte, error) {
	body, err := pack(b)
	if err == nil {
		err = d.shareModels(ctx, b)
	}
	if err != nil {
		return nil, err
	}
	for range maxAttempts {
		key.Ticket = store.NewID()
		var sent *rivertype.JobInsertResult
		err := d.retry(ctx, func() (err error) {
			if err = d.Store.PutBatch(ctx, key, body, nil); err == nil {
				sent, err = d.client.Insert(ctx, job{key}, &river.InsertOpts{Queue: d.queue(), MaxAttempts: 1})
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		finished, err := d.await(ctx, key.Number, sent.Job.ID)
		if err != nil {
			return nil, err
		}
		if finished {
			return d.storedResult(ctx, key)
		}
		d.Log.Warn("a worker fell silent, so its batch is played again", "study", d.study, "batch", key.Number)
		_, _ = d.client.JobCancel(ctx, sent.Job.ID) // only for tidiness: the next attempt replaces its ticket
	}
	return nil, fmt.Errorf("batch %d was lost by %d workers in turn: their logs may say why", key.Number, maxAttempts)
}

// await waits until a batch is finished, or its job is lost.
func (d *dispatcher) await(ctx context.Context, number int, id int64) (finished bool, err error) {
	states := make(chan store.BatchState, 1)
	d.mutex.Lock()
	d.waiting[number] = states
	d.mutex.Unlock()
	defer func() {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		delete(d.waiting, number)
	}()
	// A job that waited long in the queue is silent too, just as a worker takes it up.
	// So it is lost only if it has left the queue at two checks in a row.
	var looked time.Time
	suspect := false
	for {
		select {
		case <-ctx.Done():
			return false, ctx.Err()
		case state := <-states:
			switch {
			case state.Finished:
				return true, nil
			case state.Silence < d.WorkerTimeout.Milliseconds():
				suspect = false
			case time.Since(looked) > d.WorkerTimeout/3:
				taken := d.taken(ctx, id)
				if taken && suspect {
					return false, nil
				}
				suspect, looked = taken, time.Now()
			}
		}
	}
}

// taken reports whether a job is known to have left the queue.
func (d *dispatcher) taken(ctx context.Context, id int64) bool {
	row, err := d.client.JobGet(ctx, id)
	if err != nil {
		return errors.Is(err, rivertype.ErrNotFound)
	}
	return row.State != rivertype.JobStateAvailable && row.State != rivertype.JobStateScheduled
}
