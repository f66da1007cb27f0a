package table

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"lusory.example/internal/store"
)

// tick is how often a server renews its lease, looks for tables without a holder,
// and checks for changes that it was not told of. Another server takes over within
// store.Lease and a tick.
const tick = time.Second

// crashFreeTime is how long a server must run before it clears the crash counts of its tables.
const crashFreeTime = time.Minute

func (h *Hub) startMaintenance() {
	h.repeat("tidying memory", min(tick, h.options.Idle), nil, h.sweep)
	h.once("deleting unused rules", h.store.DeleteUnusedRules)
	if h.options.Expiry > 0 {
		h.repeat("deleting expired tables", time.Minute, nil, h.expire)
	}
	started := time.Now()
	h.repeat("clearing crash counts", crashFreeTime, nil, func(ctx context.Context) error {
		if time.Since(started) < crashFreeTime/2 {
			return nil
		}
		return h.store.ClearCrashes(ctx, h.id)
	})
	if !h.store.Shared() {
		// Nobody else writes here, so the tables left by the last run are all there are.
		h.once("taking over tables", h.adopt)
		return
	}
	// Take the lease now, or other servers could take over the first tables that this one holds.
	_ = h.store.Renew(h.ctx, h.id) // a failure is repeated and logged below
	h.repeat("renewing the lease", tick, nil, func(ctx context.Context) error { return h.store.Renew(ctx, h.id) })
	h.repeat("taking over tables", tick, nil, h.adopt)
	h.repeat("catching up", tick, nil, h.pollStatuses)
	h.repeat("telling who is connected", tick, h.presenceSignal, h.publishPendingPresence)
	h.repeat("listening for changes", tick, nil, func(context.Context) error { return h.store.Listen(h.ctx, h.handleNotice) })
}

// repeat runs a task now, then after every pause or nudge. It logs when the task
// starts failing and when it works again.
func (h *Hub) repeat(name string, pause time.Duration, nudge <-chan struct{}, task func(context.Context) error) {
	h.spawn(func() {
		ticker := time.NewTicker(pause)
		defer ticker.Stop()
		for failing := false; ; {
			ctx, cancel := context.WithTimeout(h.ctx, 2*store.Lease)
			err := task(ctx)
			cancel()
			switch {
			case h.ctx.Err() != nil:
				return
			case err != nil && !failing:
				h.log.Warn("failed, and will keep trying", "task", name, "cause", err)
			case err == nil && failing:
				h.log.Info("works again", "task", name)
			}
			failing = err != nil
			select {
			case <-ticker.C:
			case <-nudge:
			case <-h.ctx.Done():
				return
			}
		}
	})
}

// once is repeat for a task that need only succeed once.
func (h *Hub) once(name string, task func(context.Context) error) {
	done := false
	h.repeat(name, tick, nil, func(ctx context.Context) (err error) {
		if !done {
			err = task(ctx)
			done = err == nil
		}
		return err
	})
}

// maintain runs work on a table if it is still in memory. It does not reset the idle time.
func (t *liveTable) maintain(work func() error) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.gone {
		return nil
	}
	if err := t.guard(work); !isRefusal(err) {
		return err
	}
	return nil
}

// sweep drops idle tables from memory. It also reloads those whose last change may not
// have been stored, since a bot may be due to move there.
func (h *Hub) sweep(ctx context.Context) error {
	for _, t := range h.inMemory() {
		err := t.maintain(func() error {
			// A table that found no room comes back only if it is wanted, since it may evict another.
			if t.refused {
				t.tableState = tableState{}
			}
			if !t.loaded && t.broken == nil && (!t.refused || t.holder == h.id || t.followed()) {
				return t.catchUp(ctx)
			}
			if len(t.watchers) == 0 && t.botJob == nil && time.Since(t.used) > h.idleLimit(t) {
				t.drop()
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (h *Hub) idleLimit(t *liveTable) time.Duration {
	if t.ended != 0 && t.checkpoints == nil {
		return h.options.Idle / 12
	}
	return h.options.Idle
}

func (h *Hub) adopt(ctx context.Context) error {
	held, err := h.store.Adopt(ctx, h.id)
	if err != nil {
		return err
	}
	for _, id := range held {
		t := h.lock(id)
		t.mutex.Unlock()
		err := t.maintain(func() error {
			err := t.ready(ctx, t.holder != h.id || t.botJob == nil)
			if refusedFor(err, Limited) {
				t.holder = h.id // so that the sweep keeps trying
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// followed reports whether a watcher or a bot job here needs to know of changes at once.
// Other tables catch up on their next request.
func (t *liveTable) followed() bool { return len(t.watchers) > 0 || t.botJob != nil }

func (h *Hub) handleNotice(notice store.Notice) {
	if notice.Version == store.Deleted {
		h.cancelReview(notice.Table)
	}
	h.mutex.Lock()
	t := h.tables[notice.Table]
	h.mutex.Unlock()
	if t == nil || notice.Version > 0 && int64(notice.Version) <= t.known.Load() {
		return
	}
	h.spawn(func() {
		// After a failure the next poll finds the change.
		_ = t.maintain(func() error {
			switch {
			case notice.Version == store.Deleted:
				return t.ready(h.ctx, true)
			case !t.followed():
				return nil
			case notice.Version == store.PresenceChanged:
				return t.loadRemotePresence(h.ctx)
			}
			return t.ready(h.ctx, notice.Version > t.version)
		})
	})
}

// pollStatuses finds the changes whose notifications were missed.
func (h *Hub) pollStatuses(ctx context.Context) error {
	var tables []*liveTable
	var ids []string
	for _, t := range h.inMemory() {
		t.mutex.Lock()
		if t.followed() {
			tables, ids = append(tables, t), append(ids, t.id)
		}
		t.mutex.Unlock()
	}
	if len(ids) == 0 {
		return nil
	}
	statuses, err := h.store.Statuses(ctx, h.id, ids)
	for i := 0; err == nil && i < len(tables); i++ {
		t := tables[i]
		err = t.maintain(func() error {
			status, exists := statuses[t.id]
			if exists && status.Remote != t.remote {
				// A notification may have brought something newer than the poll.
				if err := t.loadRemotePresence(ctx); err != nil {
					return err
				}
			}
			return t.ready(ctx, !exists || status.Version > t.version)
		})
	}
	return err
}

func (h *Hub) publishPendingPresence(ctx context.Context) error {
	h.mutex.Lock()
	tables := h.unpublished
	h.unpublished = map[*liveTable]bool{}
	h.mutex.Unlock()
	var group errgroup.Group
	group.SetLimit(64) // at once, so that they share commits
	for t := range tables {
		group.Go(func() error {
			t.mutex.Lock()
			here := t.presence()
			t.mutex.Unlock()
			err := h.store.SetPresence(ctx, t.id, h.id, here)
			if err != nil {
				h.mutex.Lock()
				defer h.mutex.Unlock()
				h.unpublished[t] = true
			}
			return err
		})
	}
	return group.Wait()
}
