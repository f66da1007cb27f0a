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
	finishing // triggers
	capping   // lower hand limits
)

// spent is what this turn has used.
type spent struct {
	things, actions int32
	gained          int32 // extra plays
	plays           int32 // of every sort, by anyone
	effects         int32 // steps of abilities, and the cards and Things that they worked on
}

func (s *state) startTurn(seat game.Seat, log *game.Log) {
	if s.turn == s.rules.maxTurns {
		s.end(outOfTurns, game.None, noCard, log)
		return
	}
	s.turn++
	s.active, s.phase, s.spent = seat, starting, spent{}
	log.Tell(turnEvent, seat, s.turn)
	for i := 0; s.rules.limitsUses && i < len(s.table); i++ {
		s.table[i].used = 0
	}
	s.callTriggers(deck.TurnStart)
	s.happen(deck.StartsTurn, seat, noCard, 0)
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
		if has(s.perks[s.active].lasting, deck.NoHandLimit) || s.discardDownTo(s.handLimit(s.active), s.active, log) {
			s.phase, s.passes = lastCall, 0
		}
	case lastCall:
		if !s.askAround(s.active, s.rules.players-1) {
			s.phase = finishing
			s.callTriggers(deck.TurnEnd)
			s.happen(deck.EndsTurn, s.active, noCard, 0)
		}
	case finishing:
		if s.trigger(deck.TurnEnd, log) {
			return
		}
		s.phase = capping
		fallthrough
	case capping:
		if s.applyHandCaps(log) {
			s.startTurn(s.nextPlayer(log), log)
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
		seat := s.after(s.active, places)
		if p := &s.perks[seat]; has(p.lasting, deck.HandCap) && !s.discardDownTo(int(p.handCap), seat, log) {
			return false
		}
	}
	return true
}

// after returns the seat that is so many places on in the direction of play, up to one full round.
func (s *state) after(seat game.Seat, places int) game.Seat {
	if s.reversed {
		places = s.rules.players - places
	}
	return s.rules.after(seat, places)
}

// oweTurns gives a player extra turns, or takes turns away. One of each cancel out.
func (s *state) oweTurns(seat game.Seat, turns int, log *game.Log) {
	s.turnsOwed[seat] = int8(min(max(int(s.turnsOwed[seat])+turns, -deck.MaxNumber), deck.MaxNumber))
	log.Tell(turnsOwedEvent, seat, turns)
}

// nextPlayer returns whose turn follows: extra turns first, and then on from the last usual one.
func (s *state) nextPlayer(log *game.Log) game.Seat {
	for places := 0; places < s.rules.players && s.turnsOwed != [maxPlayers]int8{}; places++ {
		if seat := s.after(s.active, places); s.turnsOwed[seat] > 0 {
			if s.turnsOwed[seat]--; s.interrupted == game.None {
				s.interrupted = s.active
			}
			return seat
		}
	}
	seat := s.active
	if s.interrupted != game.None {
		seat, s.interrupted = s.interrupted, game.None
	}
	for seat = s.after(seat, 1); s.turnsOwed[seat] < 0; seat = s.after(seat, 1) {
		s.turnsOwed[seat]++
		log.Tell(skipEvent, seat)
	}
	return seat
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
