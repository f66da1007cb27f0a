package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// callTriggers notes which Things may trigger now, so that none that arrives
// meanwhile does.
func (s *state) callTriggers(when deck.Timing) {
	if !has(s.perks[s.active].timings, when) {
		return
	}
	for i := range s.table {
		if t := &s.table[i]; has(t.timings, when) && t.served().Has(s.active) {
			t.due = 1
			s.triggers = true
		}
	}
}

// trigger starts the next ability that is due, and reports whether there was one.
func (s *state) trigger(when deck.Timing, log *game.Log) bool {
	for i := 0; s.triggers && i < len(s.table); i++ {
		t := &s.table[i]
		for abilities := s.face(t.card).abilities; t.due > 0 && int(t.due) <= len(abilities); {
			a := &abilities[t.due-1]
			if t.due++; a.When == when && s.fire(play{ability: a.id, player: s.active, source: t.id}, t, log) {
				return true
			}
		}
		t.due = 0
	}
	s.triggers = false
	return false
}

// fire starts an ability that happens by itself, if it can, and reports whether it did.
// Source is nil if its Thing has left play.
func (s *state) fire(p play, source *thing, log *game.Log) bool {
	a := s.rules.abilities[p.ability]
	if s.obstacleTo(a, p.player, source, len(s.hands[p.player])) != nothing {
		return false
	}
	if source != nil && a.oncePerTurn {
		source.used |= a.useBit()
	}
	if a.Target.Aim != deck.NoTarget {
		s.plan = plan{play: p, imposed: true}
		return true
	}
	log.Tell(triggerEvent, p.player, int(a.owner))
	s.begin(p)
	return true
}

// happen queues the abilities that wait for an event. The card is noCard where there is
// none or it is secret, and id is the card's if it is in play.
func (s *state) happen(event deck.Event, seat game.Seat, c card, id thingID) {
	if has(s.rules.awaited, event) {
		s.queueTriggers(event, seat, c, id)
	}
}

func (s *state) queueTriggers(event deck.Event, seat game.Seat, c card, id thingID) {
	for places := range s.rules.players {
		you := s.after(s.active, places)
		for i := 0; i < len(s.table) && has(s.perks[you].timings, deck.Whenever); i++ {
			t := &s.table[i]
			if !has(t.timings, deck.Whenever) || !t.served().Has(you) {
				continue
			}
			for abilities, j := s.face(t.card).abilities, 0; j < len(abilities); j++ {
				if a := &abilities[j]; a.When == deck.Whenever && a.Trigger.Event == event && a.awaits(seat == you, c, t.id == id) {
					s.queue(play{ability: a.id, player: you, source: t.id, cause: int8(seat)})
				}
			}
		}
	}
}

// awaits reports whether the ability's event sets it off, given whether it is its own
// player's, and about its own Thing.
func (a *ability) awaits(yours bool, c card, itself bool) bool {
	switch t := &a.Trigger; {
	case t.Event == deck.LosesThis:
		return itself
	case t.Other && itself, t.Kind != nil && !t.Kind.Has[c]:
		return false
	default:
		return t.Who == deck.EachPlayer || yours == (t.Who == deck.You)
	}
}

// queue counts a full queue as too many effects, which it would come to.
func (s *state) queue(p play) {
	if len(s.queued) < mostEffectsInATurn {
		s.queued = append(s.queued, p)
	} else {
		s.spent.effects += mostEffectsInATurn
	}
}

// mayFireQueued holds triggers back while players discard down to a limit, since one that
// draws would never let them finish.
func (s *state) mayFireQueued() bool {
	return len(s.queued) > 0 && s.phase != discarding && s.phase != capping
}

func (s *state) fireQueued(log *game.Log) {
	p := s.queued[0]
	s.queued = append(s.queued[:0], s.queued[1:]...)
	s.fire(p, s.thing(p.source), log)
}

// fireOnConditions starts an ability that waits only for its conditions, and reports
// whether there was one.
func (s *state) fireOnConditions(log *game.Log) bool {
	for places := range s.rules.players {
		seat := s.after(s.active, places)
		for i := 0; i < len(s.table) && has(s.perks[seat].timings, deck.AsSoonAs); i++ {
			t := &s.table[i]
			if !has(t.timings, deck.AsSoonAs) || !t.served().Has(seat) {
				continue
			}
			for abilities, j := s.face(t.card).abilities, 0; j < len(abilities); j++ {
				a := &abilities[j]
				if a.When == deck.AsSoonAs && t.used&a.useBit() == 0 && s.fire(play{ability: a.id, player: seat, source: t.id}, t, log) {
					return true
				}
			}
		}
	}
	return false
}
