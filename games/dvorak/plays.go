package dvorak

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A play is one use of an ability, with its target.
type play struct {
	player game.Seat
	// subject is the player who was named, or whose Thing or play was.
	subject game.Seat
	ability abilityID
	source  thingID
	target  thingID
	answers int16 // the place on the stack of the play that was named
	negated bool
	cause   int8 // the seat that set off a trigger
}

func (p *play) involves(id thingID) bool { return p.source == id || p.target == id }

// A plan is a play whose target is being named and whose cost is being paid.
type plan struct {
	play
	stage   stage
	imposed bool // an effect began it, and no move of its player's
}

type stage uint8

const (
	aiming stage = iota
	aimed
	payingThings
	payingCards
)

// An obstacle is why an ability cannot be used.
type obstacle uint8

const (
	nothing obstacle = iota
	unmet
	unaffordable
	noTarget
	noFreeThings
	titleHeld
	titleKept
	noTitle
	forbidden
	nothingToCopy
	nothingToExchange
)

// obstacleTo looks only at what all can see: the table, the stack, and how many
// cards the player would have left in hand.
func (s *state) obstacleTo(a *ability, seat game.Seat, source *thing, otherCards int) obstacle {
	for i := range a.Conditions {
		if !s.holds(&a.Conditions[i], a, &scope{you: seat, cards: otherCards, owner: a.owner, source: source}) {
			return unmet
		}
	}
	var spentThing thingID
	if a.Cost.Self {
		if spentThing = source.id; !source.canBeSpent() {
			return unaffordable
		}
	}
	if otherCards < a.Cost.Discards || a.Cost.Counters > 0 && int(source.counters) < a.Cost.Counters ||
		a.Cost.Things > 0 && s.countPayable(seat, a.Cost.Kind, spentThing) < a.Cost.Things {
		return unaffordable
	}
	if f := s.face(a.owner); f.needs > 0 && a.When == deck.Played && s.countFree(seat, 0, f.needsKind) < f.needs {
		return noFreeThings
	}
	if !s.hasTarget(a, seat, source, otherCards) {
		return noTarget
	}
	if a.compound || has(s.lasting, deck.Forbids) {
		if why := s.rarerObstacleTo(a, seat, source); why != nothing {
			return why
		}
	}
	return s.obstacleInTitles(a, seat)
}

// rarerObstacleTo is the part of obstacleTo that few decks need.
func (s *state) rarerObstacleTo(a *ability, seat game.Seat, source *thing) obstacle {
	switch {
	case a.fromHand != noCard && s.isForbidden(seat, deck.Playing, a.fromHand), a.wins && s.isForbidden(seat, deck.Winning, noCard):
		return forbidden
	case a.Cost.Points > 0 && s.total(seat, a.Cost.Stat) < a.Cost.Points:
		return unaffordable
	case !a.compound || len(a.Steps) != 1 || a.Steps[0].Players != deck.You:
		return nothing
	}
	switch step := &a.Steps[0]; step.Verb {
	case deck.Copy:
		if ways, _ := s.countImitations(step.Kind, seat); ways == 0 {
			return nothingToCopy
		}
	case deck.Exchange:
		p := play{ability: a.id, player: seat}
		if source != nil {
			p.source = source.id
		}
		offered := func(t thing) bool { return s.reaches(step, &p, seat, &t) }
		if step.Things != deck.This && !slices.ContainsFunc(s.table, offered) {
			return nothingToExchange
		}
	}
	return nothing
}

func (s *state) countControlled(seat game.Seat, kind *deck.Kind, counters int) (n int) {
	for i := range s.table {
		if t := &s.table[i]; kind.Has[t.card] && t.countsFor(seat) && int(t.counters) >= counters {
			n++
		}
	}
	return n
}

func (t *thing) canPay(seat game.Seat, kind *deck.Kind) bool {
	return kind.Has[t.card] && (t.belongsTo(seat) || t.pledged) && t.canBeSpent()
}

func (s *state) countPayable(seat game.Seat, kind *deck.Kind, except thingID) (n int) {
	for i := range s.table {
		if t := &s.table[i]; t.canPay(seat, kind) && t.id != except {
			n++
		}
	}
	return n
}

func (s *state) hasTarget(a *ability, seat game.Seat, source *thing, otherCards int) bool {
	switch {
	case a.Target.Aim.AtThing():
		for table, kind, i := s.table, a.Target.Kind.Has, 0; i < len(table); i++ {
			if t := &table[i]; kind[t.card] && t.isTarget(&a.Target, seat) && s.suits(t, a, seat, source, otherCards) {
				return true
			}
		}
		return false
	case a.Target.Aim.AtPlay():
		for i := range s.stack {
			if s.canAnswer(&s.stack[i], &a.Target, seat) {
				return true
			}
		}
		return false
	}
	return true
}

func (t *thing) isTarget(target *deck.Target, seat game.Seat) bool {
	return target.Kind.Has[t.card] && (target.Aim == deck.AnyThing || target.Aim == deck.YourThing && t.belongsTo(seat) ||
		target.Aim == deck.OpponentsThing && t.controller != seat) && (!target.Free || t.host == 0) &&
		(t.guards == 0 || !t.isGuardedFrom(target.Harms, seat))
}

