package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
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

// A story is what a table's journal adds up to.
type story struct {
	rules *ruleset
	match *record.Match
	start start
	room  room

	version, seq int
	stamps       []stamp // one a move
	retold       int     // the last version after which the whole log is sent again
	decisions    int
	messages     []message
	remarks      []record.Remark

	firm  int                // the last seq that came of more than a sealed step
	acted [game.MaxSeats]int // the seq that came of each person's last move
	clock clock
	began int64 // when a person first moved
	ended int64

	// These are worked out on demand, and forgotten when seq rises.
	stances     [game.MaxSeats]*stance
	hints       [game.MaxSeats]*api.Hint
	checkpoints []game.State
}

type message struct {
	api.Message
	version int
}

func (s *story) over() bool { return s.start.Uploaded || s.match.Over() }

func (s *story) running() bool { return !s.room.Halted && !s.over() }

func (s *story) manual() bool {
	_, manual := s.match.State.(game.Freeform)
	return manual
}

func (s *story) checkRunning() error {
	switch {
	case s.room.Halted:
		return Refuse(Untimely, "this table is halted: %s", rulesFailed)
	case s.over():
		return Refuse(Untimely, "the game is over")
	}
	return nil
}

func (s *story) checkOver(what string) error {
	if !s.over() {
		return Refuse(Untimely, "%s must wait until the game is over", what)
	}
	return nil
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
			return Refuse(Broken, "this table cannot be opened: its moves do not fit this program's rules")
		}
		t.absorb(&e)
	}
	return nil
}

// redo does to the match and the room what the draft of an entry did.
func (s *story) redo(e *entry) (err error) {
	switch {
	case e.Start != nil:
		s.start = *e.Start
		s.match, err = record.Resume(s.rules.Ruleset, e.Start.Setup, nil)
	case e.Keep != nil:
		err = s.rewind(*e.Keep)
	}
	for i := 0; err == nil && i < len(e.Steps); i++ {
		err = s.match.Redo(e.Steps[i])
	}
	if err == nil && e.Cut != nil {
		s.match.CutShort(e.Cut.Winners, e.Cut.Ending)
	}
	if e.Room != nil {
		s.room = *e.Room
	}
	return err
}

func (s *story) rewind(keep int) error {
	match, err := record.Resume(s.rules.Ruleset, s.match.Setup, s.match.Steps[:keep])
	if err != nil {
		return fmt.Errorf("taking back: %w", err)
	}
	s.match = match
	return nil
}

// absorb keeps the books for an entry whose moves and room are in place.
func (s *story) absorb(e *entry) {
	s.version++
	counted := len(s.stamps)
	if e.Keep != nil {
		counted, s.decisions = 0, 0
		for i := range s.remarks {
			s.remarks[i].Step = min(s.remarks[i].Step, *e.Keep)
		}
		for i := range s.messages {
			s.messages[i].Step = min(s.messages[i].Step, *e.Keep)
		}
	}
	for step := counted; step < len(s.match.Steps); step++ {
		if !s.match.Trace(step).Midway {
			s.decisions++
		}
	}
	if e.Moved {
		s.advanceSeq(e)
	}
	s.keepTime(e)
	for _, m := range e.Messages {
		m.ID = len(s.messages) + 1
		s.messages = append(s.messages, message{m, s.version})
	}
	s.remarks = append(s.remarks, e.Remarks...)
	if e.Reseated {
		clear(s.stances[:]) // a seat's sealed list leaves with its player
	}
	if e.Start != nil || e.Keep != nil || e.Reseated {
		s.retold = s.version
	}
	if s.ended == 0 && !s.running() {
		s.ended = e.At
		if slices.ContainsFunc(s.messages, func(m message) bool { return m.Kind == noteMessage }) {
			s.retold = s.version // everyone may read them now
		}
	}
}

func (s *story) advanceSeq(e *entry) {
	s.seq++
	clear(s.stances[:])
	clear(s.hints[:])
	if e.Actor != nil {
		s.acted[*e.Actor] = s.seq
		if s.began == 0 {
			s.began = e.At
		}
	}
	if e.Keep != nil {
		s.firm = s.seq
	}
	for step := len(s.match.Steps) - len(e.Steps); step < len(s.match.Steps); step++ {
		if trace := s.match.Trace(step); !trace.Sealed || trace.Revealed {
			s.firm = s.seq
		}
	}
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
