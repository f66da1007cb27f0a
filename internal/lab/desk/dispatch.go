package desk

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
	mostAway  = 256 // batches of one study that are with the workers at once
	mostTries = 5   // so that a batch that kills its worker does not kill them all for ever
	pollEvery = 40 * time.Millisecond
)

// A dispatcher sends one study's batches to the workers, and waits for their results.
//
// River would rescue a dead worker's job only by its age, which cannot tell it from a
// slow one. So workers keep touching their batches, and a silent batch gets a new job.
type dispatcher struct {
	*Desk
	study   string
	client  *river.Client[pgx.Tx]
	close   func()
	mutex   sync.Mutex
	waiting map[int]chan store.BatchState
}

func (d *Desk) dispatch(ctx context.Context, study string) (*dispatcher, error) {
	ctx, stop := context.WithCancel(ctx)
	client, err := d.connect(ctx, d.Workers)
	if err != nil {
		stop()
		return nil, err
	}
	p := &dispatcher{Desk: d, study: study, client: client, waiting: map[int]chan store.BatchState{}}
	var poller sync.WaitGroup
	poller.Go(func() {
		began, heard := time.Now(), false
		repeat(ctx, pollEvery, func() {
			if heard = p.poll(ctx) || heard; !heard && d.Workers == 0 && time.Since(began) > d.Patience/2 {
				heard = true
				d.Log.Warn(`no batch has come back yet: is "lusory worker" running on this database, from the same build?`, "program", d.program())
			}
		})
	})
	p.close = func() {
		stop()
		if poller.Wait(); d.Workers > 0 {
			<-client.Stopped()
		}
	}
	return p, nil
}

// poll tells each waiting batch how it stands, and reports whether any has finished.
func (p *dispatcher) poll(ctx context.Context) (finished bool) {
	p.mutex.Lock()
	waiting := maps.Clone(p.waiting)
	p.mutex.Unlock()
	if len(waiting) == 0 {
		return false
	}
	states, _ := p.Store.BatchStates(ctx, p.study, slices.Collect(maps.Keys(waiting))) // the next poll tries again
	for _, state := range states {
		finished = finished || state.Finished
		select {
		case waiting[state.Number] <- state:
		default:
		}
	}
	return finished
}

func (p *dispatcher) play(ctx context.Context, key store.Batch, b batch.Batch) ([]byte, error) {
	body, err := pack(b)
	if err != nil {
		return nil, err
	}
	for range mostTries {
		key.Ticket = store.NewID()
		var sent *rivertype.JobInsertResult
		err := p.insist(ctx, func() (err error) {
			if err = p.Store.PutBatch(ctx, key, body, nil); err == nil {
				sent, err = p.client.Insert(ctx, job{key}, &river.InsertOpts{Queue: p.queue(), MaxAttempts: 1})
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		finished, err := p.await(ctx, key.Number, sent.Job.ID)
		if err != nil {
			return nil, err
		}
		if finished {
			return p.storedResult(ctx, key)
		}
		p.Log.Warn("a worker fell silent, so its batch is played again", "study", p.study, "batch", key.Number)
		_, _ = p.client.JobCancel(ctx, sent.Job.ID) // only for tidiness: its ticket is about to lapse
	}
	return nil, fmt.Errorf("batch %d was lost by %d workers in turn: their logs may say why", key.Number, mostTries)
}

// await waits until a batch is finished, or its job is lost.
func (p *dispatcher) await(ctx context.Context, number int, id int64) (finished bool, err error) {
	states := make(chan store.BatchState, 1)
	p.mutex.Lock()
	p.waiting[number] = states
	p.mutex.Unlock()
	defer func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		delete(p.waiting, number)
	}()
	// A job that waited long in the queue is silent too, just as a worker takes it up.
	// So it is lost only if it has left the queue at two looks in a row.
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
			case state.Silence < p.Patience.Milliseconds():
				suspect = false
			case time.Since(looked) > p.Patience/3:
				taken := p.taken(ctx, id)
				if taken && suspect {
					return false, nil
				}
				suspect, looked = taken, time.Now()
			}
		}
	}
}

// taken reports whether a job is known to have left the queue.
func (p *dispatcher) taken(ctx context.Context, id int64) bool {
	row, err := p.client.JobGet(ctx, id)
	if err != nil {
		return errors.Is(err, rivertype.ErrNotFound)
	}
	return row.State != rivertype.JobStateAvailable && row.State != rivertype.JobStateScheduled
}
