package karradoc

import "lusory.example/game"

// valueBits is the room for one value in a rescue's argument.
const valueBits = 4

func rescueMove(captured, returning int) game.Move { return rescue.of(captured<<valueBits | returning) }

func rescueValues(m game.Move) (captured, returning int) {
	return argumentOf(m) >> valueBits, argumentOf(m) & (1<<valueBits - 1)
}

// hasLostEnough reports whether a side may play a Rescue.
func (s *state) hasLostEnough(d *side) bool {
	return s.rules.armyPoints-int(d.points) >= s.rules.rescueLoss
}

func (s *state) rescues(buf []game.Move) []game.Move {
	me := s.me()
	if !me.holds(rescueToken) || !s.hasLostEnough(me) {
		return buf
	}
	for captured := maxValue; captured > 0; captured-- {
		for returning := captured; returning > 0 && me.captured[captured] > 0; returning-- {
			buf = append(buf, rescueMove(captured, returning))
		}
	}
	return buf
}

func (s *state) beginRescue(m game.Move, log *game.Log) {
	captured, returning := rescueValues(m)
	s.spend(s.mover, rescueToken)
	s.me().captured[captured]--
	s.phase, s.rescued = rescuing, int8(returning)
	log.Reveal(game.Everyone, rescueEvent, s.mover, captured, returning)
}

func (s *state) placeRescued(sq square, luck *game.Luck, log *game.Log) {
	s.enter(s.mover, int(s.rescued), sq)
	log.Tell(returnEvent, s.mover, sq.number(), int(s.rescued))
	s.endTurn(luck, log)
}
