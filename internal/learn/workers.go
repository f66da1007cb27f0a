package learn

import (
	"context"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each runs jobs on some workers, and turns a game's panic into an error. The jobs start in
// the order of their numbers.
func Each(ctx context.Context, workers, jobs int, do func(worker, job int)) error {
	var next atomic.Int64
	group, running := errgroup.WithContext(ctx)
	for worker := range workers {
		group.Go(func() (err error) {
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("a game failed: %v", cause)
				}
			}()
			for job := int(next.Add(1)) - 1; job < jobs && running.Err() == nil; job = int(next.Add(1)) - 1 {
				do(worker, job)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
