package karradoc

import "lusory.example/game"

func (s *state) turnMoves(buf []game.Move) []game.Move {
	if due := s.dueSlot(); due != nowhere {
		return append(buf, pickPiece.on(due))
	}
	faster := s.holdsSpeed()
	for _, p := range s.me().inPlay() {
		// More steps may free a piece that could not move without them.
		if faster || s.canStep(p.at, int(p.value)) || s.canAttack(p) {
			buf = append(buf, pickPiece.on(p.at))
		}
	}
	return append(s.rescues(buf), pass.move())
}

func (s *state) beginTurn(m game.Move, luck *game.Luck, log *game.Log) {
	switch actionOf(m) {
	case pickPiece:
		s.phase, s.picked = moving, int8(s.me().find(squareOf(m)))
	case rescue:
		s.beginRescue(m, log)
	default:
		log.Tell(passEvent, s.mover)
		s.endTurn(luck, log)
	}
}

// steps returns how many steps the picked piece has.
func (s *state) steps() int { return int(s.pickedPiece().value + s.speed) }

func (s *state) pieceMoves(buf []game.Move) []game.Move {
	first, p, me := len(buf), *s.pickedPiece(), s.me()
	reach := s.reach(p.at, s.steps())
	buf = s.attacks(buf, p, &reach)
	reach.exclude(&s.occupied)
	buf = appendSquares(buf, goTo, &reach)
	if len(buf) == first && p.at == s.dueSlot() {
		buf = append(buf, goTo.on(s.nearestEmpty(p.at)))
	}
	if me.holds(mageToken) {
		for _, m := range buf[first:] {
			buf = append(buf, m|withMage)
		}
	}
	if s.speed == 0 {
		if me.holds(dieToken) {
			buf = append(buf, rollForSpeed.move())
		}
		buf = s.speedBoosts(buf)
	}
	if len(buf) == first {
		// It is a move, since ending the turn unasked would show that the hand
		// holds nothing to attack with.
		buf = append(buf, stay.move())
	}
	return buf
}

func (s *state) movePiece(m game.Move, luck *game.Luck, log *game.Log) {
	p := s.pickedPiece()
	if m&withMage != 0 {
		s.spend(s.mover, mageToken)
		s.enemy().truce = 1
		log.Reveal(game.Everyone, mageEvent, s.mover)
	}
	switch actionOf(m) {
	case rollForSpeed:
		if m >= withBoost {
			s.boostSpeed(boostOf(m), log)
			return
		}
		s.spend(s.mover, dieToken)
		s.speed = int8(s.rules.roll(luck))
		log.Reveal(game.Everyone, speedEvent, s.mover, p.at.number(), int(p.value), int(s.speed))
	case attack:
		s.attack(m, luck, log)
	case goTo:
		log.Tell(moveEvent, s.mover, p.at.number(), squareOf(m).number(), int(p.value))
		s.relocate(s.mover, p, squareOf(m))
		s.endTurn(luck, log)
	default:
		log.Tell(stayEvent, s.mover, p.at.number(), int(p.value))
		s.endTurn(luck, log)
	}
}

func (s *state) endTurn(luck *game.Luck, log *game.Log) {
	s.turns++
	s.underWay = underWay{}
	s.me().truce = max(s.me().truce-1, 0)
	s.countDownSlots()
	if s.ending = s.endingNow(); s.ending != goesOn {
		s.phase = over
		log.Tell(endEvent, game.None, int(s.ending), int(s.sides[0].points), int(s.sides[1].points))
		return
	}
	s.refill(luck, log)
	s.phase, s.mover = picking, 1-s.mover
}
