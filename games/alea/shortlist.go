package alea

import (
	"math"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// Rules of thumb, in sixteenths of a point. They count what a prize denies the others too.
const (
	provinceWorth    = 103 // of the last pick
	earlierProvince  = 44  // for each place nearer the front
	patricianWorth   = 13
	earlierPatrician = 16
	cardWorth        = 112
	firstCardWorth   = 27 // on top of that
	firstTileWorth   = 52
	leadTileWorth    = 107
	dieWorth         = 16 // of one kept for a later turn
	poorRoll         = 7  // a roll whose best move is worth less deserves a chip
)

// An appraiser values the decider's moves by rules of thumb, without playing them.
type appraiser struct {
	*state
	rivals                       int   // dice that the others can still place
	spare                        int   // dice that the decider will have no later turn for
	cards, provinces, patricians int   // the prizes
	straight                     claim // the decider's
	straightWorth                int
	shopper                      shopper
}

func (a *appraiser) begin() {
	if a.phase != placing {
		a.shopper.enter(a.state, a.turn)
		return
	}
	var p pace
	p.reckon(a.state)
	a.rivals = p.rivals(a.turn)
	a.spare = max(whole*int(a.decider().hand)-2*(p.turns[a.turn]-whole), 0)
	a.cards, a.provinces, a.patricians = a.senatePrizes(), a.state.provinces.size(), a.columns()
	if own, place := a.straightOf(a.turn); own.size > 0 {
		a.straight, a.straightWorth = own, a.inSenatus(own, place)
	}
}

func (a *appraiser) value(m game.Move) int {
	d := diceOf(m)
	switch actionOf(m) {
	case toTemplum:
		return a.inTemplum(d) - a.cost(d)
	case toSenatus:
		grown := a.straight.extended(a.turn, d)
		return a.inSenatus(grown, a.senatus.rankOf(grown)) - a.straightWorth - a.cost(d)
	case toCastrum:
		grown, from := a.groupWith(d)
		before := 0
		if from < int(a.castrum.length) {
			before = a.inCastrum(a.castrum.claims[from], from)
		}
		return a.inCastrum(grown, a.castrum.rankOf(grown)) - before - a.cost(d)
	case toForum:
		value := a.inForum(d.lowest(), 0)
		if d.size() > 1 {
			value += a.inForum(d.highest(), 1)
		}
		return value - a.cost(d)
	case toLatrina:
		if a.rules.freeLatrina {
			return -a.cost(alike(1, 1))
		}
	case spendChip:
		return poorRoll
	case keepCard:
		return a.shopper.cardGain(card(kindOf(m)))
	case takeProvince:
		return a.shopper.provinceGain(province(kindOf(m)))
	case takePatrician:
		return a.shopper.patricianGain(patrician(kindOf(m)))
	}
	return 0
}

// cost returns what dice would have been worth on later turns.
func (a *appraiser) cost(d dice) int {
	n := whole * d.size()
	return (dieWorth*max(n-a.spare, 0) + dieWorth/4*min(n, a.spare)) / whole
}

func (a *appraiser) inTemplum(d dice) int {
	own := a.decider().offering.size()
	value := leadTileWorth * min(own+d.size()-1, a.rules.templumKeep-1) * holdsInTemplum(own+d.size(), a.rivals) / certain
	if own == 0 {
		value += firstTileWorth
	} else if a.turn == a.templumLeader {
		value -= leadTileWorth * min(own-1, a.rules.templumKeep-1) * holdsInTemplum(own, a.rivals) / certain
	}
	return value + 4*min(d.size(), 3)
}

func (a *appraiser) inSenatus(c claim, place int) int {
	prizes := a.cards
	return (cardWorth*a.holdsInSenatus(c, place, prizes, a.rivals) +
		firstCardWorth*a.holdsInSenatus(c, place, min(prizes, 1), a.rivals)) / certain
}

func (a *appraiser) inCastrum(c claim, place int) int {
	prizes, risk := a.provinces, c.risk(castrumRisks[:])
	worth := provinceWorth + earlierProvince*(prizes-1-place)*holds(0, 2, risk, a.rivals)/certain
	return worth * holds(place, prizes, risk, a.rivals) / certain
}

func (a *appraiser) inForum(face, shifted int) int {
	column, prizes, risk := a.forum.columnFor(face)+shifted, a.patricians, forumRisks[face-1]
	worth := patricianWorth + earlierPatrician*(prizes-1-column)*holds(0, 3, risk, a.rivals)/certain
	return worth * holds(column, prizes, risk, a.rivals) / certain
}

func (s *state) QuickMove(moves []game.Move, _ *game.Luck) game.Move {
	if s.phase == rerolling {
		for _, kept := range s.keepers() {
			if m := reroll.with(s.roll - kept); slices.Contains(moves, m) {
				return m
			}
		}
		return moves[0]
	}
	a := appraiser{state: s}
	a.begin()
	best, bestValue := moves[0], math.MinInt
	for i, m := range moves {
		if s.rules.needless(moves, i) {
			continue
		}
		if value := a.value(m); value > bestValue {
			best, bestValue = m, value
		}
	}
	return best
}

// needless reports whether a move's neighbour in the list does the same, only better.
// Unplaced dice are rolled again, so the Templum may as well have the highest, and of
// two tiles that differ only in value the higher is the one to take.
func (c *components) needless(moves []game.Move, i int) bool {
	m := moves[i]
	switch a := actionOf(m); {
	case a == toTemplum:
		return i > 0 && actionOf(moves[i-1]) == toTemplum
	case i+1 == len(moves):
		return false
	case a == takeProvince:
		return c.land(province(kindOf(m))).colour == c.land(province(kindOf(moves[i+1]))).colour
	case a == takePatrician:
		this, next := c.person(patrician(kindOf(m))), c.person(patrician(kindOf(moves[i+1])))
		return this.colour == next.colour && this.sex == next.sex
	}
	return false
}

const (
	shortlistLength = 7
	hopeless        = 5 * whole // how far behind the best a placement drops out
)

func (s *state) Shortlist(moves []game.Move, _ *game.Luck) []game.Move {
	if s.phase == rerolling {
		return s.shortlistRerolls(moves)
	}
	a := appraiser{state: s}
	a.begin()
	best, chip := gamekit.Ranking{Room: shortlistLength}, false
	for i, m := range moves {
		if actionOf(m) == spendChip {
			chip = true
		} else if !s.rules.needless(moves, i) {
			best.Offer(m, a.value(m))
		}
	}
	if s.phase == placing {
		best.DropBelow(best.Merit(0) - hopeless)
	}
	moves = best.Into(moves)
	if chip && (best.Len() == 0 || best.Merit(0) < poorRoll+hopeless) {
		moves = append(moves, spendChip.with(0))
	}
	return moves
}

func (s *state) shortlistRerolls(moves []game.Move) []game.Move {
	kept := 0
	for _, keeper := range s.keepers() {
		if i := slices.Index(moves[kept:], reroll.with(s.roll-keeper)); i >= 0 {
			moves[kept], moves[kept+i] = moves[kept+i], moves[kept]
			kept++
		}
	}
	return moves[:max(kept, 1)]
}

// keepers returns the handfuls that may be worth keeping out of a re-roll, the likeliest
// first: the seed of a group, nothing, then the seeds of a straight, of a pair for the
// Forum and of a high total.
func (s *state) keepers() [6]dice {
	var group, distinct dice
	for face := 1; face <= faces; face++ {
		if n := s.roll.count(face); n > 0 {
			distinct += alike(1, face)
			if n >= group.size() {
				group = alike(n, face)
			}
		}
	}
	own, _ := s.straightOf(s.turn)
	run := distinct & straight(2, 5)
	if own.size > 0 {
		run = distinct &^ own.straight()
	}
	high := alike(s.roll.count(6), 6) + alike(s.roll.count(5), 5)
	keepers := [...]dice{group, 0, run, distinct & straight(3, 6), distinct & straight(1, 2), high}
	if group.size() < 2 || s.roll.size() < 4 {
		keepers[0], keepers[1] = 0, group
	}
	return keepers
}
