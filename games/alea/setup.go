package alea

import "lusory.example/game"

func (s *state) Setup(luck *game.Luck, log *game.Log) {
	r := s.rules
	*s = state{rules: r, fortunaPile: r.allFortunas, deck: r.deck}
	for tile := range r.provinceBag.Names {
		s.provincePile[tile] = 1
	}
	for tile := range r.patricianBag.Names {
		s.patricianPile[tile] = 1
	}
	for seat := range s.seated() {
		s.players[seat].chips = uint8(r.startChips)
	}
	s.returnDice()
	s.beginRound(luck, log)
}
