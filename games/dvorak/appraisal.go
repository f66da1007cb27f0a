package dvorak

import (
	"math/bits"
	"slices"

	"lusory.example/game"
)

// An appraisal says what single cards are worth, by the weights of the estimate. It
// uses only what the decider knows. Worths are in thousandths of a strength.
type appraisal struct {
	*state
	ahead   game.Seat // the leader
	toBeat  int       // an appeal below this need not be exact
	tallies [maxPlayers]tally
	counted bool

	// Most moves of a decision ask the same questions, so the answers are kept.
	open, weighed [maxPlayers]goalSet // the goals that would advance a seat, and those with a worth
	goalWorths    [maxPlayers][mostGoals]float64
	thingWorths   [64]struct{ id, worth int32 }
}

// What the weights do not say. Play changes little if one of these is halved or doubled.
const (
	ordinaryCard = 45  // the worth of a card that is not known, or of a small effect
	surplusCard  = 30  // how much cheaper a card is from a hand over the limit
	sparePoint   = 10  // the least that a point toward a goal is worth
	rivalsClaim  = 0.5 // the chance that a rival holds the card that makes a claim
)

func worth(strength float64) int { return int(1000 * strength) }

// count is put off until a worth is wanted, since most choices need none.
func (v *appraisal) count() {
	if v.counted {
		return
	}
	v.counted = true
	v.takeStock(&v.tallies)
	for seat := range game.Seat(v.rules.players) {
		for i := range v.rules.goals.list {
			if v.pursues(&v.rules.goals.list[i], seat) {
				v.open[seat] |= 1 << i
			}
		}
		st := &v.tallies[seat].stock
		if seat == v.decider {
			for _, h := range v.hands[seat] {
				st.hold(v.face(h.card), 1)
			}
		} else {
			// A rival is reckoned to hold each card that makes a claim, and gainFrom discounts that.
			for i := range v.rules.goals.needs {
				if v.rules.goals.needs[i].sort == needsCard {
					st[i].inHand = 1
				}
			}
		}
	}
}

// stockOf returns a copy of a seat's stock, to try a change on.
func (v *appraisal) stockOf(seat game.Seat) stock {
	v.count()
	return v.tallies[seat].stock
}

// gainFrom returns what a stock that has changed for some goals does to a seat's prospects.
func (v *appraisal) gainFrom(seat game.Seat, st *stock, changed goalSet) int {
	gain, leads := 0.0, v.ahead == seat
	for left := changed & v.open[seat]; left != 0; left &= left - 1 {
		i := bits.TrailingZeros16(uint16(left))
		g, before := &v.rules.goals.list[i], &v.goalWorths[seat][i]
		if v.weighed[seat]>>i&1 == 0 {
			v.weighed[seat] |= 1 << i
			*before = v.rules.worthOfGoal(g, &v.tallies[seat].stock, leads)
		}
		gain += v.rules.worthOfGoal(g, st, leads) - *before
	}
	if seat != v.decider {
		gain *= rivalsClaim
	}
	return worth(gain)
}

func (r *rules) worthOfGoal(g *goal, st *stock, leads bool) float64 {
	near, far, progress := r.oddsOf(g, st)
	if leads {
		return float64(weights[leadFar]*far) + float64(weights[leadProgress]*progress)
	}
	return float64(weights[goalNear]*near) + float64(weights[goalFar]*far) + float64(weights[goalProgress]*progress)
}

// serviceOf is the strength that a Thing of a role gives in play, goals aside.
func (v *appraisal) serviceOf(r role, seat game.Seat) float64 {
	sum := weights[thingsInPlay]
	switch r {
	case negater:
		if sum += weights[negatersInPlay]; v.ahead == seat {
			sum += weights[leadersNegaters]
		}
	case destroyer:
		sum += weights[destroyersInPlay]
	case drawer, recoverer:
		sum += weights[drawersInPlay]
	case helper:
		sum += weights[helpersInPlay]
	case burden:
		sum += weights[burdensInPlay]
	}
	return sum
}

// worthInPlay is what a Thing means to its controller, and negative for a burden.
func (v *appraisal) worthInPlay(t *thing) int {
	kept := &v.thingWorths[uint(t.id)%uint(len(v.thingWorths))]
	if kept.id != int32(t.id) {
		kept.id, kept.worth = int32(t.id), int32(v.appraise(t))
	}
	return int(kept.worth)
}

func (v *appraisal) appraise(t *thing) int {
	f := v.face(t.card)
	serving := worth(v.serviceOf(f.role, t.controller))
	for stat := range v.rules.stats {
		serving -= v.worthOfPoints(t.controller, stat, -v.stat(t, stat))
	}
	if len(f.meets) == 0 {
		return serving
	}
	st, changed := v.stockOf(t.controller), f.bearsOn
	v.takeAway(t, &st)
	if t.host != 0 {
		if host := &v.table[v.find(t.host)]; v.countFree(t.controller, t.host, v.face(host.card).needsKind) == 0 {
			v.takeAway(host, &st)
			changed |= v.face(host.card).bearsOn
		}
	}
	return serving - v.gainFrom(t.controller, &st, changed)
}

