package english

import "regexp"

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
