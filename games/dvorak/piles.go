package dvorak

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// draw draws one of the cards that are left to draw.
func (s *state) draw(seat game.Seat, luck *game.Luck, log *game.Log) {
	if s.isForbidden(seat, deck.Drawing, noCard) {
		log.Tell(cannotDrawEvent, seat)
		s.left = 0
		return
	}
	if s.drawPileSize == 0 && len(s.top) == 0 {
		if s.discardsSize == 0 {
			log.Tell(nothingToDrawEvent, seat)
			s.left = 0
			return
		}
		copy(s.drawPile, s.discards)
		clear(s.discards)
		s.discardOrder = s.discardOrder[:0]
		s.drawPileSize, s.discardsSize, s.lastDiscard = s.discardsSize, 0, noCard
		log.Tell(shuffleEvent, game.None)
	}
	top := s.takeTop(game.Only(seat), luck)
	c, knowing := top.card, top.known|knower(seat)
	if s.face(c).atOnce {
		log.Reveal(game.Everyone, turnUpEvent, seat, int(c))
		s.turnUp(seat, c, log)
		return
	}
	s.left--
	s.task.redraw = false
	s.hands[seat].add(c, knowing)
	s.happen(deck.DrawsCard, seat, noCard, 0)
	if log == nil {
		return
	}
	if top.known == 0 {
		log.TellTo(game.Only(seat), drawEvent, seat, int(c))
	} else {
		log.Reveal(knowing.audience(), drawEvent, seat, int(c))
	}
	log.TellTo(game.Everyone&^knowing.audience(), drawEvent, seat, int(noCard))
}

// turnUp has a player play or decline a card that cannot be kept.
func (s *state) turnUp(seat game.Seat, c card, log *game.Log) {
	if s.turnedUp = c; s.obstacleTo(&s.face(c).abilities[0], seat, nil, len(s.hands[seat])) == nothing {
		s.ask(seat, askAtOnce)
	} else {
		s.decline(seat, log)
	}
}

// countsAsDrawn reports whether a card that is fetched from a pile cannot be kept.
func (r *rules) countsAsDrawn(c card) bool { return r.faces[c].atOnce && !r.keepFetched }

// receive gives a player one of the cards that are left to fetch.
func (s *state) receive(seat game.Seat, c card, seenBy knowers, log *game.Log) {
	if s.rules.countsAsDrawn(c) {
		s.task.redraw = true
		s.turnUp(seat, c, log)
		return
	}
	s.left--
	s.hands[seat].add(c, seenBy)
}

// drawReplacement draws for a fetched card that was declined, and reports whether that is done.
func (s *state) drawReplacement(seat game.Seat, luck *game.Luck, log *game.Log) bool {
	for s.task.redraw && s.left > 0 && s.question == askNothing {
		s.spent.effects++
		s.draw(seat, luck, log)
	}
	s.task.redraw = s.task.redraw && s.left > 0
	return s.question == askNothing
}

// playAtOnce puts the card just drawn on the stack, where it waits until the effect
// that drew it has finished.
func (s *state) playAtOnce(seat game.Seat, log *game.Log) {
	p := play{ability: s.face(s.turnedUp).abilities[0].id, player: seat}
	s.turnedUp, s.task.redraw = noCard, false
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
	if others == 0 && !slices.ContainsFunc(s.top, func(h held) bool { return !s.face(h.card).atOnce }) {
		log.Reveal(game.Everyone, nothingToDrawEvent, seat)
		s.left = 0
	}
}

func (s *state) toDiscards(c card) {
	s.discards[c]++
	s.discardsSize++
	s.lastDiscard = c
	if s.rules.ordersDiscards {
		s.discardOrder = append(s.discardOrder, c)
	}
}

func (s *state) canRecover(kind *deck.Kind) bool {
	for c := 0; kind != nil && c < len(s.discards); c++ {
		if s.discards[c] > 0 && s.fits(kind, card(c)) {
			return true
		}
	}
	return kind == nil && s.discardsSize > 0
}

func (s *state) fromDiscards(c card) {
	s.discards[c]--
	s.discardsSize--
	if s.lastDiscard == c {
		s.lastDiscard = noCard
	}
	for i, lying := range slices.Backward(s.discardOrder) {
		if lying == c {
			s.discardOrder = slices.Delete(s.discardOrder, i, i+1)
			break
		}
	}
}

func (s *state) recover(seat game.Seat, c card, log *game.Log) {
	s.fromDiscards(c)
	log.Tell(recoverEvent, seat, int(c))
	s.receive(seat, c, everybody, log)
}

func (s *state) fetch(seat game.Seat, c card, log *game.Log) {
	if s.discards[c] == 0 {
		s.shuffle()
	}
	switch {
	case s.discards[c] > 0:
		s.fromDiscards(c)
		s.hands[seat].add(c, everybody)
		log.Tell(recoverEvent, seat, int(c))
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
			s.happen(deck.DiscardsCard, seat, h.card, 0)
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
	s.happen(deck.DiscardsCard, seat, c, 0)
}
