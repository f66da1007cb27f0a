package report

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"lusory.example/internal/escape"
)

// The kinds of chart.
const (
	Intervals = "intervals" // a row for each label, with a dot and a whisker for each series
	Lines     = "lines"     // labels across, with a line for each series
	Bars      = "bars"      // a histogram; each label is where its bar begins
	Matrix    = "matrix"    // labels across and series down, as shaded cells
)

// MostSeries is how many series have a colour and a shape of their own.
const MostSeries = 6

// A Chart is a picture of some estimates.
type Chart struct {
	Kind      string     `json:"kind"`
	Axis      string     `json:"axis"`   // what the values are
	Across    string     `json:"across"` // what the labels are
	Percent   bool       `json:"percent"`
	Labels    []string   `json:"labels"`
	Series    []Series   `json:"series"`
	Reference *Reference `json:"reference,omitempty"`
}

// A Series has a mark for each label.
type Series struct {
	Name  string `json:"name"`
	Marks []Mark `json:"marks"`
}

// A Mark is a value and its interval.
type Mark struct {
	Value   float64 `json:"value"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	Missing bool    `json:"missing,omitempty"`
}

// A Reference is a value to compare the marks with, such as a fair share.
type Reference struct {
	Value float64 `json:"value"`
	Label string  `json:"label"`
}

// A chart brings its own colours, for a file; a page's style sheet replaces them by
// class, for its theme.
const (
	paper = "#fbf7ef"
	ink   = "#2b2420"
	rule  = "#ddd3c2"
)

var colours = [MostSeries]string{"#1f6a8c", "#b4451f", "#3c7a3a", "#7a4b9c", "#946a00", "#555555"}

// The sizes of a chart, in pixels.
const (
	width     = 560.0
	letter    = 6.9 // about the width of a letter
	lineSpace = 20.0
)

// A drawing is the inside of an SVG element.
type drawing struct {
	*Chart
	out strings.Builder
	top float64 // where the next part begins
}

func (d *drawing) put(format string, args ...any) { fmt.Fprintf(&d.out, format+"\n", args...) }

// draw returns the chart as SVG. In a page the title is only its name for screen readers;
// alone in a file it is shown, on a background.
func (c *Chart) draw(title string, alone bool) string {
	d := &drawing{Chart: c, top: 6}
	if alone {
		d.put(`<rect width="100%%" height="100%%" rx="6" fill="%s"/>`, paper)
		d.put(`<text x="12" y="24" font-size="15" font-weight="600" fill="%s">%s</text>`, ink, xmlText(clip(title, 66)))
		d.top = 40
	}
	switch c.Kind {
	case Intervals:
		d.legend()
		d.intervals()
	case Matrix:
		d.matrix()
	default:
		d.legend()
		d.columns()
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" class="lab-chart" role="img" aria-label="%s" width="%.0f" height="%.0f" `+
		`viewBox="0 0 %.0[2]f %.0[3]f" font-family="system-ui, sans-serif" font-size="13">`+"\n%[4]s</svg>\n",
		xmlText("Chart: "+title), width, d.top, d.out.String())
}

func xmlText(text string) string { return html.EscapeString(escape.Printable(text)) }

func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:max(most-1, 1)]) + "…"
	}
	return text
}

func longest(labels []string) float64 {
	most := 0
	for _, label := range labels {
		most = max(most, len([]rune(label)))
	}
	return float64(most) * letter
}

func (d *drawing) text(x, y float64, anchor, text string) {
	d.put(`<text class="lab-ink" x="%.1f" y="%.1f" text-anchor="%s" fill="%s">%s</text>`, x, y, anchor, ink, xmlText(text))
}

func (d *drawing) gridLine(x1, y1, x2, y2 float64) {
	d.put(`<path class="lab-rule" d="M%.1f %.1fL%.1f %.1f" stroke="%s"/>`, x1, y1, x2, y2, rule)
}

func (d *drawing) referenceLine(x1, y1, x2, y2 float64) {
	d.put(`<path class="lab-reference" d="M%.1f %.1fL%.1f %.1f" stroke="%s" stroke-dasharray="4 3"/>`, x1, y1, x2, y2, ink)
}

// inColour draws in a series' colour.
func (d *drawing) inColour(series int, draw func()) {
	colour := colours[series%MostSeries]
	d.put(`<g class="lab-series-%d" fill="%s" stroke="%s">`, series%MostSeries, colour, colour)
	draw()
	d.put(`</g>`)
}

// shapes tell the series apart without colour: a disc, a diamond, a square, two triangles and a cross.
var shapes = [MostSeries]string{
	"m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m0-5l5 5l-5 5l-5-5z", "m-3.5-3.5h7v7h-7z", "m0-5l5 8h-10z", "m0 5l5-8h-10z",
	"m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
}

func (d *drawing) dot(series int, x, y float64) {
	d.put(`<path d="M%.1f %.1f%s" stroke="none"/>`, x, y, shapes[series%MostSeries])
}

func (s Series) empty() bool {
	for _, mark := range s.Marks {
		if !mark.Missing {
			return false
		}
	}
	return true
}

func (d *drawing) legend() {
	x, drawn := 16.0, false
	for i, series := range d.Series {
		if series.Name == "" || series.empty() {
			continue
		}
		name := clip(series.Name, 36)
		room := longest([]string{name}) + 28
		if x+room > width {
			x, d.top = 16, d.top+lineSpace
		}
		d.inColour(i, func() { d.dot(i, x, d.top+8) })
		d.text(x+10, d.top+12, "start", name)
		x, drawn = x+room, true
	}
	if drawn {
		d.top += lineSpace
	}
}

// A scale maps values onto pixels, between round numbers.
type scale struct{ low, high, step, from, to float64 }

func (d *drawing) scale(from, to float64) scale {
	low, high := math.Inf(1), math.Inf(-1)
	if d.Reference != nil {
		low, high = d.Reference.Value, d.Reference.Value
	}
	for _, series := range d.Series {
		for _, mark := range series.Marks {
			if !mark.Missing {
				low, high = min(low, mark.Low), max(high, mark.High)
			}
		}
	}
	// An axis begins at 0, so that a small gap looks small, unless it has a reference to be read against.
	if d.Reference == nil {
		low, high = min(low, 0), max(high, 0)
	}
	if high-low < 1e-9 {
		high = low + 1
	}
	step := math.Pow(10, math.Floor(math.Log10((high-low)/6)))
	for turn := 0; (high-low)/step > 6; turn++ {
		step *= []float64{2, 2.5, 2}[turn%3]
	}
	return scale{math.Floor(low/step+1e-9) * step, math.Ceil(high/step-1e-9) * step, step, from, to}
}

func (s scale) at(value float64) float64 { return s.from + (value-s.low)/(s.high-s.low)*(s.to-s.from) }

func (d *drawing) ticks(s scale, draw func(at float64, label string)) {
	for i := range int(math.Round((s.high-s.low)/s.step)) + 1 {
		value := s.low + float64(i)*s.step
		draw(s.at(value), d.number(value, max(int(math.Ceil(-math.Log10(s.step)-1e-9)), 0)))
	}
}

func (d *drawing) number(value float64, decimals int) string {
	text := strconv.FormatFloat(math.Abs(value), 'f', decimals, 64)
	if value < 0 && strings.ContainsAny(text, "123456789") {
		text = "−" + text
	}
	if d.Percent {
		text += "%"
	}
	return text
}
