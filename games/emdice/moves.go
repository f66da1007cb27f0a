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

const objectBits = 24

func move[T ~int | ~uint8 | ~uint32](v verb, object T) game.Move {
	return game.Move(v)<<objectBits | game.Move(object)
}

func verbOf(m game.Move) verb  { return verb(m >> objectBits) }
func objectOf(m game.Move) int { return int(m & (1<<objectBits - 1)) }

func pair(first, second int) int             { return first | second<<8 }
func pairOf(m game.Move) (first, second int) { return objectOf(m) & 255, objectOf(m) >> 8 }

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
