package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

func (run *stepRun) reportTrend(g *grid, all []*series, c trend) *finding {
	u, low, high := wording.UnitOf(c.Measure), c.at[c.lowest], c.at[c.highest]
	gap := stats.Subtract(high, low, stats.Alpha)
	least, most := u.FormatPair(low.Mean, high.Mean)
	if !c.significant {
		f := run.addFinding("no difference", "Varying %s makes no clear difference to %s: it stays between %s and %s. A gap of up to %s could still hide.",
			g.keys(), wording.Noun(c.Measure), least, most, u.Difference().Format(gap.High))
		if low.Mean == high.Mean {
			f.Text = strings.Replace(f.Text, fmt.Sprintf("between %s and %s", least, most), "at "+least, 1)
		}
		f.Basis = "At " + all[c.highest].label + ": " + u.Basis(high)
		f.addMeasureExamples(all[c.highest], c.Measure, true)
		return f
	}
	f := run.addFinding("trend", "Varying %s takes %s from %s (%s) to %s (%s).",
		g.keys(), wording.Noun(c.Measure), least, all[c.lowest].label, most, all[c.highest].label)
	from, to, between := c.lowest, c.highest, "The gap between lowest and highest"
	if a := g.axes[0]; len(g.axes) == 1 && a.ranged && c.monotonic() {
		from, to, between = 0, len(a.values)-1, "The change"
		gap = stats.Subtract(c.at[to], c.at[from], stats.Alpha)
		change := fmt.Sprintf("Taking %s from %s to %s", keyInWords(a.key), a.values[0], a.values[to])
		if a.key == "players" {
			change = fmt.Sprintf("Going from %s to %s players", a.values[0], a.values[to])
		}
		f.Text = fmt.Sprintf("%s %s.", change, wording.Effect(c.Measure, wording.Noun(c.Measure), c.at[0].Mean, c.at[to].Mean))
	}
	f.Basis = fmt.Sprintf("%s: 95%% interval %s, from %s and %s.",
		between, u.Difference().FormatInterval(gap.Low, gap.High), wording.Count(c.at[from].Games), wording.Counted(c.at[to].Games, "game"))
	for _, at := range []int{from, to} {
		if totals := all[at].ByMeasure[c.Name]; totals != nil {
			f.addExample(all[at], usualGame(totals), "A game at "+all[at].label)
		}
	}
	if totals := all[c.highest].ByMeasure[c.Name]; totals != nil && !c.Share {
		f.addExtremeExample(all[c.highest], totals, u, true)
	}
	f.claimBeyond(all[to], all[from], c.Measure, c.at[to].Mean-c.at[from].Mean, 0)
	return f
}

// exhibitTrend draws the longer axis across, with a line for each value of the other.
func (run *stepRun) exhibitTrend(g *grid, c trend, folded bool) {
	u := wording.UnitOf(c.Measure)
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
	drawn := report.NewChart(report.Intervals, u, c.Label)
	if drawn.Across = across.key; across.ranged {
		drawn.Kind = report.Lines
	}
	for i, value := range across.values {
		row, games := []string{value}, []string{}
		var estimates []stats.Estimate
		for j := range lines.values {
			at := c.at[i*stride+j*lineStride]
			row, estimates, games = append(row, u.CellWithInterval(at)), append(estimates, at), append(games, wording.Count(at.Games))
		}
		e.Rows = append(e.Rows, append(row, strings.Join(slices.Compact(games), ", ")))
		drawn.AddRow(value, estimates...)
	}
	if len(names) > report.MostSeries {
		drawn.Kind = report.Matrix
	}
	e.Chart = drawn.NameSeries(names...).Build()
	run.addExhibit(e)
}
