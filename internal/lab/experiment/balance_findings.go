package experiment

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

// spreadOf returns the gap between the rows that are worth most and least, and the widest
// margin of error among them.
func spreadOf(worth []stats.Estimate) (spread, margin float64) {
	least, most := math.Inf(1), math.Inf(-1)
	for _, e := range worth {
		if e.Games > 0 {
			least, most, margin = min(least, e.Mean), max(most, e.Mean), max(margin, (e.High-e.Low)/2)
		}
	}
	return max(most-least, 0), margin
}

func describeOffset(off float64) string {
	if off > 0 {
		return wording.Points.Format(off) + " above"
	}
	return wording.Points.Format(-off) + " below"
}

func (b *balancer) reportBalancing(proposed setup, first, second *series) {
	before, after := b.worthIn(first), b.worthIn(second)
	sheetKey, field, _ := strings.Cut(b.Column, ".")
	field = strings.ReplaceAll(field, "_", " ")
	result := &report.Balance{Column: b.Column, Rows: []report.BalancedRow{}}
	b.section.Changes, b.section.Balance = []report.Change{}, result
	var changes, left []string
	measured := 0
	for i, off := range offsets(after) {
		row := b.rows[i]
		result.Rows = append(result.Rows, report.BalancedRow{Row: row.Row, Before: report.FigureOf(before[i]), After: report.FigureOf(after[i])})
		if row.now != row.Value {
			b.section.Changes = append(b.section.Changes, report.Change{Key: row.Key, From: row.Value, To: row.now})
			changes = append(changes, fmt.Sprintf("%s from %d to %d", row.Row, row.Value, row.now))
		}
		if after[i].Games > 0 {
			measured++
		}
		switch {
		case math.IsInf(off.off, 0):
			left = append(left, row.Row+" (hardly ever a choice)")
		case off.outOfLine(len(b.rows)):
			why := describeOffset(off.off) + " the middle"
			if other, tried := row.overshoot(off.off); tried && b.anchor == nil {
				why += fmt.Sprintf("; at %d it was %s", other.value, describeOffset(other.off))
			}
			left = append(left, row.Row+" ("+why+")")
		}
	}
	what := "the wins that taking a row brings"
	if b.factions {
		what = "the factions' wins"
	}
	was, _ := spreadOf(before)
	spread, margin := spreadOf(after)
	var f *finding
	switch {
	case measured < 2:
		b.addFinding("balance", "In %s the bots hardly ever had a choice about these rows, so their worth is not known.", wording.Counted(second.Games, "game"))
		return
	case len(changes) > 0:
		f = b.addFinding("balance", "Change the %s of %s. On fresh games, %s then lie within %s of each other, where they spanned %s.",
			field, wording.SomeOf(changes, 12), what, wording.Points.Format(spread), wording.Points.Format(was))
		if f.Significant = true; b.retrained {
			f.Text = strings.Replace(f.Text, "On fresh games,", "On fresh games, with bots trained anew,", 1)
		}
		if spread >= was-margin && len(left) > 0 {
			f.addSentence("That is no clear gain.")
		}
		b.offerRuleset("the proposed numbers", proposed)
		for _, s := range gamesheet.Of(proposed.rules) {
			if s.Key == sheetKey {
				result.Sheet = string(s.CSV())
			}
		}
	case len(left) > 0:
		f = b.addFinding("balance", "No change of the %s was found to help: %s span %s.", field, what, wording.Points.Format(spread))
	default:
		f = b.addFinding("balance", "Nothing needs to change, as far as these games tell: %s lie within %s of each other.", what, wording.Points.Format(spread))
	}
	if b.retrained && len(changes) == 0 {
		f.addSentence("The search had found other numbers, but fresh games with bots trained anew do not bear them out.")
	}
	f.Basis = fmt.Sprintf("Each row is known to within %s or better, from %s.", wording.Points.Format(margin), wording.Counted(second.Games, "game"))
	f.addWinExamples(second, true)
	if result.Balanced = len(left) == 0; !result.Balanced {
		b.addFinding("unbalanced", "Still out of line: %s. Another column, or a change of the rules, may do what this one cannot.", wording.SomeOf(left, 6)).
			addWinExamples(second, true)
	} else if margin > 2*evenWorth {
		f.addSentence("Some rows are known only to within %s, so more games may find more to mend.", wording.Points.Format(margin))
	}
	b.exhibitBalancing(field, before, after)
}

func (b *balancer) exhibitBalancing(field string, before, after []stats.Estimate) {
	u, axis := wording.Points, "wins gained by taking one"
	if b.factions {
		u, axis = wording.Percent, "wins"
	}
	e := report.Exhibit{Title: "Worth by row", Head: []string{"Row", english.Capital(field), english.Capital(axis)}}
	changed, chart := len(b.section.Changes) > 0, report.NewChart(report.Intervals, u, axis)
	if changed {
		e.Head = append(e.Head, "Proposed", "With the proposal")
	}
	if b.factions {
		chart.WithReference(1/float64(b.base.arm.Players), "fair share")
	}
	for i, row := range b.rows {
		cells := []string{row.Row, strconv.Itoa(row.Value), u.CellWithInterval(before[i])}
		if !changed {
			e.Rows = append(e.Rows, cells)
			chart.AddRow(row.Row, before[i])
			continue
		}
		proposed := ""
		if row.now != row.Value {
			proposed = strconv.Itoa(row.now)
		}
		e.Rows = append(e.Rows, append(cells, proposed, u.CellWithInterval(after[i])))
		chart.AddRow(row.Row, before[i], after[i])
	}
	e.Chart = chart.NameSeries("as it is", "with the proposal").Build()
	b.addExhibit(e)
}
