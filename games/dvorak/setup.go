package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

func (s *state) Setup(luck *game.Luck, log *game.Log) {
	r := s.rules
	s.course = course{drawPileSize: r.total, lastDiscard: noCard, turnedUp: noCard, winner: game.None, endedBy: noCard, interrupted: game.None}
	for rank := range s.holders {
		s.holders[rank] = game.None
	}
	for c := range s.drawPile {
		s.drawPile[c], s.discards[c] = int16(r.faces[c].copies), 0
	}
	s.table, s.stack = s.table[:0], s.stack[:0]
	s.top, s.found, s.discardOrder, s.queued = s.top[:0], s.found[:0], s.discardOrder[:0], s.queued[:0]
	var counts [maxPlayers]int
	for seat := range r.players {
		s.hands[seat], counts[seat] = s.hands[seat][:0], r.handSize
	}
	s.dealSecretly(&counts, r.players*r.handSize, luck, log)
	first := luck.Seat(r.players)
	log.Tell(beginEvent, first)
	s.startTurn(first, log)
	s.advance(luck, log)
}

// dealSecretly deals each seat so many cards, and none that is played when drawn
// unless there are too few others.
func (s *state) dealSecretly(counts *[maxPlayers]int, total int, luck *game.Luck, log *game.Log) {
	if len(s.rules.atOnce) > 8 {
		var many [deck.MaxCards]int16
		s.dealAround(many[:], counts, total, luck, log)
		return
	}
	// Clearing room for the largest deck would double the time of a guess.
	var few [8]int16
	s.dealAround(few[:], counts, total, luck, log)
}

func (s *state) dealAround(aside []int16, counts *[maxPlayers]int, total int, luck *game.Luck, log *game.Log) {
	pool := s.drawPileSize
	for i, c := range s.rules.atOnce {
		aside[i] = min(s.drawPile[c], int16(pool-total))
		s.drawPile[c] -= aside[i]
		pool -= int(aside[i])
	}
	for seat := range game.Seat(s.rules.players) {
		for range counts[seat] {
			c := game.Draw(luck, s.rules.drawChance, s.drawPile, pool, game.Only(seat))
			pool--
			s.hands[seat].add(card(c), knower(seat))
			log.TellTo(game.Only(seat), dealtEvent, seat, c)
		}
	}
	for i, c := range s.rules.atOnce {
		s.drawPile[c] += aside[i]
	}
	s.drawPileSize -= total
}
