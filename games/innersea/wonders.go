package innersea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

type wonder int8

const (
	grandTemple wonder = iota
	hangingGardens
	greatLibrary
	grandMarket
	pyramids
	lighthouse
	cyclopeanWalls
	wonderCount
)

const (
	gardenDisks     = 2
	libraryCards    = 1
	marketTalents   = 1
	pyramidPoints   = 2
	lighthouseDisks = 1
)

var wonders = [wonderCount]struct{ name, text string }{
	grandTemple:    {"Grand Temple", "In a Competition here, spend a charge: an opponent loses a disk, and you add one of your colour and a white one."},
	hangingGardens: {"Hanging Gardens", "Two more disks of growth each turn."},
	greatLibrary:   {"Great Library", "Draw one more card each turn."},
	grandMarket:    {"Grand Market", "A talent at each Reckoning."},
	pyramids:       {"Pyramids", "Two more points when an epoch ends."},
	lighthouse:     {"Lighthouse", "Every sea is within your reach, and you gain one more disk a turn, placed at sea."},
	cyclopeanWalls: {"Cyclopean Walls", "Plague, Storm, Revolt and Pirates cannot harm you."},
}

var templeEffect = effect{losses: 1, disks: 1, white: 1}

func (w wonder) String() string { return wonders[w].name }
func (w wonder) key() string    { return gamekit.Key(w.String()) }

// A site is where a wonder stands, and whose it is.
type site struct {
	area  area
	owner int8
}

var unbuilt = site{nowhere, int8(game.None)}

func (s *state) owns(seat game.Seat, w wonder) bool { return game.Seat(s.wonders[w].owner) == seat }

func (s *state) wonderAreas() (areas areaSet) {
	for _, site := range s.wonders {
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
	for w := range wonderCount {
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
	if w == grandTemple {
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
	for w, site := range s.wonders {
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
func (r *rules) pointsFor(w wonder) int {
	if w == pyramids {
		return r.wonderPoints + pyramidPoints
	}
	return r.wonderPoints
}
