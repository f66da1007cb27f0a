package dvorak

import "lusory.example/internal/deck"

// appealOfPlay is for a card in hand, or for the ability of source.
func (v *appraisal) appealOfPlay(a *ability, source *thing) int {
	me, top := v.decider, len(v.stack)-1
	switch {
	case a.wins || a.crowns && v.ahead == me:
		return winning
	case a.crowns:
		return silly
	case v.advances(a, me):
		return urgent
	case a.Target.Aim.AtPlay():
		rank, harm := v.threatOf(top)
		if rank == debatable {
			return byGain(harm - v.costOf(a, source))
		}
		return rank
	case v.question == askAnswer && top >= 0:
		// What is no answer to the play can wait until the turn ends.
		if rank, _ := v.threatOf(top); rank < urgent {
			return silly
		}
	}
	f := v.face(a.named())
	switch {
	case f.isThing && a.When == deck.Played && f.role == burden && len(a.Steps) == 0:
		return silly
	case f.isThing && a.When == deck.Played && a.compound && a.Target.Aim != deck.NoTarget && v.bestGainOfSteps(a, nil) < 0:
		return silly
	case f.isThing && a.When == deck.Played && v.emptiesHand(a):
		return debatable
	case f.isThing && a.When == deck.Played && f.role == burden:
		return ranked(building, -v.worthOfPlaying(f, v.hands[me].holds(a.named())))
	case f.isThing && a.When == deck.Played:
		return ranked(building, v.worthOfPlaying(f, v.hands[me].holds(a.named())))
	case len(a.Steps) == 0:
		return silly
	case v.addsUp(a):
		return v.appealOfSteps(a, source)
	case v.toBeat >= building && a.Steps[0].Verb != deck.Recover && a.Steps[0].Verb != deck.Draw:
		// Whatever it gains, it is no more than useful.
		return silly
	}
	gain, sensible := v.gainOf(a, source)
	switch {
	case !sensible:
		return silly
	case a.Steps[0].Verb == deck.Recover && v.ahead == me && v.enderDiscarded():
		return urgent
	case a.claims != noCard, hitsEveryone(a.Steps[0]):
		return debatable
	case a.When == deck.AnyTime && a.fromHand == noCard && a.Cost == deck.Cost{}:
		// It could be used for ever, so only a bot that sees a gain in it does.
		return debatable
	case f.role == drawer && a.Steps[0].Verb == deck.Draw && v.mayPlayThing() && a.fromHand != noCard && a.Cost == deck.Cost{}:
		// The cards that it brings may be better than the Thing in hand.
		return urgent - 1
	}
	return byGain(gain - v.costOf(a, source))
}

// gainOf returns what a play brings at its best target, before its cost.
func (v *appraisal) gainOf(a *ability, source *thing) (gain int, sensible bool) {
	if a.Target.Aim.AtThing() {
		for i := range v.table {
			if t := &v.table[i]; a.Target.Kind.Has[t.card] && t.isTarget(&a.Target, v.decider) && !v.repeats(i) && (t != source || !a.Cost.Self) {
				if there, ok := v.gainAt(a, t); ok && (!sensible || there > gain) {
					gain, sensible = there, true
				}
			}
		}
		return gain, sensible
	}
	switch step := &a.Steps[0]; step.Verb {
	case deck.Recover:
		// It is saved for a card that claims a title or ends the game, if the deck is won that way.
		if v.rules.titles() > 0 {
			for c, copies := range v.discards {
				if role := v.rules.faces[c].role; copies > 0 && (role == claimer || role == ender && !v.rules.countsAsDrawn(card(c))) {
					gain = max(gain, v.worthInHand(card(c), false)+2*ordinaryCard)
				}
			}
			return gain, v.discardsSize > 0
		}
		return v.costOf(a, source) + ordinaryCard, v.discardsSize > 0
	case deck.Look, deck.Peek:
		return 0, true
	default:
		return max(step.Number, 1) * ordinaryCard, true
	}
}

