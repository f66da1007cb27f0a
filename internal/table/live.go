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

// A live is a table in memory. Its mutex is held from the start of a change until
// that is on disk, so nobody learns of a move that could still be lost.
type live struct {
	hub   *Hub
	id    string
	known atomic.Int64 // the latest version that this server has read or is writing

	mutex sync.Mutex
	// loaded is false while the story may differ from the journal: before the first
	// read, and after a change that was not stored for certain.
	loaded bool
	story
	holder    string
	broken    error // why the journal does not replay
	gone      bool  // it has left the hub
	used      time.Time
	duty      *duty
	watchers  []*Watcher
	published store.Presence // who is connected here, as last told to the other servers
	elsewhere store.Presence
}

// readLimit keeps a database that has gone silent from locking a table for good.
const readLimit = 10 * time.Second

// catchUp reads the entries that this server has not seen.
func (t *live) catchUp(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	after := 0
	if t.loaded {
		after = t.version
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
		t.story = story{}
		t.rules, err = t.hub.storedRules(ctx, journal.Rules)
	}
	t.loaded = false
	if err == nil {
		err = t.replay(journal.Entries)
	}
	if isRefusal(err) {
		t.broken = err
	}
	if err != nil {
		return err
	}
	t.loaded, t.holder = true, journal.Holder
	t.known.Store(int64(t.version))
	t.schedule()
	if len(journal.Entries) > 0 {
		t.tell()
	}
	return nil
}

func (t *live) replay(entries [][]byte) error {
	for _, body := range entries {
		var e entry
		err := json.Unmarshal(body, &e)
		if err == nil {
			err = t.redo(&e)
		}
		if err != nil {
			// The cause may quote a secret move, so only the log gets it.
			t.hub.log.Error("a table does not replay", "table", t.id, "version", t.version+1, "cause", err)
			return refuse(Broken, "this table cannot be opened: its moves do not fit this program's rules")
		}
		t.absorb(&e)
	}
	return nil
}

// tell passes on the latest change.
func (t *live) tell() {
	t.wake()
	if here := t.presence(); here != t.published {
		t.publishPresence() // a seat has changed hands under a connection
	}
}

// drop takes the table out of memory.
func (t *live) drop() {
	t.gone, t.loaded = true, false
	t.relieve()
	t.wake()
	t.hub.mutex.Lock()
	defer t.hub.mutex.Unlock()
	delete(t.hub.tables, t.id)
}
