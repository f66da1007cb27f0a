package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

type phase uint8

const (
	starting phase = iota // triggers
	drawing
	playing
	discarding
	lastCall  // the opponents may act
	finishing // triggers, then lower hand limits
)

// spent is what this turn has used.
type spent struct {
	things, actions int32
	gained          int32 // extra plays
	plays           int32 // of every sort, by anyone
}

func (s *state) startTurn(seat game.Seat, log *game.Log) {
	if s.turn == s.rules.maxTurns {
		s.end(outOfTurns, game.None, noCard, log)
		return
	}
	s.turn++
	s.active, s.phase, s.spent = seat, starting, spent{}
	log.Tell(turnEvent, seat, s.turn)
	s.callTriggers(deck.TurnStart)
}

func (s *state) continueTurn(log *game.Log) {
	switch s.phase {
	case starting:
		if !s.trigger(deck.TurnStart, log) {
			s.phase = drawing
		}
	case drawing:
		s.ask(s.active, askDraw)
	case playing:
		s.ask(s.active, askPlay)
	case discarding:
		if has(s.perks[s.active].lasting, deck.NoHandLimit) || s.discardDownTo(s.rules.handSize, s.active, log) {
			s.phase, s.passes = lastCall, 0
		}
	case lastCall:
		if !s.askAround(s.active, s.rules.players-1) {
			s.phase = finishing
			s.callTriggers(deck.TurnEnd)
		}
	case finishing:
		if !s.trigger(deck.TurnEnd, log) && s.applyHandCaps(log) {
			s.startTurn(s.active.Next(s.rules.players), log)
		}
	}
}

// drawForTurn starts the turn's draw, or the first ability that takes its place.
func (s *state) drawForTurn(log *game.Log) {
	s.phase = playing
	if s.callTriggers(deck.YourDraw); !s.trigger(deck.YourDraw, log) {
		s.begin(play{ability: usualDraw, player: s.active})
		return
	}
	for i := range s.table {
		s.table[i].due = 0
	}
}

func (s *state) discardDownTo(limit int, seat game.Seat, log *game.Log) (done bool) {
	s.left = max(len(s.hands[seat])-limit, 0)
	return s.collectDiscards(seat, log)
}

func (s *state) applyHandCaps(log *game.Log) (done bool) {
	for places := 0; places < s.rules.players && has(s.lasting, deck.HandCap); places++ {
		seat := s.rules.after(s.active, places)
		if p := &s.perks[seat]; has(p.lasting, deck.HandCap) && !s.discardDownTo(int(p.handCap), seat, log) {
			return false
		}
	}
	return true
}

// callTriggers notes which Things may trigger now, so that none that arrives
// meanwhile does.
func (s *state) callTriggers(when deck.Timing) {
	if !has(s.perks[s.active].timings, when) {
		return
	}
	for i := range s.table {
		if t := &s.table[i]; has(t.timings, when) && t.served().Has(s.active) {
			t.due = 1
			s.triggers = true
		}
	}
}

// trigger starts the next ability that is due, and reports whether there was one.
func (s *state) trigger(when deck.Timing, log *game.Log) bool {
	for i := 0; s.triggers && i < len(s.table); i++ {
		t := &s.table[i]
		for abilities := s.face(t.card).abilities; t.due > 0 && int(t.due) <= len(abilities); {
			a := &abilities[t.due-1]
			if t.due++; a.When == when && s.obstacleTo(a, s.active, t, len(s.hands[s.active])) == nothing {
				log.Tell(triggerEvent, s.active, int(t.card))
				s.begin(play{ability: a.id, player: s.active, source: t.id})
				return true
			}
		}
		t.due = 0
	}
	s.triggers = false
	return false
}

// extraPlays returns how many plays of either sort are left beyond the usual ones.
func (s *state) extraPlays() int {
	used := max(int(s.spent.things)-s.rules.thingsPerTurn, 0) + max(int(s.spent.actions)-s.rules.actionsPerTurn, 0)
	return max(int(s.perks[s.active].extraPlays+s.spent.gained)-used, 0)
}

func (s *state) mayPlayThing() bool {
	return int(s.spent.things) < s.rules.thingsPerTurn || s.extraPlays() > 0
}

func (s *state) mayPlayAction() bool {
	return int(s.spent.actions) < s.rules.actionsPerTurn || s.extraPlays() > 0
}
