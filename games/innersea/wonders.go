package innersea

import (
	"lusory.example/game"
	"lusory.example/internal/gamesheet"
)

// A wonder is a row of the sheet.
type wonder int8

const (
	maxWonders wonder = 12
	noWonder   wonder = -1
)

// A benefit is what a wonder does for its owner.
type benefit struct {
	bonus
	points           int
	allSeas, shelter bool
	blow             effect // for a charge
}

type wonderRow struct {
	benefit
	name, key, text string
	worth           int // to the bots, for each turn to come
}

type wonderList struct {
	wonders []wonderRow
	// temple is the one with charges, if any is. Its blow is templeEffect.
	temple                wonder
	templeEffect          effect
	lighthouses, shelters []wonder
}

var wonderSheet = &gamesheet.Sheet{
	Name: "wonders", Help: "The wonders.", CSV: wondersCSV, MaxRows: int(maxWonders),
	Columns: append(bonusColumns("Talents at each Reckoning."),
		number("Points", 10, "More points when an epoch ends."),
		yesOrNo("All seas", "Every sea is within its owner's reach."),
		yesOrNo("Shelter", "Events cannot harm its owner."),
		number("Losses", 10, "For a charge, in a Competition in its area: disks that an opponent loses."),
		number("Disks", 5, "For that charge: disks that its owner adds."),
		number("White", 5, "For that charge: white disks that its owner adds."),
	),
}

func (p *components) readWonders(t *gamesheet.Table, takenKeys []string) error {
	var harmful []string
	for _, c := range p.deck {
		if c.use == asEvent && c.harms() {
			harmful = append(harmful, c.name)
		}
	}
	p.temple = noWonder
	for i, key := range keysOf(t, takenKeys...) {
		row := t.Rows[i]
		w := wonderRow{name: row.Key, key: key, benefit: benefit{
			bonus: bonusOf(row), points: row.Int("Points"), allSeas: isYes(row, "All seas"), shelter: isYes(row, "Shelter"),
			blow: effect{losses: row.Int("Losses"), disks: row.Int("Disks"), white: row.Int("White")},
		}}
		if w.blow != (effect{}) {
			if p.temple != noWonder {
				return row.Errorf("", "only one wonder can have charges, and %s has: empty Losses, Disks and White in one of them", p.wonders[p.temple].name)
			}
			p.temple, p.templeEffect = wonder(i), w.blow
		}
		if w.allSeas {
			p.lighthouses = append(p.lighthouses, wonder(i))
		}
		if w.shelter {
			p.shelters = append(p.shelters, wonder(i))
		}
		w.text = w.inWords(harmful)
		p.wonders = append(p.wonders, w)
	}
	return nil
}

// A site is where a wonder stands, and whose it is.
type site struct {
	area  area
	owner int8
}

var unbuilt = site{nowhere, int8(game.None)}

func (s *state) owns(seat game.Seat, w wonder) bool { return game.Seat(s.wonders[w].owner) == seat }

func (s *state) ownsAny(seat game.Seat, wonders []wonder) bool {
	for _, w := range wonders {
		if s.owns(seat, w) {
			return true
		}
	}
	return false
}

// sites returns where each wonder of the sheet stands.
func (s *state) sites() []site { return s.wonders[:len(s.rules.wonders)] }

func (s *state) templeSite() site {
	if s.rules.temple == noWonder {
		return unbuilt
	}
	return s.wonders[s.rules.temple]
}

// wonderBonus adds up what a seat's wonders give it each turn.
func (s *state) wonderBonus(seat game.Seat) (sum bonus) {
	for w, site := range s.sites() {
		if game.Seat(site.owner) == seat {
			b := &s.rules.wonders[w].bonus
			sum = bonus{sum.disks + b.disks, sum.disksAtSea + b.disksAtSea, sum.cards + b.cards, sum.talents + b.talents}
		}
	}
	return sum
}

func (s *state) wonderAreas() (areas areaSet) {
	for _, site := range s.sites() {
		if site != unbuilt {
			areas = areas.with(site.area)
		}
	}
	return areas
}

func (s *state) buildingMoves(buf []game.Move) []game.Move {
	p := &s.players[s.decider]
	if p.hasBuilt || p.reserves() < s.rules.wonderCost {
		return buf
	}
	free := p.cities() &^ s.wonderAreas()
	for w := range wonder(len(s.rules.wonders)) {
		if s.wonders[w] == unbuilt {
			for a := range free.each {
				buf = append(buf, move{action: buildWonder, wonder: w, area: a}.pack())
			}
		}
	}
	return buf
}

func (s *state) buildWonder(w wonder, a area, log *game.Log) {
	s.wonders[w] = site{a, int8(s.decider)}
	if w == s.rules.temple {
		s.templeCharges = int8(s.rules.templeCharges)
	}
	s.players[s.decider].hasBuilt = true
	s.owing = int8(s.rules.wonderCost)
	log.Tell(buildEvent, s.decider, int(w), int(a))
	s.award(s.decider, fromWonders, s.rules.buildingPoints, log)
	s.ask(s.decider, payingForWonder)
}

func (s *state) payForWonder(m move, luck *game.Luck, log *game.Log) {
	if m.action == payTalent {
		s.players[s.decider].talents--
		log.Tell(spendEvent, s.decider)
	} else {
		s.discard(s.decider, m.card, offerEvent, log)
	}
	if s.owing--; s.owing == 0 {
		s.nextToPlayCards(luck, log)
	}
}

// captureWonders hands each wonder to whoever is now alone with it.
func (s *state) captureWonders(log *game.Log) {
	for w, site := range s.sites() {
		if site == unbuilt || s.disksOf(game.Seat(site.owner), site.area) > 0 {
			continue
		}
		for seat := range s.seats() {
			if s.heldAlone(seat).has(site.area) {
				s.wonders[w].owner = int8(seat)
				log.Tell(captureEvent, seat, w, int(site.owner))
			}
		}
	}
}

// pointsFor returns what a wonder scores when an epoch ends.
func (r *rules) pointsFor(w wonder) int { return r.wonderPoints + r.wonders[w].points }
