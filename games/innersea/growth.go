package innersea

import "lusory.example/game"

// growthOf returns the disks that seat's position earns, for anywhere and for seas
// only, whatever its supply holds.
func (s *state) growthOf(seat game.Seat) (disks, seaDisks int) {
	p := &s.players[seat]
	disks = s.rules.growth + p.settlements().count() + (p.occupies&seas).count()/s.rules.seasPerDisk
	civ, wonders := s.peopleOf(p), s.wonderBonus(seat)
	return disks + civ.disks + wonders.disks, civ.disksAtSea + wonders.disksAtSea
}

func (s *state) beginGrowth(log *game.Log) {
	for place := range s.rules.players {
		seat := s.seatAt(place)
		p := &s.players[seat]
		disks, seaDisks := s.growthOf(seat)
		p.toPlace = min(int16(disks), p.supply)
		p.toPlaceAtSea = min(int16(seaDisks), p.supply-p.toPlace)
		p.supply -= p.toPlace + p.toPlaceAtSea
		log.Tell(growthEvent, seat, int(p.toPlace+p.toPlaceAtSea), int(p.toPlaceAtSea))
	}
	s.place = 0
	s.ask(s.seatAt(0), growing)
}

// reach returns where seat may place a disk.
func (s *state) reach(seat game.Seat) areaSet {
	occupies := s.players[seat].occupies
	areas := occupies.andNeighbours()
	if occupies == 0 {
		areas = lands
	}
	if s.ownsAny(seat, s.rules.lighthouses) {
		areas |= seas
	}
	return areas & s.rules.inPlay
}

func (s *state) growthMoves(buf []game.Move) []game.Move {
	p := &s.players[s.decider]
	var open areaSet
	switch {
	case p.toPlace > 0:
		open = s.reach(s.decider)
	case p.toPlaceAtSea > 0:
		open = s.reach(s.decider) & seas
	}
	for a := range open.each {
		buf = append(buf, move{action: placeDisk, area: a}.pack())
	}
	if !s.placing {
		for a := range p.camps().each {
			buf = append(buf, move{action: takeBackCamp, area: a}.pack())
		}
	}
	return append(buf, move{action: endGrowth}.pack())
}

func (s *state) takeBackCamp(a area, log *game.Log) {
	s.shift(s.decider, a, -camp)
	s.players[s.decider].toPlace++
	s.midway = true
	log.Tell(liftEvent, s.decider, int(a))
}

func (s *state) placeDisk(a area, log *game.Log) {
	if p := &s.players[s.decider]; a.terrain() == sea && p.toPlaceAtSea > 0 {
		p.toPlaceAtSea--
	} else {
		p.toPlace--
	}
	s.shift(s.decider, a, 1)
	s.midway, s.placing = true, true
	log.Tell(placeEvent, s.decider, int(a), s.disksOf(s.decider, a))
}

func (s *state) endGrowth(luck *game.Luck, log *game.Log) {
	p := &s.players[s.decider]
	if unplaced := p.toPlace + p.toPlaceAtSea; unplaced > 0 {
		p.supply, p.toPlace, p.toPlaceAtSea = p.supply+unplaced, 0, 0
		log.Tell(stopEvent, s.decider, int(unplaced))
	}
	if s.place+1 < s.rules.players {
		s.place++
		s.ask(s.seatAt(s.place), growing)
		return
	}
	s.nextToPlayCards(luck, log)
}
