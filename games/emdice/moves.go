package emdice

import "lusory.example/game"

// A verb is the top byte of a move, and the rest is its object.
type verb uint8

// The verbs up to toIdle lead or follow a role.
const (
	toSurvey   verb = iota // a planet
	toRecruit              // a number of fighters
	toColonize             // a planet
	toProduce              // a number of resources
	toTrade                // a pair: resources and fighters
	toResearch             // advances
	toAttack               // a planet
	toIdle                 // a role, taken for no effect
	toUse                  // dice
	toDissent              // dice
	toReroll               // dice, besides the used ones
	toSetDie               // a pair: the old face and the new
	toPass
)

const (
	objectBits = 24
	pairBits   = 8 // of the first of a pair
)

func move[T ~int | ~uint8 | ~uint32](v verb, object T) game.Move {
	return game.Move(v)<<objectBits | game.Move(object)
}

func verbOf(m game.Move) verb  { return verb(m >> objectBits) }
func objectOf(m game.Move) int { return int(m & (1<<objectBits - 1)) }

func pair(first, second int) int { return first | second<<pairBits }
func pairOf(m game.Move) (first, second int) {
	return objectOf(m) & (1<<pairBits - 1), objectOf(m) >> pairBits
}

// roleOf returns the role that a move leads or follows.
func roleOf(m game.Move) role {
	switch v := verbOf(m); v {
	case toAttack:
		return warfare
	case toIdle:
		return role(objectOf(m))
	default:
		return role(v)
	}
}

// takesRole reports whether a legal move leads or follows.
func (s *state) takesRole(m game.Move) bool { return verbOf(m) <= toIdle && s.phase != attacking }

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
		s.attack(planet(objectOf(m)), luck, log)
		s.offerReroll(luck, log)
	case v == toSetDie:
		s.setDie(m, log)
	default:
		s.pass(luck, log)
	}
}
