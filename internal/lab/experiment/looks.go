package experiment

import "lusory.example/internal/lab/stats"

// A look is a moment at which a step tests its games, and stops if the answer is clear.
// Each look spends a part of the chance of a false finding, so that all of them together
// stay within it, whichever is the last.
type look struct {
	games int
	part  float64
}

// earlyPart is what all looks before the last spend together.
const earlyPart = 0.2

// looksUpTo returns looks that double up to some number of games, the first with no fewer
// than fewest.
func looksUpTo(games, fewest int) []look {
	early := 0
	for games>>(early+1) >= fewest {
		early++
	}
	if early == 0 {
		return []look{{games, 1}}
	}
	var looks []look
	for halvings := early; halvings > 0; halvings-- {
		looks = append(looks, look{games >> halvings, earlyPart / float64(early)})
	}
	return append(looks, look{games, 1 - earlyPart})
}

func (l look) alpha() float64 { return l.part * stats.Alpha }

// playUpTo plays each series until it has that many games.
func (run *stepRun) playUpTo(doing string, games int, all ...*series) error {
	if len(all) == 0 || games <= all[0].Games {
		return nil
	}
	return run.playEach(doing, games-all[0].Games, all...)
}
