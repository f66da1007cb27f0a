package lab

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/stats"
)

// A unit is how a measure's values are written.
type unit int

const (
	plain   unit = iota
	percent      // a share
	points       // a gap between shares
)

func unitOf(m batch.Measure) unit {
	switch {
	case m.Share:
		return percent
	case m.Points:
		return points
	}
	return plain
}

// gap returns the unit of a difference between two values.
func (u unit) gap() unit {
	if u == percent {
		return points
	}
	return u
}

func (u unit) suffix() string { return [...]string{"", "%", " points"}[u] }

func (u unit) scale(value float64) float64 {
	if u == plain {
		return value
	}
	return 100 * value
}

// decimals returns how many a sentence gives a value: three figures of an amount,
// and two of a share, counted from the nearer of 0% and 100%.
func (u unit) decimals(value float64) int {
	size, figures := math.Abs(u.scale(value)), 3
	if u != plain {
		size, figures = min(size, math.Abs(100-size)), 2
	}
	if size < 1e-9 {
		return 0
	}
	return min(max(figures-1-int(math.Floor(math.Log10(size))), 0), 3)
}

func (u unit) digits(value float64, decimals int) string {
	text := strconv.FormatFloat(math.Abs(u.scale(value)), 'f', decimals, 64)
	whole, fraction, _ := strings.Cut(text, ".")
	for at := len(whole) - 3; at > 0; at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	if fraction != "" {
		whole += "." + fraction
	}
	if value < 0 && strings.ContainsAny(text, "123456789") {
		return "−" + whole
	}
	return whole
}

// say writes a value for a sentence.
func (u unit) say(value float64) string {
	text := u.digits(value, u.decimals(value))
	if strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	// In a sentence about a game, plain points would be the score's.
	if u == points {
		text += " percentage"
	}
	if u == points && text == "1 percentage" {
		return text + " point"
	}
	return text + u.suffix()
}

// pair writes two values with enough decimals to tell them apart.
func (u unit) pair(a, b float64) (string, string) {
	if a == b || u.say(a) != u.say(b) {
		return u.say(a), u.say(b)
	}
	decimals := u.decimals(a) + 1
	return u.digits(a, decimals) + u.suffix(), u.digits(b, decimals) + u.suffix()
}

// fine returns the decimals that show an interval's width.
func (u unit) fine(low, high float64) int {
	width := u.scale(high - low)
	if width < 1e-9 {
		return u.decimals(high)
	}
	decimals := min(max(int(math.Ceil(-math.Log10(width/4))), 0), 4)
	if u != plain {
		return max(decimals, 1)
	}
	return decimals
}

func (u unit) span(low, high float64) string {
	decimals := u.fine(low, high)
	return u.digits(low, decimals) + " to " + u.digits(high, decimals) + u.suffix()
}

// cell writes an estimate's value for a table.
func (u unit) cell(e stats.Estimate) string {
	if e.Games == 0 {
		return "never seen"
	}
	return u.digits(e.Mean, u.fine(e.Low, e.High)) + u.suffix()
}

// withSpan writes an estimate and its interval as one cell.
func (u unit) withSpan(e stats.Estimate) string {
	if e.Games == 0 {
		return u.cell(e)
	}
	return u.cell(e) + " (" + u.span(e.Low, e.High) + ")"
}

// heads returns the head of a table of rows.
func heads(label, value string, more ...string) []string {
	return append([]string{label, value, "95% interval", "Games"}, more...)
}

// row writes an estimate as a table's row.
func (u unit) row(label string, e stats.Estimate, more ...string) []string {
	return append([]string{label, u.cell(e), u.span(e.Low, e.High), count(e.Games)}, more...)
}

// basis says what a figure rests on.
func (u unit) basis(e stats.Estimate) string {
	return fmt.Sprintf("95%% interval %s, from %s.", u.span(e.Low, e.High), counted(e.Games, "game"))
}
