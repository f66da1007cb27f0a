package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A move is a deed and up to two numbers. A Thing is named by its place on the
// table, and a play by its place on the stack, which are both public.
type deed uint8

const (
	doDraw      deed = iota
	doEnd            // the turn
	doPass           // on an answer or a rescue
	doPlay           // a card, and which of its abilities
	doUse            // a Thing, and which of its abilities
	doAimThing       // a Thing
	doAimPlayer      // a seat
	doAimPlay        // a play
	doPay            // a Thing
	doDiscard        // a card
	doAssign         // a Thing
	doAbandon
	doDecline
	doBuyOff
	doRefuse
	doRecover // a card
	doPick    // a Thing
	doCount   // a number
	doSave    // a Thing, and the Thing that is spent
)

const argumentBits = 12

func move(d deed, first, second int) game.Move {
	return game.Move(int(d)<<(2*argumentBits) | second<<argumentBits | first)
}

func unpack(m game.Move) (d deed, first, second int) {
	const mask = 1<<argumentBits - 1
	return deed(m >> (2 * argumentBits)), int(m & mask), int(m >> argumentBits & mask)
}

func (s *state) Moves(buf []game.Move) []game.Move {
	seat := s.decider
	switch s.question {
	case askDraw:
		return append(buf, move(doDraw, 0, 0))
	case askPlay:
		return append(s.appendPlays(buf, s.mayPlayThing(), s.mayPlayAction()), move(doEnd, 0, 0))
	case askAnswer:
		return append(s.appendPlays(buf, false, false), move(doPass, 0, 0))
	case askTarget:
		return s.appendTargets(buf)
	case askPayment:
		kind := s.rules.abilities[s.plan.ability].Cost.Kind
		return s.appendThings(buf, doPay, func(t *thing) bool { return t.canPay(seat, kind) })
	case askDiscard:
		for i, h := range s.hands[seat] {
			if !s.hands[seat].repeats(i) {
				buf = append(buf, move(doDiscard, int(h.card), 0))
			}
		}
	case askAssign:
		host := &s.table[s.needy()]
		buf = s.appendThings(buf, doAssign, func(t *thing) bool { return t.isFreeFor(seat, host.id, s.face(host.card).needsKind) })
		if s.newcomer == 0 {
			buf = append(buf, move(doAbandon, 0, 0))
		}
	case askAtOnce:
		return append(buf, move(doPlay, int(s.turnedUp), 0), move(doDecline, 0, 0))
	case askBuyOff:
		return append(buf, move(doBuyOff, 0, 0), move(doRefuse, 0, 0))
	case askRecover:
		for c, copies := range s.discards {
			if copies > 0 {
				buf = append(buf, move(doRecover, c, 0))
			}
		}
	case askPick:
		step := s.step()
		return s.appendThings(buf, doPick, func(t *thing) bool { return s.reaches(step, seat, t) })
	case askCount:
		for n := min(s.step().Number, int(s.table[s.find(s.task.target)].counters)); n >= 0; n-- {
			buf = append(buf, move(doCount, n, 0))
		}
	case askRescue:
		s.eachRescue(seat, func(saved, saviour int) { buf = append(buf, move(doSave, saved, saviour)) })
		return append(buf, move(doPass, 0, 0))
	}
	return buf
}

func (s *state) appendThings(buf []game.Move, d deed, fits func(*thing) bool) []game.Move {
	for i := range s.table {
		if fits(&s.table[i]) && !s.repeats(i) {
			buf = append(buf, move(d, i, 0))
		}
	}
	return buf
}

// timingsInHand returns which abilities of a card in hand may be played.
func timingsInHand(f *face, thing, action bool) set {
	switch {
	case f.isThing && thing:
		return setOf(deck.Played)
	case f.isThing:
		return 0
	case action:
		return setOf(deck.Played, deck.Drawn, deck.AnyTime)
	}
	return setOf(deck.AnyTime)
}

