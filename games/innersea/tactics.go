package innersea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// cardStrength is what a built-in Competition card, or one that is face down, is worth in disks.
const cardStrength = 2

// fightFront returns the open Competition as a duel with the strongest opponent.
func (v *appraisal) fightFront() front {
	c := &v.fight
	f := v.frontAt(c.area)
	if f.rival != game.None {
		f.help, f.theirHelp = int(c.side[v.decider].white), int(c.side[f.rival].white)
	}
	return f
}

func (v *appraisal) rankCommitments(moves []game.Move, r *gamekit.Ranking) {
	c, f := &v.fight, v.fightFront()
	f.help += v.strengthOf(&c.side[v.decider].committed)
	f.theirHelp += cardStrength * int(c.side[f.rival].committed.size)
	if c.waiting.Has(f.rival) {
		f.theirHelp += int(v.players[f.rival].hand.size) * thumb.ambush / 100
	}
	if temple := v.templeSite(); temple.area == c.area && v.templeCharges > 0 {
		swing := v.rules.templeEffect.losses + v.rules.templeEffect.disks + v.rules.templeEffect.white
		switch game.Seat(temple.owner) {
		case v.decider:
			f.help += swing
		case f.rival:
			f.theirHelp += swing
		}
	}
	// gain is the most that the cards in hand bring for each cardStrength disks of their strength.
	base, gain, total := f.value(f.mine, f.theirs), 0, 0
	for kind := range (v.me.hand.kinds & v.rules.worksOn[c.area.terrain()]).each {
		strength := v.rules.deck[kind].strength
		for range v.me.hand.copies[kind] {
			f.help, total = f.help+strength, total+strength
			gain = max(gain, (f.value(f.mine, f.theirs)-base)*cardStrength/max(total, 1))
		}
	}
	for _, packed := range moves {
		switch m := unpack(packed); {
		case m.action != commitCard:
			r.Offer(packed, 0)
		case v.addsNothing(m.card):
			r.Offer(packed, pointless)
		case v.rules.scenario != campaign:
			r.Offer(packed, v.battleCommitment(f.rival))
		default:
			r.Offer(packed, gain*v.rules.deck[m.card].strength/cardStrength*thumb.commit/100-v.costOf(m.card)+v.cardFit(m.card, &f))
		}
	}
}

// strengthOf adds up what some cards are worth in disks.
func (v *appraisal) strengthOf(c *cards) (disks int) {
	for kind := range c.kinds.each {
		disks += v.rules.deck[kind].strength * int(c.copies[kind])
	}
	return disks
}

// addsNothing reports whether a card has only armour, and no more than the decider has committed.
func (v *appraisal) addsNothing(kind card) bool {
	e, armor := &v.rules.deck[kind], 0
	if e.losses+e.disks+e.white > 0 {
		return false
	}
	for other := range v.fight.side[v.decider].committed.kinds.each {
		armor = max(armor, v.rules.deck[other].armor)
	}
	return e.armor <= armor
}

// battleCommitment is the merit of a card in a single battle, where there is nothing
// to save it for. It beats a payment, unless the side could be wiped out before the
// rounds: that case is left for the bot to look into.
func (v *appraisal) battleCommitment(rival game.Seat) int {
	theirs := v.players[rival].hand
	committed := v.fight.side[rival].committed
	committed.giveAll(&theirs)
	threat := 0
	if game.Seat(v.templeSite().owner) == rival {
		threat = v.rules.templeEffect.losses
	}
	for kind := range (theirs.kinds & v.rules.worksOn[v.fight.area.terrain()]).each {
		threat += v.rules.deck[kind].losses * int(theirs.copies[kind])
	}
	if threat >= v.strength(v.decider) {
		return 1
	}
	return compelled
}

