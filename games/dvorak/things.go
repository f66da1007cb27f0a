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
	card       card
	timings    set // its face's, at hand for the scans of the table
	lasting    set // likewise
	counters   int16
	missing    int16      // of the Things that it needs
	sharers    game.Seats // have its abilities without controlling it
	partners   game.Seats // control it jointly
	shielded   bool       // it cannot leave its controller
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
func (t *thing) served() game.Seats { return t.sharers.With(t.controller) }

// users returns the players who may use its abilities.
func (t *thing) users() game.Seats { return t.served() | t.partners }

func (t *thing) countsFor(seat game.Seat) bool { return t.controller == seat || t.partners.Has(seat) }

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

// find returns a Thing's place on the table, or -1 if it has gone.
func (s *state) find(id thingID) int {
	for i := range s.table {
		if s.table[i].id == id {
			return i
		}
	}
	return -1
}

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
		s.table[i].partners, s.table[i].shielded = twin.partners, twin.shielded
	} else {
		s.survey()
	}
}

// twinAt returns the Thing at a place if it already gives the standing all that
// another would, so that the other comes or goes without a survey.
func (s *state) twinAt(i int, t *thing) *thing {
	if i < 0 || i == len(s.table) || t.lasting != 0 || t.sharers != 0 || t.host != 0 ||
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

// isFreeFor reports whether a Thing could be assigned to a host of some seat's.
func (t *thing) isFreeFor(seat game.Seat, host thingID, kind *deck.Kind) bool {
	return kind.Has[t.card] && t.controller == seat && t.host == 0 && t.id != host
}

func (s *state) countFree(seat game.Seat, host thingID, kind *deck.Kind) (free int16) {
	for i := range s.table {
		if s.table[i].isFreeFor(seat, host, kind) {
			free++
		}
	}
	return free
}

// needy returns the place of the Thing whose needs are met next.
func (s *state) needy() int {
	if s.newcomer != 0 {
		return s.find(s.newcomer)
	}
	i := 0
	for s.table[i].missing == 0 {
		i++
	}
	return i
}

// meetNeeds sees to a Thing that lacks some of the Things that it needs. One that
// cannot be kept goes first, since what it frees may keep another.
func (s *state) meetNeeds(log *game.Log) {
	hopeless, most := -1, int16(0)
	for i := range s.table {
		t := &s.table[i]
		if t.missing > most && s.countFree(t.controller, t.id, s.face(t.card).needsKind) < t.missing {
			hopeless, most = i, t.missing
		}
	}
	if hopeless >= 0 {
		s.bury(hopeless, evLapse, s.table[hopeless].controller, log)
		return
	}
	host := &s.table[s.needy()]
	kind, choices, first := s.face(host.card).needsKind, 0, 0
	for i := len(s.table) - 1; i >= 0; i-- {
		if s.table[i].isFreeFor(host.controller, host.id, kind) && !s.repeats(i) {
			choices, first = choices+1, i
		}
	}
	if s.newcomer != 0 && (choices == 1 || s.countFree(host.controller, host.id, kind) == host.missing) {
		s.assign(first, log)
	} else {
		s.ask(host.controller, askAssign)
	}
}

func (s *state) assign(i int, log *game.Log) {
	host := &s.table[s.needy()]
	s.table[i].host = host.id
	if host.missing--; host.missing == 0 {
		s.newcomer = 0
	}
	log.Tell(evAssign, host.controller, int(s.table[i].card), int(host.card))
	s.survey()
}
