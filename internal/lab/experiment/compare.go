package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/lab/wording"
)

const maxChanges = 24

// prepareCompare checks a step of the kind "compare", and sets the function that runs it.
func prepareCompare(s *step) error {
	if len(s.Against) == 0 || slices.ContainsFunc(s.Against, func(v studyfile.Values) bool { return len(v) == 0 }) {
		return errors.New("against: say what to compare with, as KEY=VALUE")
	}
	if len(s.Against) > maxChanges {
		return fmt.Errorf("against: %d changes is over the limit of %d: sweep instead", len(s.Against), maxChanges)
	}
	if err := s.prepareBase(); err != nil {
		return err
	}
	var changes []setup
	for _, values := range s.Against {
		changed, err := s.change(values)
		if err != nil {
			return fmt.Errorf("against: %w", err)
		}
		changes = append(changes, changed)
	}
	s.answer = func(run *stepRun) error { return answerCompare(run, changes) }
	return s.checkMeasures(s.Measures)
}

// A difference is what one change does to one measure.
type difference struct {
	batch.Measure
	stats.Difference
	changed       *series
	before, after stats.Estimate
	significant   bool
	byTraining    bool // it is clear, but comes with the side's model and not with its rules
}

// effectSize is the difference divided by the standard deviation of the gap between
// one game of each side. It puts different measures on one scale.
func (d difference) effectSize() float64 {
	spread := math.Hypot(d.before.SE*math.Sqrt(float64(d.before.Games)), d.after.SE*math.Sqrt(float64(d.after.Games)))
	return math.Abs(d.Estimate) / max(spread, 1e-9)
}

// settled reports whether more games would add little: the difference is clear and known to
// within a third, or is known to be under 2 points of a share or a fiftieth of an amount.
func (d difference) settled() bool {
	slight := 0.02
	if wording.UnitOf(d.Measure) == wording.Amount {
		slight *= math.Abs(d.before.Mean)
	}
	return d.significant && (d.High-d.Low)/2 <= math.Abs(d.Estimate)/3 || -slight <= d.Low && d.High <= slight
}

// findDifferences tests every measure of every change. One Holm correction covers all of the tests.
func findDifferences(all []*series, measures []batch.Measure, alpha float64) (differences []difference) {
	var pValues []float64
	for _, changed := range all[1:] {
		for _, m := range measures {
			d := difference{Measure: m, changed: changed, before: all[0].Estimate(m.Name), after: changed.Estimate(m.Name)}
			if d.before.Games > 0 && d.after.Games > 0 {
				d.Difference = changed.minus(all[0], m.Name, alpha)
				differences, pValues = append(differences, d), append(pValues, d.P)
			}
		}
	}
	for i, significant := range stats.HolmAt(pValues, alpha) {
		differences[i].significant = significant
	}
	return differences
}

// answerCompare plays the base rules and each change on the same seeds. Unless the step gives
// a number of games, it stops once the measures that it asks for are settled.
func answerCompare(run *stepRun, changes []setup) error {
	base := run.newSeries(run.base)
	all := []*series{base}
	run.offerRuleset("the base rules", run.base)
	for _, changed := range changes {
		all = append(all, run.newPaired(changed, base))
		if changed.arm.Bar+changed.arm.Favour+changed.arm.Source == "" && slices.Equal(changed.arm.Bots, run.Bots) {
			run.offerRuleset(changed.label, changed)
		}
	}
	var measures []batch.Measure
	var differences []difference
	var err error
	for _, l := range looksUpTo(run.gamesOr(2000), cmp.Or(run.Games, 250)) {
		// An interrupted comparison tells what its games so far show.
		if err = run.playUpTo("games", l.games, all...); err != nil && (run.ctx.Err() == nil || base.Games < MinGames) {
			return err
		}
		measures = run.chosenMeasures(all...)
		differences = findDifferences(all, measures, l.alpha())
		open := func(d difference) bool { return (len(run.Measures) > 0 || d.Rank == batch.Main) && !d.settled() }
		if err != nil || len(differences) > 0 && !slices.ContainsFunc(differences, open) {
			break
		}
	}
	for _, changed := range all[1:] {
		err = cmp.Or(err, run.controlForTraining(base, changed, differences))
	}
	if err != nil && run.ctx.Err() == nil {
		return err
	}
	run.section.Differences = published(differences)
	run.exhibitSides(all, run.keyMeasures(measures, differences))
	for _, changed := range all[1:] {
		own := slices.DeleteFunc(slices.Clone(differences), func(d difference) bool { return d.changed != changed })
		run.reportDifferences(base, changed, own, max(5/len(changes), 2))
		run.reportByTraining(changed, own)
		run.reportOneSided(base, changed, measures)
		run.exhibitDifferences(changed, own)
	}
	run.reportUnseen(measures)
	return err
}

// controlForTraining takes back the differences that may be the luck of training. Two models differ
// by chance, even on the same rules. So the changed side's model also plays the base's deals under the
// base rules. A difference is the model's if half of it shows there too, and the rest is not clear.
func (run *stepRun) controlForTraining(base, changed *series, differences []difference) error {
	claimed := func(d difference) bool { return d.changed == changed && d.significant }
	if changed.arm.Model.ID == base.arm.Model.ID || changed.arm.Players != base.arm.Players || !slices.ContainsFunc(differences, claimed) {
		return nil
	}
	control := &series{setup: base.setup, seed: base.seed}
	control.label, control.arm.Model = "base, with the bots of "+changed.label, changed.arm.Model
	err := run.playEach("checking the training", base.Games, control)
	for i, d := range differences {
		if !claimed(d) {
			continue
		}
		same := control.Estimate(d.Name)
		restIsClear := stats.Subtract(d.after, same, stats.Alpha).P < stats.Alpha/float64(len(differences))
		if err != nil || (same.Mean-d.before.Mean)/d.Estimate >= 0.5 && !restIsClear {
			differences[i].significant, differences[i].byTraining = false, true
		}
	}
	return err
}

// published returns differences as a report's JSON has them.
func published(differences []difference) (list []report.Difference) {
	for _, d := range differences {
		list = append(list, report.Difference{
			Against: d.changed.label, Measure: d.Name, Label: d.Label, Share: d.Share, Estimate: d.Estimate, Low: d.Low, High: d.High,
			Significant: d.significant, ByTraining: d.byTraining, Base: report.FigureOf(d.before), Changed: report.FigureOf(d.after),
		})
	}
	return list
}
