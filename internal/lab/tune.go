package lab

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
)

const (
	maxTunePoints = 2000
	maxTargets    = 6
)

// A target is the value wanted of a measure.
type target struct {
	batch.Measure
	value float64
}

// slack is how near counts as on target, and so puts unlike targets on one scale: a
// twentieth of an amount, or two points of a share.
func (t target) slack() float64 {
	if unitOf(t.Measure) != plain {
		return 0.02
	}
	return cmp.Or(math.Abs(t.value)/20, 0.05)
}

func prepareTune(s *step) error {
	if len(s.Target) < 1 || len(s.Target) > maxTargets {
		return fmt.Errorf("target: give 1 to %d, each as MEASURE=VALUE", maxTargets)
	}
	g, err := s.fixGrid(3, maxTunePoints)
	if err != nil {
		return err
	}
	var targets []target
	for _, name := range s.Target.keys() {
		t, err := s.parseTarget(name, s.Target[name])
		if err != nil {
			return fmt.Errorf("target %.80s=%.40s: %w", name, s.Target[name], err)
		}
		targets = append(targets, t)
	}
	s.answer = func(w *work) error { return answerTune(w, g, targets) }
	return nil
}

func (s *step) parseTarget(name, text string) (target, error) {
	if err := s.checkMeasures([]string{name}); err != nil {
		return target{}, err
	}
	if _, found := batch.Found(name); strings.Contains(name, "*") || !found && !s.known[name] {
		return target{}, errors.New("a target names one measure, and not a group")
	}
	t := target{Measure: s.measure(name)}
	number, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%")
	var err error
	if t.value, err = strconv.ParseFloat(strings.TrimSpace(number), 64); err != nil || !(math.Abs(t.value) < 1e15) {
		return t, errors.New("the value must be a number, such as 6 or 25%")
	}
	if isPercent {
		t.value /= 100
	}
	if t.Share && (t.value < 0 || t.value > 1) {
		return t, errors.New("a share lies from 0 to 1, or from 0% to 100%")
	}
	return t, nil
}

// miss is how far a series lies from the targets.
func miss(s *series, targets []target) float64 {
	sum := 0.0
	for _, t := range targets {
		e := s.Estimate(t.Name)
		if e.Games == 0 {
			return math.Inf(1)
		}
		off := (e.Mean - t.value) / t.slack()
		sum += float64(off * off)
	}
	return sum
}

// answerTune halves the field round by round, with more games for those left.
func answerTune(w *work, g *grid, targets []target) error {
	var measures []batch.Measure
	keep := []string{batch.Unfinished}
	for _, t := range targets {
		measures, keep = append(measures, t.Measure), append(keep, t.Name)
	}
	var all []*series
	for _, point := range g.setups {
		all = append(all, w.start(point, keep...))
	}
	games, field := w.usualGames(2000), slices.Clone(all)
	nearest := func(a, b *series) int { return cmp.Compare(miss(a, targets), miss(b, targets)) }
	runnerUp := all[0]
	for round := 1; len(field) > 1; round++ {
		if err := w.playEach("round "+strconv.Itoa(round), max(games/len(field), min(games, 24)), field...); err != nil {
			return err
		}
		slices.SortStableFunc(field, nearest)
		runnerUp, field = field[1], field[:(len(field)+1)/2]
	}
	// The winner of a search looks better than it is, so it is measured afresh.
	chosen := slices.Index(all, field[0])
	best := w.start(field[0].setup, keep...)
	if err := w.playEach("fresh seeds", games, best); err != nil {
		return err
	}
	point := func(i int, s *series) report.Point {
		return report.Point{Values: g.values[i], Games: s.Games, Unfinished: s.Unfinished, Measures: measured(s, measures)}
	}
	for i, s := range all {
		w.section.Points = append(w.section.Points, point(i, s))
	}
	w.section.Best = &report.Best{Point: point(chosen, best)}
	w.offer(best.label, best.setup)
	w.tellBest(g, g.values[chosen], best, targets)
	f := w.find("runner-up", "The next best is %s, which puts %s.", runnerUp.label, hits(runnerUp, targets)).aside()
	f.Basis = unitOf(measures[0]).basis(runnerUp.Estimate(keep[1]))
	f.showMeasure(runnerUp, measures[0], true)
	w.exhibitTuning(g, all, best, targets)
	return nil
}

