package table

import "lusory.example/game"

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
