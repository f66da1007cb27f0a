package lab

import (
	"cmp"

	"lusory.example/bot"
	"lusory.example/game"
)

// Where a study gives no number of games, the lab picks one that fits these seconds
// of one core. It reckons them from the length of the games and never from a clock,
// so that a seed gives the same report on any machine.
const (
	reportSeconds  = 90.0
	skillSeconds   = 30.0
	confirmSeconds = 120.0
)

// A report plays enough games for seat shares to ±1.5 points, or to ±3 if they are slow.
const (
	fullReport  = 4400
	briefReport = 1100
	pilot       = 100
	handful     = 16 // the fewest games that are worth playing
)

// A game's advice sets the hard bot to a little under half a second a step, which tells
// what one simulation costs. The easy bot tries a few moves but looks no further, which
// comes to a little less than one. A flat search's simulations are several times as long.
const (
	hardStepSeconds = 0.4
	easySimulations = 0.8
	flatLength      = 4
)

// reckon returns the seconds that a game like those of a series takes, with one bot
// in some of its seats.
func (w *work) reckon(like *series, level string, seats int) float64 {
	steps := float64(like.Steps) / float64(max(like.Games, 1)) * float64(seats) / float64(like.arm.Players)
	return max(steps, 1) * stepSeconds(w.game, level)
}

func stepSeconds(g *game.Game, level string) float64 {
	simulations, _ := bot.Simulations(level, g)
	hard, _ := bot.Simulations("hard", g)
	each := hardStepSeconds / float64(hard)
	if simulations > 0 {
		return each * float64(simulations)
	}
	if g.Advice.Flat {
		each /= flatLength
	}
	if level == "random" {
		return each / 20
	}
	return each * easySimulations
}

// affordable returns how many such games fit in some seconds, and at least a handful.
func (w *work) affordable(like *series, level string, seats int, seconds float64) int {
	return max(int(min(seconds/w.reckon(like, level, seats), MaxGames)), handful)
}

// usualGames returns the step's number of games or, failing that, a usual one for
// quick bots, cut down for bots that search.
func (s *step) usualGames(quick int) int {
	for _, level := range s.Bots {
		if simulations, _ := bot.Simulations(level, s.game); simulations > 0 {
			return cmp.Or(s.Games, max(quick/10, 20))
		}
	}
	return cmp.Or(s.Games, quick)
}