// cardFit tells apart cards of the same strength.
func (v *appraisal) cardFit(kind card, f *front) int {
	switch e := &v.rules.deck[kind]; {
	case e.disks > 0 && f.mine < city:
		return (f.worth[min(f.mine+e.disks, city)] - f.worth[f.mine]) / 3
	case e.armor > 0 && f.theirs+f.theirHelp <= e.armor:
		return -v.spare
	}
	return 0
}

// rankTargets aims at the strongest opponent, and at the likeliest winner among equals.
func (v *appraisal) rankTargets(moves []game.Move, r *gamekit.Ranking) {
	for _, packed := range moves {
		merit := 0
		if m := unpack(packed); m.action != spareTemple {
			merit = v.strength(game.Seat(m.rival))*10 + v.spite[m.rival]/10
			if v.rules.scenario != campaign {
				merit = compelled
			}
		}
		r.Offer(packed, merit)
	}
}

// rankPayments offers the cheapest card, a talent and, in a Competition, the disk.
func (v *appraisal) rankPayments(moves []game.Move, r *gamekit.Ranking) {
	var cheapest game.Move
	cardCost, leastCost := compelled, compelled
	for _, packed := range moves {
		switch m := unpack(packed); {
		case m.action == payTalent:
			leastCost = min(leastCost, v.talent)
		case m.action == discardCard && v.costOf(m.card) < cardCost:
			cheapest, cardCost = packed, v.costOf(m.card)
		}
	}
	leastCost = min(leastCost, cardCost)
	for _, packed := range moves {
		switch m := unpack(packed); {
		case m.action == loseDisk:
			r.Offer(packed, -leastCost-v.gainOfPaying(leastCost))
		case m.action == payTalent:
			r.Offer(packed, -v.talent)
		case packed == cheapest:
			r.Offer(packed, -cardCost)
		}
	}
}

// gainOfPaying compares holding the stack as it is, to the end of the fight and at
// a cost for each payment, with the best plan that lets this disk go.
func (v *appraisal) gainOfPaying(cost int) int {
	strength, white := v.strength(v.decider), int(v.fight.side[v.decider].white)
	// A later payment does as much, as long as two disks remain.
	canWait := strength > 2 && (white > 0 || v.rules.scenario == campaign && strength > city)
	switch {
	case canWait:
		return -compelled
	case v.rules.scenario != campaign:
		return compelled
	}
	f := v.fightFront()
	if f.rival == game.None {
		return f.outcome(strength-white, 0) - f.outcome(min(strength-1, strength-white), 0) - cost
	}
	losses := v.lossesToCome(f.rival)
	holding := func(level int) int {
		payments := max(losses-(strength-level), 0)
		switch {
		case payments > v.me.reserves():
			return pointless
		case level == 1:
			return f.outcome(1, 1) - payments*cost
		}
		return f.outcome(min(level, f.mine), 0) - payments*cost
	}
	otherwise := f.outcome(0, min(f.theirs, max(losses-strength+2, 1)))
	for level := 1; level < strength; level++ {
		otherwise = max(otherwise, holding(level))
	}
	return holding(strength) - otherwise
}

// lossesToCome guesses how many disks the decider must lose or pay for, this one
// included, before a rival is beaten.
func (v *appraisal) lossesToCome(rival game.Seat) int {
	c := &v.fight
	losses, theirs := 1, v.strength(rival)
	armorLeft := func(seat game.Seat) int { return max(int(c.side[seat].armor)-int(c.round), 0) }
	if c.blow.landing {
		losses = int(c.blow.owed)
	} else if (c.waiting | c.deciding | c.falling).Has(rival) && !c.armored(rival) {
		theirs--
	}
	theirs += armorLeft(rival) - armorLeft(v.decider)
	if !c.faceDown() {
		theirs += v.strengthOf(&c.side[rival].committed) - v.strengthOf(&c.side[v.decider].committed)
	}
	return losses + max(theirs-1+v.players[rival].reserves()*thumb.resolve/100, 0)
}
