package table

import "lusory.example/game"

// A clock is when things last happened at a table, in milliseconds since 1970. A time
// limit is for a whole decision, and a free take-back gives no new time, so nobody can
// stall by steps that lead nowhere.
type clock struct {
	stepped  int64 // the position last changed
	opened   int64 // the open decision began
	rewound  int64 // everyone's time began afresh
	overtime bool  // a bot has begun the open decision for a person
}

// A stamp is when a move was made.
type stamp struct {
	version int
	opened  int64 // its decision began
}

// keepTime stamps an entry's moves, and sets the clock for the position after them.
func (s *story) keepTime(e *entry) {
	if e.Start != nil || e.Rewound {
		s.clock.stepped, s.clock.rewound, s.clock.overtime = e.At, e.At, false
	}
	if e.Keep != nil {
		s.clock.stepped, s.clock.opened, s.clock.overtime = e.At, s.stamps[*e.Keep].opened, false
		s.stamps = s.stamps[:*e.Keep]
	}
	overtime := e.Overtime
	for step := len(s.stamps); step < len(s.match.Steps); step++ {
		s.stamps = append(s.stamps, stamp{s.version, s.clock.opened})
		if !s.goesOnAfter(step) {
			s.clock.opened, overtime = e.At, false
		}
		s.clock.stepped, s.clock.overtime = e.At, overtime
	}
}

// goesOnAfter reports whether a move left its seat in the same decision. All of a
// seat's steps in a sealed phase count as one.
func (s *story) goesOnAfter(step int) bool {
	seat, next := s.match.State.Decider(), game.Decision{}
	if step+1 < len(s.match.Steps) {
		seat, next = s.match.Steps[step+1].Seat, s.match.Trace(step+1).Decision
	} else if seat != game.None {
		next = game.DecisionOf(s.match.State)
	}
	return seat == s.match.Steps[step].Seat && (next.Midway || next.Sealed && s.match.Trace(step).Sealed)
}

// deadline returns when the decider's time runs out.
func (s *story) deadline() (at int64, limited bool) {
	if !s.room.Seats[s.match.State.Decider()].person() {
		return 0, false
	}
	return s.deadlineFrom(s.clock.opened)
}

// deadlineFrom returns the deadline of a decision. The clock waits for newcomers.
func (s *story) deadlineFrom(opened int64) (at int64, limited bool) {
	limit := s.room.Settings.MoveSeconds
	return max(opened, s.clock.rewound) + int64(limit)*1000, limit != 0 && s.room.open() == 0
}
