package karradoc

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

type ending uint8

const (
	goesOn ending = iota
	armyCaptured
	capturesUsed
	fightingStopped
	abandoned
)

var endingPhrases = [...]string{
	armyCaptured:    "an army was captured",
	capturesUsed:    "the Capture tokens ran out",
	fightingStopped: "the fighting stopped",
	abandoned:       "the turn limit was reached",
}

// quiet returns how many turns in a row have ended without an attack.
func (s *state) quiet() int { return max(int(s.turns-s.lastAttack), 0) }

// quietLimit returns how many quiet turns end the game, or 0 if none do.
func (s *state) quietLimit() int {
	if s.lastAttack == 0 {
		return 2 * s.rules.quietTurns
	}
	return s.rules.quietTurns
}

func (s *state) capturesLeft() int { return int(s.rules.tokens[captureToken] - s.used[captureToken]) }

func (s *state) endingNow() ending {
	switch {
	case s.enemy().count == 0:
		return armyCaptured
	case s.capturesLeft() == 0:
		return capturesUsed
	case s.rules.quietTurns > 0 && s.quiet() >= s.quietLimit():
		return fightingStopped
	case s.rules.quietTurns == 0 && int(s.turns) >= s.rules.maxTurns:
		return abandoned
	}
	return goesOn
}

func (s *state) Winners() game.Seats {
	if s.ending == abandoned {
		return 0
	}
	return game.Leaders([]int{int(s.sides[0].points), int(s.sides[1].points)})
}

func (s *state) Result() game.Result {
	if s.phase == mustering {
		// Laying out first is no lead.
		return game.Result{Scores: []int{s.rules.armyPoints, s.rules.armyPoints}}
	}
	result := gamekit.Scored(players, partNames[:], func(seat game.Seat, part int) (points int) {
		for _, p := range s.sides[seat].inPlay() {
			if int(p.value) == maxValue-part {
				points += int(p.value)
			}
		}
		return points
	})
	result.Ending, result.Unfinished = endingPhrases[s.ending], s.ending == abandoned
	return result
}

var partNames = [maxValue]string{"5-point pieces", "4-point pieces", "3-point pieces", "2-point pieces", "1-point pieces"}
