package alea

import "lusory.example/game"

// columns returns how many dice the Forum holds this round: one for each patrician
// turned up.
func (s *state) columns() int {
	if s.phase == pickingPatrician {
		return s.patricians.size() + int(s.served)
	}
	return s.patricians.size()
}

// columnFor returns where a die lands: left of every equal or higher one.
func (q *queue) columnFor(face int) int {
	for column, c := range q.all() {
		if int(c.face) >= face {
			return column
		}
	}
	return int(q.length)
}

func (s *state) forumMoves(buf []game.Move) []game.Move {
	columns := s.columns()
	for face := 1; face <= faces; face++ {
		if s.roll.count(face) == 0 {
			continue
		}
		column := s.forum.columnFor(face)
		if column >= columns {
			break
		}
		die := alike(1, face)
		buf = append(buf, toForum.with(die))
		// The lower die of a pair shifts this one a column to the right.
		lower := s.rules.forumPair - face
		if 1 <= lower && lower <= face && (s.roll-die).count(lower) > 0 && column+1 < columns {
			buf = append(buf, toForum.with(die+alike(1, lower)))
		}
	}
	return buf
}

// seatDice puts dice into a row of the Forum, which may then be too long.
func (q *queue) seatDice(seat game.Seat, d dice) {
	for ; d != 0; d -= alike(1, d.lowest()) {
		q.insert(q.columnFor(d.lowest()), newClaim(seat, 1, d.lowest()))
	}
}

func (s *state) placeInForum(d dice, log *game.Log) {
	s.forum.seatDice(s.turn, d)
	log.Tell(forumEvent, s.turn, int(d))
	s.dismiss(toForum, &s.forum, s.columns(), log)
}

func (s *state) scoreForum(luck *game.Luck, log *game.Log) {
	if !s.callNext(&s.forum, pickingPatrician) {
		s.scoreLatrina(luck, log)
	}
}

func (s *state) takePatrician(tile patrician, luck *game.Luck, log *game.Log) {
	p := s.decider()
	s.patricians, p.patricians = s.patricians.without(tile), p.patricians.with(tile)
	log.Tell(patricianEvent, s.turn, int(tile), int(s.served))
	s.served++
	s.scoreForum(luck, log)
}
