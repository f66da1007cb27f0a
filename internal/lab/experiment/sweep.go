package experiment

import (
	"cmp"
	"math"
	"slices"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

const maxSweepPoints = 400

func prepareSweep(s *step) error {
	g, err := s.prepareGrid(2, maxSweepPoints)
	if err != nil {
		return err
	}
	s.answer = func(run *stepRun) error { return answerSweep(run, g) }
	return s.checkMeasures(s.Measures)
}

// A trend is how one measure moves over a grid.
type trend struct {
	batch.Measure
	at              []stats.Estimate // each point
	lowest, highest int
	significant     bool
}

func newTrend(m batch.Measure, all []*series) (c trend, seen []stats.Estimate) {
	c = trend{Measure: m, lowest: -1, highest: -1}
	for i, s := range all {
		e := s.Estimate(m.Name)
		if c.at = append(c.at, e); e.Games == 0 {
			continue
		}
		if seen = append(seen, e); c.lowest < 0 || e.Mean < c.at[c.lowest].Mean {
			c.lowest = i
		}
		if c.highest < 0 || e.Mean >= c.at[c.highest].Mean {
			c.highest = i
		}
	}
	return c, seen
}

func (c trend) effectSize() float64 {
	low, high := c.at[c.lowest], c.at[c.highest]
	return difference{Difference: stats.Difference{Estimate: high.Mean - low.Mean}, before: low, after: high}.effectSize()
}

func answerSweep(run *stepRun, g *grid) error {
	var all []*series
	for _, point := range g.setups {
		all = append(all, run.newSeries(point))
		if len(g.setups) <= 12 {
			run.offerRuleset(point.label, point)
		}
	}
	if err := run.playEach("games", run.gamesOr(min(max(8000/len(all), 200), 1000)), all...); err != nil {
		return err
	}
	measures := run.chosenMeasures(all...)
	for i, s := range all {
		run.section.Points = append(run.section.Points, report.Point{
			Values: g.values[i], Games: s.Games, Unfinished: s.Unfinished, Measures: measured(s, measures),
		})
	}
	var trends []trend
	var p []float64
	for _, m := range measures {
		if c, seen := newTrend(m, all); len(seen) > 1 && !run.isComplement(m) {
			trends, p = append(trends, c), append(p, stats.Alike(seen))
		}
	}
	for i, significant := range stats.Holm(p) {
		trends[i].significant = significant
	}
	if len(run.Measures) == 0 {
		slices.SortStableFunc(trends, func(a, b trend) int { return cmp.Or(int(a.Rank-b.Rank), cmp.Compare(b.effectSize(), a.effectSize())) })
	}
	reported, shown := 0, 0
	for _, c := range trends {
		key := slices.Contains(run.Measures, c.Name) || len(run.Measures) == 0 && isEssential(c.Measure)
		tell := key || c.significant && reported < 7 || len(run.Measures) > 0 && len(trends) <= 4
		if tell {
			run.reportTrend(g, all, c).Headline = reported < max(4, min(len(run.Measures), 6))
			reported++
		}
		if tell || shown < 24 && (c.significant || len(run.Measures) > 0) {
			run.exhibitTrend(g, c, !tell && len(run.Measures) == 0)
			shown++
		}
	}
	if reported == 0 && len(trends) > 0 {
		run.reportTrend(g, all, trends[0]).addSentence("None of the %s moves clearly.", wording.Counted(len(trends), "measure"))
	} else if len(trends) == 0 {
		run.addFinding("unseen", "No measure was seen at two or more settings.")
	}
	if len(run.section.Taught) > 1 && slices.ContainsFunc(trends, func(c trend) bool { return c.significant }) {
		f := run.addFinding("training", "Each setting has bots of its own, so a small gap may be the luck of their training. “lab compare” checks for that.")
		f.notHeadline().addMeasureExamples(all[trends[0].highest], trends[0].Measure, true)
	}
	run.reportUnseen(measures)
	return nil
}

// monotonic reports whether a trend goes one way: its ends differ, and no point turns
// back from an earlier one by more than chance explains.
func (c trend) monotonic() bool {
	first, last := c.at[0], c.at[len(c.at)-1]
	if stats.Subtract(last, first, stats.Alpha).P > stats.Alpha {
		return false
	}
	way, furthest := math.Copysign(1, last.Mean-first.Mean), first
	for _, e := range c.at[1:] {
		if way*(e.Mean-furthest.Mean) >= 0 {
			furthest = e
		} else if stats.Subtract(e, furthest, stats.Alpha).P < stats.Alpha/float64(len(c.at)) {
			return false
		}
	}
	return true
}
