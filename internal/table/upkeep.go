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

func (h *Hub) startUpkeep() {
	h.repeat("tidying memory", min(tick, h.options.Idle), nil, h.sweep)
	if !h.store.Shared() {
		// Nobody else writes here, so the tables left by the last run are all there are.
		adopted := false
		h.repeat("taking up tables", tick, nil, func(ctx context.Context) (err error) {
			if !adopted {
				err = h.adopt(ctx)
				adopted = err == nil
			}
			return err
		})
		return
	}
	// A table must not look abandoned between its first bot and the first renewal.
	_ = h.store.Renew(h.ctx, h.id) // a failure is repeated and logged below
	h.repeat("renewing the lease", tick, nil, func(ctx context.Context) error { return h.store.Renew(ctx, h.id) })
	h.repeat("taking up tables", tick, nil, h.adopt)
	h.repeat("catching up", tick, nil, h.glance)
	h.repeat("telling who is connected", tick, h.arrived, h.publishArrivals)
	h.repeat("listening for changes", tick, nil, func(context.Context) error { return h.store.Listen(h.ctx, h.hear) })
}

// repeat runs a chore now, then after every pause or nudge. It logs when the chore
// starts failing and when it works again.
func (h *Hub) repeat(name string, pause time.Duration, nudge <-chan struct{}, chore func(context.Context) error) {
	h.spawn(func() {
		ticker := time.NewTicker(pause)
		defer ticker.Stop()
		for failing := false; ; {
			ctx, cancel := context.WithTimeout(h.ctx, 2*store.Lease)
			err := chore(ctx)
			cancel()
			switch {
			case h.ctx.Err() != nil:
				return
			case err != nil && !failing:
				h.log.Warn("failed, and will keep trying", "chore", name, "cause", err)
			case err == nil && failing:
				h.log.Info("works again", "chore", name)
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

// tend runs work on a table that has not left memory, without counting as a use.
func (t *live) tend(work func() error) error {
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

// sweep lets idle tables go, and reads again those whose last change is in doubt,
// since a bot may be due there.
func (h *Hub) sweep(ctx context.Context) error {
	for _, t := range h.inMemory() {
		err := t.tend(func() error {
			if !t.loaded && t.broken == nil {
				return t.catchUp(ctx)
			}
			if len(t.watchers) == 0 && t.duty == nil && time.Since(t.used) > h.idleLimit(t) {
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

func (h *Hub) idleLimit(t *live) time.Duration {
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
		if err := t.tend(func() error { return t.ready(ctx, t.holder != h.id || t.duty == nil) }); err != nil {
			return err
		}
	}
	return nil
}

// followed reports whether anything here must hear of a change. Other tables catch
// up when they are next asked for.
func (t *live) followed() bool { return len(t.watchers) > 0 || t.duty != nil }

func (h *Hub) hear(notice store.Notice) {
	h.mutex.Lock()
	t := h.tables[notice.Table]
	h.mutex.Unlock()
	if t == nil || notice.Version > 0 && int64(notice.Version) <= t.known.Load() {
		return
	}
	h.spawn(func() {
		// After a failure the next glance finds the change.
		_ = t.tend(func() error {
			switch {
			case notice.Version == store.Deleted:
				return t.ready(h.ctx, true)
			case !t.followed():
				return nil
			case notice.Version == store.PresenceChanged:
				return t.lookElsewhere(h.ctx)
			}
			return t.ready(h.ctx, notice.Version > t.version)
		})
	})
}

// glance catches up on what no notification told.
func (h *Hub) glance(ctx context.Context) error {
	var tables []*live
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
	glances, err := h.store.Glances(ctx, h.id, ids)
	for i := 0; err == nil && i < len(tables); i++ {
		t := tables[i]
		err = t.tend(func() error {
			g, exists := glances[t.id]
			if exists && g.Elsewhere != t.elsewhere {
				// A notification may have brought something newer than the glance.
				if err := t.lookElsewhere(ctx); err != nil {
					return err
				}
			}
			return t.ready(ctx, !exists || g.Version > t.version)
		})
	}
	return err
}

func (h *Hub) publishArrivals(ctx context.Context) error {
	h.mutex.Lock()
	tables := h.arrivals
	h.arrivals = map[*live]bool{}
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
				h.arrivals[t] = true
			}
			return err
		})
	}
	return group.Wait()
}
