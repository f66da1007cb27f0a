package karradoc

import "lusory.example/game"

func (s *state) answers(buf []game.Move) []game.Move {
	defender := s.enemy()
	buf = append(buf, yield.move())
	if defender.holds(shieldToken) {
		for i, slot := range s.slots {
			if slot.isFree() {
				buf = append(buf, shield.on(firstSlot+square(i)))
			}
		}
	}
	if defender.holds(dieToken) {
		buf = append(buf, duel.move())
	}
	if defender.holds(mageToken) {
		buf = append(buf, summonMage.move())
	}
	return buf
}

func (s *state) answer(m game.Move, luck *game.Luck, log *game.Log) {
	defender := 1 - s.mover
	switch actionOf(m) {
	case yield:
		s.capture(log)
	case shield:
		s.spend(defender, shieldToken)
		p, victim := s.pickedPiece(), s.victim()
		log.Reveal(game.Everyone, shieldEvent, defender, s.target.number(), squareOf(m).number(), int(victim.value))
		log.Tell(moveEvent, s.mover, p.at.number(), s.target.number(), int(p.value))
		s.relocate(defender, victim, squareOf(m))
		s.relocate(s.mover, p, s.target)
	case duel:
		s.spend(defender, dieToken)
		log.Reveal(game.Everyone, challengeEvent, defender)
		if s.attackerWinsDuel(luck, log) {
			s.capture(log)
		} else {
			s.sendHome(log)
		}
	default:
		s.spend(defender, mageToken)
		s.me().truce = 2 // this turn and the next
		log.Reveal(game.Everyone, wardEvent, defender)
	}
	s.endTurn(luck, log)
}

func (s *state) attackerWinsDuel(luck *game.Luck, log *game.Log) bool {
	for {
		attacker := s.rules.roll(luck)
		defender := s.rules.roll(luck)
		log.Tell(duelEvent, s.mover, attacker, defender)
		if attacker != defender {
			return attacker > defender
		}
	}
}

func (s *state) sendHome(log *game.Log) {
	p := s.pickedPiece()
	home := s.homeForAttacker()
	log.Tell(repelEvent, s.mover, p.at.number(), home.number(), int(p.value))
	s.relocate(s.mover, p, home)
}

// homeForAttacker returns where the attacker goes if it loses a duel. It has left
// its own square, so that one counts as free.
func (s *state) homeForAttacker() square {
	occupied := s.occupied
	occupied.remove(s.pickedPiece().at)
	free := s.rules.freeHomeRow(s.mover, &occupied)
	best, nearest := nowhere, maxBoardSize
	for sq := range free.all() {
		if files, _ := s.rules.apart(sq, s.target); files < nearest {
			best, nearest = sq, files
		}
	}
	return best
}

func (s *state) freeHomeSquares(seat game.Seat) region { return s.rules.freeHomeRow(seat, &s.occupied) }

// freeHomeRow returns the free squares of a seat's home row or, if that is full, of
// the nearest rank that is not.
func (g *geometry) freeHomeRow(seat game.Seat, occupied *region) region {
	var free region
	for rows := 0; free.isEmpty(); rows++ {
		for file := range g.size {
			free.add(squareAt(file, g.rankFromHome(seat, rows)))
		}
		free.exclude(occupied)
	}
	return free
}
