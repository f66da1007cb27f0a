package innersea

import "lusory.example/game"

func (r *rules) limit(t terrain) int {
	if t == sea {
		return r.seaLimit
	}
	return r.landLimit
}

// reckon plays the Reckoning and deals the Draw. The last turn has no Draw, since
// cards could no longer be used.
func (s *state) reckon(luck *game.Luck, log *game.Log) {
	for place := range s.rules.players {
		seat := s.seatAt(place)
		p := &s.players[seat]
		for a := range p.pairs.each {
			if excess := s.disksOf(seat, a) - s.rules.limit(a.terrain()); excess > 0 {
				log.Tell(trimEvent, seat, int(a), s.removeDisks(seat, a, excess))
			}
		}
		s.award(seat, fromCities, p.cities().count(), log)
		if n := s.peopleOf(p).seasPerPoint; n > 0 {
			s.award(seat, fromSeas, (s.heldAlone(seat)&seas).count()/n, log)
		}
		if talents := s.incomeOf(seat); talents > 0 {
			s.earn(seat, talents, log)
		}
	}
	if s.turn+1 < s.rules.turns {
		for place := range s.rules.players {
			s.drawCards(s.seatAt(place), s.drawOf(s.seatAt(place)), luck, log)
		}
	}
	s.place = 0
	s.nextToTrimHand(log)
}

// incomeOf returns the talents that seat takes at a Reckoning.
func (s *state) incomeOf(seat game.Seat) (talents int) {
	p := &s.players[seat]
	if civ := s.peopleOf(p); p.cities().has(civ.home) {
		talents = civ.talents
	}
	return talents + s.wonderBonus(seat).talents
}

// drawOf returns the cards that seat takes at a Draw.
func (s *state) drawOf(seat game.Seat) int {
	p := &s.players[seat]
	return s.rules.draw + p.cities().count()/s.rules.citiesPerCard + s.peopleOf(p).cards + s.wonderBonus(seat).cards
}

// nextToTrimHand asks whoever holds too many cards, and ends the turn when nobody does.
func (s *state) nextToTrimHand(log *game.Log) {
	for ; s.place < s.rules.players && s.turn+1 < s.rules.turns; s.place++ {
		if seat := s.seatAt(s.place); int(s.players[seat].hand.size) > s.rules.handLimit {
			again := s.step == trimmingHand && s.decider == seat
			s.ask(seat, trimmingHand)
			s.midway = again
			return
		}
	}
	if (s.turn+1)%s.rules.epochTurns == 0 {
		s.endEpoch(log)
	}
	if s.turn+1 == s.rules.turns {
		s.finish()
		return
	}
	s.turn++
	s.beginTurn(log)
}

func (s *state) endEpoch(log *game.Log) {
	r := s.rules
	log.Tell(epochEvent, game.None, s.turn/r.epochTurns+1)
	for place := range r.players {
		seat, points := s.seatAt(place), 0
		for w := range wonder(len(r.wonders)) {
			if s.owns(seat, w) {
				points += r.pointsFor(w)
			}
		}
		s.award(seat, fromWonders, points, log)
		p := &s.players[seat]
		s.award(seat, fromTalents, int(p.talents)/r.talentsPerPoint, log)
		p.talents %= int16(r.talentsPerPoint)
	}
	if s.templeSite() != unbuilt {
		s.templeCharges = int8(r.templeCharges)
	}
}
