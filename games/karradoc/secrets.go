package karradoc

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

func (s *state) Guess(seat game.Seat, luck *game.Luck) {
	if s.phase == mustering {
		s.guessArmies(seat, luck)
	} else {
		s.guessHands(seat, luck)
	}
}

// guessArmies makes the steps of the setup that the viewer has not seen again, at random.
func (s *state) guessArmies(viewer game.Seat, luck *game.Luck) {
	for seat := range game.Seat(players) {
		steps := s.laid[seat]
		if seat == viewer || steps == 0 {
			continue
		}
		s.occupied.exclude(&s.held[seat])
		s.held[seat], s.sides[seat], s.laid[seat] = region{}, side{}, 0
		armies := s.rules.armyMoves[seat]
		s.setupStep(seat, armies[luck.Intn(len(armies))])
		for s.laid[seat] < steps {
			var buf [maxValue + 1]game.Move
			moves := s.setupMoves(seat, buf[:0])
			s.setupStep(seat, moves[luck.Intn(len(moves))])
		}
	}
}

// guessHands returns the hands that the viewer cannot see to the pile, and deals them again.
func (s *state) guessHands(viewer game.Seat, luck *game.Luck) {
	var sizes [players]int
	kinds := len(s.rules.kinds)
	for seat := range game.Seat(players) {
		if seat != viewer {
			sizes[seat] = gamekit.Pour(s.sides[seat].hand[:kinds], s.pile[:])
		}
	}
	for seat, size := range sizes {
		gamekit.Deal(luck, s.rules.pile, s.pile[:kinds], s.pile.size(), s.sides[seat].hand[:], size, game.Nobody)
	}
}
