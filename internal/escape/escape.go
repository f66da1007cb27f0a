// Package escape keeps users' text from being run by a spreadsheet or a terminal.
package escape

import (
	"regexp"
	"strings"
	"unicode"
)

// formula matches what a spreadsheet would run, and the same behind apostrophes, so
// that Uncell undoes Cell exactly.
var formula = regexp.MustCompile(`^'*[\s\p{Z}]*[-=+@＝＋－＠]`)

// Cell keeps a spreadsheet from taking text for a formula.
func Cell(text string) string {
	if formula.MatchString(text) {
		return "'" + text
	}
	return text
}

// Uncell returns the text that Cell was given.
func Uncell(cell string) string {
	if cell != "" && cell[0] == '\'' && formula.MatchString(cell) {
		return cell[1:]
	}
	return cell
}

// Printable replaces with spaces the characters that a terminal would obey, or that XML
// forbids.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)
}
