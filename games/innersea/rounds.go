package innersea

import "lusory.example/game"

// fightRounds takes losses until a side must be asked, which it reports, or until
// the area is no longer contested.
func (s *state) fightRounds(log *game.Log) (asked bool) {
	for c := &s.fight; ; {
		for c.deciding != 0 {
			seat := s.firstOf(c.deciding)
			switch {
			case c.armored(seat):
				log.Tell(shieldEvent, seat)
			case s.askAboutLoss(seat):
				return true
			default:
				c.falling = c.falling.With(seat)
			}
			c.deciding = c.deciding.Without(seat)
		}
		for c.falling != 0 {
			seat := s.firstOf(c.falling)
			c.falling = c.falling.Without(seat)
			s.loseDisk(seat, log)
		}
		standing, contested := s.standing()
		if !contested {
			return false
		}
		if c.waiting == 0 {
			c.round++
			c.waiting = standing
			log.Tell(roundEvent, game.None, int(c.round))
		}
		c.deciding = s.smallest(c.waiting)
		c.waiting &^= c.deciding
	}
}

// armored reports whether a side is spared its loss in this round, or before the first.
func (c *competition) armored(seat game.Seat) bool {
	return int16(c.side[seat].armor) >= max(c.round, 1)
}

// standing returns the sides that have disks, and whether they contest the area.
func (s *state) standing() (sides game.Seats, contested bool) {
	most := 0
	for seat := range s.seats() {
		if n := s.strength(seat); n > 0 {
			sides, most = sides.With(seat), max(most, n)
		}
	}
	return sides, sides.Len() >= 2 && most >= 2
}

// smallest returns the weakest of the sides that are waiting for their loss. They
// are as strong as they were when the round began.
func (s *state) smallest(waiting game.Seats) (sides game.Seats) {
	fewest := 0
	for seat := range s.seats() {
		if !waiting.Has(seat) {
			continue
		}
		if n := s.strength(seat); sides == 0 || n < fewest {
			sides, fewest = game.SeatsOf(seat), n
		} else if n == fewest {
			sides = sides.With(seat)
		}
	}
	return sides
}

// askAboutLoss asks a side that could pay. A lesson stops at every loss.
func (s *state) askAboutLoss(seat game.Seat) bool {
	if s.players[seat].reserves() == 0 && s.lessonAt == 0 {
		return false
	}
	s.ask(seat, takingLoss)
	return true
}

func (s *state) paymentMoves(buf []game.Move) []game.Move {
	if s.players[s.decider].talents > 0 {
		buf = append(buf, move{action: payTalent}.pack())
	}
	return s.discardMoves(buf)
}

func (s *state) discardMoves(buf []game.Move) []game.Move {
	for kind := range s.players[s.decider].hand.kinds.each {
		buf = append(buf, move{action: discardCard, card: kind}.pack())
	}
	return buf
}

// answerLoss applies the decider's choice to lose a disk or to pay for it.
func (s *state) answerLoss(m move, log *game.Log) {
	c, seat := &s.fight, s.decider
	switch {
	case m.action == payTalent:
		s.players[seat].talents--
		log.Tell(payTalentEvent, seat)
	case m.action == discardCard:
		s.discard(seat, m.card, payCardEvent, log)
	case c.blow.landing:
		s.loseDisk(seat, log)
	default:
		c.falling = c.falling.With(seat)
	}
	if c.blow.landing {
		c.blow.owed--
	} else {
		c.deciding = c.deciding.Without(seat)
	}
}

// loseDisk takes a white disk before a coloured one.
func (s *state) loseDisk(seat game.Seat, log *game.Log) {
	if side := &s.fight.side[seat]; side.white > 0 {
		side.white--
		s.tellStack(loseEvent, seat, 0, 1, log)
		return
	}
	s.removeDisks(seat, s.fight.area, 1)
	s.tellStack(loseEvent, seat, 1, 0, log)
}
