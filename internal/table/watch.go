package table

import (
	"context"
	"slices"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/store"
)

// maxWatchers is the most connections to one table through one server, besides
// those of its players.
const maxWatchers = 200

// A Watcher follows a table for one connection. No messages are queued for it. It gets a
// signal and then asks for the latest state, so a slow connection delays nobody.
type Watcher struct {
	table   *liveTable
	caller  Caller
	present bool
	news    chan struct{}

	version int // what it was last given
	seat    game.Seat
}

// Watch starts following a table. A present watcher shows as connected.
func (h *Hub) Watch(ctx context.Context, id string, c Caller, present bool) (w *Watcher, err error) {
	err = h.visit(ctx, id, c, func(t *liveTable, who access) error {
		if who.yours == 0 && len(t.watchers) >= maxWatchers {
			return refuse(Limited, "this table has reached its limit of %d spectators", maxWatchers)
		}
		if err := t.loadRemotePresence(ctx); err != nil {
			return err
		}
		w = &Watcher{table: t, caller: c, present: present, news: make(chan struct{}, 1), version: c.since(who), seat: who.seat}
		t.watchers = append(t.watchers, w)
		if present {
			t.presenceChanged()
		}
		return nil
	})
	return w, err
}

// News receives when there may be something new.
func (w *Watcher) News() <-chan struct{} { return w.news }

// Next returns the table, without what the watcher has already been given.
func (w *Watcher) Next(ctx context.Context) (view api.Table, err error) {
	t := w.table
	t.mutex.Lock()
	defer t.mutex.Unlock()
	err = t.guard(func() error {
		if err := t.ready(ctx, false); err != nil {
			return err
		}
		select {
		case <-w.news:
		default:
		}
		who, err := t.access(w.caller)
		if err != nil {
			return refuse(Unauthorized, "that seat is no longer yours")
		}
		if who.seat != w.seat {
			w.version = 0
		}
		view = t.view(who, w.version)
		w.version, w.seat = view.Version, who.seat
		return nil
	})
	return view, err
}

// Close stops following.
func (w *Watcher) Close() {
	t := w.table
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.watchers = slices.DeleteFunc(t.watchers, func(other *Watcher) bool { return other == w })
	t.used = time.Now()
	if w.present {
		t.presenceChanged()
	}
}

func (t *liveTable) wake() {
	for _, w := range t.watchers {
		signal(w.news)
	}
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// presence returns who is connected through this server.
func (t *liveTable) presence() (p store.Presence) {
	for _, w := range t.watchers {
		if !w.present {
			continue
		}
		seats := t.room.seatsWhere(func(c *seatState) bool { return w.caller.holds(c.credentials) })
		if p.Seats |= seats; seats == 0 {
			p.Spectators++
		}
	}
	return p
}

func (t *liveTable) presenceChanged() {
	t.wake()
	t.publishPresence()
}

// publishPresence schedules an update that tells the other servers who is connected here.
func (t *liveTable) publishPresence() {
	t.published = t.presence()
	if h := t.hub; h.store.Shared() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.unpublished[t] = true
		signal(h.presenceSignal)
	}
}

// loadRemotePresence finds who is connected through the other servers.
func (t *liveTable) loadRemotePresence(ctx context.Context) error {
	if !t.hub.store.Shared() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	statuses, err := t.hub.store.Statuses(ctx, t.hub.id, []string{t.id})
	if err == nil {
		t.setRemotePresence(statuses[t.id].Remote)
	}
	return err
}

func (t *liveTable) setRemotePresence(p store.Presence) {
	if p != t.remote {
		t.remote = p
		t.wake()
	}
}
