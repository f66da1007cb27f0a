package innersea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// The first numbers of the model's inputs.
const (
	featureInputs = 100 * iota
	turnInputs
	civilizationInputs
	talentInputs
	supplyInputs
	wonderInputs
	borderInputs
	orderInputs
	toPlaceInputs
	fightInputs = 1000
	areaInputs  = 2000
	cardInputs  = 4000
)

// Observe gives the estimate's features, and what they leave out: which areas and cards a
// seat has, which of its stacks a rival can reach, and how each fight stands.
func (s *state) Observe(in *game.Inputs) {
	var all [maxPlayers]holding
	var features [featureCount]float64
	s.holdings(&all)
	later, contested := min(s.rules.turns-s.turn-1, 19), s.contested()
	gamekit.OneOf(in, game.None, turnInputs, 20, later)
	gamekit.OneOf(in, game.None, turnInputs+20, 20, s.turn)
	for place := range s.rules.players {
		seat, yetToGrow := s.seatAt(place), 0
		if s.step == growing && place >= s.place {
			yetToGrow = 1
		}
		p := &s.players[seat]
		if s.step == playingCards {
			yetToGrow = 2
			if p.passed {
				yetToGrow = 3
			}
		}
		if n := int(p.toPlace + p.toPlaceAtSea); n > 0 {
			gamekit.OneOf(in, seat, toPlaceInputs+min(place, 1)*20, 20, n)
		}
		s.features(seat, &all[seat], &features)
		in.Strength[seat] = game.Dot(weights[:], features[:])
		for i, f := range &features {
			if i != pointsFeature {
				in.Add(seat, featureInputs+i, f/8)
			}
		}
		in.Add(seat, civilizationInputs+min(int(p.civilization), 99), float64(1+later)/8)
		in.Flag(seat, orderInputs+place*4+yetToGrow)
		gamekit.OneOf(in, seat, talentInputs, 12, int(p.talents+p.loot))
		gamekit.OneOf(in, seat, supplyInputs, 12, int(p.supply)/2)
		for kind := range p.hand.kinds.each {
			in.Flag(seat, cardInputs+int(kind))
		}
		s.observeStacks(in, seat, contested, yetToGrow)
	}
	for w, site := range s.wonders {
		if site != unbuilt && w < 100 {
			in.Add(game.Seat(site.owner), wonderInputs+w, float64(1+later)/8)
		}
	}
}

func (s *state) observeStacks(in *game.Inputs, seat game.Seat, contested areaSet, yetToGrow int) {
	p, rivals := &s.players[seat], s.rivalAreas(seat)
	var borders [2 * 2 * 6]int
	for a := range p.occupies.each {
		mine := s.disksOf(seat, a)
		if contested.has(a) {
			theirs := 0
			for rival := range s.seats() {
				if rival != seat {
					theirs = max(theirs, s.disksOf(rival, a))
				}
			}
			in.Flag(seat, fightInputs+((int(a.terrain())*7+min(mine, 6))*7+min(theirs, 6))*4+yetToGrow)
			continue
		}
		in.Add(seat, areaInputs+int(a), float64(1+min(mine, city))/4)
		stack := int(a.terrain())*6 + min(mine, 6) - 1
		if atlas[a].neighbours&rivals != 0 {
			stack += 12
		}
		borders[stack]++
	}
	for stack, n := range &borders {
		in.Add(seat, borderInputs+stack*4+yetToGrow, float64(n)/2)
	}
}

// CanObserve leaves out the fights, and paying for a wonder.
func (s *state) CanObserve() bool {
	return s.lessonAt == 0 && (s.step == growing || s.step == playingCards)
}
