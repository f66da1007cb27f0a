package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// Guess deals again the cards that seat does not know of. It also forgets what the
// others have seen in private, which seat cannot know either.
func (s *state) Guess(seat game.Seat, luck *game.Luck) {
	var unknown [maxPlayers]int
	me, wanted := knower(seat), 0
	for holder := range game.Seat(s.rules.players) {
		kept := s.hands[holder][:0]
		for _, h := range s.hands[holder] {
			switch {
			case h.known == everybody:
				kept = append(kept, h)
			case h.known&me != 0:
				kept = append(kept, held{h.card, me | knower(holder)})
			default:
				s.drawPile[h.card]++
				unknown[holder]++
				wanted++
			}
		}
		s.hands[holder] = kept
	}
	s.drawPileSize += wanted
	s.dealSecretly(&unknown, wanted, luck, nil)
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
			log.TellTo(game.Only(seat), evDealt, seat, c)
		}
	}
	for i, c := range s.rules.atOnce {
		s.drawPile[c] += aside[i]
	}
	s.drawPileSize -= total
}
