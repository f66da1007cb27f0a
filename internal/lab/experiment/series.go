package experiment

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
)

// A series is the games of one setup. It has seeds of its own, unless it is paired.
type series struct {
	setup
	seed         uint64
	keep         []string // the only measures wanted, if set
	spread       []string // the measures whose distribution is wanted
	paired       *series  // the series whose seeds it shares, game for game
	firstBotOnly bool     // as in [batch.Range]
	probe        bool     // a report has restricted its seats, so its unfinished games are not counted as the step's
	batch.Totals
}

// newSeries begins a series. A step's first series plays the same games as the sim command.
func (run *stepRun) newSeries(s setup, keep ...string) *series {
	seed := *run.Seed
	if run.seriesCount > 0 {
		seed = game.Seed(^seed, run.seriesCount)
	}
	run.seriesCount++
	s.arm.Model = run.modelFor(s.arm)
	return &series{setup: s, seed: seed, keep: keep}
}

// newPaired begins a series with the same deals and rolls as another, as far as their games
// run alike. A round must ask for it right after that one, or after others paired with it.
func (run *stepRun) newPaired(s setup, base *series) *series {
	s.arm.Model = run.modelFor(s.arm)
	return &series{setup: s, seed: base.seed, keep: base.keep, paired: base}
}

// minus returns the difference that a series makes to a measure of another.
func (s *series) minus(base *series, measure string, alpha float64) stats.Difference {
	covariance := 0.0
	if s.paired == base {
		covariance = s.Covariance(measure, &base.Totals)
	}
	return stats.SubtractPaired(s.Estimate(measure), base.Estimate(measure), covariance, alpha)
}

// wins returns the share of a series' first bot, or of a duel's first side.
func (s *series) wins() stats.Estimate { return s.Estimate(batch.FirstBot) }

// roundUp rounds a number of games up, so that different bots or sides have each seat
// equally often.
func (s *series) roundUp(games int) int {
	turn := 1
	if s.arm.Duel != nil {
		turn = 2
	} else if slices.Equal(s.keep, []string{batch.FirstBot}) {
		turn = s.arm.Players
	}
	return (games + turn - 1) / turn * turn
}

// measured returns a series' figures for JSON.
func measured(s *series, measures []batch.Measure) []report.Measure {
	list := []report.Measure{}
	for _, m := range measures {
		if e := s.Estimate(m.Name); e.Games > 0 {
			list = append(list, report.Measure{Measure: m.Name, Label: m.Label, Group: m.Group, Share: m.Share, Figure: report.FigureOf(e)})
		}
	}
	return list
}
