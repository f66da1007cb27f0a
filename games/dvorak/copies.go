package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// addImitations gives each Action the abilities by which it is copied: its own, without
// the card or the cost. An effect that copies cannot itself be copied.
func (r *rules) addImitations() {
	for i := range r.faces {
		f := &r.faces[i]
		for _, a := range f.abilities {
			if f.Type != deck.Action || a.When == deck.PlayedThrough || a.Does(deck.Copy) {
				continue
			}
			a.id, a.fromHand, a.Cost, a.isCopy = abilityID(len(r.abilities)), noCard, deck.Cost{}, true
			f.imitations, r.abilities = append(f.imitations, &a), append(r.abilities, &a)
		}
	}
}

// eachImitation visits the ways in which a player can copy the topmost Action of a kind.
func (s *state) eachImitation(kind *deck.Kind, seat game.Seat, visit func(index int, a *ability)) {
	for i := len(s.discardOrder) - 1; i >= 0; i-- {
		if c := s.discardOrder[i]; !s.face(c).isThing && s.fits(kind, c) {
			for j, a := range s.face(c).imitations {
				if s.obstacleTo(a, seat, nil, len(s.hands[seat])) == nothing {
					visit(j, a)
				}
			}
			return
		}
	}
}

func (s *state) countImitations(kind *deck.Kind, seat game.Seat) (ways int, last *ability) {
	s.eachImitation(kind, seat, func(_ int, a *ability) { ways, last = ways+1, a })
	return ways, last
}

func (s *state) copyTop(kind *deck.Kind, seat game.Seat) (done bool) {
	ways, only := s.countImitations(kind, seat)
	if ways == 1 {
		s.imitate(only, seat)
	}
	return s.askIf(ways > 1, seat, askCopy)
}

func (s *state) imitate(a *ability, seat game.Seat) {
	s.plan = plan{play: play{ability: a.id, player: seat}, imposed: true}
}
