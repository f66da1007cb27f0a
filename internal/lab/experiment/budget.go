package experiment

import (
	"cmp"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/lab/batch"
)

// Where a study gives no number of games, the lab picks one that fits these seconds
// of one core. It estimates the time from the length of the games and never from a clock,
// so that a seed gives the same report on any machine.
const (
	reportSeconds       = 90.0
	skillSeconds        = 30.0
	screenSeconds       = 20.0 // of a report, and as much again for its suspects
	confirmSeconds      = 40.0
	askedConfirmSeconds = 600.0 // where the step asks for confirmations
	briefSeconds        = 1.5   // what a check may always take, however few games the step gives
)

// A report plays enough games for seat shares to ±1.5 points, or to ±3 if they are slow.
const (
	fullReport     = 4400
	briefReport    = 1100
	pilot          = 100
	minUsefulGames = 16 // the fewest games that are worth playing
)

// Every game's hard bot takes about the same time for a step, so its budget tells what
// one simulation costs in that game. A step of the easy bot costs a little less than one
// simulation. A flat search's simulations are several times as long.
const (
	hardStepSeconds = 0.4
	easySimulations = 0.8
	flatLength      = 4
	// Without an estimate, the easy bot plays each move out to the end a few times.
	playoutsLength = 10
)

// gameSeconds returns the seconds that a game like those of a series takes, with one bot
// in some of its seats.
func (run *stepRun) gameSeconds(like *series, level string, seats int) float64 {
	steps := float64(like.Steps) / float64(max(like.Games, 1)) * float64(seats) / float64(like.arm.Players)
	return max(steps, 1) * run.stepSeconds(level, &like.Totals)
}

// secondsOf returns the seconds that some games of a setup took.
func (run *stepRun) secondsOf(s setup, games *batch.Totals) (seconds float64) {
	for _, level := range s.arm.Bots {
		seconds += float64(games.Steps) * run.stepSeconds(level, games) / float64(len(s.arm.Bots))
	}
	return seconds
}

// stepSeconds estimates a bot's step in games like some that were played.
func (s *step) stepSeconds(level string, like *batch.Totals) float64 {
	if level == "learned" {
		return learnedStepSeconds(s.base.rules, float64(like.Repeats)/float64(max(like.Steps, 1)))
	}
	if level == "easy" && !s.estimates {
		return playoutsLength * stepSeconds(s.game, level)
	}
	return stepSeconds(s.game, level)
}

// learnedStepSeconds estimates a step of the learned bot. In a prototype it makes and judges some
// tens of positions, and more to plan for the share of steps that are repeats, by the same seat again.
// A game in Go has a shortlist, so there it costs about as much as easy, and more with each guess of the secrets.
func learnedStepSeconds(rules *game.Ruleset, repeats float64) float64 {
	const positions, planned, judging = 35, 60, 1700 // the last in nanoseconds
	if script, ok := rules.Rules.(interface{ MoveCost() int }); ok {
		return (positions + float64(planned*repeats)) * float64(judging+script.MoveCost()) / 1e9
	}
	return stepSeconds(rules.Game, "easy") * max(1.25, float64(rules.Game.Advice.Guesses)*2/3)
}

// afterTeaching halves a budget for a prototype, whose bots must first be taught.
func (s *step) afterTeaching(seconds float64) float64 {
	if s.game.Source != "" {
		return seconds / 2
	}
	return seconds
}

// extraSeconds returns what a check beside the step's own games may take. Where the step
// gives a number of games, that is a 25th of their time.
func (run *stepRun) extraSeconds(usual float64) float64 {
	if run.Games == 0 {
		return usual
	}
	return min(usual, max(run.seconds/25, briefSeconds))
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

// affordable returns how many such games fit in some seconds, and at least minUsefulGames.
func (run *stepRun) affordable(like *series, level string, seats int, seconds float64) int {
	return max(int(min(seconds/run.gameSeconds(like, level, seats), MaxGames)), minUsefulGames)
}

// gamesOr returns the step's number of games if it gives one. Otherwise it returns
// quick, or a tenth of that for bots that search.
func (s *step) gamesOr(quick int) int {
	for _, level := range s.Bots {
		if simulations, _ := bot.Simulations(level, s.game); simulations > 0 {
			return cmp.Or(s.Games, max(quick/10, 20))
		}
	}
	return cmp.Or(s.Games, quick)
}
