package alea

import "lusory.example/game"

func (s *state) beginRound(luck *game.Luck, log *game.Log) {
	r, before := s.rules, int(s.round)
	s.round++
	s.phase, s.turn = rolling, s.start
	log.Tell(roundEvent, s.start, int(s.round))
	s.provinces = turnUp[province](luck, r.provinceBag, s.provincePile[:], before, r.provinces)
	s.patricians = turnUp[patrician](luck, r.patricianBag, s.patricianPile[:], before, r.columns)
}

// turnUp draws a round's tiles from a pile that has served some rounds before. A
// short pile gives what it has.
func turnUp[T province | patrician](luck *game.Luck, bag *game.Chance, pile []uint8, rounds, each int) tiles[T] {
	var drawn tiles[T]
	pile = pile[:len(bag.Names)]
	left := len(pile) - rounds*each
	for n := range min(each, left) {
		drawn = drawn.with(T(game.Draw(luck, bag, pile, left-n, game.Everyone)))
	}
	return drawn
}

// scoreRound starts on the buildings. Each passes on to the next once its winners
// have picked: the Templum, the Senatus, the Castrum, the Forum and the Latrina.
func (s *state) scoreRound(luck *game.Luck, log *game.Log) {
	log.Tell(scoringEvent, game.None, int(s.round))
	for seat := range s.seated() {
		p := &s.players[seat]
		p.hand, p.latrina = 0, p.latrina+p.hand
	}
	s.scoreTemplum(log)
	s.scoreSenatus(luck, log)
}

// callNext gives the next claim in a queue its pick, and reports whether one was left.
func (s *state) callNext(q *queue, pick phase) bool {
	if s.served == q.length {
		s.served = 0
		return false
	}
	s.phase, s.turn = pick, q.claims[s.served].seat()
	return true
}

// dismiss sends all but the first claims of a building to the Latrina.
func (s *state) dismiss(building action, q *queue, kept int, log *game.Log) {
	for int(q.length) > kept {
		c := q.removeLast()
		s.players[c.owner].latrina += c.size
		log.Tell(lostEvent, c.seat(), int(building), int(c.size), int(c.face))
	}
}

func (s *state) scoreLatrina(luck *game.Luck, log *game.Log) {
	for seat := range s.seated() {
		if p := &s.players[seat]; s.rules.earnsChips && p.latrina > 0 {
			p.chips += p.latrina
			log.Tell(chipsEvent, game.Seat(seat), int(p.latrina))
		}
	}
	s.returnDice()
	if int(s.round) == s.rules.rounds {
		s.endGame(log)
		return
	}
	s.start = s.start.Next(s.rules.players)
	s.beginRound(luck, log)
}

// returnDice clears the buildings. Tiles left over leave the game.
func (s *state) returnDice() {
	for seat := range s.seated() {
		p := &s.players[seat]
		p.hand, p.latrina, p.offering = uint8(s.rules.dice), 0, 0
	}
	s.senatus, s.castrum, s.forum, s.templumLeader = queue{}, queue{}, queue{}, game.None
	s.provinces, s.patricians, s.closing = 0, 0, false
}
