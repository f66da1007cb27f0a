package emdice

import "lusory.example/game"

// A phase is the question that the decider faces.
type phase uint8

const (
	leading    phase = iota // which role, and to what effect
	answering               // follow or dissent
	boosting                // which dice to use for the effect just chosen
	rerolling               // which dice to add by Re-roll +1
	repeating               // a second dissent, after seeing the first
	attacking               // the extra attack after a role
	dissenting              // a dissent at the end of a turn
	setting                 // which die to set at the end of a turn
	over
)

var phaseNames = [...]string{"lead", "answer", "boost", "reroll", "repeat", "attack", "dissent", "set", "over"}

func (s *state) Decision() game.Decision {
	return game.Decision{
		// The leader's re-roll waits for the answers, so it is a decision of its own.
		Midway:    s.phase == boosting || s.phase == rerolling && (s.decider != s.leader || s.closing),
		Unsettled: s.phase != leading,
	}
}

func (s *state) Moves(buf []game.Move) []game.Move {
	if s.phase == over {
		return buf
	}
	e := s.actor()
	switch s.phase {
	case leading:
		for r := range roles {
			buf = s.roleMoves(buf, e, r, e.icons(r)+s.leaderIcons[r])
		}
		if s.rolesLed == 0 {
			return buf
		}
	case answering:
		if icons := e.icons(s.role); icons > 0 {
			buf = s.roleMoves(buf, e, s.role, icons)
		}
		buf = e.dissentMoves(buf)
	case boosting:
		return appendParts(buf, toUse, e.usable(s.role), s.diceNeeded(s.pending), e.dice.count())
	case rerolling:
		return appendParts(buf, toReroll, e.dice, 0, int(e.bonuses[extraReroll]))
	case repeating, dissenting:
		buf = e.dissentMoves(buf)
	case attacking:
		buf = s.attackMoves(buf, e)
	default:
		buf = e.setDieMoves(buf)
	}
	return append(buf, move(toPass, 0))
}

func (s *state) Play(m game.Move, luck *game.Luck, log *game.Log) {
	switch v := verbOf(m); {
	case s.takesRole(m):
		s.chooseRole(m, luck, log)
	case v == toUse:
		s.resolve(s.pending, dice(objectOf(m)), luck, log)
	case v == toDissent:
		s.dissent(dice(objectOf(m)), luck, log)
	case v == toReroll:
		s.reroll(dice(objectOf(m)), luck, log)
	case v == toAttack:
		s.attack(planet(objectOf(m)), log)
		s.offerReroll(luck, log)
	case v == toSetDie:
		s.setDie(m, log)
	default:
		s.pass(luck, log)
	}
}

func (s *state) pass(luck *game.Luck, log *game.Log) {
	switch s.phase {
	case leading:
		s.closeTurn(log)
	case attacking:
		s.offerReroll(luck, log)
	case answering:
		log.Tell(kept, s.decider)
		s.nextAnswer(luck, log)
	case repeating:
		s.afterRoll(luck, log)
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
	case s.firstTech == closingDissent:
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
		log.Tell(triggered, game.None, int(s.ending))
		s.stop()
	default:
		s.round++
		log.Tell(roundBegun, s.leader, s.round)
	}
}
