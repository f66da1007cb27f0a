package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A move's appeal is a rule of thumb. It uses only what the decider knows.
const (
	silly     = -1 // no bot considers it while it has another move
	debatable = 5  // worth a thought, but not the first one
	waiting   = 10 // ending the turn, or passing
	useful    = 20
	building  = 40 // playing a Thing, or drawing before one is chosen
	urgent    = 80
	winning   = 200
)

// worthPaying is the worth of a target for which a cost is paid without a thought.
const worthPaying = 20

// mostConsidered is how many targets or cards of a long list a bot thinks about.
const mostConsidered = 4

// QuickMove breaks ties by luck, which also has the easy bot try a contested play on
// several guesses. Taking the first of equals is faster, but weaker with three players.
func (s *state) QuickMove(moves []game.Move, luck *game.Luck) game.Move {
	best, most, equals := moves[0], silly-1, 0
	for _, m := range moves {
		appeal := s.appeal(m)
		if appeal > most {
			most, equals = appeal, 0
		}
		if appeal == most {
			if equals++; equals == 1 || luck.Intn(equals) == 0 {
				best = m
			}
		}
	}
	return best
}

func (s *state) Shortlist(moves []game.Move, _ *game.Luck) []game.Move {
	var appeals [16]int
	room := len(appeals)
	switch s.question {
	case askTarget, askRecover, askPayment, askPick, askDiscard:
		room = mostConsidered
	case askAssign:
		room = 1
	}
	kept := 0
	for _, m := range moves {
		appeal := s.appeal(m)
		if appeal == silly || kept == room && appeal <= appeals[kept-1] {
			continue
		}
		kept = min(kept+1, room)
		i := kept - 1
		for ; i > 0 && appeals[i-1] < appeal; i-- {
			moves[i], appeals[i] = moves[i-1], appeals[i-1]
		}
		moves[i], appeals[i] = m, appeal
	}
	if kept == 0 {
		return moves
	}
	// The order of a turn's plays seldom matters, so the Thing is settled first.
	if s.question == askPlay && appeals[0] >= building && appeals[0] < urgent {
		for appeals[kept-1] < building {
			kept--
		}
	}
	return moves[:kept]
}

func (s *state) appeal(m game.Move) int {
	me := s.decider
	switch d, first, second := unpack(m); d {
	case doPlay, doUse:
		return s.appealOfPlay(s.abilityOf(m))
	case doAimThing:
		return s.appealOfTarget(s.rules.abilities[s.plan.ability], &s.table[first])
	case doAimPlayer:
		if game.Seat(first) == s.leader() && s.leader() != me {
			return useful
		}
	case doAimPlay:
		return s.threatOf(first)
	case doPay, doPick, doAssign:
		if d == doPick && !s.step().Verb.Removes() && s.step().Verb != deck.RemoveCounters {
			return useful + s.worthInPlay(&s.table[first])
		}
		if d == doPay && s.table[first].id == s.plan.target {
			return silly
		}
		return max(urgent-s.worthInPlay(&s.table[first]), useful)
	case doDiscard:
		return max(urgent-s.worthInHand(card(first)), 0)
	case doRecover:
		return s.worthInHand(card(first))
	case doDecline:
		if s.appealOfPlay(&s.face(s.turnedUp).abilities[0]) == winning {
			return silly
		}
	case doBuyOff:
		return debatable
	case doCount:
		return waiting + first
	case doSave:
		saved, saviour := &s.table[first], &s.table[second]
		switch {
		case saved.controller != me || s.worthInPlay(saved) < 0:
			return silly
		case saviour.marked || saviour.controller != me:
			return useful + s.worthInPlay(saved)
		}
		return max(waiting+s.worthInPlay(saved)-s.worthInPlay(saviour), debatable)
	}
	return waiting
}

func (s *state) appealOfPlay(a *ability) int {
	me := s.decider
	switch {
	case a.wins || a.crowns && s.leader() == me:
		return winning
	case a.crowns:
		return silly
	case s.advances(a, me):
		return urgent
	case a.Target.Aim.AtPlay():
		return s.threatOf(len(s.stack) - 1)
	case s.question == askAnswer && len(s.stack) > 0 && s.threatOf(len(s.stack)-1) < urgent:
		// What is no answer to the play can wait until the turn ends.
		return silly
	}
	f, appeal := s.face(a.named()), useful
	if f.isThing && a.When == deck.Played {
		if f.role == burden && len(a.Steps) == 0 {
			return silly
		}
		return building + s.worthInHand(a.owner)
	}
	if a.Target.Aim.AtThing() {
		appeal = silly
		for i := range s.table {
			if t := &s.table[i]; t.isTarget(&a.Target, me) && !s.repeats(i) {
				appeal = max(appeal, s.appealOfTarget(a, t))
			}
		}
	}
	switch {
	case appeal == silly || len(a.Steps) == 0:
		return silly
	case a.Steps[0].Verb == deck.Recover:
		return s.appealOfRecovering()
	case a.claims != noCard, hitsEveryone(a.Steps[0]):
		return debatable
	case a.Cost != deck.Cost{} && appeal < useful+worthPaying:
		return debatable
	case a.When == deck.AnyTime && a.fromHand == noCard && a.Cost == deck.Cost{}:
		// It could be used for ever, so only a bot that sees a gain in it does.
		return debatable
	case f.role == drawer && a.Steps[0].Verb == deck.Draw && s.mayPlayThing() && a.fromHand != noCard:
		return building + useful
	}
	return min(appeal, building-1)
}

