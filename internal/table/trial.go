package table

import (
	"lusory.example/game"
	"lusory.example/internal/record"
)

// A trial plays moves on a guess, so that nothing it shows depends on a secret. Its
// luck is the same every time, and has nothing to do with the table's.
type trial struct {
	seat        game.Seat
	state, next game.State
	luck        *game.Luck
	log         game.Log
}

func newTrial(rules *game.Ruleset, from game.State, seat game.Seat) *trial {
	t := &trial{seat: seat, state: rules.Rules.NewState(), next: rules.Rules.NewState(), luck: game.NewLuck(0)}
	t.state.CopyFrom(from)
	t.state.Guess(seat, t.luck)
	return t
}

// attempt keeps a step only if it used no chance and brought out no secret.
func (t *trial) attempt(step func(game.State) error) (kept bool, err error) {
	t.next.CopyFrom(t.state)
	mark, told := t.luck.Mark(), len(t.log.Events)
	err = step(t.next)
	used, _ := t.luck.Since(mark)
	kept = err == nil && !used
	for _, e := range t.log.Events[told:] {
		kept = kept && !e.Reveals
	}
	if kept {
		t.state, t.next = t.next, t.state
	} else {
		t.log.Events = t.log.Events[:told]
	}
	return kept, err
}

// play tries one of the seat's moves or requests.
func (t *trial) play(text string) (kept bool, err error) {
	return t.attempt(func(s game.State) error { return playOn(s, t.seat, text, t.luck, &t.log) })
}

// playOn is [record.Match.Play] for a bare state.
func playOn(s game.State, seat game.Seat, text string, luck *game.Luck, log *game.Log) error {
	err := record.ErrNotYourTurn
	if s.Decider() == seat {
		var move game.Move
		if move, err = record.FindMove(s, text); err == nil {
			s.Play(move, luck, log)
			return nil
		}
	}
	if freeform, ok := s.(game.Freeform); ok && s.Decider() != game.None {
		return freeform.Request(seat, text, luck, log)
	}
	return err
}

// acts reports whether the seat may go on.
func (t *trial) acts() bool {
	_, manual := t.state.(game.Freeform)
	return t.state.Decider() == t.seat || manual && t.state.Decider() != game.None
}

// reachOwnTurn plays the others' sealed steps, anyhow, and reports whether the phase
// then asks this seat.
func (t *trial) reachOwnTurn() bool {
	var legal []game.Move
	for range MaxMoves {
		if !game.DecisionOf(t.state).Sealed {
			return false
		}
		if t.state.Decider() == t.seat {
			return true
		}
		legal = t.state.Moves(legal[:0])
		kept, _ := t.attempt(func(s game.State) error {
			s.Play(legal[0], t.luck, &t.log)
			return nil
		})
		if !kept {
			return false
		}
	}
	return false
}

// A stance is the position that a seat faces. In a sealed phase a waiting seat's
// lies ahead of the true one.
type stance struct {
	state game.State
	acts  bool
	early bool // its moves are kept until its turn
}

func (s *story) stance(seat game.Seat) stance {
	state := s.match.State
	switch {
	case state.Decider() == seat || s.manual():
		return stance{state: state, acts: true}
	case !game.DecisionOf(state).Sealed:
		return stance{state: state}
	case s.stances[seat] == nil:
		s.stances[seat] = s.lookAhead(seat)
	}
	return *s.stances[seat]
}

func (s *story) lookAhead(seat game.Seat) *stance {
	t := newTrial(s.rules.Ruleset, s.match.State, seat)
	shown := s.match.State
	for _, text := range s.room.Seats[seat].Sealed {
		if !t.reachOwnTurn() {
			return &stance{state: shown}
		}
		kept, _ := t.play(text)
		if shown == s.match.State {
			shown = s.rules.Rules.NewState()
		}
		if shown.CopyFrom(t.state); !kept {
			return &stance{state: shown}
		}
	}
	if !t.reachOwnTurn() {
		return &stance{state: shown}
	}
	return &stance{state: t.state, acts: true, early: true}
}

// awaited returns the decider, and in a sealed phase every person who may yet hand
// in moves.
func (s *story) awaited() (seats game.Seats) {
	if !s.running() {
		return 0
	}
	seats = seats.With(s.match.State.Decider())
	if game.DecisionOf(s.match.State).Sealed {
		for seat := range game.Seat(len(s.room.Seats)) {
			if s.room.Seats[seat].person() && s.stance(seat).acts {
				seats = seats.With(seat)
			}
		}
	}
	return seats
}
