package innersea

import "lusory.example/game"

// nextToSpendLoot asks whoever can buy a card with this turn's loot, in turn order,
// and then goes on to the Reckoning. In the last turn a card could no longer be used.
func (s *state) nextToSpendLoot(luck *game.Luck, log *game.Log) {
	for place := range s.rules.players {
		p := &s.players[s.seatAt(place)]
		if p.lootToSpend > 0 && s.rules.lootBuys && s.turn+1 < s.rules.turns && s.canBuy(p) {
			s.ask(s.seatAt(place), spendingLoot)
			return
		}
		p.lootToSpend = 0
	}
	s.reckon(luck, log)
}

func (s *state) spendLoot(m move, luck *game.Luck, log *game.Log) {
	if p := &s.players[s.decider]; m.action == buyCard {
		p.lootToSpend -= min(int16(s.rules.cardPrice), p.lootToSpend)
		s.buyCard(luck, log)
	} else {
		p.lootToSpend = 0
		log.Tell(saveLootEvent, s.decider)
	}
	s.nextToSpendLoot(luck, log)
}
