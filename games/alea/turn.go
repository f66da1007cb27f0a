package alea

import "lusory.example/game"

func (s *state) placements(buf []game.Move) []game.Move {
	before, open := len(buf), &s.rules.open
	if open[toTemplum] {
		buf = s.templumMoves(buf)
	}
	if open[toSenatus] {
		buf = s.senatusMoves(buf)
	}
	if open[toCastrum] {
		buf = s.castrumMoves(buf)
	}
	buf = s.forumMoves(buf) // closed, it has no columns
	if len(buf) == before || s.rules.freeLatrina {
		buf = append(buf, toLatrina.with(0))
	}
	if s.decider().chips > 0 {
		buf = append(buf, spendChip.with(0))
	}
	return buf
}

// rerolls appends every handful that can be taken from the roll.
func (s *state) rerolls(buf []game.Move) []game.Move {
	first := len(buf)
	for left := s.roll; left != 0; {
		face := left.lowest()
		lower := len(buf)
		for n := 1; n <= left.count(face); n++ {
			buf = append(buf, reroll.with(alike(n, face)))
			for _, m := range buf[first:lower] {
				buf = append(buf, reroll.with(diceOf(m)+alike(n, face)))
			}
		}
		left -= alike(left.count(face), face)
	}
	return buf
}

func (s *state) place(building action, d dice, luck *game.Luck, log *game.Log) {
	p := s.decider()
	switch building {
	case toTemplum:
		s.placeInTemplum(d, luck, log)
	case toSenatus:
		s.placeInSenatus(d, log)
	case toCastrum:
		s.placeInCastrum(d, log)
	case toForum:
		s.placeInForum(d, log)
	case toLatrina:
		p.hand--
		p.latrina++
		log.Tell(latrinaEvent, s.turn)
	}
	p.hand -= uint8(d.size())
	if p.hand == 0 && !s.closing {
		s.closing = true
		log.Tell(closingEvent, s.turn)
	}
	s.roll, s.phase, s.turn = 0, rolling, s.turn.Next(s.rules.players)
	if s.closing && s.turn == s.start {
		s.scoreRound(luck, log)
	}
}
