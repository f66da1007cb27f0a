package table

import (
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
)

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
	stances [game.MaxSeats]*stance
	hints   [game.MaxSeats]*api.Hint

	checkpoints []game.State // of a finished game, once it is replayed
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
		return refuse(Untimely, "this table is halted: %s", rulesFailed)
	case s.over():
		return refuse(Untimely, "the game is over")
	}
	return nil
}

func (s *story) checkOver(what string) error {
	if !s.over() {
		return refuse(Untimely, "%s must wait until the game is over", what)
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
