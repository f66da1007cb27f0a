package alea

import "lusory.example/game"

func (s *state) Setup(luck *game.Luck, log *game.Log) {
	r := s.rules
	*s = state{rules: r, fortunaPile: allFortunas, deck: r.deck}
	for tile := range s.provincePile {
		s.provincePile[tile] = 1
	}
	for tile := range s.patricianPile {
		s.patricianPile[tile] = 1
	}
	for seat := range s.seated() {
		s.players[seat].chips = uint8(r.startChips)
	}
	s.returnDice()
	s.beginRound(luck, log)
}
