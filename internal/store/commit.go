package store

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	maxWritesPerCommit = 256
	commitTimeout      = 10 * time.Second
)

var errClosed = errors.New("the database is closed")

type statement struct {
	sql  string
	args []any
}

// A write is a list of statements that are applied together or not at all. The first is
// its guard: if that changes no row, the others do not run.
type write struct {
	statements []statement
	notice     Notice
	held       bool
	done       chan error
}

func (w *write) add(sql string, args ...any) {
	w.statements = append(w.statements, statement{sql, args})
}

// A committer does group commit: the writes that arrive during one sync to disk go into
// the next transaction together.
type committer struct {
	queue   chan *write
	stopped chan struct{}
	stop    func()
}

func startCommitter(e engine) *committer {
	// The queue has no buffer, so a write that was taken is always answered.
	c := &committer{queue: make(chan *write), stopped: make(chan struct{})}
	var running sync.WaitGroup
	running.Go(func() {
		for {
			select {
			case first := <-c.queue:
				c.commit(e, first)
			case <-c.stopped:
				return
			}
		}
	})
	c.stop = sync.OnceFunc(func() {
		close(c.stopped)
		running.Wait()
	})
	return c
}

func (c *committer) commit(e engine, first *write) {
	writes := []*write{first}
	for waiting := true; waiting && len(writes) < maxWritesPerCommit; {
		select {
		case w := <-c.queue:
			writes = append(writes, w)
		default:
			waiting = false
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
	defer cancel()
	err := e.commit(ctx, writes)
	for _, w := range writes {
		if err == nil && !w.held {
			w.done <- ErrConflict
		} else {
			w.done <- err
		}
	}
}

// do returns once a write is on disk, or with ErrConflict if its guard failed. After
// any other error the write may or may not have been stored.
func (c *committer) do(ctx context.Context, w *write) error {
	w.done = make(chan error, 1)
	select {
	case c.queue <- w:
		return <-w.done
	case <-c.stopped:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}
