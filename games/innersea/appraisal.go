package innersea

import "lusory.example/game"

// point is the unit of the rules of thumb, which reckon in whole numbers so that
// they choose alike on every processor.
const point = 100

// An appraisal is what things are worth to the decider by rule of thumb. It uses
// nothing that the decider cannot see.
type appraisal struct {
	*state
	me    *player
	later int // the turns after this one

	worth               [2][city + 1]int // of a stack held alone, by terrain and size
	talent, spare       int              // of a talent, and of an ordinary card in hand
	usefulness          *[maxCardKinds]int
	spite               [maxPlayers]int // the per cent of a rival's loss that counts as a gain
	yetToGrow           game.Seats
	withWonders, fights areaSet
	tieSeed             uint64
}

func (s *state) appraise(v *appraisal) {
	r, me := s.rules, &s.players[s.decider]
	v.state, v.me, v.later, v.withWonders = s, me, r.turns-s.turn-1, s.wonderAreas()
	v.fights, v.usefulness = s.contested(), &s.peopleOf(me).usefulness
	horizon := min(v.later, thumb.foresight)
	growth := 0
	if v.later > 0 {
		growth = thumb.growth + thumb.earlyGrowth*horizon*horizon/8
	}
	v.worth[land] = [...]int{0, thumb.camp * horizon, thumb.settlement*horizon + growth, point + thumb.city*horizon}
	ship := growth/r.seasPerDisk + thumb.sea*horizon
	if n := s.peopleOf(me).seasPerPoint; n > 0 {
		ship += (point + thumb.city*horizon/2) / n
	}
	v.worth[sea] = [...]int{0, ship, ship + thumb.fleet*horizon, ship + thumb.fleet*horizon}

	v.talent, v.spare = point/r.talentsPerPoint+thumb.talent, thumb.card
	switch {
	case v.later == 0:
		v.spare = thumb.lastCard
	case int(me.hand.size)+r.draw > r.handLimit:
		v.spare = thumb.surplusCard
	}
	for place := range r.players {
		seat := s.seatAt(place)
		lead := s.players[seat].score() + s.players[seat].cities().count()*horizon/2 - me.score() - me.cities().count()*horizon/2
		v.spite[seat] = min(max((thumb.spite+thumb.envy*lead)/(r.players-1), 5), 100)
		if s.step == growing && place > s.place {
			v.yetToGrow = v.yetToGrow.With(seat)
		}
	}
}

// tieBreak is a small merit that sets equal areas apart, so that the first on the map
// does not draw every blow.
func (v *appraisal) tieBreak(a area) int {
	return int((v.tieSeed + uint64(a)) * 0x9e3779b97f4a7c15 >> 62)
}

// A front is an area as a duel between the decider and its strongest rival there.
type front struct {
	worth           *[city + 1]int
	prize           int // for holding the area alone, besides the stack's worth
	mine, theirs    int // coloured disks
	rival           game.Seat
	help, theirHelp int // white disks, and what is expected of cards
	hope, risk      int // how far each side's reserves might swing the fight
	spite           int
}

func (v *appraisal) frontAt(a area) front {
	f := front{worth: &v.worth[a.terrain()], mine: v.disksOf(v.decider, a), rival: game.None}
	for seat := range v.seats() {
		if n := v.disksOf(seat, a); seat != v.decider && n > f.theirs {
			f.rival, f.theirs = seat, n
		}
	}
	if f.rival == game.None {
		return f
	}
	// A white disk that another fight would have had is no gain.
	rival, others := &v.players[f.rival], v.fights&^setOf(a)
	f.spite, f.help, f.theirHelp = v.spite[f.rival], v.allies(v.me, a, v.me.occupies&others), v.allies(rival, a, rival.occupies&others)
	f.hope, f.risk = min(v.me.reserves()*thumb.hope/100, widestSwing), min(rival.reserves()*thumb.risk/100, widestSwing)
	if v.yetToGrow.Has(f.rival) {
		f.risk += min(int(rival.toPlace), thumb.reinforcement)
	}
	if v.withWonders.has(a) {
		for w, site := range v.sites() {
			if site.area == a {
				f.prize = v.wonderWorth(wonder(w)) * thumb.prize / 100
			}
		}
	}
	return f
}

func (v *appraisal) wonderWorth(w wonder) int {
	return v.epochEnds()*v.rules.pointsFor(w)*thumb.wonder + v.later*v.rules.wonders[w].worth
}

// widestSwing is the most disks that reserves are expected to be worth in one fight.
const widestSwing = 4

// epochEnds counts the times that wonders have yet to score.
func (s *state) epochEnds() int { return s.rules.epochs - s.turn/s.rules.epochTurns }

// survivors returns the coloured disks left by rounds in which nobody pays. Lead is
// the first side's advantage, with white disks counted.
func survivors(first, second, lead int) (int, int) {
	switch {
	case lead > 0:
		return min(first, lead+1), 0
	case lead < 0:
		return 0, min(second, 1-lead)
	}
	return 1, 1
}

// outcome returns the worth of the area with these disks left in it.
func (f *front) outcome(mine, theirs int) int {
	switch {
	case theirs == 0 && mine == 0:
		return 0
	case theirs == 0:
		return f.worth[min(mine, city)] + f.prize
	case mine == 0:
		return -f.spite * (f.worth[min(theirs, city)] + f.prize) / 100
	}
	return f.worth[camp] * (100 - f.spite) / 200
}

// value returns the expected worth of the area with these disks in it now.
func (f *front) value(mine, theirs int) int {
	if mine == 0 || theirs == 0 || mine+theirs == 2 {
		return f.outcome(mine, theirs)
	}
	lead := mine + f.help - theirs - f.theirHelp
	return (f.outcome(survivors(mine, theirs, lead-f.risk)) +
		f.outcome(survivors(mine, theirs, lead+(f.hope-f.risk)/2))*2 +
		f.outcome(survivors(mine, theirs, lead+f.hope))) / 4
}

// bestRate returns the most that up to n more disks gain each, over a stack of some size.
func (f *front) bestRate(stack, n int) int {
	enough := city
	if f.theirs > 0 {
		enough += f.theirs + f.theirHelp + f.risk - 1
	}
	base, best := f.value(stack, f.theirs), 0
	for more := 1; more <= n && stack+more <= enough; more++ {
		if gain := f.value(stack+more, f.theirs) - base; gain > best*more {
			best = gain / more
		}
	}
	return best
}

// costOf returns what is given up with a card from the hand.
func (v *appraisal) costOf(kind card) int { return v.spare*v.usefulness[kind]/100 + 1 }
