package table

import (
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
)

// A tableState is the result of replaying a table's journal.
type tableState struct {
	rules *ruleset
	match *record.Match
	start start
	room  room

	version, seq  int
	journalBytes  int
	stamps        []stamp // one for each move
	resendVersion int     // the last version after which the whole log is sent again
	decisions     int
	messages      []message
	remarks       []record.Remark

	lastPublicSeq int                // the last seq whose change was not just a secret step of a sealed phase, or a request
	vacated       [game.MaxSeats]int // the last version at which nobody held each seat
	acted         [game.MaxSeats]int // the seq after each person's last move
	clock         clock
	began         int64 // when a person first moved
	ended         int64

	// These are worked out on demand, and forgotten when seq rises.
	positions [game.MaxSeats]*seatPosition
	hints     [game.MaxSeats]*api.Hint

	checkpoints []game.State // of a finished game, once it is replayed
}

type message struct {
	api.Message
	version int
}

func (s *tableState) over() bool { return s.start.Uploaded || s.match.Over() }

func (s *tableState) running() bool { return !s.room.Halted && !s.over() }

func (s *tableState) manual() bool {
	_, manual := s.match.State.(game.Freeform)
	return manual
}

func (s *tableState) checkRunning() error {
	switch {
	case s.room.Halted:
		return refuse(Untimely, "this table is halted: %s", rulesFailed)
	case s.over():
		return refuse(Untimely, "the game is over")
	}
	return nil
}

func (s *tableState) checkOver(what string) error {
	if !s.over() {
		return refuse(Untimely, "%s must wait until the game is over", what)
	}
	return nil
}

// redo does to the match and the room what the draft of an entry did. It tells fit
// the table's size as that grows, and stops if fit refuses.
func (s *tableState) redo(e *entry, fit func(bytes int) error) (err error) {
	switch {
	case e.Start != nil:
		s.start = *e.Start
		s.match, err = matchLimits.Reopen(s.rules.Ruleset, e.Start.Setup, nil)
	case e.Keep != nil:
		err = s.rewind(*e.Keep)
	}
	for i := 0; err == nil && i < len(e.Steps); i++ {
		if err = s.match.Redo(e.Steps[i]); err == nil {
			err = fit(s.size())
		}
	}
	if err == nil && e.Cut != nil {
		s.match.CutShort(e.Cut.Winners, e.Cut.Ending)
	}
	if e.Room != nil {
		s.room = *e.Room
	}
	return err
}

func (s *tableState) rewind(keep int) error {
	match, err := matchLimits.Reopen(s.rules.Ruleset, s.match.Setup, s.match.Steps[:keep])
	if err != nil {
		return fmt.Errorf("taking back: %w", err)
	}
	s.match = match
	return nil
}

// updateDerived updates the counters, the clock and the messages for an entry whose moves
// and room have been applied.
func (s *tableState) updateDerived(e *entry) {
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
	s.updateClock(e)
	for _, m := range e.Messages {
		m.ID = len(s.messages) + 1
		s.messages = append(s.messages, message{m, s.version})
	}
	s.remarks = append(s.remarks, e.Remarks...)
	if e.Reseated {
		for seat := range s.room.Seats {
			if s.room.Seats[seat].credentials == (credentials{}) {
				s.vacated[seat] = s.version
			}
		}
		clear(s.positions[:]) // a seat's sealed list leaves with its player
	}
	if e.Start != nil || e.Keep != nil || e.Reseated {
		s.resendVersion = s.version
	}
	if s.ended == 0 && !s.running() {
		s.ended = e.At
		if slices.ContainsFunc(s.messages, func(m message) bool { return m.Kind == noteMessage }) {
			s.resendVersion = s.version // everyone may read them now
		}
	}
}

func (s *tableState) advanceSeq(e *entry) {
	s.seq++
	clear(s.positions[:])
	clear(s.hints[:])
	if e.Actor != nil {
		s.acted[*e.Actor] = s.seq
		if s.began == 0 {
			s.began = e.At
		}
	}
	if e.Keep != nil {
		s.lastPublicSeq = s.seq
	}
	for step := len(s.match.Steps) - len(e.Steps); step < len(s.match.Steps); step++ {
		if trace := s.match.Trace(step); !s.manual() && (!trace.Sealed || trace.Revealed) {
			s.lastPublicSeq = s.seq
		}
	}
}
