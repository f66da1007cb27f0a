package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

func (s *state) push(p play, log *game.Log) {
	s.stack, s.passes = append(s.stack, p), 0
	a := s.rules.abilities[p.ability]
	if a.fromHand != noCard {
		s.happen(deck.PlaysCard, p.player, a.fromHand, 0)
	}
	s.countPlay(a, log)
}

// seekAnswers asks the next player about the top of the stack, or resolves it once
// all have passed.
func (s *state) seekAnswers(log *game.Log) {
	top := s.stack[len(s.stack)-1]
	if !top.negated && s.askAround(top.player, s.rules.players) {
		return
	}
	s.stack, s.passes = s.stack[:len(s.stack)-1], 0
	switch {
	case top.negated:
		s.putAway(&top)
	case s.stillWorks(&top):
		s.begin(top)
	default:
		log.Tell(fizzleEvent, top.player, int(s.rules.abilities[top.ability].named()))
		s.putAway(&top)
	}
}

// askAround asks the next of so many players after a seat who might act, and
// reports whether there was one.
func (s *state) askAround(after game.Seat, players int) bool {
	for ; s.passes < players; s.passes++ {
		if seat := s.after(after, s.passes+1); s.mightAct(seat) {
			s.ask(seat, askAnswer)
			return true
		}
	}
	return false
}

// mightAct reports whether a player could act now with some hand of that size. It
// must not look at the hand, or being asked would give it away.
func (s *state) mightAct(seat game.Seat) bool {
	cards := len(s.hands[seat])
	for _, a := range s.rules.surprises {
		if cards > 0 && s.obstacleTo(a, seat, nil, cards-1) == nothing {
			return true
		}
	}
	if !has(s.perks[seat].timings, deck.AnyTime) {
		return false
	}
	for i := range s.table {
		t := &s.table[i]
		if !has(t.timings, deck.AnyTime) || !t.users().Has(seat) {
			continue
		}
		abilities := s.face(t.card).abilities
		for j := range abilities {
			a, others := &abilities[j], cards
			if a.fromHand != noCard {
				others--
			}
			if a.When == deck.AnyTime && others >= 0 && s.obstacleTo(a, seat, t, others) == nothing {
				return true
			}
		}
	}
	return false
}

func (s *state) canAnswer(p *play, target *deck.Target, seat game.Seat) bool {
	return !p.negated && (!target.Other || p.player != seat) && (target.Aim == deck.AnyPlay || s.rules.abilities[p.ability].isAction)
}

// stillWorks checks a play again as it resolves.
func (s *state) stillWorks(p *play) bool {
	a := s.rules.abilities[p.ability]
	for i := range a.Conditions {
		c := &a.Conditions[i]
		if c.Test != deck.HoldsCards && c.Test != deck.HasCounters && c.Test != deck.Unused && !s.holds(c, a, new(s.scopeOf(p, p.player))) {
			return false
		}
	}
	switch {
	case a.Target.Aim.AtThing():
		i := s.find(p.target)
		if i < 0 || !s.canAim(p, &s.table[i]) {
			return false
		}
		p.subject = s.table[i].controller
	case a.Target.Aim.AtPlay() && s.stack[p.answers].negated:
		return false
	}
	return s.obstacleInTitles(a, p.player) == nothing
}

// spentCard returns the Action card that a play holds until it is over, if any.
func (s *state) spentCard(p *play) card {
	if a := s.rules.abilities[p.ability]; a.isAction {
		return a.fromHand
	}
	return noCard
}

func (s *state) putAway(p *play) {
	if c := s.spentCard(p); c != noCard {
		s.toDiscards(c)
	}
}
