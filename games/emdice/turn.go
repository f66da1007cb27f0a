package emdice

import "lusory.example/game"

func (s *state) pass(luck *game.Luck, log *game.Log) {
	switch s.phase {
	case leading:
		s.closeTurn(log)
	case attacking:
		s.offerReroll(luck, log)
	case answering:
		log.Tell(keepEvent, s.decider)
		s.nextAnswer(luck, log)
	case repeating:
		s.afterRoll(luck, log)
	case dissenting: // which gives up any further dissents
		s.closingUses = s.actor().bonuses[closingSetDie]
		s.closeTurn(log)
	default:
		s.nextTurn(log)
	}
}

// nextAnswer asks the next opponent, or goes back to the leader after the last.
func (s *state) nextAnswer(luck *game.Luck, log *game.Log) {
	s.decider = s.decider.Next(s.players)
	switch e := s.actor(); {
	case s.decider != s.leader:
		s.phase = answering
	case e.has(extraAttack) && s.canAttack(e):
		s.phase = attacking
	default:
		s.offerReroll(luck, log)
	}
}

// afterRoll carries on once the decider has all their dice back.
func (s *state) afterRoll(luck *game.Luck, log *game.Log) {
	switch {
	case s.mayRepeat:
		s.phase, s.mayRepeat = repeating, false
	case s.decider != s.leader:
		s.nextAnswer(luck, log)
	case !s.closing && s.rolesLed == 1 && s.actor().has(secondRole):
		s.phase = leading
	default:
		s.closeTurn(log)
	}
}

// closeTurn offers each copy of a technology that acts at the end of a turn.
func (s *state) closeTurn(log *game.Log) {
	if e := s.actor(); !s.closing {
		s.closing, s.closingUses = true, e.bonuses[closingDissent]+e.bonuses[closingSetDie]
	}
	switch {
	case s.closingUses == 0:
		s.nextTurn(log)
	case s.closingUses > s.actor().bonuses[closingSetDie]: // every dissent comes before a die is set
		s.phase, s.closingUses = dissenting, s.closingUses-1
	default:
		s.phase, s.closingUses = setting, s.closingUses-1
	}
}

func (s *state) nextTurn(log *game.Log) {
	s.rolesLed, s.closing, s.closingUses = 0, false, 0
	s.leader = s.leader.Next(s.players)
	s.decider, s.phase = s.leader, leading
	switch {
	case s.leader != s.starter:
	case s.ending != running:
		s.stop()
	case s.round == s.maxRounds:
		s.ending = outOfRounds
		log.Tell(endEvent, game.None, int(s.ending))
		s.stop()
	default:
		s.round++
		log.Tell(roundEvent, s.leader, s.round)
	}
}
