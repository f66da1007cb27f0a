package dvorak

import "lusory.example/game"

// draw draws one of the cards that are left to draw.
func (s *state) draw(seat game.Seat, luck *game.Luck, log *game.Log) {
	if s.drawPileSize == 0 {
		if s.discardsSize == 0 {
			log.Tell(nothingToDrawEvent, seat)
			s.left = 0
			return
		}
		copy(s.drawPile, s.discards)
		clear(s.discards)
		s.drawPileSize, s.discardsSize, s.lastDiscard = s.discardsSize, 0, noCard
		log.Tell(shuffleEvent, game.None)
	}
	c := card(game.Draw(luck, s.rules.drawChance, s.drawPile, s.drawPileSize, game.Only(seat)))
	s.drawPileSize--
	if f := s.face(c); f.atOnce {
		log.Reveal(game.Everyone, turnUpEvent, seat, int(c))
		if s.turnedUp = c; s.obstacleTo(&f.abilities[0], seat, nil, len(s.hands[seat])) == nothing {
			s.ask(seat, askAtOnce)
		} else {
			s.decline(seat, log)
		}
		return
	}
	s.left--
	s.hands[seat].add(c, knower(seat))
	if log != nil {
		log.TellTo(game.Only(seat), drawEvent, seat, int(c))
		log.TellTo(game.AllBut(seat), drawEvent, seat, int(noCard))
	}
}

// playAtOnce puts the card just drawn on the stack, where it waits until the effect
// that drew it has finished.
func (s *state) playAtOnce(seat game.Seat, log *game.Log) {
	p := play{ability: s.face(s.turnedUp).abilities[0].id, player: seat}
	s.turnedUp = noCard
	s.left--
	s.tellPlay(&p, log)
	s.push(p, log)
}

// decline discards the card just drawn. Its player draws again, unless that could
// only find more such cards.
func (s *state) decline(seat game.Seat, log *game.Log) {
	log.Tell(declineEvent, seat, int(s.turnedUp))
	s.toDiscards(s.turnedUp)
	s.turnedUp = noCard
	others := s.drawPileSize + s.discardsSize
	for _, c := range s.rules.atOnce {
		others -= int(s.drawPile[c] + s.discards[c])
	}
	if others == 0 {
		log.Reveal(game.Everyone, nothingToDrawEvent, seat)
		s.left = 0
	}
}

func (s *state) toDiscards(c card) {
	s.discards[c]++
	s.discardsSize++
	s.lastDiscard = c
}

func (s *state) recover(seat game.Seat, c card, log *game.Log) {
	s.discards[c]--
	s.discardsSize--
	if s.lastDiscard == c {
		s.lastDiscard = noCard
	}
	s.hands[seat].add(c, everybody)
	log.Tell(recoverEvent, seat, int(c))
}

func (s *state) fetch(seat game.Seat, c card, log *game.Log) {
	switch {
	case s.discards[c] > 0:
		s.recover(seat, c, log)
	case s.drawPile[c] > 0:
		s.drawPile[c]--
		s.drawPileSize--
		s.hands[seat].add(c, everybody)
		log.Reveal(game.Everyone, fetchEvent, seat, int(c))
	default:
		log.Reveal(game.Everyone, fetchNoneEvent, seat, int(c))
	}
}

// collectDiscards has a player discard the cards that are left to discard, and
// reports whether that is done.
func (s *state) collectDiscards(seat game.Seat, log *game.Log) bool {
	if s.left > 0 && s.left < len(s.hands[seat]) {
		s.ask(seat, askDiscard)
		return false
	}
	if s.left > 0 {
		for _, h := range s.hands[seat] {
			s.toDiscards(h.card)
			log.Reveal(game.Everyone, discardEvent, seat, int(h.card))
		}
		s.hands[seat], s.left = s.hands[seat][:0], 0
	}
	return true
}

func (s *state) discard(seat game.Seat, c card, log *game.Log) {
	s.hands[seat].remove(c)
	s.toDiscards(c)
	s.left--
	log.Tell(discardEvent, seat, int(c))
}
