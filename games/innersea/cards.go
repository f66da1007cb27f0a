package innersea

import "lusory.example/game"

// The strength of the events.
const (
	harvestDisks     = 2
	migrationDisks   = 2
	scribesCards     = 2
	stormDisks       = 2
	landTradeTalents = 1
	seaTradeTalents  = 2
)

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
	for kind := range (p.hand.kinds & eventCards).each {
		buf = s.eventMoves(kind, buf)
	}
	if int(p.talents) >= s.rules.cardPrice && s.canDraw() {
		buf = append(buf, move{action: buyCard}.pack())
	}
	return append(s.buildingMoves(buf), move{action: pass}.pack())
}

func (s *state) buyCard(luck *game.Luck, log *game.Log) {
	s.players[s.decider].talents -= int16(s.rules.cardPrice)
	log.Tell(buyEvent, s.decider, s.rules.cardPrice)
	s.drawCards(s.decider, 1, luck, log)
}

// exposed reports whether the decider's events can harm a seat.
func (s *state) exposed(seat game.Seat) bool {
	return seat != s.decider && !s.owns(seat, cyclopeanWalls)
}

// eventMoves appends each way in which an event would change something.
func (s *state) eventMoves(kind card, buf []game.Move) []game.Move {
	p, m := &s.players[s.decider], move{action: playEvent, card: kind}
	var targets areaSet
	switch {
	case kind == trade, kind == scribes && s.canDraw():
		return append(buf, m.pack())
	case kind == harvest && p.supply > 0:
		targets = p.occupies & lands
	case kind == migration && p.supply > 0:
		targets = p.occupies.andNeighbours() & s.rules.inPlay & lands &^ p.occupies
	}
	for seat := range s.seats() {
		rival := &s.players[seat]
		switch aimed := (move{action: playEvent, card: kind, rival: int8(seat)}); {
		case !s.exposed(seat):
		case kind == plague:
			targets |= rival.pairs & lands
		case kind == storm:
			targets |= rival.occupies & seas
		case kind == pirates && rival.talents > 0:
			buf = append(buf, aimed.pack())
		case kind == revolt && rival.score() > p.score():
			for aimed.area = range rival.cities().each {
				buf = append(buf, aimed.pack())
			}
		}
	}
	for m.area = range targets.each {
		buf = append(buf, m.pack())
	}
	return buf
}

func (s *state) playEvent(m move, luck *game.Luck, log *game.Log) {
	seat, p, rival := s.decider, &s.players[s.decider], game.Seat(m.rival)
	p.hand.give(m.card, &s.played)
	log.Reveal(game.Everyone, eventCardEvent, seat, int(m.card), int(m.area), int(rival))
	switch m.card {
	case harvest:
		s.settle(m.area, harvestDisks, log)
	case migration:
		s.settle(m.area, migrationDisks, log)
	case trade:
		s.earn(seat, p.tradeTalents(), log)
	case scribes:
		s.drawCards(seat, scribesCards, luck, log)
	case plague, storm:
		for victim := range s.seats() {
			if s.exposed(victim) {
				s.afflict(victim, m.area, toll(m.card, s.disksOf(victim, m.area)), log)
			}
		}
	case revolt:
		s.afflict(rival, m.area, 1, log)
		s.settle(m.area, 1, log)
	case pirates:
		s.players[rival].talents--
		s.earn(seat, 1, log)
	}
}

func (p *player) tradeTalents() int {
	if p.occupies&seas != 0 {
		return seaTradeTalents
	}
	return landTradeTalents
}

// toll returns what a plague or a storm takes from a stack.
func toll(disaster card, disks int) int {
	if disaster == plague {
		return disks / 2
	}
	return min(disks, stormDisks)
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
