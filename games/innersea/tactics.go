package innersea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// cardStrength is what any Competition card is worth in disks.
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
	f.help += cardStrength * int(c.side[v.decider].committed.size)
	f.theirHelp += cardStrength * int(c.side[f.rival].committed.size)
	if c.waiting.Has(f.rival) {
		f.theirHelp += int(v.players[f.rival].hand.size) * thumb.ambush / 100
	}
	if temple := v.wonders[grandTemple]; temple.area == c.area && v.templeCharges > 0 {
		swing := templeEffect.losses + templeEffect.disks + templeEffect.white
		switch game.Seat(temple.owner) {
		case v.decider:
			f.help += swing
		case f.rival:
			f.theirHelp += swing
		}
	}
	base, gain := f.value(f.mine, f.theirs), 0
	for n := range v.me.hand.among(worksOn[c.area.terrain()]) {
		f.help += cardStrength
		gain = max(gain, (f.value(f.mine, f.theirs)-base)/(n+1))
	}
	for _, packed := range moves {
		switch m := unpack(packed); {
		case m.action != commitCard:
			r.Offer(packed, 0)
		case m.card == armoredInfantry && (c.side[v.decider].committed.kinds.has(m.card) || v.rules.armorRounds == 0):
			r.Offer(packed, pointless)
		case v.rules.scenario != campaign:
			r.Offer(packed, v.battleCommitment(f.rival))
		default:
			r.Offer(packed, gain*thumb.commit/100-v.costOf(m.card)+v.cardFit(m.card, &f))
		}
	}
}

// battleCommitment is the merit of a card in a single battle, where there is nothing
// to save it for. It beats a payment, unless the side could be wiped out before the
// rounds: that case is left for the bot to look into.
func (v *appraisal) battleCommitment(rival game.Seat) int {
	theirs := v.players[rival].hand
	committed := v.fight.side[rival].committed
	committed.giveAll(&theirs)
	threat := 0
	if v.owns(rival, grandTemple) {
		threat = templeEffect.losses
	}
	for kind := range (theirs.kinds & worksOn[v.fight.area.terrain()]).each {
		threat += deck[kind].effect.losses * int(theirs.copies[kind])
	}
	if threat >= v.strength(v.decider) {
		return 1
	}
	return compelled
}

// cardFit tells apart cards of the same strength.
func (v *appraisal) cardFit(kind card, f *front) int {
	switch {
	case kind == chariots && f.mine < city:
		return (f.worth[f.mine+1] - f.worth[f.mine]) / 3
	case kind == armoredInfantry && f.theirs+f.theirHelp <= v.rules.armorRounds:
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
	armorLeft := max(v.rules.armorRounds-int(c.round), 0)
	if c.blow.landing {
		losses = int(c.blow.owed)
	} else if (c.waiting | c.deciding | c.falling).Has(rival) && (!c.side[rival].armored || int(c.round) > v.rules.armorRounds) {
		theirs--
	}
	if c.side[rival].armored {
		theirs += armorLeft
	}
	if c.side[v.decider].armored {
		theirs -= armorLeft
	}
	if !c.faceDown() {
		theirs += cardStrength * int(c.side[rival].committed.size-c.side[v.decider].committed.size)
	}
	return losses + max(theirs-1+v.players[rival].reserves()*thumb.resolve/100, 0)
}
