// Package wording writes numbers and measures for the sentences and tables of a report.
package wording

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/stats"
)

// A Unit is how a measure's values are written.
type Unit int

// The units.
const (
	Amount  Unit = iota
	Percent      // a share
	Points       // a gap between shares
)

// UnitOf returns the unit of a measure.
func UnitOf(m batch.Measure) Unit {
	switch {
	case m.Share:
		return Percent
	case m.Points:
		return Points
	}
	return Amount
}

// Difference returns the unit of a difference between two values.
func (u Unit) Difference() Unit {
	if u == Percent {
		return Points
	}
	return u
}

func (u Unit) suffix() string { return [...]string{"", "%", " points"}[u] }

// Scale returns a value in the unit: a share of 0.5 is 50.
func (u Unit) Scale(value float64) float64 {
	if u == Amount {
		return value
	}
	return 100 * value
}

// decimals returns how many decimals a value has in a sentence: three figures of an amount,
// and two of a share, counted from the nearer of 0% and 100%.
func (u Unit) decimals(value float64) int {
	size, figures := math.Abs(u.Scale(value)), 3
	if u != Amount {
		size, figures = min(size, math.Abs(100-size)), 2
	}
	if size < 1e-9 {
		return 0
	}
	return min(max(figures-1-int(math.Floor(math.Log10(size))), 0), 3)
}

func (u Unit) digits(value float64, decimals int) string {
	text := strconv.FormatFloat(math.Abs(u.Scale(value)), 'f', decimals, 64)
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

// Format writes a value for a sentence.
func (u Unit) Format(value float64) string {
	text := u.digits(value, u.decimals(value))
	if strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	// In a sentence about a game, plain points would be the score's.
	if u == Points {
		text += " percentage"
	}
	if u == Points && text == "1 percentage" {
		return text + " point"
	}
	return text + u.suffix()
}

// FormatPair writes two values with enough decimals to tell them apart.
func (u Unit) FormatPair(a, b float64) (string, string) {
	if a == b || u.Format(a) != u.Format(b) {
		return u.Format(a), u.Format(b)
	}
	decimals := u.decimals(a) + 1
	return u.digits(a, decimals) + u.suffix(), u.digits(b, decimals) + u.suffix()
}

// intervalDecimals returns the decimals that show an interval's width.
func (u Unit) intervalDecimals(low, high float64) int {
	width := u.Scale(high - low)
	if width < 1e-9 {
		return u.decimals(high)
	}
	decimals := min(max(int(math.Ceil(-math.Log10(width/4))), 0), 4)
	if u != Amount {
		return max(decimals, 1)
	}
	return decimals
}

// FormatInterval writes "1.5 to 2.5", with enough decimals to show the width.
func (u Unit) FormatInterval(low, high float64) string {
	decimals := u.intervalDecimals(low, high)
	return u.digits(low, decimals) + " to " + u.digits(high, decimals) + u.suffix()
}

// Cell writes an estimate's value for a table.
func (u Unit) Cell(e stats.Estimate) string {
	if e.Games == 0 {
		return "never seen"
	}
	return u.digits(e.Mean, u.intervalDecimals(e.Low, e.High)) + u.suffix()
}

// CellWithInterval writes an estimate and its interval as one cell.
func (u Unit) CellWithInterval(e stats.Estimate) string {
	if e.Games == 0 {
		return u.Cell(e)
	}
	return u.Cell(e) + " (" + u.FormatInterval(e.Low, e.High) + ")"
}

// TableHead returns the head of a table of rows.
func TableHead(label, value string, more ...string) []string {
	return append([]string{label, value, "95% interval", "Games"}, more...)
}

// Row writes an estimate as a table's row.
func (u Unit) Row(label string, e stats.Estimate, more ...string) []string {
	return append([]string{label, u.Cell(e), u.FormatInterval(e.Low, e.High), Count(e.Games)}, more...)
}

// Basis gives an estimate's interval and number of games, as a sentence.
func (u Unit) Basis(e stats.Estimate) string {
	return fmt.Sprintf("95%% interval %s, from %s.", u.FormatInterval(e.Low, e.High), Counted(e.Games, "game"))
}
