package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// reaches reports whether a step of a play can work on a Thing, or its actor choose it.
func (s *state) reaches(step *deck.Step, p *play, actor game.Seat, t *thing) bool {
	var among bool
	switch step.Things {
	case deck.This:
		among = t.id == p.source
	case deck.TheTarget:
		among = t.id == p.target
	case deck.Attached:
		source := s.thing(p.source)
		among = source != nil && source.bearer == t.id
	case deck.AllYours:
		among = step.Kind.Has[t.card] && t.belongsTo(actor)
	case deck.AllOpponents:
		among = step.Kind.Has[t.card] && t.controller != actor
	case deck.AllTheTargets:
		among = step.Kind.Has[t.card] && t.belongsTo(p.subject)
	default:
		among = step.Kind.Has[t.card]
	}
	if !among || t.marked || t.guards&step.Verb.Harm() != 0 || step.Other && t.id == p.source {
		return false
	}
	return step.With == nil || s.fitsFilter(step.With, t, new(s.scopeOf(p, actor)))
}

func (s *state) countReached(step *deck.Step, actor game.Seat) (n int) {
	for i := range s.table {
		if s.reaches(step, &s.task.play, actor, &s.table[i]) {
			n++
		}
	}
	return n
}

// workOnThings first marks all of a step's Things, so that they are affected at once.
func (s *state) workOnThings(step *deck.Step, actor game.Seat, log *game.Log) bool {
	if step.Picks > 0 && s.left > 0 && !s.askIf(s.countReached(step, actor) > s.left, actor, askPick) {
		return false
	}
	if step.Verb == deck.RemoveUpTo {
		i := s.find(s.task.target)
		return s.askIf(i >= 0 && s.table[i].counters > 0, actor, askCount)
	}
	for i := 0; i < len(s.table) && (step.Picks == 0 || s.left > 0); i++ {
		if t := &s.table[i]; s.reaches(step, &s.task.play, actor, t) {
			t.marked = true
			s.spent.effects++
		}
	}
	if step.Verb == deck.Destroy {
		s.rescue = rescue{open: true}
		return true
	}
	exchanging := step.Verb == deck.Exchange && s.canExchange(actor)
	// A Thing that moves lands unmarked, but may push a marked one into its place.
	for i := 0; i < len(s.table); {
		if !s.table[i].marked {
			i++
		} else if s.table[i].marked = false; exchanging || step.Verb != deck.Exchange {
			s.affect(step, actor, i, log)
		}
	}
	if exchanging {
		s.changeSides(s.find(s.task.target), actor, log)
	}
	return true
}

func (s *state) affect(step *deck.Step, actor game.Seat, i int, log *game.Log) {
	t := s.table[i]
	switch step.Verb {
	case deck.Return:
		if s.lift(i); step.Things == deck.AllYours {
			t.controller = actor // who may be a joint controller
		}
		s.hands[t.controller].add(t.card, everybody)
		log.Tell(returnEvent, t.controller, int(t.card))
	case deck.Take:
		s.changeSides(i, actor, log)
	case deck.Give, deck.Exchange:
		s.changeSides(i, s.task.subject, log)
	case deck.Attach:
		s.attach(t, log)
	case deck.Share:
		s.table[i].sharers = t.sharers.With(actor)
		s.survey()
		log.Tell(shareEvent, actor, int(t.card), int(t.controller))
	case deck.AddCounters:
		s.changeCounters(i, int(s.task.number), log)
	case deck.RemoveCounters:
		s.changeCounters(i, -int(s.task.number), log)
	case deck.Fetch:
		s.fetch(actor, t.card, log)
	}
}

func (s *state) changeCounters(i, change int, log *game.Log) {
	t := &s.table[i]
	before := int(t.counters)
	t.counters = int16(min(max(before+change, 0), mostCounters))
	log.Tell(countersEvent, t.controller, int(t.card), int(t.counters)-before, int(t.counters))
}