func (v *appraisal) takeAway(t *thing, st *stock) {
	for _, index := range v.face(t.card).meets {
		st[index].inPlay--
	}
	v.recount(t, -int(t.counters), st)
}

// recount changes a stock as if a Thing gained or lost some counters.
func (v *appraisal) recount(t *thing, change int, st *stock) {
	for _, index := range v.face(t.card).carries {
		n := &v.rules.goals.needs[index]
		full := n.want / n.hosts
		counted := min(max(int(t.counters)+change, 0), full) - min(int(t.counters), full)
		st[index].inPlay = max(st[index].inPlay+int16(counted), 0)
	}
}

// worthOfCounters is what a change in a Thing's counters means to its controller.
func (v *appraisal) worthOfCounters(t *thing, change int) int {
	st := v.stockOf(t.controller)
	v.recount(t, change, &st)
	return v.gainFrom(t.controller, &st, v.face(t.card).bearsOn)
}

// worthOfPoints is what a change in a player's total of a stat means to that player.
func (v *appraisal) worthOfPoints(seat game.Seat, stat, change int) int {
	if change == 0 || !v.rules.stats[stat].OfPlayers {
		return 0
	}
	if slices.Contains(v.rules.goals.otherStats, stat) {
		return change * worth(weights[helpersInPlay])
	}
	st := v.stockOf(seat)
	for _, index := range v.rules.goals.ofPoints {
		if v.rules.goals.needs[index].stat == stat {
			st[index].inPlay = max(st[index].inPlay+int16(boundPoints(change)), 0)
		}
	}
	// Points past a goal's need, or far short of it, are still worth having.
	return v.gainFrom(seat, &st, ^goalSet(0)) + change*sparePoint
}

// worthInHand is what the decider gains with one more copy of a card, or with the
// last of those held.
func (v *appraisal) worthInHand(c card, held bool) int {
	f, me := v.face(c), v.decider
	sum := weights[actionsInHand]
	switch {
	case f.isThing:
		sum = weights[thingsInHand] + v.serviceOf(f.role, me)
	case f.role == negater:
		sum += weights[negatersInPlay]
	case f.role == destroyer:
		sum += weights[destroyersInHand]
	case f.role == drawer:
		sum += weights[drawersInHand]
	case f.role == recoverer:
		sum += weights[recoverersInHand]
	case f.role == ender:
		if sum += weights[endersInHand]; v.ahead == me {
			sum += weights[leadToEnd]
		}
	}
	if len(f.supplies) == 0 {
		return worth(sum)
	}
	st := v.stockOf(me)
	if held {
		st.hold(f, -1)
		return worth(sum) - v.gainFrom(me, &st, f.bearsOn)
	}
	st.hold(f, 1)
	return worth(sum) + v.gainFrom(me, &st, f.bearsOn)
}

// worthOfPlaying is what the decider gains by a Thing's coming into play, from hand or
// from elsewhere.
func (v *appraisal) worthOfPlaying(f *face, held bool) int {
	serving := worth(v.serviceOf(f.role, v.decider))
	for stat := range v.rules.stats {
		serving += v.worthOfPoints(v.decider, stat, f.printed(stat))
	}
	if len(f.meets) == 0 {
		return serving
	}
	st := v.stockOf(v.decider)
	if held {
		st.hold(f, -1)
	}
	for _, index := range f.meets {
		st[index].inPlay++
	}
	return serving + v.gainFrom(v.decider, &st, f.bearsOn)
}

// costOf is the worth of what a play uses up. Source is the Thing that is used, or nil.
func (v *appraisal) costOf(a *ability, source *thing) int {
	cost := (a.Cost.Discards + a.Cost.Things + a.Cost.Counters) * ordinaryCard
	if a.Cost.Points > 0 {
		cost -= v.worthOfPoints(v.decider, a.Cost.Stat, -a.Cost.Points)
	}
	if a.Cost.Self && source != nil {
		cost += v.worthInPlay(source)
	}
	if a.fromHand != noCard {
		cost += v.worthInHand(a.fromHand, v.hands[v.decider].holds(a.fromHand))
	}
	if (a.fromHand != noCard || a.Cost.Discards > 0) && v.overLimit(v.decider) > 0 {
		cost -= surplusCard
	}
	return cost
}

// meaningOf turns a seat's gain into the decider's. A rival's loss is shared with the
// other rivals, and the leader's counts most.
func (v *appraisal) meaningOf(gain int, seat game.Seat) int {
	switch seat {
	case v.decider:
		return gain
	case v.ahead:
		return -2 * gain / v.rules.players
	}
	return -gain / (v.rules.players - 1)
}
