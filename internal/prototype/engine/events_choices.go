package engine

import (
	"lusory.example/game"
	"lusory.example/internal/script"
)

// tellChoice tells of a move. Only words, numbers, rows and players get a line, since what is
// done with a piece or a zone tells itself.
func (s *State) tellChoice(v script.Value, k key, isDone bool) {
	switch {
	case isDone || s.Sealed || v.Tag() == tagPiece && (k.secret || k.blind != 0):
		s.tell(game.Everyone, false, eventChoice, s.decider, "")
	default:
		start := len(s.log.Events)
		s.tellAnswer(s.decider, v, k.secret)
		if !k.secret && k.blind == 0 && v.IsTuple() && len(s.machine.Items(v)) <= len(s.told.parts) {
			s.told.n, s.told.start, s.told.end = copy(s.told.parts[:], s.machine.Items(v)), start, len(s.log.Events)
		}
	}
	s.eachPart(v, func(part script.Value) {
		if part.Tag() == tagPiece && s.rules.info(int(s.pieces[part.Payload()].zone)).order == inHand {
			s.handPicks++
		}
	})
}

// tellAnswer tells all of a choice but its hidden faces.
func (s *State) tellAnswer(seat game.Seat, v script.Value, reveals bool) {
	spoken, hash := s.Sealed, uint64(0)
	s.eachPart(v, func(part script.Value) {
		spoken = spoken || part.Tag() != tagPiece && s.rules.zoneOf(part) < 0
		if part.Tag() != tagPiece || s.rules.info(int(s.pieces[part.Payload()].zone)).order == inLine {
			hash = mix(hash, s.publicHash(part))
		} else {
			hash = mix(hash, uint64(s.back(part.Payload())))
		}
	})
	if reveals {
		s.tell(game.Everyone, true, eventReveal, seat, "", int(hash>>33))
	}
	s.tellEach(game.Everyone, reveals, eventChoice, seat, func(viewer game.Seat) string {
		if !spoken {
			return ""
		}
		return s.answerLine(seat, v, viewer)
	})
}

// publicHash is the hash of a value's key, at no cost to the script.
func (s *State) publicHash(v script.Value) uint64 {
	luck := s.luck
	s.luck = nil
	defer func() { s.luck = luck }()
	return s.keyOf(v, 0).hash
}

// answerLine is the log's line for an answer. A bare number needs its question, but that is
// for the decider alone if the game has secrets.
func (s *State) answerLine(seat game.Seat, v script.Value, viewer game.Seat) string {
	question, answer := "", s.words(v, viewer)
	switch {
	case v.IsString() || s.isPhrase(v):
		answer = "“" + answer + "”"
	case v.IsInt() && !s.Sealed && (viewer == seat || !s.rules.hides):
		if question = printable(s.machine.String(s.machine.Held[heldPrompt])); question != "" {
			question += " "
		}
	case v.IsInt():
		answer = "the number " + answer
	}
	return question + seatWord(seat) + " chooses " + answer + "."
}

// A toldAnswer is an open answer such as (space, 2), whose line is not needed if the next
// move of pieces says the same.
type toldAnswer struct {
	parts      [3]script.Value
	n          int
	start, end int // of its events in the log
}

func (s *State) dropToldAnswer(b *batch) {
	events, told := s.log.Events, s.told
	if s.told.n = 0; told.n == 0 || !s.followsOn(told.end, len(events)) {
		return
	}
	for _, part := range told.parts[:told.n] {
		if zone := s.rules.zoneOf(part); zone != b.from && zone != b.to && part != script.Int(b.count) && part != pieceValue(b.first) {
			return
		}
	}
	for i := told.start; i < told.end; i++ {
		events[i].Words = ""
	}
}

// isUnasked reports whether pieces leave a hand by a rule, and not by their player's choice.
// It counts pieces and does not compare them, since which were chosen may be a secret.
func (s *State) isUnasked(from, count int) bool {
	z := s.rules.info(from)
	if z.order != inHand || !s.machine.Active() || s.Sealed {
		return false
	}
	if z.owner != s.decider {
		return true
	}
	s.handPicks -= count
	return s.handPicks < 0 && !s.some
}
