package karradoc

import "lusory.example/game"

// mayAttack reports whether the mover may attack with a piece at all this turn.
func (s *state) mayAttack(p piece) bool {
	return s.me().holds(captureToken) && s.me().truce == 0 && !p.at.isSlot()
}

// attacks appends a piece's attacks on the enemies within its reach.
func (s *state) attacks(buf []game.Move, p piece, reach *region) []game.Move {
	if !s.mayAttack(p) || !reach.meets(&s.held[1-s.mover]) {
		return buf
	}
	for _, victim := range s.enemy().inPlay() {
		switch {
		case !reach.has(victim.at):
		case p.value >= victim.value:
			buf = append(buf, attack.on(victim.at))
		default:
			if s.me().holds(dieToken) {
				buf = append(buf, attack.on(victim.at)|withDie)
			}
			buf = s.boostedAttacks(buf, p, victim)
		}
	}
	return buf
}

func (s *state) canAttack(p piece) bool {
	var buf [maxBoardSize]game.Move
	reach := s.reach(p.at, int(p.value))
	return len(s.attacks(buf[:0], p, &reach)) > 0
}

func (s *state) pieceOn(seat game.Seat, sq square) *piece {
	return &s.sides[seat].pieces[s.sides[seat].find(sq)]
}

// victim returns the piece under attack.
func (s *state) victim() *piece { return s.pieceOn(1-s.mover, s.target) }

func (s *state) attack(m game.Move, luck *game.Luck, log *game.Log) {
	target := squareOf(m)
	s.target, s.lastAttack = target, s.turns+1
	p, victim := *s.pickedPiece(), *s.victim()
	s.spend(s.mover, captureToken)
	log.Reveal(game.Everyone, attackEvent, s.mover, p.at.number(), target.number(), int(p.value), int(victim.value))
	if m >= withBoost {
		s.spend(s.mover, boostOf(m))
		log.Reveal(game.Everyone, moreStrengthEvent, s.mover, int(boostOf(m)), int(p.value), int(victim.value))
	}
	if m&withDie != 0 {
		s.spend(s.mover, dieToken)
		roll := s.rules.roll(luck)
		log.Reveal(game.Everyone, strengthEvent, s.mover, roll, int(p.value), int(victim.value))
		if int(p.value)+roll < int(victim.value) {
			s.endTurn(luck, log)
			return
		}
	}
	if s.enemy().hand.size() > 0 {
		s.phase = defending
		return
	}
	s.capture(log)
	s.endTurn(luck, log)
}

func (s *state) capture(log *game.Log) {
	p, enemy, victim := s.pickedPiece(), s.enemy(), s.victim()
	log.Tell(captureEvent, s.mover, p.at.number(), s.target.number(), int(p.value), int(victim.value))
	s.lift(1-s.mover, victim)
	enemy.captured[victim.value]++
	enemy.points -= victim.value
	enemy.count--
	*victim = enemy.pieces[enemy.count]
	enemy.pieces[enemy.count] = piece{}
	s.relocate(s.mover, p, s.target)
}
