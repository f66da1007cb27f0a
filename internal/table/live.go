package table

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"lusory.example/internal/store"
)

// A liveTable is a table in memory. Its mutex is held from the start of a change until
// that is on disk, so nobody learns of a move that could still be lost.
type liveTable struct {
	hub   *Hub
	id    string
	known atomic.Int64 // the latest version that this server has read or is writing

	mutex sync.Mutex
	// loaded is false while the state may differ from the journal: before the first
	// read, and after a change that was not stored for certain.
	loaded bool
	tableState
	holder    string
	crashes   store.Crashes
	large     bool // it needs a slot for large tables
	refused   bool // there was no room for it
	hasSlot   bool
	broken    error // why the journal does not replay
	gone      bool  // it has left the hub
	used      time.Time
	botJob    *botJob
	watchers  []*Watcher
	published store.Presence // who is connected here, as last told to the other servers
	remote    store.Presence
}

// readLimit is the timeout of a read, so that an unresponsive database cannot hold a
// table's lock for ever.
const readLimit = 10 * time.Second

// catchUp reads the entries that this server has not seen.
func (t *liveTable) catchUp(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	after := 0
	if t.loaded {
		after = t.version
	} else if err := t.fitJournal(ctx); err != nil {
		return err
	}
	journal, err := t.hub.store.Journal(ctx, t.id, after)
	if errors.Is(err, store.ErrNotFound) {
		t.drop()
		return ErrNoTable
	}
	if err != nil {
		return err
	}
	if journal.Version < after {
		// The database has been restored to an earlier time.
		t.loaded = false
		return t.catchUp(ctx)
	}
	if !t.loaded {
		t.tableState = tableState{}
		if t.rules, err = t.hub.storedRules(ctx, journal.Rules); err == nil {
			err = t.fitRules()
		}
	}
	t.loaded = false
	if err == nil {
		err = t.replay(journal.Entries)
	}
	if refusedFor(err, Limited) {
		t.tableState = tableState{}
	} else if isRefusal(err) {
		t.broken = err
	}
	if err != nil {
		return err
	}
	t.loaded, t.holder, t.crashes = true, journal.Holder, journal.Crashes
	t.known.Store(int64(t.version))
	t.schedule()
	if len(journal.Entries) > 0 {
		t.notify()
	}
	return nil
}

// fitJournal refuses a large table that has no slot, before its journal is read.
func (t *liveTable) fitJournal(ctx context.Context) (err error) {
	bytes := 0
	if !t.large {
		if bytes, err = t.hub.store.JournalBytes(ctx, t.id); err != nil {
			return err
		}
	}
	return t.fit(bytes)
}

func (t *liveTable) replay(entries [][]byte) error {
	for _, body := range entries {
		var e entry
		err := json.Unmarshal(body, &e)
		if err == nil {
			t.journalBytes += len(body)
			err = t.redo(&e, t.fit)
		}
		if isRefusal(err) {
			return err
		}
		if err != nil {
			// The cause may quote a secret move, so only the log gets it.
			t.hub.log.Error("a table does not replay", "table", t.id, "version", t.version+1, "cause", err)
			return refuse(Broken, "this table cannot be opened: its moves do not fit this program's rules")
		}
		t.updateDerived(&e)
	}
	return nil
}

// notify tells the table's watchers, and the other servers if need be, that it has changed.
func (t *liveTable) notify() {
	t.wake()
	if here := t.presence(); here != t.published {
		t.publishPresence() // a seat has changed hands under a connection
	}
}

// drop takes the table out of memory.
func (t *liveTable) drop() {
	t.gone, t.loaded = true, false
	t.cancelJob()
	t.wake()
	t.hub.mutex.Lock()
	defer t.hub.mutex.Unlock()
	delete(t.hub.tables, t.id)
	delete(t.hub.largeTables, t)
	delete(t.hub.largeRules, t)
}
