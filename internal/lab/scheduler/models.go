package scheduler

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/model"
)

// holdModels stores the models that a study names, for whichever process comes to lead it.
func (s *Scheduler) holdModels(ctx context.Context, study string, files []string) error {
	for _, file := range files {
		if err := s.Store.HoldModel(ctx, study, model.ID(file), file); err != nil {
			return err
		}
	}
	return nil
}

// sharedModels are those that a study's leader has stored for the workers.
type sharedModels struct {
	mutex  sync.Mutex
	stored map[string]bool
}

// shareModels stores the models of a batch before any worker can get it.
func (d *dispatcher) shareModels(ctx context.Context, b batch.Batch) error {
	d.models.mutex.Lock()
	defer d.models.mutex.Unlock()
	for _, m := range b.Models() {
		if d.models.stored[m.ID] {
			continue
		}
		if err := d.retry(ctx, func() error { return d.Store.HoldModel(ctx, d.study, m.ID, m.File) }); err != nil {
			return err
		}
		d.models.stored[m.ID] = true
	}
	return nil
}

// fetchModels gives a stored batch the files of its models.
func (s *Scheduler) fetchModels(ctx context.Context, b batch.Batch) (err error) {
	for _, m := range b.Models() {
		if s.Teacher == nil {
			return errors.New("this process has no models")
		}
		if m.File, err = s.Teacher.File(ctx, m.ID); err != nil {
			return fmt.Errorf("model %s: %w", m.ID, err)
		}
	}
	return nil
}
