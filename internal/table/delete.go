package table

import (
	"context"
	"errors"
	"time"

	"lusory.example/internal/store"
)

// Delete removes a table for its host.
func (h *Hub) Delete(ctx context.Context, id string, c Caller) error {
	if !store.IsID(id) {
		return ErrNoTable
	}
	// The owner needs no check, and so can delete a table that does not open.
	if !c.Owner {
		if err := h.visit(ctx, id, c, func(_ *liveTable, who access) error { return who.checkHost() }); err != nil {
			return err
		}
	}
	return h.remove(id, func() error { return h.store.DeleteTable(ctx, id) })
}

// remove deletes a table from the store, and then stops all work on it.
func (h *Hub) remove(id string, fromStore func() error) error {
	t := h.lock(id)
	defer t.mutex.Unlock()
	t.loaded = false
	err := fromStore()
	if errors.Is(err, store.ErrNotFound) {
		return ErrNoTable // the next sweep finds out what has become of it
	}
	if err == nil {
		t.drop()
		h.cancelReview(id)
	}
	return err
}

// expire deletes the visitors' tables that have not changed for Options.Expiry.
func (h *Hub) expire(ctx context.Context) error {
	since := time.Now().Add(-h.options.Expiry)
	for {
		ids, err := h.store.IdleVisitorTables(ctx, since, 100)
		for i := 0; err == nil && i < len(ids); i++ {
			err = h.remove(ids[i], func() error { return h.store.DeleteIdleTable(ctx, ids[i], since) })
			if errors.Is(err, ErrNoTable) {
				err = nil // it has just changed, or another server has deleted it
			}
		}
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return nil // the next run goes on
		}
		if err != nil || len(ids) == 0 {
			return err
		}
	}
}
