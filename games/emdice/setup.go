package emdice

import "lusory.example/game"

func (s *state) Setup(luck *game.Luck, log *game.Log) {
	*s = state{rules: s.rules, tokens: s.supply, inBag: bagPlanets, round: 1}
	for p := range s.bag {
		s.bag[p] = 1
	}
	for range s.surveyCosts {
		s.refill(luck, log)
	}
	starts := [planetTypes]uint8{startCopies, startCopies, startCopies}
	for seat := range game.Seat(s.players) {
		home := planet(bagPlanets + game.Draw(luck, startBag, starts[:], planetTypes*startCopies-int(seat), game.Everyone))
		log.Tell(dealEvent, seat, int(home))
		s.empires[seat] = empire{faceDown: home.alone(), dice: roll(s.dice, seat, luck, log)}
	}
	if s.randomStart {
		s.starter = luck.Seat(s.players)
	}
	s.leader, s.decider = s.starter, s.starter
	log.Tell(roundEvent, s.starter, s.round)
}
