package lab

import (
	"slices"

	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
)

// mostRows is how many rows a chart of intervals can show. Its table has them all.
const mostRows = 40

// A chart is a report.Chart in the making.
type chart struct {
	report.Chart
	unit unit
}

func newChart(kind string, u unit, axis string) *chart {
	if u == points {
		axis += ", in points"
	}
	return &chart{report.Chart{Kind: kind, Axis: axis, Percent: u == percent}, u}
}

func (c *chart) withMark(value float64, label string) *chart {
	c.Reference = &report.Reference{Value: c.unit.scale(value), Label: label}
	return c
}

func (c *chart) mark(e stats.Estimate) report.Mark {
	return report.Mark{Value: c.unit.scale(e.Mean), Low: c.unit.scale(e.Low), High: c.unit.scale(e.High), Missing: e.Games == 0}
}

// row adds a label, and its mark in each series.
func (c *chart) row(label string, estimates ...stats.Estimate) {
	c.Labels = append(c.Labels, label)
	for i, e := range estimates {
		if i == len(c.Series) {
			c.Series = append(c.Series, report.Series{})
		}
		c.Series[i].Marks = append(c.Series[i].Marks, c.mark(e))
	}
}

func (c *chart) named(names ...string) *chart {
	for i := range c.Series {
		c.Series[i].Name = names[i]
	}
	return c
}

// done returns the chart, without the middle rows of one that has too many.
func (c *chart) done() *report.Chart {
	if n := len(c.Labels); n > mostRows && c.Kind == report.Intervals {
		c.Labels = slices.Replace(c.Labels, mostRows/2, n-mostRows/2, "… "+count(n-mostRows)+" more …")
		for i := range c.Series {
			c.Series[i].Marks = slices.Replace(c.Series[i].Marks, mostRows/2, n-mostRows/2, report.Mark{Missing: true})
		}
	}
	if len(c.Labels) == 0 {
		return nil
	}
	return &c.Chart
}