// appealOfRecovering saves such a card for the one that ends the game, if the deck
// is won that way.
func (s *state) appealOfRecovering() int {
	switch {
	case s.discardsSize == 0:
		return silly
	case s.leader() == s.decider && s.enderDiscarded():
		return urgent
	case s.rules.titles() > 0:
		return debatable
	}
	return useful
}

func (s *state) appealOfTarget(a *ability, t *thing) int {
	me, verb := s.decider, a.Steps[len(a.Steps)-1].Verb
	switch {
	case a.Target.Removed || verb == deck.RemoveCounters || verb == deck.RemoveUpTo:
		if a.Target.Aim == deck.YourThing {
			return max(useful-s.worthInPlay(t), debatable)
		}
		if (t.controller == me) != (s.face(t.card).role == burden) || !a.Target.Removed && t.counters == 0 {
			return silly
		}
		worth := s.worthInPlay(t)
		if t.controller == s.leader() && worth > 0 {
			worth += 3
		}
		return useful + max(worth, -worth)
	case verb == deck.AddCounters:
		if t.controller != me {
			return silly
		}
		for _, index := range s.face(t.card).carries {
			if n := &s.rules.goals.needs[index]; int(t.counters) < n.want/n.hosts {
				return useful + waiting + int(t.counters)
			}
		}
	case verb == deck.Share:
		if role := s.face(t.card).role; t.served().Has(me) || role == burden || role == plain {
			return silly
		}
		return useful + worthOfRole[s.face(t.card).role]
	case verb == deck.Fetch:
		if s.face(t.card).copies == 1 {
			return silly
		}
		return useful + s.worthInHand(t.card)
	}
	return useful
}

// threatOf is the appeal of negating a play on the stack.
func (s *state) threatOf(place int) int {
	me, p := s.decider, &s.stack[place]
	a := s.rules.abilities[p.ability]
	switch {
	case p.player == me || p.negated || s.isAnswered(place):
		return silly
	case a.wins || a.crowns && s.leader() != me:
		return winning
	case a.crowns:
		return silly
	case s.advances(a, p.player) && s.leader() != p.player:
		return urgent
	case a.Target.Aim.AtPlay():
		answered := &s.stack[p.answers]
		if answered.player != me {
			return silly
		}
		if mine := s.rules.abilities[answered.ability]; mine.wins || mine.crowns || mine.claims != noCard || mine.Target.Aim.AtPlay() {
			return urgent
		}
	case len(a.Steps) > 0 && a.Steps[0].Verb == deck.Recover && s.leader() == p.player && s.enderDiscarded():
		return urgent
	case a.claims != noCard || len(a.Steps) > 0 && (hitsEveryone(a.Steps[0]) || a.Steps[0].Verb == deck.Recover):
	case a.Target.Aim == deck.NoTarget || p.subject != me && a.Target.Aim != deck.YourThing:
		return silly
	}
	return debatable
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

// worthInPlay is what a Thing means to its controller, and negative for a burden.
func (s *state) worthInPlay(t *thing) int {
	f := s.face(t.card)
	if f.role == burden {
		return -useful / 2
	}
	worth := worthOfRole[f.role] + 3*int(min(t.counters, 5)) + 2*int(f.needs)
	if t.host != 0 {
		worth += 4
	}
	return worth + s.worthToGoals(f, t.controller)
}

// worthToGoals grows as the needs that a card supplies come near to being met.
func (s *state) worthToGoals(f *face, seat game.Seat) int {
	worth := 0
	for _, index := range f.meets {
		if n := &s.rules.goals.needs[index]; s.advances(n.goal, seat) {
			have := s.countControlled(seat, n.kind, 0)
			worth = max(worth, 1+8*min(have, n.want)/(n.want+1))
		}
	}
	return worth
}

func (s *state) worthInHand(c card) int {
	me, f := s.decider, s.face(c)
	worth := worthOfRole[f.role]
	switch {
	case f.role == burden:
		return worth
	case f.role == ender && s.leader() == me:
		return urgent
	case f.role == claimer && !f.isThing:
		for i := range f.abilities {
			if a := &f.abilities[i]; s.advances(a, me) {
				if s.obstacleTo(a, me, nil, len(s.hands[me])) == nothing {
					return urgent / 2
				}
				return worth
			}
		}
		return worthOfRole[helper]
	case f.isThing:
		return worth + s.worthToGoals(f, me)
	}
	return worth
}
