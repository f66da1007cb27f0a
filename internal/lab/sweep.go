package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
)

const maxSweepPoints = 400

func prepareSweep(s *step) error {
	g, err := s.fixGrid(2, maxSweepPoints)
	if err != nil {
		return err
	}
	s.answer = func(w *work) error { return answerSweep(w, g) }
	return s.checkMeasures(s.Measures)
}

// A course is how one measure moves over a grid.
type course struct {
	batch.Measure
	at              []stats.Estimate // each point
	lowest, highest int
	clear           bool
}

func newCourse(m batch.Measure, all []*series) (c course, seen []stats.Estimate) {
	c = course{Measure: m, lowest: -1, highest: -1}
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

func (c course) size() float64 {
	low, high := c.at[c.lowest], c.at[c.highest]
	return shift{Difference: stats.Difference{Estimate: high.Mean - low.Mean}, before: low, after: high}.size()
}

func answerSweep(w *work, g *grid) error {
	var all []*series
	for _, point := range g.setups {
		all = append(all, w.start(point))
		if len(g.setups) <= 12 {
			w.offer(point.label, point)
		}
	}
	if err := w.playEach("games", w.usualGames(min(max(8000/len(all), 200), 1000)), all...); err != nil {
		return err
	}
	measures := w.chosen(all...)
	for i, s := range all {
		w.section.Points = append(w.section.Points, report.Point{
			Values: g.values[i], Games: s.Games, Unfinished: s.Unfinished, Measures: measured(s, measures),
		})
	}
	var courses []course
	var p []float64
	for _, m := range measures {
		if c, seen := newCourse(m, all); len(seen) > 1 && !w.mirrors(m) {
			courses, p = append(courses, c), append(p, stats.Alike(seen))
		}
	}
	for i, clear := range stats.Holm(p) {
		courses[i].clear = clear
	}
	if len(w.Measures) == 0 {
		slices.SortStableFunc(courses, func(a, b course) int { return cmp.Or(int(a.Rank-b.Rank), cmp.Compare(b.size(), a.size())) })
	}
	told, shown := 0, 0
	for _, c := range courses {
		key := slices.Contains(w.Measures, c.Name) ||
			len(w.Measures) == 0 && (c.Name == batch.Moves || c.Name == batch.FirstSeat || c.Name == batch.FirstSeatEdge)
		tell := key || c.clear && told < 7 || len(w.Measures) > 0 && len(courses) <= 4
		if tell {
			w.tellCourse(g, all, c).Headline = told < max(4, min(len(w.Measures), 6))
			told++
		}
		if tell || shown < 24 && (c.clear || len(w.Measures) > 0) {
			w.exhibitCourse(g, c, !tell && len(w.Measures) == 0)
			shown++
		}
	}
	if told == 0 && len(courses) > 0 {
		w.tellCourse(g, all, courses[0]).add("None of the %s moves clearly.", counted(len(courses), "measure"))
	} else if len(courses) == 0 {
		w.find("unseen", "No measure was seen at two or more settings.")
	}
	w.unseen(measures)
	return nil
}

func (w *work) tellCourse(g *grid, all []*series, c course) *finding {
	u, low, high := unitOf(c.Measure), c.at[c.lowest], c.at[c.highest]
	gap := stats.Subtract(high, low, stats.Alpha)
	least, most := u.pair(low.Mean, high.Mean)
	if !c.clear {
		f := w.find("no difference", "Varying %s makes no clear difference to %s: it stays between %s and %s. A gap of up to %s could still hide.",
			g.keys(), noun(c.Measure), least, most, u.gap().say(gap.High))
		if low.Mean == high.Mean {
			f.Text = strings.Replace(f.Text, fmt.Sprintf("between %s and %s", least, most), "at "+least, 1)
		}
		f.Basis = "At " + all[c.highest].label + ": " + u.basis(high)
		f.showMeasure(all[c.highest], c.Measure, true)
		return f
	}
	f := w.find("trend", "Varying %s takes %s from %s (%s) to %s (%s).",
		g.keys(), noun(c.Measure), least, all[c.lowest].label, most, all[c.highest].label)
	from, to, between := c.lowest, c.highest, "The gap between lowest and highest"
	if a := g.axes[0]; len(g.axes) == 1 && a.ranged && c.steady() {
		from, to, between = 0, len(a.values)-1, "The change"
		gap = stats.Subtract(c.at[to], c.at[from], stats.Alpha)
		change := fmt.Sprintf("Taking %s from %s to %s", a.key, a.values[0], a.values[to])
		if a.key == "players" {
			change = fmt.Sprintf("Going from %s to %s players", a.values[0], a.values[to])
		}
		f.Text = fmt.Sprintf("%s %s.", change, effect(c.Measure, noun(c.Measure), c.at[0].Mean, c.at[to].Mean))
	}
	f.Basis = fmt.Sprintf("%s: 95%% interval %s, from %s and %s.",
		between, u.gap().span(gap.Low, gap.High), count(c.at[from].Games), counted(c.at[to].Games, "game"))
	for _, at := range []int{from, to} {
		if column := all[at].Columns[c.Name]; column != nil {
			f.show(all[at], column.Usual.Game, "A game at "+all[at].label)
		}
	}
	if column := all[c.highest].Columns[c.Name]; column != nil && !c.Share {
		f.showEnd(all[c.highest], column, u, true)
	}
	f.claimBeyond(all[to], all[from], c.Measure, c.at[to].Mean-c.at[from].Mean, 0)
	return f
}

// steady reports whether a course goes one way: its ends differ, and no point turns
// back from an earlier one by more than chance explains.
func (c course) steady() bool {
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

// exhibitCourse draws the longer axis across, with a line for each value of the other.
func (w *work) exhibitCourse(g *grid, c course, folded bool) {
	u := unitOf(c.Measure)
	across, lines, stride, lineStride := g.axes[0], axis{values: []string{""}}, 1, 0
	if len(g.axes) == 2 {
		lines, stride, lineStride = g.axes[1], len(g.axes[1].values), 1
		if len(lines.values) > len(across.values) {
			across, lines, stride, lineStride = lines, across, 1, stride
		}
	}
	e := report.Exhibit{Title: english.Capital(c.Label), Head: []string{across.key}, Folded: folded}
	var names []string
	for _, value := range lines.values {
		names = append(names, strings.Trim(lines.key+"="+value, "="))
		e.Head = append(e.Head, cmp.Or(names[len(names)-1], "Average")+" (95% interval)")
	}
	e.Head = append(e.Head, "Games")
	drawn := newChart(report.Intervals, u, c.Label)
	if drawn.Across = across.key; across.ranged {
		drawn.Kind = report.Lines
	}
	for i, value := range across.values {
		row, games := []string{value}, []string{}
		var estimates []stats.Estimate
		for j := range lines.values {
			at := c.at[i*stride+j*lineStride]
			row, estimates, games = append(row, u.withSpan(at)), append(estimates, at), append(games, count(at.Games))
		}
		e.Rows = append(e.Rows, append(row, strings.Join(slices.Compact(games), ", ")))
		drawn.row(value, estimates...)
	}
	if len(names) > report.MostSeries {
		drawn.Kind = report.Matrix
	}
	e.Chart = drawn.named(names...).done()
	w.exhibit(e)
}
