package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A rescue is the chance to save the marked Things before they are destroyed. It
// takes each controller's Things in turn, and offers them clockwise from there.
type rescue struct {
	open        bool
	controllers uint8 // whose Things have been offered to everyone
	passes      uint8
}

func (s *state) victim() game.Seat { return s.after(s.task.actor, int(s.rescue.controllers)) }

func (s *state) offerRescue(log *game.Log) {
	r, players := &s.rescue, s.rules.players
	var victims game.Seats
	for i := 0; i < len(s.table) && has(s.lasting, deck.Saves); i++ {
		if t := &s.table[i]; t.marked && s.face(t.card).savable {
			victims = victims.With(t.controller)
		}
	}
	for ; victims != 0 && int(r.controllers) < players; r.controllers, r.passes = r.controllers+1, 0 {
		for ; victims.Has(s.victim()) && int(r.passes) < players; r.passes++ {
			seat, possible := s.after(s.victim(), int(r.passes)), false
			if !has(s.perks[seat].lasting, deck.Saves) && !has(s.lasting, deck.SharesControl) {
				continue
			}
			if s.eachRescue(seat, func(_, _ int) { possible = true }); possible {
				s.ask(seat, askRescue)
				return
			}
		}
	}
	*r = rescue{}
	for i := 0; i < len(s.table); {
		if s.table[i].marked {
			s.bury(i, destroyEvent, s.task.actor, log)
		} else {
			i++
		}
	}
}

// eachRescue visits every Thing that a player can save now, with what would be spent.
func (s *state) eachRescue(seat game.Seat, visit func(saved, saviour int)) {
	victim, cause := s.victim(), s.step().Cause
	for i := range s.table {
		saviour := &s.table[i]
		if !has(saviour.lasting, deck.Saves) || !saviour.users().Has(seat) || !saviour.canBeSpent() || s.repeats(i) {
			continue
		}
		f, last := s.face(saviour.card), -1
		for j := range s.table {
			t := &s.table[j]
			if t.marked && t.controller == victim && j != i && f.saves(t.card, cause) && (last < 0 || !s.alike(&s.table[last], t)) {
				visit(j, i)
				last = j
			}
		}
	}
}

func (f *face) saves(c card, cause int) bool {
	for i := range f.powers {
		if p := &f.powers[i]; p.Rule == deck.Saves && p.Kind.Has[c] && (p.Cause == 0 || p.Cause == cause) {
			return true
		}
	}
	return false
}

func (s *state) save(saved, saviour int, seat game.Seat, log *game.Log) {
	t := &s.table[saved]
	t.marked = false
	log.Tell(saveEvent, seat, int(s.table[saviour].card), int(t.card), int(t.controller))
	s.bury(saviour, spendSourceEvent, seat, log)
}
