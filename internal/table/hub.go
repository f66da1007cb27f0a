// Package table runs live tables: their seats, turns, bots and clocks.
//
// A table is a journal of entries in the store. A Hub keeps the tables in use in
// memory, and appends an entry before it tells anyone of the change. Several hubs
// may share one PostgreSQL: the database decides between their entries.
package table

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/store"
)

// The defaults of Options.
const (
	DefaultPace         = 700 * time.Millisecond
	DefaultMaxThinking  = 16
	DefaultMaxReviews   = 2
	DefaultMaxLongGames = 6
	defaultIdle         = time.Minute
)

// Options are a hub's settings. A zero value means the default, except for Pace.
type Options struct {
	Pace         time.Duration // of the bots at a new table
	MaxThinking  int           // long searches at once
	MaxReviews   int
	MaxLongGames int           // large tables in memory at once
	Expiry       time.Duration // after which a visitor's unchanged table is deleted; 0 for never
	Idle         time.Duration // after which an unused table leaves memory
	Log          *slog.Logger
	// Model, if set, returns the best model that there is for some rules, or "". Otherwise
	// bots have the game's own.
	Model func(context.Context, *game.Ruleset) string
}

// A Hub is one server's tables. It is safe for concurrent use.
type Hub struct {
	id      string
	games   *catalog.Catalog
	store   *store.Store
	options Options
	log     *slog.Logger

	// Tests replace these.
	maxMoves, maxChanges, maxJournalBytes int
	maxLogLines, logPageLines             int
	largeBytes, roomForLargeRules         int
	newBot                                func(level string, rules *game.Ruleset) (moveChooser, error)

	ctx        context.Context // ends when the hub closes
	cancel     context.CancelFunc
	background sync.WaitGroup

	searches chan struct{} // one token for each long search under way
	parsing  chan struct{} // one token for each stored set of rules being read
	suspects chan struct{} // holds a token while a suspect table moves
	thinking atomic.Int64
	moves    atomic.Int64
	halts    atomic.Int64

	mutex  sync.Mutex
	closed bool
	tables map[string]*liveTable
	// The costly tables, each with its rules if those are known: see memory.go.
	largeTables, largeRules map[*liveTable]*ruleset
	rulesets                map[string]*ruleset
	reviews                 map[string]*reviewJob
	unpublished             map[*liveTable]bool // tables whose presence the other servers have yet to hear of
	presenceSignal          chan struct{}
}

// NewHub starts a hub. It resumes the stored tables that are waiting for a bot or a clock.
func NewHub(games *catalog.Catalog, db *store.Store, options Options) *Hub {
	options.MaxThinking = cmp.Or(options.MaxThinking, DefaultMaxThinking)
	options.MaxReviews = cmp.Or(options.MaxReviews, DefaultMaxReviews)
	options.MaxLongGames = cmp.Or(options.MaxLongGames, DefaultMaxLongGames)
	options.Idle = cmp.Or(options.Idle, defaultIdle)
	h := &Hub{
		id: store.NewID(), games: games, store: db, options: options,
		maxMoves: maxMoves, maxChanges: maxChanges, maxJournalBytes: maxJournalBytes, newBot: newBot,
		maxLogLines: maxLogLines, logPageLines: logPageLines, largeBytes: largeTableBytes, roomForLargeRules: roomForLargeRules,
		parsing: make(chan struct{}, 2), suspects: make(chan struct{}, 1),
		largeTables: map[*liveTable]*ruleset{}, largeRules: map[*liveTable]*ruleset{},
		log:      cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		searches: make(chan struct{}, options.MaxThinking),
		tables:   map[string]*liveTable{}, rulesets: map[string]*ruleset{}, reviews: map[string]*reviewJob{},
		unpublished: map[*liveTable]bool{}, presenceSignal: make(chan struct{}, 1),
	}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	h.startMaintenance()
	return h
}

// Close stops the bots and reviews, and lets other servers take the tables at once.
func (h *Hub) Close() {
	h.mutex.Lock()
	h.closed = true
	h.mutex.Unlock()
	h.cancel()
	h.background.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), store.Lease)
	defer cancel()
	_ = h.store.ClearCrashes(ctx, h.id) // at worst the next server takes more care than it needs to
	if h.store.Shared() {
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

// Thinking returns how many bots are thinking, so that background work can pause.
func (h *Hub) Thinking() int { return int(h.thinking.Load()) }

// Pace returns the pace of the bots at a new table.
func (h *Hub) Pace() time.Duration { return h.options.Pace }

func (h *Hub) inMemory() []*liveTable {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Collect(maps.Values(h.tables))
}

// lock returns the liveTable of an id, locked. It may not be loaded yet.
func (h *Hub) lock(id string) *liveTable {
	for {
		h.mutex.Lock()
		t := h.tables[id]
		if t == nil {
			t = &liveTable{hub: h, id: id}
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
func (h *Hub) read(ctx context.Context, id string, work func(*liveTable) error) error {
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
func (t *liveTable) ready(ctx context.Context, check bool) error {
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

// visit is like read, and also works out the caller's role.
func (h *Hub) visit(ctx context.Context, id string, c Caller, work func(*liveTable, access) error) error {
	return h.read(ctx, id, func(t *liveTable) error {
		who, err := t.access(c)
		if err != nil {
			return err
		}
		return work(t, who)
	})
}

// act makes a caller's change, and returns the table as the caller then sees it.
func (h *Hub) act(ctx context.Context, id string, c Caller, work func(*draft, access) error) (view api.Table, err error) {
	err = h.read(ctx, id, func(t *liveTable) error {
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
