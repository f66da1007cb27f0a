package table

import "lusory.example/game"

// A seatPosition is the position that a seat is shown. In a sealed phase, a seat that is
// waiting sees ahead to its own turn, so that it can choose early.
type seatPosition struct {
	state game.State
	acts  bool
	early bool // its moves are kept until its turn
}

func (s *tableState) seatPosition(seat game.Seat) seatPosition {
	state := s.match.State
	switch {
	case state.Decider() == seat || s.manual():
		return seatPosition{state: state, acts: true}
	case !game.DecisionOf(state).Sealed:
		return seatPosition{state: state}
	case s.positions[seat] == nil:
		s.positions[seat] = s.lookAhead(seat)
	}
	return *s.positions[seat]
}

func (s *tableState) lookAhead(seat game.Seat) *seatPosition {
	run := newDryRun(s.rules.Ruleset, s.match.State, seat)
	shown := s.match.State
	for _, text := range s.room.Seats[seat].Sealed {
		if !run.reachOwnTurn() {
			return &seatPosition{state: shown}
		}
		kept, _ := run.play(text)
		if shown == s.match.State {
			shown = s.rules.Rules.NewState()
		}
		if shown.CopyFrom(run.state); !kept {
			return &seatPosition{state: shown}
		}
	}
	if !run.reachOwnTurn() {
		return &seatPosition{state: shown}
	}
	return &seatPosition{state: run.state, acts: true, early: true}
}

// awaited returns the decider, and in a sealed phase every person who may yet hand
// in moves.
func (s *tableState) awaited() (seats game.Seats) {
	if !s.running() {
		return 0
	}
	seats = seats.With(s.match.State.Decider())
	if game.DecisionOf(s.match.State).Sealed {
		for seat := range game.Seat(len(s.room.Seats)) {
			if s.room.Seats[seat].person() && s.seatPosition(seat).acts {
				seats = seats.With(seat)
			}
		}
	}
	return seats
}
