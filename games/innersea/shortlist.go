package innersea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// The merit of a move is its gain in hundredths of a point, and doing nothing has none.
const (
	pointless = -1 << 20 // never worth a thought
	compelled = 1 << 20
)

const longestShortlist = 4

func (s *state) QuickMove(moves []game.Move, _ *game.Luck) game.Move {
	r := gamekit.Ranking{Room: 1}
	s.rank(moves, nil, &r)
	return r.Best()
}

// Shortlist keeps the few moves that come near the best by rule of thumb.
func (s *state) Shortlist(moves []game.Move, luck *game.Luck) []game.Move {
	r := gamekit.Ranking{Room: longestShortlist}
	s.rank(moves, luck, &r)
	window := thumb.window
	if s.step == growing {
		window = r.Merit(0) * thumb.growthWindow / 100
	}
	r.DropBelow(max(r.Merit(0)-window, pointless+1))
	return r.Into(moves)
}

// rank offers each move with its merit. Luck, if any, varies the choice among
// areas that look alike, and decides when to bluff.
func (s *state) rank(moves []game.Move, luck *game.Luck, r *gamekit.Ranking) {
	if s.lessonAt > 0 {
		r.Offer(moves[0], 0)
		return
	}
	var v appraisal
	s.appraise(&v)
	v.tieSeed = uint64(s.pile.size) << 8
	if luck != nil {
		v.tieSeed = luck.Uint64()
	}
	switch s.step {
	case growing:
		v.rankGrowth(moves, r)
	case playingCards:
		v.rankCards(moves, r)
	case spendingLoot:
		v.rankLoot(moves, r)
	case committing:
		v.rankCommitments(moves, r)
		if luck != nil {
			v.bluff(moves, r, luck)
		}
	case invokingTemple, choosingTarget:
		v.rankTargets(moves, r)
	default:
		v.rankPayments(moves, r)
	}
}

func (v *appraisal) rankGrowth(moves []game.Move, r *gamekit.Ranking) {
	rivals := v.rivalAreas(v.decider)
	unseen := lands & v.rules.inPlay &^ rivals &^ v.reach(v.decider)
	for _, packed := range moves {
		m, merit := unpack(packed), 0
		switch m.action {
		case placeDisk:
			merit = v.placementMerit(m.area, rivals, unseen)
		case takeBackCamp:
			// The placements come first among the moves, so the best is known by now.
			f := v.frontAt(m.area)
			merit = pointless
			if r.Len() > 0 && v.me.occupies.count() > 1 && f.bestRate(0, 1+int(v.me.toPlace))*thumb.roots < r.Merit(0)*100 {
				merit = r.Merit(0) + 1
			}
		}
		r.Offer(packed, merit)
	}
}

func (v *appraisal) placementMerit(a area, rivals, unseen areaSet) int {
	disks := int(v.me.toPlace)
	if a.terrain() == sea {
		disks += int(v.me.toPlaceAtSea)
	}
	f := front{worth: &v.worth[a.terrain()], mine: v.disksOf(v.decider, a)}
	if rivals.has(a) {
		f = v.frontAt(a)
	}
	merit := f.bestRate(f.mine, disks)
	switch {
	case f.mine == 0 && f.theirs == 0:
		merit += min((atlas[a].neighbours&unseen).count(), 2) * thumb.frontier * min(v.later+1, thumb.foresight)
	case merit == 0 && f.mine > 0 && f.mine < 2*city && v.yetToGrow != 0 && a.terrain() == land:
		// A disk with no better use stands guard, where the stack is lowest.
		merit = max(city+3-f.mine, 1)
	}
	if merit == 0 {
		return pointless
	}
	return merit + v.tieBreak(a)
}

// rankCards offers each event with its best target alone, and likewise each wonder.
func (v *appraisal) rankCards(moves []game.Move, r *gamekit.Ranking) {
	var best game.Move
	bestMerit, price := 0, 0
	for i, packed := range moves {
		m := unpack(packed)
		merit := 0
		switch m.action {
		case playEvent:
			merit = v.eventGain(m) - v.costOf(m.card)
		case buyCard:
			merit = thumb.card*min(v.later, 1)*thumb.shopping/100 - v.talent*v.rules.cardPrice
		case buildWonder:
			if price == 0 {
				price = v.wonderPrice()
			}
			merit = v.wonderGain(m.wonder, m.area) - price
		}
		if i > 0 && !m.sameButForTarget(unpack(best)) {
			r.Offer(best, bestMerit)
		} else if i > 0 && merit <= bestMerit {
			continue
		}
		best, bestMerit = packed, merit
	}
	r.Offer(best, bestMerit)
}

// rankLoot values a card as a spare one, since the Draw may yet fill the hand.
func (v *appraisal) rankLoot(moves []game.Move, r *gamekit.Ranking) {
	for _, packed := range moves {
		merit := 0
		if unpack(packed).action == buyCard {
			merit = v.spare*thumb.shopping/100 - v.talent*v.rules.cardPrice
		}
		r.Offer(packed, merit)
	}
}

func (m move) sameButForTarget(other move) bool {
	return m.action == other.action && m.card == other.card && m.wonder == other.wonder
}

func (v *appraisal) eventGain(m move) int {
	e := &v.rules.deck[m.card].effect
	gain := v.talent*e.talentsFor(v.me) + v.spare*e.draw
	if e.steal > 0 {
		gain += min(e.steal, int(v.players[m.rival].talents)) * v.talent * (100 + v.spite[m.rival]) / 100
	}
	if !e.target.isArea() {
		return gain
	}
	f := v.frontAt(m.area)
	mine, theirs := f.mine+min(e.disks, int(v.me.supply)), f.theirs
	if theirs > 0 && (e.target.isRival() || v.exposed(f.rival)) {
		theirs -= e.toll(theirs)
	}
	if gain += f.value(mine, theirs) - f.value(f.mine, f.theirs); gain > 0 {
		return gain + v.tieBreak(m.area)
	}
	return pointless
}

func (v *appraisal) wonderGain(w wonder, a area) int {
	rivals := v.rivalAreas(v.decider)
	gain := v.wonderWorth(w)
	if rivals.has(a) {
		gain /= 3
	}
	return gain + v.rules.buildingPoints*point - (atlas[a].neighbours&rivals).count()*thumb.exposure + v.tieBreak(a)
}

// wonderPrice returns the cost of the cheapest talents and cards that pay for one.
func (v *appraisal) wonderPrice() (price int) {
	hand, talents := v.me.hand, v.me.talents
	for range v.rules.wonderCost {
		cheapest, cost := card(-1), compelled
		if talents > 0 {
			cost = v.talent
		}
		for kind := range hand.kinds.each {
			if v.costOf(kind) < cost {
				cheapest, cost = kind, v.costOf(kind)
			}
		}
		if price += cost; cheapest < 0 {
			talents--
		} else {
			hand.add(cheapest, -1)
		}
	}
	price = price * thumb.thrift / 100
	if v.fights&v.me.occupies != 0 {
		price += thumb.wartime
	}
	return price
}
