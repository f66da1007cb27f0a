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

// A Watcher follows a table for one connection. Nothing is queued for it: it is told
// that there is news, and asks for all of it at once, so a slow one holds nobody up.
type Watcher struct {
	table   *live
	caller  Caller
	present bool
	news    chan struct{}

	version int // what it was last given
	seat    game.Seat
}

// Watch starts following a table. A present watcher shows as connected.
func (h *Hub) Watch(ctx context.Context, id string, c Caller, present bool) (w *Watcher, err error) {
	err = h.visit(ctx, id, c, func(t *live, who access) error {
		if who.yours == 0 && len(t.watchers) >= maxWatchers {
			return refuse(Limited, "this table has reached its limit of %d spectators", maxWatchers)
		}
		if err := t.lookElsewhere(ctx); err != nil {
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

func (t *live) wake() {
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
func (t *live) presence() (p store.Presence) {
	for _, w := range t.watchers {
		if !w.present {
			continue
		}
		seats := t.room.seatsWhere(func(c *chair) bool { return w.caller.holds(c.proof) })
		if p.Seats |= seats; seats == 0 {
			p.Spectators++
		}
	}
	return p
}

func (t *live) presenceChanged() {
	t.wake()
	t.publishPresence()
}

// publishPresence has the other servers told, soon, who is connected here.
func (t *live) publishPresence() {
	t.published = t.presence()
	if h := t.hub; h.store.Shared() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.arrivals[t] = true
		signal(h.arrived)
	}
}

// lookElsewhere finds who is connected through the other servers.
func (t *live) lookElsewhere(ctx context.Context) error {
	if !t.hub.store.Shared() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	glances, err := t.hub.store.Glances(ctx, t.hub.id, []string{t.id})
	if err == nil {
		t.seeElsewhere(glances[t.id].Elsewhere)
	}
	return err
}

func (t *live) seeElsewhere(p store.Presence) {
	if p != t.elsewhere {
		t.elsewhere = p
		t.wake()
	}
}
