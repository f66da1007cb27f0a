package sheet

import (
	"regexp"
	"slices"
	"strings"
)

var (
	totalLabel = regexp.MustCompile(`^(?i)(grand |sub)?(total|sum|summe|gesamt|итого|合計)s?( cards)?:?$`)
	decorated  = regexp.MustCompile(`^(--|==|\*\*|\[).*(--|==|\*\*|\])$|:$`)
)

func isComment(cell string) bool {
	return cell == "//" || strings.HasPrefix(cell, "// ") || strings.HasPrefix(cell, "# ") || strings.HasPrefix(cell, "## ")
}

// hasWords reports whether a cell holds more than a number.
func hasWords(cell string) bool {
	return cell != "" && (cell[0] > '9' || strings.Trim(cell, "0123456789+-.,%$ ") != "")
}

// dropRules leaves out repeats of the header, as in sheets that were joined, and lines
// of dashes, as under the header of a Markdown table.
func (s *Sheet) dropRules(header []string) {
	s.Rows = slices.DeleteFunc(s.Rows, func(row Row) bool {
		rule := !slices.ContainsFunc(row.Cells, func(cell string) bool { return strings.Trim(cell, "-:=+") != "" }) &&
			slices.ContainsFunc(row.Cells, func(cell string) bool { return strings.Contains(cell, "--") || strings.Contains(cell, "===") })
		switch {
		case len(header) > 1 && slices.Equal(row.Cells, header):
			s.routineNote(row.Line, "Row %d repeats the header, and is left out.", row.Number)
		case isComment(row.Cells[0]):
			s.routineNote(row.Line, "Row %d is taken for a comment, and left out: %.60q.", row.Number, row.Cells[0])
		default:
			return rule
		}
		return true
	})
}

// dropNonCards leaves out totals and the headings of sections.
func (s *Sheet) dropNonCards() {
	shape := s.usualShape()
	copies, names := s.Index(Copies), s.Index(Name)
	// Where no row has a name, one that happens to be the sum of the others is no total.
	named := names >= 0 && slices.ContainsFunc(s.Rows, func(row Row) bool { return row.Cells[names] != "" })
	kept := make([]Row, 0, len(s.Rows))
	sums, all := make([]int, len(s.Columns)), make([]int, len(s.Columns)) // since the last total, and since the top
	for n, row := range s.Rows {
		words, word := 0, ""
		for _, cell := range row.Cells {
			if hasWords(cell) {
				words, word = words+1, cell
			}
		}
		labelled := words == 1 && totalLabel.MatchString(word) && len(s.Columns) > 1
		bare := words == 0 && named && row.Cells[names] == "" && len(kept) > 1 && (addsUp(row, sums, copies) || addsUp(row, all, copies))
		switch {
		case n == 0 && describesColumns(s.Rows, names):
			s.note(row.Line, "Row %d is taken for the columns' units or types, and left out.", row.Number)
		case labelled || bare:
			s.routineNote(row.Line, "Row %d is taken for a total, and left out.", row.Number)
			clear(sums)
		case words == 1 && filled(row.Cells) == 1 && n+1 < len(s.Rows) && filled(s.Rows[n+1].Cells) > 1 && shape.isHeading(row, word):
			s.note(row.Line, "Row %d is taken for a heading, and left out: %.60q.", row.Number, word)
			clear(sums)
		default:
			kept = append(kept, row)
			for i, cell := range row.Cells {
				value, _ := Number(cell)
				sums[i], all[i] = sums[i]+value, all[i]+value
			}
		}
	}
	s.Rows = kept
}

var unitOrType = regexp.MustCompile(`^(?i)(|-|\(.*\)|\[.*\]|int|integer|number|float|string|text|bool|boolean)$`)

// describesColumns reports whether the first row is a second line of the header.
func describesColumns(rows []Row, names int) bool {
	return labelsNumbers(rows) && (names >= 0 && rows[0].Cells[names] == "" && !slices.ContainsFunc(rows[0].Cells, isProse) ||
		!slices.ContainsFunc(rows[0].Cells, func(cell string) bool { return !unitOrType.MatchString(cell) }))
}

// addsUp reports whether a row holds the sum of the copies, or else of every column.
func addsUp(row Row, sums []int, copies int) bool {
	for i, cell := range row.Cells {
		if n, ok := Number(cell); cell != "" && (i == copies || copies < 0 || row.Cells[copies] == "") && (!ok || n != sums[i]) {
			return false
		}
	}
	return true
}

// A shape is what the rows of several cells have in common.
type shape struct {
	complete bool // each has its copies, and two more columns that all the others have
	capitals bool // some start with a cell in capitals
	names    int
}

func (s *Sheet) usualShape() shape {
	usual := shape{names: s.Index(Name)}
	gaps := make([]bool, len(s.Columns))
	for _, row := range s.Rows {
		if filled(row.Cells) < 2 || totalLabel.MatchString(row.Cells[0]) {
			continue
		}
		usual.capitals = usual.capitals || inCapitals(row.Cells[max(usual.names, 0)])
		for i, cell := range row.Cells {
			gaps[i] = gaps[i] || cell == ""
		}
	}
	always := 0
	for _, gap := range gaps {
		if !gap {
			always++
		}
	}
	copies := s.Index(Copies)
	usual.complete = copies >= 0 && !gaps[copies] && always >= 3
	return usual
}

// isHeading judges a row of one cell, which may as well be a card with only a name.
func (usual shape) isHeading(row Row, cell string) bool {
	if row.Cells[0] == "" && (usual.names < 0 || row.Cells[usual.names] == "") {
		return false
	}
	return usual.complete || decorated.MatchString(cell) || inCapitals(cell) && len(cell) > 3 && !usual.capitals
}

func inCapitals(cell string) bool {
	return !strings.ContainsFunc(cell, func(r rune) bool { return r >= 'a' && r <= 'z' }) &&
		cell == strings.ToUpper(cell) && cell != strings.ToLower(cell)
}
