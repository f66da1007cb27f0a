package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A thingID stays with a Thing for as long as it is in play, and is never used
// again. It counts from 1.
type thingID int32

// A thing is a Thing in play, or a title in front of its holder.
type thing struct {
	controller game.Seat
	id         thingID
	host       thingID // that it is assigned to
	bearer     thingID // that it is attached to
	card       card
	timings    set // its face's, at hand for the scans of the table
	lasting    set // likewise
	counters   int16
	missing    int16      // of the Things that it needs
	sharers    game.Seats // have its abilities without controlling it
	partners   game.Seats // control it jointly
	joint      game.Seats // the partners, if the revision makes them controllers in every rule
	guards     deck.Harms // what cannot be done to it
	laden      bool       // some Thing is attached to it
	pledged    bool       // a joint controller may pay with it, even if the payment ends the joint control
	used       uint8      // its abilities that have had their one use this turn
	marked     bool       // the step under way works on it
	due        uint8      // 1 more than the next of its abilities that may trigger
}

const mostCounters = 9999

func (t *thing) before(other *thing) bool {
	if t.controller != other.controller {
		return t.controller < other.controller
	}
	if t.card != other.card {
		return t.card < other.card
	}
	return t.id < other.id
}

// served returns the players for whom its lasting abilities and triggers work.
func (t *thing) served() game.Seats { return t.sharers.With(t.controller) | t.joint }

// users returns the players who may use its abilities.
func (t *thing) users() game.Seats { return t.served() | t.partners }

func (t *thing) countsFor(seat game.Seat) bool { return t.controller == seat || t.partners.Has(seat) }

// belongsTo reports whether the Thing is one of a player's, to spend, choose or aim at.
func (t *thing) belongsTo(seat game.Seat) bool { return t.controller == seat || t.joint.Has(seat) }

// find returns a Thing's place on the table, or -1 if it has gone.
func (s *state) find(id thingID) int {
	for i := range s.table {
		if s.table[i].id == id {
			return i
		}
	}
	return -1
}

// thing returns a Thing until the table next changes, or nil if it has gone or the id is 0.
func (s *state) thing(id thingID) *thing {
	for i := 0; id != 0 && i < len(s.table); i++ {
		if s.table[i].id == id {
			return &s.table[i]
		}
	}
	return nil
}

func (t *thing) canBeSpent() bool { return t.guards&deck.Destroyed == 0 }

func (s *state) enter(c card, controller game.Seat) thingID {
	s.lastThing++
	s.place(thing{id: s.lastThing, card: c, controller: controller, timings: s.face(c).timings, lasting: s.face(c).lasting})
	return s.lastThing
}

func (s *state) place(t thing) {
	t.host, t.missing, t.marked = 0, s.face(t.card).needs, false
	s.table = append(s.table, t)
	i := len(s.table) - 1
	for ; i > 0 && t.before(&s.table[i-1]); i-- {
		s.table[i] = s.table[i-1]
	}
	s.table[i] = t
	if twin := s.twinAt(i-1, &t); twin != nil {
		s.table[i].partners, s.table[i].joint, s.table[i].guards = twin.partners, twin.joint, twin.guards
	} else {
		s.survey()
	}
}

// twinAt returns the Thing at a place if it already gives the standing all that
// another would, so that the other comes or goes without a survey.
func (s *state) twinAt(i int, t *thing) *thing {
	if i < 0 || i == len(s.table) || t.lasting != 0 || t.sharers != 0 || t.host != 0 || s.rules.attaches ||
		s.table[i].card != t.card || s.table[i].controller != t.controller {
		return nil
	}
	return &s.table[i]
}

// lift takes a Thing off the table. It leaves its host short, and frees its own.
func (s *state) lift(i int) thing {
	t := s.table[i]
	s.table = append(s.table[:i], s.table[i+1:]...)
	if t.host != 0 || s.face(t.card).needs > 0 {
		for j := range s.table {
			other := &s.table[j]
			if other.id == t.host {
				other.missing++
			}
			if other.host == t.id {
				other.host = 0
			}
		}
	}
	if s.twinAt(i, &t) == nil && s.twinAt(i-1, &t) == nil {
		s.survey()
	}
	return t
}

// bury moves a Thing to the discard pile, with no chance of rescue.
func (s *state) bury(i int, event string, by game.Seat, log *game.Log) {
	s.happen(deck.LosesThis, s.table[i].controller, s.table[i].card, s.table[i].id)
	s.happen(deck.LosesThing, s.table[i].controller, s.table[i].card, s.table[i].id)
	t := s.lift(i)
	s.toDiscards(t.card)
	log.Tell(event, by, int(t.card), int(t.controller))
}

// repeats reports whether an earlier Thing is just like this one, so that choosing
// between them is no choice.
func (s *state) repeats(i int) bool {
	for j := i - 1; j >= 0 && s.table[j].card == s.table[i].card; j-- {
		if s.alike(&s.table[j], &s.table[i]) {
			return true
		}
	}
	return false
}

func (s *state) alike(a, b *thing) bool {
	return a.card == b.card && a.controller == b.controller && a.host == b.host && a.counters == b.counters &&
		a.sharers == b.sharers && a.marked == b.marked && s.face(a.card).needs == 0 &&
		a.bearer == b.bearer && a.used == b.used && !a.laden && !b.laden &&
		!s.singledOut(a.id) && !s.singledOut(b.id)
}

// singledOut reports whether a play under way comes from a Thing or aims at it.
func (s *state) singledOut(id thingID) bool {
	for i := range s.stack {
		if s.stack[i].involves(id) {
			return true
		}
	}
	return s.plan.involves(id) || s.task.involves(id)
}
