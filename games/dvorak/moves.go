package dvorak

import (
	"slices"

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
	doAgree   // to an optional step
	doName    // a card
	doCopy    // a card, and which of its imitations
	doSelect  // a card, in secret
	doFindNothing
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
		return appendCards(buf, doDiscard, s.hands[seat])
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
			if copies > 0 && s.fits(s.step().Kind, card(c)) {
				buf = append(buf, move(doRecover, c, 0))
			}
		}
	case askPick:
		step := s.step()
		return s.appendThings(buf, doPick, func(t *thing) bool { return s.reaches(step, &s.task.play, seat, t) })
	case askCount:
		for n := min(int(s.task.number), int(s.table[s.find(s.task.target)].counters)); n >= 0; n-- {
			buf = append(buf, move(doCount, n, 0))
		}
	case askRescue:
		s.eachRescue(seat, func(saved, saviour int) { buf = append(buf, move(doSave, saved, saviour)) })
		return append(buf, move(doPass, 0, 0))
	case askMay:
		return append(buf, move(doAgree, 0, 0), move(doRefuse, 0, 0))
	case askName:
		for c := range s.rules.cards {
			if s.rules.faces[c].copies > 0 {
				buf = append(buf, move(doName, c, 0))
			}
		}
	case askCopy:
		s.eachImitation(s.step().Kind, seat, func(index int, a *ability) { buf = append(buf, move(doCopy, int(a.owner), index)) })
	case askSearch:
		if len(s.found) == 0 {
			return append(buf, move(doFindNothing, 0, 0))
		}
		return appendCards(buf, doSelect, s.found)
	case askFromTop:
		open := s.openCards()
		for i := len(open) - 1; i >= 0; i-- {
			if !slices.Contains(open[i+1:], open[i]) {
				buf = append(buf, move(doSelect, int(open[i].card), 0))
			}
		}
	case askFromHand:
		return appendCards(buf, doSelect, s.hands[seat])
	case askFromRival:
		return appendCards(buf, doSelect, s.hands[s.task.subject])
	}
	return buf
}

func appendCards(buf []game.Move, d deed, cards hand) []game.Move {
	for i, h := range cards {
		if !cards.repeats(i) {
			buf = append(buf, move(d, int(h.card), 0))
		}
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
	if own&s.perks[seat].timings == 0 && anyones&s.rules.timings == 0 {
		return buf
	}
	for table, i := s.table, 0; i < len(table); i++ {
		t := &table[i]
		if t.timings&own == 0 {
			continue
		}
		if t.controller == seat || t.sharers|t.partners != 0 && t.users().Has(seat) {
			buf = s.appendUses(buf, i, own)
		} else if t.timings&anyones != 0 {
			buf = s.appendUses(buf, i, anyones)
		}
	}
	return buf
}

// appendUses lists the decider's uses of one Thing, among some timings.
func (s *state) appendUses(buf []game.Move, i int, open set) []game.Move {
	if s.repeats(i) {
		return buf
	}
	t, h := &s.table[i], s.hands[s.decider]
	abilities := s.face(t.card).abilities
	for j := range abilities {
		a, others := &abilities[j], len(h)
		if !has(open, a.When) || a.fromHand != noCard && !h.holds(a.fromHand) {
			continue
		}
		if a.fromHand != noCard {
			others--
		}
		if s.obstacleTo(a, s.decider, t, others) == nothing {
			buf = append(buf, move(doUse, i, j))
		}
	}
	return buf
}

func (s *state) appendTargets(buf []game.Move) []game.Move {
	p := &s.plan
	a := s.rules.abilities[p.ability]
	switch {
	case a.Target.Aim.AtThing():
		source, cards := s.thing(p.source), len(s.hands[p.player])
		return s.appendThings(buf, doAimThing, func(t *thing) bool {
			return a.Target.Kind.Has[t.card] && t.isTarget(&a.Target, p.player) && s.suits(t, a, p.player, source, cards)
		})
	case a.Target.Aim.AtPlay():
		for i := range s.stack {
			if s.canAnswer(&s.stack[i], &a.Target, p.player) {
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
	case doPick:
		s.table[first].marked = true
		s.left--
	case doCount:
		s.changeCounters(s.find(s.task.target), -first, log)
		s.task.begun = false
	case doSave:
		s.save(first, second, seat, log)
	case doAgree:
		s.task.held = true
	case doName:
		s.task.named, s.task.begun = card(first), false
		log.Tell(nameEvent, seat, first)
	case doCopy:
		s.imitate(s.face(card(first)).imitations[second], seat)
		s.task.begun = false
	case doSelect:
		s.selectCard(asked, seat, card(first), log)
	case doFindNothing:
		s.left = 0
		log.Tell(findNothingEvent, seat)
	}
	s.advance(luck, log)
}

func (s *state) selectCard(asked question, seat game.Seat, c card, log *game.Log) {
	switch asked {
	case askSearch:
		s.selectFound(seat, c, log)
	case askFromTop:
		s.selectFromTop(seat, c, log)
	case askFromRival:
		s.left--
		s.discardUnchosen(s.task.subject, c, log)
	default:
		s.selectFromHand(seat, c, log)
	}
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
