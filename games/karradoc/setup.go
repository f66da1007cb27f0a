package karradoc

import "lusory.example/game"

// setupSteps is how many moves each seat makes in the setup: its army, then every
// square of its home row, filled or not. So their number gives nothing away.
func (r *rules) setupSteps() int { return 1 + r.size }

func (s *state) Setup(*game.Luck, *game.Log) { *s = state{rules: s.rules, pile: s.rules.tokens} }

// nextHomeSquare returns the square that a seat lays out next.
func (s *state) nextHomeSquare(seat game.Seat) square {
	return squareAt(int(s.laid[seat])-1, s.rules.rankFromHome(seat, 0))
}

// unplaced returns the pieces that a seat has yet to lay out.
func (d *side) unplaced() army {
	left := d.army
	for _, p := range d.inPlay() {
		left[p.value]--
	}
	return left
}

func (s *state) setupMoves(seat game.Seat, buf []game.Move) []game.Move {
	if s.laid[seat] == 0 {
		return append(buf, s.rules.armyMoves[seat]...)
	}
	left := s.sides[seat].unplaced()
	if left.size() < s.rules.setupSteps()-int(s.laid[seat]) {
		buf = append(buf, layOut.of(0))
	}
	for value, n := range left {
		if n > 0 {
			buf = append(buf, layOut.of(value))
		}
	}
	return buf
}

func (s *state) setupStep(seat game.Seat, m game.Move) {
	if actionOf(m) == chooseArmy {
		s.sides[seat].army = s.rules.armies[argumentOf(m)]
	} else if value := argumentOf(m); value > 0 {
		s.enter(seat, value, s.nextHomeSquare(seat))
	}
	s.laid[seat]++
}

func (s *state) muster(m game.Move, luck *game.Luck, log *game.Log) {
	if s.setupStep(s.mover, m); int(s.laid[s.mover]) < s.rules.setupSteps() {
		return
	}
	log.Tell(readyEvent, s.mover)
	if s.mover = 1 - s.mover; s.mover == 0 {
		s.showArmies(log)
		s.refill(luck, log)
		s.phase = picking
	}
}

func (s *state) showArmies(log *game.Log) {
	for seat := range game.Seat(players) {
		a := s.sides[seat].army
		log.Reveal(game.Everyone, armyEvent, seat, int(a[1]), int(a[2]), int(a[3]), int(a[4]), int(a[5]))
		for _, p := range s.sides[seat].inPlay() {
			log.Reveal(game.Everyone, standEvent, seat, p.at.number(), int(p.value))
		}
	}
}
