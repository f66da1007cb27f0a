package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// isFreeFor reports whether a Thing could be assigned to a host of some seat's.
func (t *thing) isFreeFor(seat game.Seat, host thingID, kind *deck.Kind) bool {
	return kind.Has[t.card] && t.controller == seat && t.host == 0 && t.id != host
}

func (s *state) countFree(seat game.Seat, host thingID, kind *deck.Kind) (free int16) {
	for i := range s.table {
		if s.table[i].isFreeFor(seat, host, kind) {
			free++
		}
	}
	return free
}

// needy returns the place of the Thing whose needs are met next.
func (s *state) needy() int {
	if s.newcomer != 0 {
		return s.find(s.newcomer)
	}
	i := 0
	for s.table[i].missing == 0 {
		i++
	}
	return i
}

// meetNeeds sees to a Thing that lacks some of the Things that it needs. One that
// cannot be kept goes first, since what it frees may keep another.
func (s *state) meetNeeds(log *game.Log) {
	hopeless, most := -1, int16(0)
	for i := range s.table {
		t := &s.table[i]
		if t.missing > most && s.countFree(t.controller, t.id, s.face(t.card).needsKind) < t.missing {
			hopeless, most = i, t.missing
		}
	}
	if hopeless >= 0 {
		s.bury(hopeless, lapseEvent, s.table[hopeless].controller, log)
		return
	}
	host := &s.table[s.needy()]
	kind, choices, first := s.face(host.card).needsKind, 0, 0
	for i := len(s.table) - 1; i >= 0; i-- {
		if s.table[i].isFreeFor(host.controller, host.id, kind) && !s.repeats(i) {
			choices, first = choices+1, i
		}
	}
	if s.newcomer != 0 && (choices == 1 || s.countFree(host.controller, host.id, kind) == host.missing) {
		s.assign(first, log)
	} else {
		s.ask(host.controller, askAssign)
	}
}

func (s *state) assign(i int, log *game.Log) {
	host := &s.table[s.needy()]
	s.table[i].host = host.id
	if host.missing--; host.missing == 0 {
		s.newcomer = 0
	}
	log.Tell(assignEvent, host.controller, int(s.table[i].card), int(host.card))
	s.survey()
}
