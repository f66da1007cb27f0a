package experiment

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/lab/wording"
)

func describeValues(s *series, targets []target) string {
	var words []string
	for _, t := range targets {
		if e := s.Estimate(t.Name); e.Games > 0 {
			words = append(words, fmt.Sprintf("%s at %s", wording.Noun(t.Measure), wording.UnitOf(t.Measure).Format(e.Mean)))
		} else {
			words = append(words, t.Label+" at no value at all")
		}
	}
	return english.List(words)
}

func (run *stepRun) reportBest(g *grid, values studyfile.Values, best *series, targets []target) {
	var wanted, missed, doubted []string
	for _, t := range targets {
		u, e := wording.UnitOf(t.Measure), best.Estimate(t.Name)
		wanted = append(wanted, u.Format(t.value))
		switch {
		case e.Games > 0 && math.Abs(e.Mean-t.value) <= t.tolerance():
		case e.Games > 0 && e.Low <= t.value && t.value <= e.High:
			doubted = append(doubted, t.Label)
		default:
			missed = append(missed, t.Label)
		}
	}
	run.section.Best.OnTarget = len(missed)+len(doubted) == 0
	f := run.addFinding("best", "The best setting is %s: on fresh seeds it puts %s, for a target of %s.",
		best.label, describeValues(best, targets), english.List(wanted))
	if len(missed) > 0 {
		f.addSentence("No setting came nearer, but it is off target for %s.", english.List(missed))
		for _, a := range g.axes {
			if at := slices.Index(a.values, values[a.key]); a.ranged && (at == 0 || at == len(a.values)-1) {
				f.addSentence("It is at the end of the range of %s, so try a wider one.", a.key)
			}
		}
	} else if len(doubted) > 0 {
		f.addSentence("More games would tell whether it is on target for %s.", english.List(doubted))
	}
	first := targets[0].Measure
	if e := best.Estimate(first.Name); e.Games > 0 {
		f.Basis = english.Capital(first.Label) + ": " + wording.UnitOf(first).Basis(e)
		f.addMeasureExamples(best, first, true)
		f.claimAbout(best, nil, first, e.Mean)
	}
}

func (run *stepRun) exhibitTuning(g *grid, all []*series, best *series, targets []target) {
	table := report.Exhibit{
		Title: "The settings that came nearest", Head: []string{"Setting"},
		Note: "Nearer settings got more games. Only the fresh seeds are free of the luck that chose them.",
	}
	for _, t := range targets {
		table.Head = append(table.Head, english.Capital(t.Label)+" (95% interval)")
	}
	table.Head = append(table.Head, "Games")
	ranked := slices.SortedStableFunc(slices.Values(all), func(a, b *series) int {
		return cmp.Or(b.Games-a.Games, cmp.Compare(distance(a, targets), distance(b, targets)))
	})
	for _, s := range append([]*series{best}, ranked[:min(len(ranked), 8)]...) {
		row := []string{s.label}
		if s == best {
			row[0] += ", on fresh seeds"
		}
		for _, t := range targets {
			row = append(row, wording.UnitOf(t.Measure).CellWithInterval(s.Estimate(t.Name)))
		}
		table.Rows = append(table.Rows, append(row, wording.Count(s.Games)))
	}
	run.addExhibit(table)
	for _, t := range targets {
		if c, seen := newTrend(t.Measure, all); len(g.axes) <= 2 && len(all) <= maxSweepPoints && len(seen) > 0 {
			run.exhibitTrend(g, c, false)
			chart := run.section.Exhibits[len(run.section.Exhibits)-1].Chart
			chart.Reference = &report.Reference{Value: wording.UnitOf(t.Measure).Scale(t.value), Label: "target"}
		}
	}
}