func hits(s *series, targets []target) string {
	var words []string
	for _, t := range targets {
		if e := s.Estimate(t.Name); e.Games > 0 {
			words = append(words, fmt.Sprintf("%s at %s", noun(t.Measure), unitOf(t.Measure).say(e.Mean)))
		} else {
			words = append(words, t.Label+" at no value at all")
		}
	}
	return english.List(words)
}

func (w *work) tellBest(g *grid, values Values, best *series, targets []target) {
	var wanted, missed, doubted []string
	for _, t := range targets {
		u, e := unitOf(t.Measure), best.Estimate(t.Name)
		wanted = append(wanted, u.say(t.value))
		switch {
		case e.Games > 0 && math.Abs(e.Mean-t.value) <= t.slack():
		case e.Games > 0 && e.Low <= t.value && t.value <= e.High:
			doubted = append(doubted, t.Label)
		default:
			missed = append(missed, t.Label)
		}
	}
	w.section.Best.OnTarget = len(missed)+len(doubted) == 0
	f := w.find("best", "The best setting is %s: on fresh seeds it puts %s, for a target of %s.", best.label, hits(best, targets), english.List(wanted))
	if len(missed) > 0 {
		f.add("No setting came nearer, but it is off target for %s.", english.List(missed))
		for _, a := range g.axes {
			if at := slices.Index(a.values, values[a.key]); a.ranged && (at == 0 || at == len(a.values)-1) {
				f.add("It is at the end of the range of %s, so try a wider one.", a.key)
			}
		}
	} else if len(doubted) > 0 {
		f.add("More games would tell whether it is on target for %s.", english.List(doubted))
	}
	first := targets[0].Measure
	if e := best.Estimate(first.Name); e.Games > 0 {
		f.Basis = english.Capital(first.Label) + ": " + unitOf(first).basis(e)
		f.showMeasure(best, first, true)
		f.claimAbout(best, nil, first, e.Mean)
	}
}

func (w *work) exhibitTuning(g *grid, all []*series, best *series, targets []target) {
	table := report.Exhibit{
		Title: "The settings that came nearest", Head: []string{"Setting"},
		Note: "Nearer settings got more games. Only the fresh seeds are free of the luck that chose them.",
	}
	for _, t := range targets {
		table.Head = append(table.Head, english.Capital(t.Label)+" (95% interval)")
	}
	table.Head = append(table.Head, "Games")
	ranked := slices.SortedStableFunc(slices.Values(all), func(a, b *series) int {
		return cmp.Or(b.Games-a.Games, cmp.Compare(miss(a, targets), miss(b, targets)))
	})
	for _, s := range append([]*series{best}, ranked[:min(len(ranked), 8)]...) {
		row := []string{s.label}
		if s == best {
			row[0] += ", on fresh seeds"
		}
		for _, t := range targets {
			row = append(row, unitOf(t.Measure).withSpan(s.Estimate(t.Name)))
		}
		table.Rows = append(table.Rows, append(row, count(s.Games)))
	}
	w.exhibit(table)
	for _, t := range targets {
		if c, seen := newCourse(t.Measure, all); len(g.axes) <= 2 && len(all) <= maxSweepPoints && len(seen) > 0 {
			w.exhibitCourse(g, c, false)
			w.section.Exhibits[len(w.section.Exhibits)-1].Chart.Reference = &report.Reference{Value: unitOf(t.Measure).scale(t.value), Label: "target"}
		}
	}
}
