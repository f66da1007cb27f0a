package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/store"
)

// A draft is a change that is not stored yet. It alters its table in place, and records in
// an entry what it did. If the entry is not stored, the table must be reloaded. So check a
// request before altering anything.
type draft struct {
	*liveTable
	entry     entry
	now       time.Time
	firstStep int
	wasOver   bool
	asHolder  bool
}

// maxRetries is how often a change is tried again after losing to another server.
const maxRetries = 20

// change lets work alter a loaded table, and stores the result. It retries if another
// server wrote first.
func (t *liveTable) change(ctx context.Context, work func(*draft) error) error {
	for range maxRetries {
		d := &draft{liveTable: t, now: time.Now(), firstStep: len(t.match.Steps), wasOver: t.match.Over()}
		err := work(d)
		if !d.altered() {
			return err
		}
		t.loaded = false
		if err != nil {
			return err
		}
		if err := d.commit(ctx); !errors.Is(err, store.ErrConflict) {
			return err
		}
		if err := t.catchUp(ctx); err != nil {
			return err
		}
	}
	return refuse(Limited, "the table is changing too fast: try again")
}

func (d *draft) altered() bool {
	e := &d.entry
	return len(d.match.Steps) != d.firstStep || d.match.Over() != d.wasOver ||
		e.Keep != nil || e.Room != nil || len(e.Messages)+len(e.Remarks) > 0
}

func (d *draft) commit(ctx context.Context) error {
	if most := d.hub.maxChanges + closingChanges; d.version >= most {
		return refuse(Untimely, "this table has reached its limit of %d changes", most)
	}
	if d.ended != 0 && d.journalBytes > d.hub.maxJournalBytes+closingBytes {
		return refuse(Untimely, "this table has reached its limit of %d MB", d.hub.maxJournalBytes>>20)
	}
	d.playForcedMoves()
	switch {
	case !d.running():
	case d.version+1 >= d.hub.maxChanges:
		d.match.CutShort(nil, fmt.Sprintf("the table reached its limit of %d changes", d.hub.maxChanges))
	case d.journalBytes >= d.hub.maxJournalBytes:
		d.match.CutShort(nil, fmt.Sprintf("the table reached its limit of %d MB", d.hub.maxJournalBytes>>20))
	}
	e := &d.entry
	// The table may have cut the game short, or the match at one of its own limits.
	if !d.wasOver && d.match.Over() {
		if result := d.match.Result(); result.CutShort {
			e.Cut = &cut{result.Winners, result.Ending}
		}
	}
	e.At, e.Steps = d.now.UnixMilli(), d.match.Steps[d.firstStep:]
	if len(e.Steps) > 0 || e.Keep != nil || e.Cut != nil {
		e.Moved = e.Start == nil
		d.lapseVote()
	}
	body, err := json.Marshal(e)
	if err != nil {
		return err
	}
	d.journalBytes += len(body)
	if err := d.fit(d.size()); err != nil {
		return err
	}
	began, ended := d.began, d.ended
	d.updateDerived(e)
	c := store.Change{Table: d.id, Version: d.version, Entry: body, At: d.now, Awaited: d.awaited(), Decisions: d.decisions}
	if _, due := d.nextScheduledMove(); due {
		// This server has the table in memory, so it becomes the holder and runs the bots and the clock.
		c.Holder = d.hub.id
	}
	if d.asHolder {
		c.HeldBy = d.hub.id
	}
	if e.Start != nil {
		c.Rules, c.Visitor = &d.rules.stored, d.start.Visitor
	}
	noted := len(e.Messages) > 0 && e.Messages[0].Kind == noteMessage
	if e.Room != nil || noted || began != d.began || ended != d.ended {
		if c.Listing, err = d.listing(); err != nil {
			return err
		}
	}
	d.known.Store(int64(d.version))
	if err := d.hub.store.Append(ctx, c); err != nil {
		return err
	}
	d.loaded, d.holder, d.crashes = true, c.Holder, 0
	if e.Moved {
		d.hub.moves.Add(int64(len(e.Steps)))
	}
	d.schedule()
	d.notify()
	return nil
}

// playForcedMoves makes the moves that need no input: those submitted early, and a
// person's only legal move. They go in the same entry, so no caller sees a position that
// is about to change by itself.
func (d *draft) playForcedMoves() {
	var legal []game.Move
	for d.running() {
		if len(d.match.Steps) >= d.hub.maxMoves {
			d.match.CutShort(nil, fmt.Sprintf("the table reached its limit of %d moves", d.hub.maxMoves))
			return
		}
		state := d.match.State
		seat, decision := state.Decider(), game.DecisionOf(state)
		c := &d.room.Seats[seat]
		if len(c.Sealed) > 0 {
			next := c.Sealed[0]
			d.edit().Seats[seat].Sealed = c.Sealed[1:]
			if !decision.Sealed || d.match.Play(seat, next) != nil {
				c.Sealed = nil
			}
			continue
		}
		if c.Bot != "" || decision.Veiled || d.manual() {
			return
		}
		if legal = state.Moves(legal[:0]); len(legal) != 1 {
			return
		}
		d.match.PlayMove(legal[0])
	}
}

// edit returns the room, and marks it as changed so that the entry stores it.
func (d *draft) edit() *room {
	d.entry.Room = &d.room
	return &d.room
}

// reseat returns a seat, to be given another name or holder.
func (d *draft) reseat(seat game.Seat) *seatState {
	d.entry.Reseated = true
	return &d.edit().Seats[seat]
}

func (d *draft) closeVote() {
	if d.room.Vote != nil {
		d.edit().Vote = nil
	}
}

func (d *draft) say(kind string, seat game.Seat, name, text string) {
	d.entry.Messages = append(d.entry.Messages, api.Message{
		Kind: kind, Seat: seat, Name: name, Text: text, Step: len(d.match.Steps), Sent: d.now.UTC().Truncate(time.Millisecond),
	})
}

// announce tells the table something about a seat, and returns the sentence.
func (d *draft) announce(seat game.Seat, format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	d.say(noticeMessage, seat, "", text)
	return text
}

func (d *draft) remark(kind string, seat game.Seat, text string) {
	d.entry.Remarks = append(d.entry.Remarks, record.Remark{Step: len(d.match.Steps), Kind: kind, Seat: seat, Text: text})
}
