package table

import "lusory.example/game"

// A clock holds the times that deadlines and the bots' pace count from, in milliseconds
// since 1970. A time limit covers a whole decision, and a free take-back does not reset
// it, so a player cannot gain time by making steps and undoing them.
type clock struct {
	stepped  int64 // the position last changed
	opened   int64 // the open decision began
	rewound  int64 // all deadlines were last reset
	overtime bool  // a bot has begun the open decision for a person
}

// A stamp holds the version at which a move was made, and when its decision began.
type stamp struct {
	version int
	opened  int64 // its decision began
}

// updateClock stamps an entry's moves, and sets the clock for the next position.
func (s *tableState) updateClock(e *entry) {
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
		if !s.decisionContinues(step) {
			s.clock.opened, overtime = e.At, false
		}
		s.clock.stepped, s.clock.overtime = e.At, overtime
	}
}

// decisionContinues reports whether a move left its seat in the same decision. All of a
// seat's steps in a sealed phase count as one.
func (s *tableState) decisionContinues(step int) bool {
	seat, next := s.match.State.Decider(), game.Decision{}
	if step+1 < len(s.match.Steps) {
		seat, next = s.match.Steps[step+1].Seat, s.match.Trace(step+1).Decision
	} else if seat != game.None {
		next = game.DecisionOf(s.match.State)
	}
	return seat == s.match.Steps[step].Seat && (next.Midway || next.Sealed && s.match.Trace(step).Sealed)
}

// deadline returns when the decider's time runs out.
func (s *tableState) deadline() (at int64, limited bool) {
	if !s.room.Seats[s.match.State.Decider()].person() {
		return 0, false
	}
	return s.deadlineFrom(s.clock.opened)
}

// deadlineFrom returns the deadline of a decision that began at a time. There is none
// while a seat is open.
func (s *tableState) deadlineFrom(opened int64) (at int64, limited bool) {
	limit := s.room.Settings.MoveSeconds
	return max(opened, s.clock.rewound) + int64(limit)*1000, limit != 0 && s.room.open() == 0
}
