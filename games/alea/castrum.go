package alea

import "lusory.example/game"

func (s *state) castrumMoves(buf []game.Move) []game.Move {
	var taken [faces + 1]uint16 // for each face, a bit for each size
	var own dice
	for _, c := range s.castrum.all() {
		taken[c.face] |= 1 << (c.size & 15)
		if c.seat() == s.turn {
			own += c.group()
		}
	}
	for face := 1; face <= faces; face++ {
		for n := s.roll.count(face); n > 0; n-- {
			if taken[face]>>(own.count(face)+n)&1 == 0 {
				buf = append(buf, toCastrum.with(alike(n, face)))
			}
		}
	}
	return buf
}

func (c claim) group() dice { return alike(int(c.size), int(c.face)) }

// groupWith returns the decider's group once dice are added, and its place before,
// which for a new group is the end of the queue.
func (s *state) groupWith(d dice) (grown claim, from int) {
	grown = newClaim(s.turn, d.size(), d.lowest())
	for place, c := range s.castrum.all() {
		if c.owner == grown.owner && c.face == grown.face {
			grown.size += c.size
			return grown, place
		}
	}
	return grown, int(s.castrum.length)
}

func (s *state) placeInCastrum(d dice, log *game.Log) {
	grown, from := s.groupWith(d)
	s.castrum.promote(from, grown)
	log.Tell(castrumEvent, s.turn, int(d), int(grown.group()))
}

func (s *state) scoreCastrum(luck *game.Luck, log *game.Log) {
	s.dismiss(toCastrum, &s.castrum, s.provinces.size(), log)
	if !s.callNext(&s.castrum, pickingProvince) {
		s.scoreForum(luck, log)
	}
}

func (s *state) takeProvince(tile province, luck *game.Luck, log *game.Log) {
	p := s.decider()
	s.provinces, p.provinces = s.provinces.without(tile), p.provinces.with(tile)
	log.Tell(provinceEvent, s.turn, int(tile), int(s.castrum.claims[s.served].face))
	s.served++
	if !s.callNext(&s.castrum, pickingProvince) {
		s.scoreForum(luck, log)
	}
}
