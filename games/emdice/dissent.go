package emdice

import "lusory.example/game"

// appendParts appends a move for each part of a handful that has a fitting size.
func appendParts(buf []game.Move, v verb, handful dice, fewest, most int) []game.Move {
	for part := handful; ; part = handful.nextPart(part) {
		if n := part.count(); fewest <= n && n <= most {
			buf = append(buf, move(v, part))
		}
		if part == 0 {
			return buf
		}
	}
}

func (e *empire) dissentMoves(buf []game.Move) []game.Move {
	for face, left := survey, e.dice; left != 0; face++ {
		group := left & e.alike(face)
		left -= group
		for part := group; part != 0; part = group.nextPart(part) {
			buf = append(buf, move(toDissent, part))
		}
	}
	return buf
}

func (e *empire) setAside(d dice) {
	e.dice -= d
	e.used += d
}

func (s *state) dissent(d dice, luck *game.Luck, log *game.Log) {
	s.actor().setAside(d)
	s.mayRepeat = s.phase != repeating && s.actor().has(secondDissent)
	log.Tell(dissentEvent, s.decider, int(d), int(s.phase))
	s.offerReroll(luck, log)
}

// mayAddDice reports whether Re-roll +1 offers a choice when those dice are rolled.
func (e *empire) mayAddDice(rolling, left dice) bool {
	return rolling != 0 && left != 0 && e.has(extraReroll)
}

// offerReroll rolls the decider's used dice, after asking which others to add to them.
func (s *state) offerReroll(luck *game.Luck, log *game.Log) {
	if e := s.actor(); e.mayAddDice(e.used, e.dice) {
		s.phase = rerolling
	} else {
		s.reroll(0, luck, log)
	}
}

func (s *state) reroll(added dice, luck *game.Luck, log *game.Log) {
	e := s.actor()
	if added != 0 {
		e.setAside(added)
		log.Tell(addEvent, s.decider, int(added))
	}
	if e.used != 0 {
		e.dice, e.used = e.dice+s.roll(e.used.count(), s.decider, luck, log), 0
	}
	s.afterRoll(luck, log)
}

func (e *empire) setDieMoves(buf []game.Move) []game.Move {
	for from := range roles {
		for to := range roles {
			if from != to && e.dice.showing(from) > 0 {
				buf = append(buf, move(toSetDie, pair(int(from), int(to))))
			}
		}
	}
	return buf
}

func (s *state) setDie(m game.Move, log *game.Log) {
	from, to := pairOf(m)
	s.actor().dice += die(role(to)) - die(role(from))
	log.Tell(setEvent, s.decider, from, to)
	s.closeTurn(log)
}