// appealOfFetching is for a card that the decider may take from a pile.
func (v *appraisal) appealOfFetching(c card) int {
	if !v.rules.countsAsDrawn(c) {
		return ranked(useful, v.worthInHand(c, false))
	}
	a := &v.face(c).abilities[0]
	if (a.wins || a.crowns && v.ahead == v.decider) && v.obstacleTo(a, v.decider, nil, len(v.hands[v.decider])) == nothing {
		return winning
	}
	return ranked(useful, 0)
}

// gainAt returns what a play brings if it is aimed at a Thing.
func (v *appraisal) gainAt(a *ability, t *thing) (gain int, sensible bool) {
	if a.compound {
		return v.gainOfSteps(&play{ability: a.id, player: v.decider, source: v.plan.source, subject: t.controller, target: t.id}, 0), true
	}
	me, last, f := v.decider, &a.Steps[len(a.Steps)-1], v.face(t.card)
	switch {
	case a.Target.Aim == deck.YourThing && (a.Target.Removed() || last.Verb == deck.RemoveCounters || last.Verb == deck.RemoveUpTo):
		return ordinaryCard - v.worthInPlay(t), true
	case a.Target.Removed():
		if (t.controller == me) != (f.role == burden) {
			return 0, false
		}
		gain = v.meaningOf(-v.worthInPlay(t), t.controller)
		switch last.Verb {
		case deck.Return:
			gain /= 3
		case deck.Take:
			gain += v.worthOfPlaying(f, false)
		}
		return gain, true
	case last.Verb == deck.RemoveCounters || last.Verb == deck.RemoveUpTo:
		if t.controller == me || t.counters == 0 {
			return 0, false
		}
		return v.meaningOf(v.worthOfCounters(t, -last.Number), t.controller), true
	case last.Verb == deck.AddCounters:
		if t.controller != me {
			return 0, false
		}
		return v.worthOfCounters(t, last.Number), true
	case last.Verb == deck.Share:
		return worth(v.serviceOf(f.role, me)), !t.served().Has(me) && f.role != burden && f.role != plain
	case last.Verb == deck.Fetch:
		return v.worthInHand(t.card, false), f.copies > 1
	}
	return ordinaryCard, true
}

// threatOf returns the rank of negating a play on the stack, and the harm that the
// play would do to the decider.
func (v *appraisal) threatOf(place int) (rank, harm int) {
	me, p := v.decider, &v.stack[place]
	a := v.rules.abilities[p.ability]
	switch {
	case p.player == me || p.negated || v.isAnswered(place):
		return silly, 0
	case a.wins || a.crowns && v.ahead != me:
		return winning, 0
	case a.crowns:
		return silly, 0
	case v.advances(a, p.player) && v.ahead != p.player:
		return urgent, 0
	case a.Target.Aim.AtPlay():
		answered := &v.stack[p.answers]
		if answered.player != me {
			return silly, 0
		}
		if mine := v.rules.abilities[answered.ability]; mine.wins || mine.crowns || mine.claims != noCard || mine.Target.Aim.AtPlay() {
			return urgent, 0
		}
	case v.addsUp(a):
		if harm = -v.gainOfSteps(p, 0); harm <= 0 {
			return silly, 0
		}
		return debatable, harm
	case len(a.Steps) > 0 && a.Steps[0].Verb == deck.Recover && v.ahead == p.player && v.enderDiscarded():
		return urgent, 0
	case a.claims != noCard || len(a.Steps) > 0 && (hitsEveryone(a.Steps[0]) || a.Steps[0].Verb == deck.Recover):
	case a.Target.Aim == deck.NoTarget || p.subject != me && a.Target.Aim != deck.YourThing:
		return silly, 0
	case a.Target.Removed() && p.subject == me && v.find(p.target) >= 0:
		return debatable, v.worthInPlay(&v.table[v.find(p.target)])
	}
	return debatable, 0
}

// isAnswered reports whether a later play on the stack already aims at this one.
func (s *state) isAnswered(place int) bool {
	for i := place + 1; i < len(s.stack); i++ {
		if p := &s.stack[i]; !p.negated && int(p.answers) == place && s.rules.abilities[p.ability].Target.Aim.AtPlay() {
			return !s.isAnswered(i)
		}
	}
	return false
}
