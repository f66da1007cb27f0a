package innersea

import "lusory.example/game"

// nextToPlayCards goes round the table, and ends the phase once all have passed. A
// player with no card and no talent has nothing to do or to hide, and passes unasked.
func (s *state) nextToPlayCards(luck *game.Luck, log *game.Log) {
	for range s.rules.players {
		if s.place++; s.place == s.rules.players {
			s.place = 0
		}
		p := &s.players[s.seatAt(s.place)]
		if p.passed = p.passed || p.reserves() == 0; !p.passed {
			s.ask(s.seatAt(s.place), playingCards)
			return
		}
	}
	for seat := range s.seats() {
		s.players[seat].passed, s.players[seat].hasBuilt = false, false
	}
	s.played.giveAll(&s.discards)
	s.compete(luck, log)
}

func (s *state) cardsMoves(buf []game.Move) []game.Move {
	p := &s.players[s.decider]
	for kind := range (p.hand.kinds & s.rules.eventCards).each {
		buf = s.eventMoves(kind, buf)
	}
	if s.canBuy(p) {
		buf = append(buf, move{action: buyCard}.pack())
	}
	return append(s.buildingMoves(buf), move{action: pass}.pack())
}

func (s *state) canBuy(p *player) bool { return int(p.talents) >= s.rules.cardPrice && s.canDraw() }

func (s *state) buyCard(luck *game.Luck, log *game.Log) {
	s.players[s.decider].talents -= int16(s.rules.cardPrice)
	log.Tell(buyEvent, s.decider, s.rules.cardPrice)
	s.drawCards(s.decider, 1, luck, log)
}

// exposed reports whether the decider's events can harm a seat.
func (s *state) exposed(seat game.Seat) bool {
	return seat != s.decider && !s.ownsAny(seat, s.rules.shelters)
}

// eventMoves appends each way in which an event would change something.
func (s *state) eventMoves(kind card, buf []game.Move) []game.Move {
	p, e, m := &s.players[s.decider], &s.rules.deck[kind].effect, move{action: playEvent, card: kind}
	gains := e.talentsFor(p) > 0 || e.draw > 0 && s.canDraw() || e.disks > 0 && p.supply > 0
	switch {
	case e.target == noTarget && gains:
		return append(buf, m.pack())
	case e.target.isRival():
		return s.rivalMoves(e, m, gains, buf)
	}
	targets := s.areasOf(e.target)
	if !gains {
		var hurt areaSet
		for seat := range s.seats() {
			switch {
			case !s.exposed(seat):
			case e.losses > 0:
				hurt |= s.players[seat].occupies
			case e.half:
				hurt |= s.players[seat].pairs
			}
		}
		targets &= hurt
	}
	for m.area = range targets.each {
		buf = append(buf, m.pack())
	}
	return buf
}

func (s *state) rivalMoves(e *effect, m move, gains bool, buf []game.Move) []game.Move {
	for seat := range s.seats() {
		rival := &s.players[seat]
		m.rival = int8(seat)
		switch changes := gains || e.losses > 0 || e.half || e.steal > 0 && rival.talents > 0; {
		case !changes || !s.exposed(seat):
		case e.target == oneRival:
			buf = append(buf, m.pack())
		case rival.score() > s.players[s.decider].score():
			for m.area = range rival.cities().each {
				buf = append(buf, m.pack())
			}
		}
	}
	return buf
}

// areasOf returns where the decider's event may go, unless it names a rival.
func (s *state) areasOf(t target) (areas areaSet) {
	occupies := s.players[s.decider].occupies
	switch t {
	case yourLand, yourSea:
		areas = occupies
	case newLand, newSea:
		areas = occupies.andNeighbours() &^ occupies
	case anyLand, anySea:
		areas = lands | seas
	}
	if t == yourSea || t == newSea || t == anySea {
		return areas & s.rules.inPlay & seas
	}
	return areas & s.rules.inPlay & lands
}

func (s *state) playEvent(m move, luck *game.Luck, log *game.Log) {
	seat, p, rival, e := s.decider, &s.players[s.decider], game.Seat(m.rival), &s.rules.deck[m.card].effect
	p.hand.give(m.card, &s.played)
	log.Reveal(game.Everyone, eventCardEvent, seat, int(m.card), int(m.area), int(rival))
	talents := e.talentsFor(p)
	if e.target.isArea() {
		for victim := range s.seats() {
			if s.exposed(victim) && (victim == rival || !e.target.isRival()) {
				s.afflict(victim, m.area, e.toll(s.disksOf(victim, m.area)), log)
			}
		}
		s.settle(m.area, e.disks, log)
	}
	stolen := min(int16(e.steal), s.players[rival].talents)
	s.players[rival].talents -= stolen
	if talents += int(stolen); talents > 0 {
		s.earn(seat, talents, log)
	}
	s.drawCards(seat, e.draw, luck, log)
}

func (s *state) settle(a area, disks int, log *game.Log) {
	if added := s.addDisks(s.decider, a, disks); added > 0 {
		log.Tell(settleEvent, s.decider, int(a), added)
	}
}

func (s *state) afflict(victim game.Seat, a area, disks int, log *game.Log) {
	if disks > 0 {
		s.removeDisks(victim, a, disks)
		log.Tell(afflictEvent, victim, int(a), disks, s.disksOf(victim, a))
	}
}

func (s *state) earn(seat game.Seat, talents int, log *game.Log) {
	s.players[seat].talents += int16(talents)
	log.Tell(earnEvent, seat, talents)
}
