package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lusory.example/internal/escape"
)

// RowName returns what people call a row. One without a name is called by its two ends,
// or else by its first cells.
func (s *Sheet) RowName(row Row) string {
	const mostCells = 2
	if ends, ok := s.Ends(); ok && row.Name == "" && row.Cells[ends[0]] != "" && row.Cells[ends[1]] != "" {
		return Label(row.Cells[ends[0]]+" – "+row.Cells[ends[1]], 60)
	}
	var words []string
	for i, c := range s.Columns {
		if row.Name == "" && len(words) < mostCells && row.Cells[i] != "" && c.Role != Copies && c.Role != Art {
			words = append(words, row.Cells[i])
		}
	}
	return Label(cmp.Or(row.Name, strings.Join(words, " "), "Blank"), 60)
}

// Ends returns the columns From and To, if the sheet has both, as one of routes or tickets does.
func (s *Sheet) Ends() (columns [2]int, ok bool) {
	for end, field := range [2]string{"from", "to"} {
		columns[end] = slices.IndexFunc(s.Columns, func(c Column) bool { return c.Field == field })
	}
	return columns, columns[0] >= 0 && columns[1] >= 0
}

// Label makes any text fit a label, in so many letters.
func Label(text string, most int) string {
	text = strings.Join(strings.Fields(escape.Printable(text)), " ")
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}

var unsafeInKeys = strings.NewReplacer(",", "", "=", "-")

// RowKeys returns a name for each row that no other has. Rows of one name are told apart
// by their cells, so a key stays the same when the sheet is sorted.
func (s *Sheet) RowKeys() []string {
	keys, namesakes := make([]string, len(s.Rows)), make(map[string][]int, len(s.Rows))
	for i, row := range s.Rows {
		keys[i] = cmp.Or(unsafeInKeys.Replace(s.RowName(row)), "Blank")
		namesakes[keys[i]] = append(namesakes[keys[i]], i)
	}
	for _, rows := range namesakes {
		if len(rows) == 1 {
			continue
		}
		marks, distinct := make([]string, len(rows)), 1
		for column := 0; column < len(s.Columns) && distinct < len(rows); column++ {
			longer := slices.Clone(marks)
			for i, row := range rows {
				longer[i] += " " + s.Rows[row].Cells[column]
			}
			if n := len(slices.Compact(slices.Sorted(slices.Values(longer)))); n > distinct && s.Columns[column].Role != Copies {
				marks, distinct = longer, n
			}
		}
		for i, row := range rows {
			if mark := unsafeInKeys.Replace(Label(marks[i], 40)); mark != "" {
				keys[row] += " (" + mark + ")"
			}
		}
	}
	return NumberRepeats(keys, " #")
}

// NumberRepeats gives the second and later names that are the same a number each.
func NumberRepeats(names []string, separator string) []string {
	taken := make(map[string]int, len(names))
	for i, name := range names {
		for taken[names[i]] > 0 {
			taken[name]++
			names[i] = fmt.Sprint(name, separator, taken[name])
		}
		taken[names[i]] = 1
	}
	return names
}
