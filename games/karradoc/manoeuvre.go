package karradoc

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// suggestSquares shortlists the picked piece's attacks, a roll for speed, and a few
// of the hundred or so squares that it could go to.
func (s *state) suggestSquares(moves []game.Move, list *gamekit.Ranking) {
	p, own := *s.pickedPiece(), s.ownAttacks()
	var offered region
	var extra game.Move // the Dragon Mage, if no move comes without it
	if moves[0]&withMage != 0 {
		extra = withMage
	}
	canRoll, bestGain := false, 0
	for _, m := range moves {
		switch {
		case m >= withBoost:
			bestGain = max(bestGain, s.suggestBoost(m, &own, list))
		case actionOf(m) == rollForSpeed:
			canRoll = true
		case m&withMage != extra:
		case actionOf(m) == goTo:
			offered.add(squareOf(m))
		case actionOf(m) == attack:
			if gain, possible := own.gainWithin(p, *s.pieceOn(1-s.mover, squareOf(m))); possible {
				list.Offer(m, gain+sure/4)
				bestGain = max(bestGain, gain)
			}
		}
	}
	if list.Room == 1 && bestGain > sure {
		return
	}
	if canRoll {
		s.suggestSpeed(p, &own, list)
	}
	if !offered.isEmpty() && (list.Len() == 0 || !s.mustPress()) {
		s.suggestPlaces(p, &offered, list)
	}
	for i, m := range list.Kept() {
		if a := actionOf(m); a == goTo || a == attack {
			list.Kept()[i] |= extra
		}
	}
	if best := list.Best() | withMage; s.me().holds(mageToken) && slices.Contains(moves, best) {
		list.Offer(best, list.Merit(0)-sure/2)
	}
}

func (s *state) suggestSpeed(p piece, own *exchange, list *gamekit.Ranking) {
	if !s.me().holds(captureToken) {
		// Spending the Die is the only way to draw a Capture token.
		list.Offer(rollForSpeed.move(), sure/4*(int(s.me().hand[dieToken])-1))
		return
	}
	best, found := 0, false
	for _, victim := range s.enemy().inPlay() {
		if s.rules.covers(s.rules.distance(p.at, victim.at) - int(p.value)) {
			continue
		}
		if gain, possible := own.gain(p, victim); possible && gain > -dieCost && (!found || gain > best) {
			best, found = gain, true
		}
	}
	if found {
		list.Offer(rollForSpeed.move(), best+sure/8)
	}
}

// A terrain is the board as one of the mover's pieces sees it.
type terrain struct {
	deadly region // an equal or stronger enemy reaches it
	risky  region // an enemy that spends one Die can hardly miss
	uneasy region // such an enemy has a fair chance
	cover  region // a friend could avenge the piece
	strike region // the piece could attack from it
	lunge  region // the piece could attack from it with a Die for speed

	prey, hunter square // the nearest enemy that it can take, and that can take it
}

func (s *state) survey(p piece, from square, t *terrain) {
	within := &s.rules.within
	preyAway, hunterAway := 1000, 1000
	for _, e := range s.enemy().inPlay() {
		away, short := s.rules.distance(from, e.at), int(e.value-p.value)
		if preyScore := away + 4*max(short, 0); preyScore < preyAway {
			t.prey, preyAway = e.at, preyScore
		}
		if hunterScore := away - 2*int(e.value); hunterScore < hunterAway {
			t.hunter, hunterAway = e.at, hunterScore
		}
		if e.at.isSlot() {
			continue
		}
		switch {
		case short >= 0:
			t.deadly.include(&within[e.value][e.at])
			t.risky.include(&within[e.value+1][e.at])
			t.uneasy.include(&within[e.value+2][e.at])
		case short >= -2:
			t.risky.include(&within[e.value][e.at])
			fallthrough
		default:
			t.uneasy.include(&within[e.value][e.at])
		}
		if short <= 1 {
			t.strike.include(&within[p.value][e.at])
			t.lunge.include(&within[p.value+1][e.at])
		}
	}
	for _, friend := range s.me().inPlay() {
		if friend.at != p.at && !friend.at.isSlot() {
			t.cover.include(&within[friend.value][friend.at])
		}
	}
}

// suggestPlaces shortlists one square for each thing that a piece might want.
func (s *state) suggestPlaces(p piece, offered *region, list *gamekit.Ranking) {
	from := p.at
	if from == nowhere {
		from = squareAt(s.rules.size/2, s.rules.rankFromHome(s.mover, 0))
	}
	var t terrain
	s.survey(p, from, &t)
	eager, theirs := wantsBattle(s.me(), s.enemy()), s.enemyAttacks()
	// A piece cannot avenge itself from the square that it leaves.
	var friends [maxBoardSize]piece
	theirs.defenders = friends[:0]
	for _, friend := range s.me().inPlay() {
		if friend.at != p.at {
			theirs.defenders = append(theirs.defenders, friend)
		}
	}
	offer := func(sq square, merit int) {
		if !slices.Contains(list.Kept(), goTo.on(sq)) {
			list.Offer(goTo.on(sq), merit-theirs.worstFor(piece{at: sq, value: p.value}, s.enemy().inPlay(), 0)*3/4)
		}
	}

	// Close in, with a friend behind.
	engage := *offered
	if engage.prefer(&t.strike) {
		engage.avoid(&t.deadly)
		engage.prefer(&t.cover)
		offer(s.rules.furthest(&engage, t.hunter), -2)
	} else {
		offer(s.rules.nearest(&engage, t.prey), -2)
	}
	if s.mustPress() && !t.deadly.has(from) {
		return
	}

	// Stand just out of reach, ready to lunge.
	stalk := *offered
	stalk.avoid(&t.deadly)
	safe := stalk
	stalk.prefer(&t.lunge)
	stalk.prefer(&t.cover)
	stalk.avoid(&t.risky)
	offer(s.rules.nearest(&stalk, t.prey), -1)

	// Advance as far as is safe.
	safe.avoid(&t.risky)
	near := safe
	near.prefer(&t.cover)
	offer(s.rules.nearest(&near, t.prey), 0)
	safe.avoid(&t.uneasy)
	if !eager || t.risky.has(from) {
		away := safe
		away.prefer(&t.cover)
		offer(s.rules.furthest(&away, t.hunter), 1)
	}
	safe.prefer(&t.cover)
	offer(s.rules.nearest(&safe, t.prey), 2)
}
