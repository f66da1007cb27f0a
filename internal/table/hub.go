// Package table runs live tables: their seats, turns, bots and clocks.
//
// A table is a journal of entries in the store. A Hub keeps the tables in use in
// memory, and appends an entry before it tells anyone of the change. Several hubs
// may share one PostgreSQL: the database decides between their entries.
package table

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/store"
)

// The defaults of Options.
const (
	DefaultPace        = 700 * time.Millisecond
	DefaultMaxThinking = 16
	DefaultMaxReviews  = 2
	defaultIdle        = time.Minute
)

// Options are a hub's settings. A zero value means the default, except for Pace.
type Options struct {
	Pace        time.Duration // of the bots at a new table
	MaxThinking int           // long searches at once
	MaxReviews  int
	Idle        time.Duration // after which an unused table leaves memory
	Log         *slog.Logger
}

// A Hub is one server's tables. It is safe for concurrent use.
type Hub struct {
	id      string
	games   record.Catalog
	store   *store.Store
	options Options
	log     *slog.Logger

	// Tests replace these.
	maxMoves, maxChanges int
	newBot               func(level string, rules *game.Ruleset) (thinker, error)

	ctx        context.Context // ends when the hub closes
	cancel     context.CancelFunc
	background sync.WaitGroup

	searches chan struct{} // one token for each long search under way
	thinking atomic.Int64
	moves    atomic.Int64
	halts    atomic.Int64

	mutex    sync.Mutex
	closed   bool
	tables   map[string]*live
	rulesets map[string]*ruleset
	reviews  map[string]*reviewJob
	arrivals map[*live]bool // tables whose presence the other servers have yet to hear of
	arrived  chan struct{}
}

// NewHub starts a hub, which takes up the tables that wait for a bot or a clock.
func NewHub(games record.Catalog, db *store.Store, options Options) *Hub {
	options.MaxThinking = cmp.Or(options.MaxThinking, DefaultMaxThinking)
	options.MaxReviews = cmp.Or(options.MaxReviews, DefaultMaxReviews)
	options.Idle = cmp.Or(options.Idle, defaultIdle)
	h := &Hub{
		id: store.NewID(), games: games, store: db, options: options,
		maxMoves: maxMoves, maxChanges: maxChanges, newBot: newBot,
		log:      cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		searches: make(chan struct{}, options.MaxThinking),
		tables:   map[string]*live{}, rulesets: map[string]*ruleset{}, reviews: map[string]*reviewJob{},
		arrivals: map[*live]bool{}, arrived: make(chan struct{}, 1),
	}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	h.startUpkeep()
	return h
}

// Close stops the bots and reviews, and lets other servers take the tables at once.
func (h *Hub) Close() {
	h.mutex.Lock()
	h.closed = true
	h.mutex.Unlock()
	h.cancel()
	h.background.Wait()
	if h.store.Shared() {
		ctx, cancel := context.WithTimeout(context.Background(), store.Lease)
		defer cancel()
		if err := h.store.Leave(ctx, h.id); err != nil {
			h.log.Warn("the lease is left to run out", "cause", err)
		}
	}
}

// spawn runs work in the background, unless the hub has closed.
func (h *Hub) spawn(work func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !h.closed {
		h.background.Go(work)
	}
}

// Stats are a hub's load.
type Stats struct {
	Tables, Thinking, Reviews int
	Moves, Halts              int64 // since it started
}

// Stats returns the hub's load.
func (h *Hub) Stats() Stats {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return Stats{len(h.tables), h.Thinking(), h.reviewsRunning(), h.moves.Load(), h.halts.Load()}
}

// Thinking returns how many bots are thinking, so that other work can make way.
func (h *Hub) Thinking() int { return int(h.thinking.Load()) }

// Pace returns the pace of the bots at a new table.
func (h *Hub) Pace() time.Duration { return h.options.Pace }

func (h *Hub) inMemory() []*live {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Collect(maps.Values(h.tables))
}

// lock returns the one live of an id, locked and perhaps not loaded.
func (h *Hub) lock(id string) *live {
	for {
		h.mutex.Lock()
		t := h.tables[id]
		if t == nil {
			t = &live{hub: h, id: id}
			h.tables[id] = t
		}
		h.mutex.Unlock()
		t.mutex.Lock()
		if !t.gone {
			t.used = time.Now()
			return t
		}
		t.mutex.Unlock()
	}
}

// read runs work on a table as the database has it now.
func (h *Hub) read(ctx context.Context, id string, work func(*live) error) error {
	if !store.IsID(id) {
		return ErrNoTable
	}
	t := h.lock(id)
	defer t.mutex.Unlock()
	return t.guard(func() error {
		if err := t.ready(ctx, h.store.Shared()); err != nil {
			return err
		}
		return work(t)
	})
}

// ready loads the table if need be, and checks it against the database if asked.
func (t *live) ready(ctx context.Context, check bool) error {
	switch {
	case t.gone:
		return ErrNoTable
	case t.broken != nil:
		return t.broken
	case t.loaded && !check:
		return nil
	}
	return t.catchUp(ctx)
}

// visit is read for a caller.
func (h *Hub) visit(ctx context.Context, id string, c Caller, work func(*live, access) error) error {
	return h.read(ctx, id, func(t *live) error {
		who, err := t.access(c)
		if err != nil {
			return err
		}
		return work(t, who)
	})
}

// act makes a caller's change, and returns the table as the caller then sees it.
func (h *Hub) act(ctx context.Context, id string, c Caller, work func(*draft, access) error) (view api.Table, err error) {
	err = h.read(ctx, id, func(t *live) error {
		err := t.change(ctx, func(d *draft) error {
			who, err := t.access(c)
			if err != nil {
				return err
			}
			return work(d, who)
		})
		if err != nil {
			return err
		}
		// A caller who has just given its seat away watches from here on.
		who, _ := t.access(c)
		view = t.view(who, c.since(who))
		return nil
	})
	return view, err
}

// Delete removes a table for its host.
func (h *Hub) Delete(ctx context.Context, id string, c Caller) error {
	err := h.visit(ctx, id, c, func(_ *live, who access) error { return who.checkHost() })
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Reason == Broken && c.Owner {
		err = nil // nobody can be recognised at a table that does not open
	}
	if err != nil {
		return err
	}
	t := h.lock(id)
	defer t.mutex.Unlock()
	t.loaded = false
	if err := h.store.DeleteTable(ctx, id); err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	t.drop()
	return nil
}
