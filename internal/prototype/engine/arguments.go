package engine

import (
	"lusory.example/game"
	"lusory.example/internal/script"
)

func (s *State) checkReceiver(v script.Value, ok bool, function int) {
	if !ok {
		s.machine.FailAttr(v, signatures[function].Name)
	}
}

func (s *State) wantPlayer(v script.Value, what string) game.Seat {
	if v.Tag() != tagPlayer {
		s.machine.FailType(v, what, "a player")
	}
	return game.Seat(v.Payload())
}

// wantZone returns a zone that can take pieces.
func (s *State) wantZone(v script.Value) int {
	zone := s.rules.zoneOf(v)
	if zone < 0 {
		s.machine.FailType(v, "the place to move to", "a zone, such as table.deck or player.hand")
	}
	if z := s.rules.info(zone); z.order == onBoard {
		s.machine.Failf("%[1]s is a board, and a piece goes on one of its spaces: write %[1]s.at(column, row)", z.name)
	}
	return zone
}

func (s *State) wantFaceDown(v script.Value) bool {
	down := s.machine.Truth(v)
	if down && !s.rules.hides && !s.atTopLevel {
		s.machine.Failf("write face_down out, as in piece.move_to(zone, face_down=True)")
	}
	return down
}

func (s *State) wantArrival(to int, faceDown, at script.Value) (how arrival) {
	if how.faceDown = faceDown != script.False && s.wantFaceDown(faceDown); at == script.None {
		return how
	}
	switch end := s.machine.WantString(at, "at"); {
	case s.rules.info(to).order != inPile:
		s.machine.Failf("at is for piles, and %s is none", s.rules.info(to).name)
	case end == "top":
		how.at = onTop
	case end == "bottom":
		how.at = atBottom
	default:
		s.machine.Failf(`at is %.40q, and must be "top" or "bottom"`, end)
	}
	return how
}

// wantSeats reads a player or a list of players.
func (s *State) wantSeats(v script.Value, what string) (seats game.Seats) {
	if !v.IsSequence() {
		return seats.With(s.wantPlayer(v, what))
	}
	s.machine.Charge(len(s.machine.Items(v)))
	for _, item := range s.machine.Items(v) {
		seats = seats.With(s.wantPlayer(item, what))
	}
	return seats
}

func (s *State) wantAudience(to script.Value) game.Audience {
	if to == script.None {
		return game.Everyone
	}
	if s.checkPlaying(); !s.rules.whispers {
		s.machine.Failf("write to= out, as in piece.show(to=player)")
	}
	return game.Nobody | game.Audience(s.wantSeats(to, "to"))<<-game.Referee
}
