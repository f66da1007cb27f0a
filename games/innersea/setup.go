package innersea

import "lusory.example/game"

var orderChance = game.Numbered("seat", 0, maxPlayers-1)

func (s *state) Setup(luck *game.Luck, log *game.Log) {
	if log != nil {
		defer s.signEvents(log, len(log.Events))
	}
	r := s.rules
	*s = state{rules: r, fight: noCompetition}
	for w := range s.wonders {
		s.wonders[w] = unbuilt
	}
	s.dealCivilizations(luck, log)
	if r.scenario != campaign {
		s.setUpBattle(log)
		return
	}
	s.pile = r.copies
	waiting := [maxPlayers]uint8{1, 1, 1, 1, 1, 1}
	for place := range r.players {
		s.order[place] = int8(game.Draw(luck, orderChance, waiting[:r.players], r.players-place, game.Everyone))
	}
	for seat := range s.seats() {
		p := &s.players[seat]
		p.supply, p.talents = int16(r.supply), int16(r.startTalents)
		s.addDisks(seat, s.peopleOf(p).home, city)
		for _, a := range s.peopleOf(p).camps {
			s.addDisks(seat, a, camp)
		}
		s.drawCards(seat, r.startCards, luck, log)
	}
	s.beginTurn(log)
}

// dealCivilizations gives the unclaimed ones out: at random in a campaign, and
// Troy first in a single battle, so that its seats keep their meaning.
func (s *state) dealCivilizations(luck *game.Luck, log *game.Log) {
	r := s.rules
	free, left := [maxPlayers]uint8{1, 1, 1, 1, 1, 1}, r.players
	for _, civ := range r.claims[:r.players] {
		if civ != unclaimed {
			free[civ] = 0
			left--
		}
	}
	for seat := range s.seats() {
		civ := r.claims[seat]
		switch {
		case civ != unclaimed:
		case r.scenario == campaign:
			civ = civilization(game.Draw(luck, r.civilizationChance, free[:r.players], left, game.Everyone))
			left--
		case free[troy] > 0:
			civ, free[troy] = troy, 0
		default:
			civ = mycenae
		}
		s.players[seat].civilization = civ
		log.Tell(leadsEvent, seat)
	}
}

// beginTurn puts most cities first, with ties in their previous order, and opens
// the Growth phase.
func (s *state) beginTurn(log *game.Log) {
	cities := func(place int) int { return s.players[s.order[place]].cities().count() }
	for sorted := 1; sorted < s.rules.players; sorted++ {
		for place := sorted; place > 0 && cities(place) > cities(place-1); place-- {
			s.order[place], s.order[place-1] = s.order[place-1], s.order[place]
		}
	}
	log.Tell(turnEvent, s.seatAt(0), s.turn+1, s.turn/s.rules.epochTurns+1)
	s.beginGrowth(log)
}
