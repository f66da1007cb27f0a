package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// standing sums the table up. It is worked out again whenever the table changes.
type standing struct {
	perks   [maxPlayers]perks
	lasting set  // all the rules in play
	short   bool // some Thing lacks what it needs
	parted  bool // some Thing is attached to one that has left its controller
}

// perks are what the table gives one player.
type perks struct {
	timings, lasting set
	extraPlays       int32
	handCap          int32 // if lasting has one
}

// spreading is the rules that change other Things.
const spreading set = 1<<deck.SharesControl | 1<<deck.Shields | 1<<deck.Guards

func (s *state) survey() {
	s.standing = standing{}
	for table, i := s.table, 0; i < len(table); i++ {
		t := &table[i]
		t.partners, t.joint, t.guards, t.laden = 0, 0, 0, false
		s.short = s.short || t.missing > 0
		s.perks[t.controller].timings |= t.timings
		if t.lasting > 1<<deck.Needs || t.sharers != 0 {
			s.addPerks(t, t.served())
		}
	}
	if s.lasting&spreading != 0 {
		s.spreadPowers()
	}
	if s.rules.attaches {
		s.surveyAttachments()
	}
}

func (s *state) addPerks(t *thing, seats game.Seats) {
	f := s.face(t.card)
	s.lasting |= f.lasting
	for seat := range game.Seat(s.rules.players) {
		if !seats.Has(seat) {
			continue
		}
		mine := &s.perks[seat]
		mine.timings |= f.timings
		for i := range f.powers {
			p := &f.powers[i]
			switch {
			case p.Rule == deck.ExtraPlays:
				mine.extraPlays += int32(p.Number)
			case p.Rule == deck.HandCap && !t.belongsTo(seat):
				continue
			case p.Rule == deck.HandCap && (!has(mine.lasting, deck.HandCap) || int32(p.Number) < mine.handCap):
				mine.handCap = int32(p.Number)
			}
			mine.lasting |= setOf(p.Rule)
		}
	}
}

// spreadPowers marks the Things that others share the control of, and then those that
// others guard.
func (s *state) spreadPowers() {
	table := s.table
	s.eachPower(deck.SharesControl, func(source *thing, p *deck.Power) {
		for kind, j := p.Kind.Has, 0; j < len(table); j++ {
			if t := &table[j]; kind[t.card] {
				s.addPartners(t, source.served().Without(t.controller))
			}
		}
	})
	s.eachPower(deck.Shields, func(source *thing, p *deck.Power) {
		for kind, served, j := p.Kind.Has, source.served(), 0; j < len(table); j++ {
			if t := &table[j]; kind[t.card] && served&t.joint.With(t.controller) != 0 {
				t.guards |= deck.Leaving
			}
		}
	})
	s.eachPower(deck.Guards, func(source *thing, p *deck.Power) {
		for j := range table {
			if t := &table[j]; source.covers(p, t) {
				t.guards |= p.Harms
			}
		}
	})
}

// covers reports whether a Thing's lasting ability on Things holds for another, or for itself.
func (t *thing) covers(p *deck.Power, other *thing) bool {
	switch {
	case p.Things == deck.This:
		return other.id == t.id
	case p.Things == deck.Attached:
		return other.id == t.bearer
	case !p.Kind.Has[other.card] || p.Other && other.id == t.id:
		return false
	case p.Things == deck.AllYours:
		return t.served()&other.joint.With(other.controller) != 0
	}
	return p.Things == deck.All || other.controller != t.controller
}

// binds reports whether a Thing's lasting ability on players holds for one.
func (t *thing) binds(p *deck.Power, seat game.Seat) bool {
	switch {
	case p.Players == deck.EachOpponent:
		return !t.served().Has(seat)
	case p.Players == deck.You && isDrawback(p):
		return t.belongsTo(seat)
	}
	return p.Players == deck.EachPlayer || t.served().Has(seat)
}

// isDrawback reports whether a lasting ability works against those for whom it holds.
func isDrawback(p *deck.Power) bool {
	return p.Rule == deck.Forbids || p.Rule == deck.Reveals || p.Rule == deck.HandCap || p.Number < 0
}

// isForbidden reports whether a player may not draw, or win, or play a card.
func (s *state) isForbidden(seat game.Seat, act deck.Act, c card) bool {
	return has(s.lasting, deck.Forbids) && s.findBan(seat, act, c) != noCard
}

// findBan returns a card in play that forbids an act, if there is one.
func (s *state) findBan(seat game.Seat, act deck.Act, c card) card {
	ban := noCard
	s.eachPower(deck.Forbids, func(source *thing, p *deck.Power) {
		if p.Act == act && (act != deck.Playing || p.Kind.Has[c]) && source.binds(p, seat) {
			ban = source.card
		}
	})
	return ban
}

// handLimit returns how many cards a player keeps at the end of a turn, unless there is no limit.
func (s *state) handLimit(seat game.Seat) int {
	if s.lasting&(1<<deck.SetsHandLimit|1<<deck.ChangesHandLimit) == 0 {
		return s.rules.handSize
	}
	return s.changedHandLimit(seat)
}

func (s *state) changedHandLimit(seat game.Seat) int {
	limit, set := s.rules.handSize, false
	s.eachPower(deck.SetsHandLimit, func(source *thing, p *deck.Power) {
		if source.binds(p, seat) && (!set || p.Number < limit) {
			limit, set = p.Number, true
		}
	})
	s.eachPower(deck.ChangesHandLimit, func(source *thing, p *deck.Power) {
		if source.binds(p, seat) {
			limit += p.Number
		}
	})
	return max(limit, 0)
}

// eachPower visits the lasting abilities of one rule that are in play.
func (s *state) eachPower(rule deck.Rule, visit func(source *thing, p *deck.Power)) {
	wanted := setOf(rule)
	if s.lasting&wanted == 0 {
		return
	}
	for table, i := s.table, 0; i < len(table); i++ {
		source := &table[i]
		if source.lasting&wanted == 0 {
			continue
		}
		for powers, j := s.face(source.card).powers, 0; j < len(powers); j++ {
			if powers[j].Rule == rule {
				visit(source, &powers[j])
			}
		}
	}
}

func (s *state) addPartners(t *thing, partners game.Seats) {
	t.partners |= partners
	if s.rules.fullJointControl {
		newcomers := partners &^ t.served()
		t.joint |= partners
		if t.lasting != 0 {
			s.addPerks(t, newcomers)
		}
	}
	for seat := range game.Seat(s.rules.players) {
		if partners.Has(seat) {
			s.perks[seat].timings |= t.timings
		}
	}
}
