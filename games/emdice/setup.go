package emdice

import "lusory.example/game"

func (s *state) Setup(luck *game.Luck, log *game.Log) {
	*s = state{rules: s.rules, tokens: s.supply, inBag: s.bagPlanets, round: 1}
	for p := range s.bagPlanets {
		s.bag[p] = 1
	}
	for range s.surveyCosts {
		s.refill(luck, log)
	}
	var starts [maxPlanets]uint8
	for i := range s.startBag.Names {
		starts[i] = s.tiles[s.bagPlanets+i].copies
	}
	for seat := range game.Seat(s.players) {
		home := planet(s.bagPlanets + game.Draw(luck, s.startBag, starts[:len(s.startBag.Names)], s.startPlanets-int(seat), game.Everyone))
		log.Tell(dealEvent, seat, int(home))
		s.empires[seat] = empire{faceDown: home.alone(), dice: s.roll(s.dice, seat, luck, log)}
	}
	if s.randomStart {
		s.starter = luck.Seat(s.players)
	}
	s.leader, s.decider = s.starter, s.starter
	log.Tell(roundEvent, s.starter, s.round)
}