func (t *thing) isGuardedFrom(harms deck.Harms, seat game.Seat) bool {
	if t.belongsTo(seat) {
		harms &^= deck.Targeted
	}
	return t.guards&harms != 0
}

// suits is the part of being a target that depends on the ability's own Thing, or nil.
func (s *state) suits(t *thing, a *ability, seat game.Seat, source *thing, otherCards int) bool {
	if t == source && (a.Cost.Self || a.Target.Other) {
		return false
	}
	if a.Target.Measure != nil {
		return s.foremostIf(a.Target.Measure, a.Target.Among, seat, otherCards).Has(t.controller)
	}
	return a.Target.With == nil || s.fitsFilter(a.Target.With, t, &scope{you: seat, cards: otherCards, owner: a.owner, source: source})
}

// canAim reports whether a play that has begun can have a Thing as its target.
func (s *state) canAim(p *play, t *thing) bool {
	a := s.rules.abilities[p.ability]
	return t.isTarget(&a.Target, p.player) && s.suits(t, a, p.player, s.thing(p.source), len(s.hands[p.player]))
}

// start begins a play: its card leaves the hand, and it takes its place in the turn.
func (s *state) start(a *ability, seat game.Seat, source thingID) {
	s.plan = plan{play: play{ability: a.id, player: seat, source: source}}
	if a.fromHand != noCard {
		s.hands[seat].remove(a.fromHand)
	}
	if a.oncePerTurn && source != 0 {
		s.thing(source).used |= a.useBit()
	}
	switch {
	case a.When == deck.AnyTime:
	case a.isAction:
		s.spent.actions++
	default:
		s.spent.things++
	}
}

// announce takes the plan one stage on.
func (s *state) announce(log *game.Log) {
	p := &s.plan
	a := s.rules.abilities[p.ability]
	switch p.stage {
	case aiming:
		if p.stage = aimed; a.Target.Aim != deck.NoTarget {
			s.ask(p.player, askTarget)
		}
	case aimed:
		s.tellPlay(&p.play, log)
		for i := 0; a.Cost.Things > 0 && i < len(s.table); i++ {
			s.table[i].pledged = s.table[i].joint.Has(p.player)
		}
		if a.Cost.Counters > 0 {
			s.changeCounters(s.find(p.source), -a.Cost.Counters, log)
		}
		s.changePoints(p.player, a.Cost.Stat, -a.Cost.Points, log)
		if a.Cost.Self {
			s.bury(s.find(p.source), spendSourceEvent, p.player, log)
		}
		p.stage, s.left = payingThings, a.Cost.Things
	case payingThings:
		if s.left > 0 {
			s.collectThing(a.Cost.Kind, log)
			return
		}
		for i := 0; a.Cost.Things > 0 && i < len(s.table); i++ {
			s.table[i].pledged = false
		}
		p.stage, s.left = payingCards, a.Cost.Discards
	case payingCards:
		if s.collectDiscards(p.player, log) {
			s.launch(a, log)
		}
	}
}

// collectThing takes one Thing of a cost, and asks which only if it matters.
func (s *state) collectThing(kind *deck.Kind, log *game.Log) {
	payable, choices, first := 0, 0, 0
	for i := len(s.table) - 1; i >= 0; i-- {
		if s.table[i].canPay(s.plan.player, kind) {
			if payable++; !s.repeats(i) {
				choices, first = choices+1, i
			}
		}
	}
	if choices > 1 && payable > s.left {
		s.ask(s.plan.player, askPayment)
	} else {
		s.pay(first, log)
	}
}

func (s *state) pay(i int, log *game.Log) {
	s.left--
	s.bury(i, spendEvent, s.plan.player, log)
}

// launch ends the plan. A Thing cannot be answered, so it arrives at once, and so does a trigger.
func (s *state) launch(a *ability, log *game.Log) {
	p := s.plan.play
	s.plan = plan{}
	f := s.face(a.owner)
	if a.When >= deck.TurnStart {
		s.begin(p)
		return
	}
	if !f.isThing || a.When != deck.Played {
		s.push(p, log)
		return
	}
	if p.source = s.enter(a.owner, p.player); f.needs > 0 {
		s.newcomer = p.source
	}
	s.happen(deck.PlaysCard, p.player, a.owner, p.source)
	if len(a.Steps) > 0 {
		s.begin(p)
	}
	s.countPlay(a, log)
}

// countPlay stops a game whose effects let players go on for ever.
func (s *state) countPlay(a *ability, log *game.Log) {
	if s.spent.plays++; s.spent.plays > mostPlaysInATurn {
		s.end(looped, game.None, a.named(), log)
	}
}

func (s *state) tellPlay(p *play, log *game.Log) {
	if log != nil {
		log.Tell(playEvent, p.player, int(s.rules.abilities[p.ability].named()), int(p.ability), int(p.subject), int(s.targetCard(p)))
	}
}

// targetCard returns the name of the Thing or the play that was named, if it is there.
func (s *state) targetCard(p *play) card {
	if s.rules.abilities[p.ability].Target.Aim.AtPlay() {
		return s.rules.abilities[s.stack[p.answers].ability].named()
	}
	if i := s.find(p.target); i >= 0 {
		return s.table[i].card
	}
	return noCard
}