// appendPlays lists what the decider can play or use, given whether the turn has
// room for a Thing and for an Action.
func (s *state) appendPlays(buf []game.Move, thing, action bool) []game.Move {
	seat, h := s.decider, s.hands[s.decider]
	for i := 0; i < len(h) && (thing || action || len(s.rules.surprises) > 0); i++ {
		f := s.face(h[i].card)
		open := timingsInHand(f, thing, action) & f.timings
		if open == 0 || h.repeats(i) {
			continue
		}
		for j := range f.abilities {
			if a := &f.abilities[j]; has(open, a.When) && s.obstacleTo(a, seat, nil, len(h)-1) == nothing {
				buf = append(buf, move(doPlay, int(h[i].card), j))
			}
		}
	}
	own, anyones := setOf(deck.AnyTime), set(0)
	if action {
		own, anyones = setOf(deck.AnyTime, deck.AsAction, deck.AsAnyonesAction), setOf(deck.AsAnyonesAction)
	}
	for i := range s.table {
		t, open := &s.table[i], anyones
		if t.users().Has(seat) {
			open = own
		}
		if open&t.timings == 0 {
			continue
		}
		f := s.face(t.card)
		for j := range f.abilities {
			a, others := &f.abilities[j], len(h)
			if !has(open, a.When) || a.fromHand != noCard && !h.holds(a.fromHand) || s.repeats(i) {
				continue
			}
			if a.fromHand != noCard {
				others--
			}
			if s.obstacleTo(a, seat, t, others) == nothing {
				buf = append(buf, move(doUse, i, j))
			}
		}
	}
	return buf
}

func (s *state) appendTargets(buf []game.Move) []game.Move {
	p := &s.plan
	a := s.rules.abilities[p.ability]
	switch {
	case a.Target.Aim.AtThing():
		return s.appendThings(buf, doAimThing, func(t *thing) bool {
			return t.isTarget(&a.Target, p.player) && (!a.Cost.Self || t.id != p.source)
		})
	case a.Target.Aim.AtPlay():
		for i := range s.stack {
			if s.canAnswer(&s.stack[i], &a.Target) {
				buf = append(buf, move(doAimPlay, i, 0))
			}
		}
	default:
		for seat := range s.rules.players {
			if game.Seat(seat) != p.player || a.Target.Aim == deck.AnyPlayer {
				buf = append(buf, move(doAimPlayer, seat, 0))
			}
		}
	}
	return buf
}

func (s *state) Play(m game.Move, luck *game.Luck, log *game.Log) {
	d, first, second := unpack(m)
	seat, asked := s.decider, s.question
	s.question = askNothing
	switch d {
	case doDraw:
		s.drawForTurn(log)
	case doEnd:
		s.phase = discarding
	case doPass:
		if asked == askRescue {
			s.rescue.passes++
		} else {
			s.passes++
		}
	case doPlay:
		if asked == askAtOnce {
			s.playAtOnce(seat, log)
		} else {
			s.start(&s.face(card(first)).abilities[second], seat, 0)
		}
	case doUse:
		s.start(&s.face(s.table[first].card).abilities[second], seat, s.table[first].id)
	case doAimThing:
		s.plan.target, s.plan.subject = s.table[first].id, s.table[first].controller
	case doAimPlayer:
		s.plan.subject = game.Seat(first)
	case doAimPlay:
		s.plan.answers, s.plan.subject = int16(first), s.stack[first].player
	case doPay:
		s.pay(first, log)
	case doDiscard:
		s.discard(seat, card(first), log)
	case doAssign:
		s.assign(first, log)
	case doAbandon:
		s.bury(s.needy(), lapseEvent, seat, log)
	case doDecline:
		s.decline(seat, log)
	case doBuyOff:
		s.task.stopped = true
		log.Tell(buyOffEvent, seat, int(s.rules.abilities[s.task.ability].named()))
	case doRefuse:
		s.task.begun = false
	case doRecover:
		s.recover(seat, card(first), log)
		s.left--
	case doPick:
		s.table[first].marked = true
		s.left--
	case doCount:
		s.changeCounters(s.find(s.task.target), -first, log)
		s.task.begun = false
	case doSave:
		s.save(first, second, seat, log)
	}
	s.advance(luck, log)
}

// abilityOf returns the ability that a move plays or uses, or nil.
func (s *state) abilityOf(m game.Move) *ability {
	switch d, first, second := unpack(m); d {
	case doPlay:
		return &s.face(card(first)).abilities[second]
	case doUse:
		return &s.face(s.table[first].card).abilities[second]
	}
	return nil
}
