package report

import (
	"slices"

	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

// maxChartRows is how many rows a chart of intervals can show. Its table has them all.
const maxChartRows = 40

// A ChartBuilder makes a Chart from estimates.
type ChartBuilder struct {
	Chart
	Unit wording.Unit
}

// NewChart begins a chart of a kind, whose values are in a unit.
func NewChart(kind string, u wording.Unit, axis string) *ChartBuilder {
	if u == wording.Points {
		axis += ", in points"
	}
	return &ChartBuilder{Chart{Kind: kind, Axis: axis, Percent: u == wording.Percent}, u}
}

// WithReference adds a line to compare the marks with, such as a fair share.
func (c *ChartBuilder) WithReference(value float64, label string) *ChartBuilder {
	c.Reference = &Reference{Value: c.Unit.Scale(value), Label: label}
	return c
}

func (c *ChartBuilder) mark(e stats.Estimate) Mark {
	return Mark{Value: c.Unit.Scale(e.Mean), Low: c.Unit.Scale(e.Low), High: c.Unit.Scale(e.High), Missing: e.Games == 0}
}

// AddRow adds a label, and its mark in each series.
func (c *ChartBuilder) AddRow(label string, estimates ...stats.Estimate) {
	c.Labels = append(c.Labels, label)
	for i, e := range estimates {
		if i == len(c.Series) {
			c.Series = append(c.Series, Series{})
		}
		c.Series[i].Marks = append(c.Series[i].Marks, c.mark(e))
	}
}

// NameSeries names the series, in order. Call it after the rows are added.
func (c *ChartBuilder) NameSeries(names ...string) *ChartBuilder {
	for i := range c.Series {
		c.Series[i].Name = names[i]
	}
	return c
}

// Build returns the chart, or nil if it has no rows. If it has too many, the middle
// ones are left out.
func (c *ChartBuilder) Build() *Chart {
	if n := len(c.Labels); n > maxChartRows && c.Kind == Intervals {
		c.Labels = slices.Replace(c.Labels, maxChartRows/2, n-maxChartRows/2, "… "+wording.Count(n-maxChartRows)+" more …")
		for i := range c.Series {
			c.Series[i].Marks = slices.Replace(c.Series[i].Marks, maxChartRows/2, n-maxChartRows/2, Mark{Missing: true})
		}
	}
	if len(c.Labels) == 0 {
		return nil
	}
	return &c.Chart
}

// FigureOf returns an estimate as a report's JSON has it.
func FigureOf(e stats.Estimate) Figure {
	return Figure{Mean: e.Mean, Low: e.Low, High: e.High, Games: e.Games}
}
