package lab

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
)

const maxChanges = 24

func prepareCompare(s *step) error {
	if len(s.Against) == 0 || slices.ContainsFunc(s.Against, func(v Values) bool { return len(v) == 0 }) {
		return errors.New("against: say what to compare with, as KEY=VALUE")
	}
	if len(s.Against) > maxChanges {
		return fmt.Errorf("against: %d changes is over the limit of %d: sweep instead", len(s.Against), maxChanges)
	}
	if err := s.fixBase(); err != nil {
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
	s.answer = func(w *work) error { return answerCompare(w, changes) }
	return s.checkMeasures(s.Measures)
}

// A shift is what one change does to one measure.
type shift struct {
	batch.Measure
	stats.Difference
	changed       *series
	before, after stats.Estimate
	clear         bool
}

// size is the shift against the measure's spread from game to game.
func (s shift) size() float64 {
	spread := math.Hypot(s.before.SE*math.Sqrt(float64(s.before.Games)), s.after.SE*math.Sqrt(float64(s.after.Games)))
	return math.Abs(s.Estimate) / max(spread, 1e-9)
}

func answerCompare(w *work, changes []setup) error {
	all := []*series{w.start(w.base)}
	w.offer("the base rules", w.base)
	for _, changed := range changes {
		all = append(all, w.start(changed))
		if changed.arm.Bar+changed.arm.Favour == "" && slices.Equal(changed.arm.Bots, w.Bots) {
			w.offer(changed.label, changed)
		}
	}
	if err := w.playEach("games", w.usualGames(2000), all...); err != nil {
		return err
	}
	base, measures := all[0], w.chosen(all...)
	var shifts []shift
	var p []float64
	for _, changed := range all[1:] {
		for _, m := range measures {
			s := shift{Measure: m, changed: changed, before: base.Estimate(m.Name), after: changed.Estimate(m.Name)}
			if s.before.Games > 0 && s.after.Games > 0 {
				s.Difference = stats.Subtract(s.after, s.before, stats.Alpha)
				shifts, p = append(shifts, s), append(p, s.P)
			}
		}
	}
	for i, clear := range stats.Holm(p) {
		s := &shifts[i]
		s.clear = clear
		w.section.Differences = append(w.section.Differences, report.Difference{
			Against: s.changed.label, Measure: s.Name, Label: s.Label, Share: s.Share, Estimate: s.Estimate, Low: s.Low, High: s.High,
			Significant: clear, Base: figure(s.before), Changed: figure(s.after),
		})
	}
	w.exhibitSides(all, w.keyMeasures(measures, shifts))
	for _, changed := range all[1:] {
		own := slices.DeleteFunc(slices.Clone(shifts), func(s shift) bool { return s.changed != changed })
		w.tellShifts(base, changed, own, max(5/len(changes), 2))
		w.tellOneSided(base, changed, measures)
		w.exhibitShifts(changed, own)
	}
	w.unseen(measures)
	return nil
}

// telling orders shifts as a reader wants them: by what the step names, or else the
// main measures first and the larger shifts first.
func (w *work) telling(shifts []shift) []shift {
	list := slices.DeleteFunc(slices.Clone(shifts), func(s shift) bool { return w.mirrors(s.Measure) })
	slices.SortStableFunc(list, func(a, b shift) int {
		return cmp.Or(w.asked(a.Measure)-w.asked(b.Measure), int(a.Rank-b.Rank), cmp.Compare(b.size(), a.size()))
	})
	return list
}

func (w *work) tellShifts(base, changed *series, shifts []shift, headlines int) {
	shifts = w.telling(shifts)
	clear := slices.DeleteFunc(slices.Clone(shifts), func(s shift) bool { return !s.clear })
	most := max(headlines, min(len(w.Measures), 6))
	for i, s := range clear[:min(len(clear), most+2)] {
		f := w.find("difference", "%s %s.", subjectOf(changed.label), effect(s.Measure, w.nounIn(s.Measure, changed), s.before.Mean, s.after.Mean))
		f.Headline, f.Basis = i < most, s.basis()
		f.showMeasure(changed, s.Measure, s.Estimate > 0)
		if c := base.Columns[s.Name]; c != nil {
			f.show(base, c.Usual.Game, "Before the change")
		}
		f.claimBeyond(changed, base, s.Measure, s.Estimate, 0)
		if rest := len(clear) - most - 2; i == most+1 && rest > 0 {
			f.add("It clearly moves %s too: see the tables.", strings.Replace(counted(rest, "measure"), " ", " more ", 1))
		}
	}
	tested := len(shifts)
	steady := slices.DeleteFunc(shifts, func(s shift) bool {
		asked := slices.Contains(w.Measures, s.Name) || len(w.Measures) > 0 && len(clear) == 0
		key := len(w.Measures) == 0 && (s.Name == batch.Moves || s.Name == batch.FirstSeat || s.Name == batch.FirstSeatEdge || s.Name == batch.FirstBot)
		return s.clear || !asked && !key
	})
	for i, s := range steady[:min(len(steady), max(headlines, 3))] {
		u := unitOf(s.Measure)
		f := w.find("no difference", "%s makes no clear difference to %s: %s before, %s after. A change of up to %s could still hide.",
			subjectOf(changed.label), w.nounIn(s.Measure, changed), u.say(s.before.Mean), u.say(s.after.Mean), u.gap().say(max(s.High, -s.Low)))
		if i == 0 && len(clear) == 0 && tested > len(steady) {
			f.add("None of the %s differs clearly.", counted(tested, "measure"))
		}
		f.Headline, f.Basis = len(clear)+i < most, s.basis()
		f.showMeasure(changed, s.Measure, true)
		f.claimAbout(changed, base, s.Measure, 0)
	}
}

// subjectOf makes a change's label the subject of a sentence.
func subjectOf(label string) string {
	key, value, isPair := strings.Cut(label, "=")
	switch single := !strings.Contains(value, "="); {
	case !isPair:
		return english.Capital(cmp.Or(label, "the change"))
	case single && key == "variant":
		return "The variant " + value
	case single && key == "players":
		return "Playing with " + value + " players"
	case single && key == "bar":
		return "Barring one bot from " + value
	case single && key == "favour":
		return "Making one bot favour " + value
	}
	return "Setting " + label
}

// nounIn is a measure's noun, in which the restricted bot is called what it is.
func (w *work) nounIn(m batch.Measure, s *series) string {
	if m.Name == batch.FirstBot && s.arm.Bar+s.arm.Favour != "" {
		return "that bot's wins"
	}
	return noun(m)
}

func (s shift) basis() string {
	return fmt.Sprintf("The change in %s: 95%% interval %s, from %s before and %s after.",
		noun(s.Measure), unitOf(s.Measure).gap().span(s.Low, s.High), counted(s.before.Games, "game"), count(s.after.Games))
}

// tellOneSided names the measures that have no difference, since only one side shows them.
func (w *work) tellOneSided(base, changed *series, measures []batch.Measure) {
	var names []string
	for _, m := range measures {
		if (base.Estimate(m.Name).Games == 0) != (changed.Estimate(m.Name).Games == 0) {
			names = append(names, m.Label)
		}
	}
	if len(names) > 0 {
		w.find("one-sided", "Seen on one side only of %s, and so not compared: %s.", changed.label, someOf(names, 3)).aside()
	}
	if len(w.findings) == 0 && len(measures) > 0 {
		w.find("unseen", "No measure was seen both before and after %s.", changed.label)
	}
}

// keyMeasures picks the few measures that get a chart of their own.
func (w *work) keyMeasures(measures []batch.Measure, shifts []shift) []batch.Measure {
	var key []batch.Measure
	add := func(m batch.Measure) {
		if len(key) < 6 && !slices.Contains(key, m) && !w.mirrors(m) {
			key = append(key, m)
		}
	}
	for _, m := range measures {
		if slices.Contains(w.Measures, m.Name) {
			add(m)
		}
	}
	for _, s := range w.telling(shifts) {
		if s.clear && len(key) < 4 {
			add(s.Measure)
		}
	}
	if len(key) == 0 && len(measures) > 0 {
		add(measures[0])
	}
	return key
}

func (w *work) exhibitSides(all []*series, measures []batch.Measure) {
	for _, m := range measures {
		u := unitOf(m)
		e := report.Exhibit{Title: english.Capital(m.Label), Head: heads("Rules", "Average")}
		c := newChart(report.Intervals, u, m.Label)
		for _, s := range all {
			estimate := s.Estimate(m.Name)
			e.Rows = append(e.Rows, u.row(s.title(), estimate))
			c.row(s.title(), estimate)
		}
		e.Chart = c.done()
		w.exhibit(e)
	}
}

func (w *work) exhibitShifts(changed *series, shifts []shift) {
	head := []string{"Measure", "Base", "Changed", "Difference", "95% interval", "Clear", "Games", "Name"}
	main := report.Exhibit{
		Title: "Each difference: " + changed.label, Head: head, Folded: len(w.Against) > 2,
		Note: "An interval may leave out 0 and still not be clear: among many comparisons, some do by chance.",
	}
	details := report.Exhibit{Title: "Each difference in detail: " + changed.label, Head: head, Folded: true}
	for _, s := range shifts {
		u, e := unitOf(s.Measure), &main
		if s.Rank == batch.Detail && len(w.Measures) == 0 {
			e = &details
		}
		gap := stats.Estimate{Mean: s.Estimate, Low: s.Low, High: s.High, Games: 1}
		e.Rows = append(e.Rows, []string{
			english.Capital(s.Label), u.cell(s.before), u.cell(s.after), u.gap().cell(gap), u.gap().span(s.Low, s.High), yes(s.clear),
			count(s.before.Games) + " + " + count(s.after.Games), s.Name,
		})
	}
	w.exhibit(main)
	w.exhibit(details)
}

func yes(is bool) string {
	if is {
		return "yes"
	}
	return ""
}
