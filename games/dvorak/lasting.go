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
}

// perks are what the table gives one player.
type perks struct {
	timings, lasting set
	extraPlays       int32
	handCap          int32 // if lasting has one
}

// spreading is the rules that change other Things.
const spreading set = 1<<deck.SharesControl | 1<<deck.Shields

func (s *state) survey() {
	s.standing = standing{}
	for i := range s.table {
		t := &s.table[i]
		t.partners, t.shielded = 0, false
		s.short = s.short || t.missing > 0
		s.perks[t.controller].timings |= t.timings
		if t.lasting > 1<<deck.Needs || t.sharers != 0 {
			s.addPerks(t, s.face(t.card))
		}
	}
	if s.lasting&spreading != 0 {
		s.spreadPowers()
	}
}

func (s *state) addPerks(t *thing, f *face) {
	s.lasting |= f.lasting
	for seat := range game.Seat(s.rules.players) {
		if !t.served().Has(seat) {
			continue
		}
		mine := &s.perks[seat]
		mine.timings |= f.timings
		for _, p := range f.powers {
			switch {
			case p.Rule == deck.ExtraPlays:
				mine.extraPlays += int32(p.Number)
			case p.Rule == deck.HandCap && seat != t.controller:
				continue
			case p.Rule == deck.HandCap && (!has(mine.lasting, deck.HandCap) || int32(p.Number) < mine.handCap):
				mine.handCap = int32(p.Number)
			}
			mine.lasting |= setOf(p.Rule)
		}
	}
}

// spreadPowers marks the Things that others shield or share the control of.
func (s *state) spreadPowers() {
	for i := range s.table {
		source := &s.table[i]
		if source.lasting&spreading == 0 {
			continue
		}
		for _, p := range s.face(source.card).powers {
			if p.Rule != deck.SharesControl && p.Rule != deck.Shields {
				continue
			}
			for j := range s.table {
				switch t := &s.table[j]; {
				case !p.Kind.Has[t.card]:
				case p.Rule == deck.Shields:
					t.shielded = t.shielded || source.served().Has(t.controller)
				default:
					s.addPartners(t, source.served().Without(t.controller))
				}
			}
		}
	}
}

func (s *state) addPartners(t *thing, partners game.Seats) {
	t.partners |= partners
	for seat := range game.Seat(s.rules.players) {
		if partners.Has(seat) {
			s.perks[seat].timings |= t.timings
		}
	}
}
