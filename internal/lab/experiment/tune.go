package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/wording"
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

// tolerance is how near counts as on target, and so puts different targets on one scale: a
// twentieth of an amount, or two points of a share.
func (t target) tolerance() float64 {
	if wording.UnitOf(t.Measure) != wording.Amount {
		return 0.02
	}
	return cmp.Or(math.Abs(t.value)/20, 0.05)
}

func prepareTune(s *step) error {
	if len(s.Target) < 1 || len(s.Target) > maxTargets {
		return fmt.Errorf("target: give 1 to %d, each as MEASURE=VALUE", maxTargets)
	}
	g, err := s.prepareGrid(3, maxTunePoints)
	if err != nil {
		return err
	}
	var targets []target
	for _, name := range s.Target.Keys() {
		t, err := s.parseTarget(name, s.Target[name])
		if err != nil {
			return fmt.Errorf("target %.80s=%.40s: %w", name, s.Target[name], err)
		}
		targets = append(targets, t)
	}
	s.answer = func(run *stepRun) error { return answerTune(run, g, targets) }
	return nil
}

func (s *step) parseTarget(name, text string) (target, error) {
	if err := s.checkMeasures([]string{name}); err != nil {
		return target{}, err
	}
	if _, found := batch.Discovered(name); strings.Contains(name, "*") || !found && !s.known[name] {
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

// distance is how far a series lies from the targets.
func distance(s *series, targets []target) float64 {
	sum := 0.0
	for _, t := range targets {
		e := s.Estimate(t.Name)
		if e.Games == 0 {
			return math.Inf(1)
		}
		off := (e.Mean - t.value) / t.tolerance()
		sum += float64(off * off)
	}
	return sum
}

// answerTune uses successive halving: it drops half of the settings each round, with more games for those left.
func answerTune(run *stepRun, g *grid, targets []target) error {
	var measures []batch.Measure
	keep := []string{batch.Unfinished}
	for _, t := range targets {
		measures, keep = append(measures, t.Measure), append(keep, t.Name)
	}
	keep = append(keep, batch.Score, batch.Margin) // they count the games in which a part of the score is missing
	var all []*series
	for _, point := range g.setups {
		all = append(all, run.newSeries(point, keep...))
	}
	games, field := run.gamesOr(2000), slices.Clone(all)
	nearest := func(a, b *series) int { return cmp.Compare(distance(a, targets), distance(b, targets)) }
	runnerUp := all[0]
	for round := 1; len(field) > 1; round++ {
		if err := run.playEach("round "+strconv.Itoa(round), max(games/len(field), min(games, 24)), field...); err != nil {
			return err
		}
		slices.SortStableFunc(field, nearest)
		runnerUp, field = field[1], field[:(len(field)+1)/2]
	}
	// The winner of a search looks better than it is, so it is measured afresh.
	chosen := slices.Index(all, field[0])
	best := run.newSeries(field[0].setup, keep...)
	if err := run.playEach("fresh seeds", games, best); err != nil {
		return err
	}
	point := func(i int, s *series) report.Point {
		return report.Point{Values: g.values[i], Games: s.Games, Unfinished: s.Unfinished, Measures: measured(s, measures)}
	}
	for i, s := range all {
		run.section.Points = append(run.section.Points, point(i, s))
	}
	run.section.Best = &report.Best{Point: point(chosen, best)}
	run.offerRuleset(best.label, best.setup)
	run.reportBest(g, g.values[chosen], best, targets)
	f := run.addFinding("runner-up", "The next best is %s, which puts %s.", runnerUp.label, describeValues(runnerUp, targets)).notHeadline()
	f.Basis = wording.UnitOf(measures[0]).Basis(runnerUp.Estimate(keep[1]))
	f.addMeasureExamples(runnerUp, measures[0], true)
	run.exhibitTuning(g, all, best, targets)
	return nil
}
