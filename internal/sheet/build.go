package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// headerRows is how far down a header may stand.
const headerRows = 100

// build makes a sheet's columns and cards from its rows that are not empty.
func (r *reader) build(s *Sheet, rows []Row, settings Settings) error {
	all := r.Flags.over(settings)
	at := 0
	if all.Header != nil && !*all.Header {
		at = -1
	} else if !all.Verbatim {
		at = findHeader(rows, all.Header != nil)
	}
	var header []string
	if at >= 0 {
		header = rows[at].Cells
		s.noteAbove(rows[:at])
	} else if all.Header == nil {
		s.note(0, "No row looks like a header, so every row is a card, and the columns are named A, B and so on.")
	}
	if s.Rows = rows[at+1:]; r.Grids {
		s.Grid = newGrid(s, rows, at, all)
	}
	if !all.Verbatim {
		s.dropRules(header)
	}
	if err := r.makeColumns(s, header); err != nil {
		return err
	}
	if err := s.assignRoles(r.Flags, settings); err != nil && !r.Grids {
		return err
	}
	if !all.Verbatim {
		s.dropNonCards()
		s.unescape()
	}
	s.findNumbers()
	if err := s.readNamesAndCopies(); !r.Grids {
		return err
	}
	return nil
}

// findHeader returns the index of the row of headings, or -1 if none is sure to be one
// and none is required.
func findHeader(rows []Row, required bool) int {
	rows = rows[:min(len(rows), headerRows)]
	widest := 0
	for _, row := range rows {
		widest = max(widest, filled(row.Cells))
	}
	// Rows above the header, such as a title, are much shorter than the table is wide.
	first := slices.IndexFunc(rows, func(row Row) bool { return 2*filled(row.Cells) > widest && !isComment(row.Cells[0]) })
	best, most := first, 1
	for i, row := range rows {
		known := usualHeadings(row.Cells)
		if i == first && known > 0 && most == 1 && widest > 2 && filled(row.Cells) == widest {
			break
		}
		if known > most {
			best, most = i, known
			if 2*filled(row.Cells) > widest {
				break
			}
		}
	}
	switch {
	case most > 1:
		return best
	case first < 0:
		first = 0
	}
	// Above the headings there may be a row that names groups of columns.
	if next := first + 1; next < len(rows) && filled(rows[first].Cells) < filled(rows[next].Cells) &&
		usualHeadings(rows[first].Cells) == 0 && labelsNumbers(rows[next:]) && looksLikeHeader(rows[next].Cells, rows[next+1:]) {
		return next
	}
	if required || looksLikeHeader(rows[first].Cells, rows[first+1:]) {
		return first
	}
	return -1
}

// labelsNumbers reports whether the first row has no number, and has words above a column of them.
func labelsNumbers(rows []Row) (labels bool) {
	for i, cell := range rows[0].Cells {
		if _, number := Number(cell); number {
			return false
		}
		numbers, others := 0, 0
		for _, row := range rows[1:min(len(rows), headerRows)] {
			if i >= len(row.Cells) || row.Cells[i] == "" {
				continue
			}
			if _, number := Number(row.Cells[i]); number {
				numbers++
			} else {
				others++
			}
		}
		labels = labels || cell != "" && numbers > 0 && others == 0
	}
	return labels
}

// looksLikeHeader judges a row that has at most one usual heading.
func looksLikeHeader(cells []string, below []Row) bool {
	values := 0
	for i, cell := range cells {
		_, number := Number(cell)
		repeats := cell != "" && slices.ContainsFunc(below, func(row Row) bool {
			return i < len(row.Cells) && row.Cells[i] == cell && !slices.Equal(row.Cells, cells)
		})
		if number || repeats || isProse(cell) || IsPictureFile(cell) {
			values++
		}
	}
	if usualHeadings(cells) > 0 {
		return values == 0 || usualHeadings(cells[:1]) > 0
	}
	// One word alone is a card, unless there are only numbers under it.
	return values == 0 && (filled(cells) > 1 || labelsNumbers(append([]Row{{Cells: cells}}, below...)))
}

func filled(cells []string) (count int) {
	for _, cell := range cells {
		if cell != "" {
			count++
		}
	}
	return count
}

func (s *Sheet) noteAbove(rows []Row) {
	for _, row := range rows {
		words := strings.Join(strings.Fields(strings.Join(row.Cells, " ")), " ")
		if s.Title == "" {
			s.Title = strings.TrimLeft(words, "# ")
			s.routineNote(row.Line, "Row %d is above the header, and is taken for the title: %.60q.", row.Number, s.Title)
		} else {
			s.note(row.Line, "Row %d is above the header, and is left out: %.60q.", row.Number, words)
		}
	}
}

// makeColumns gives the sheet a column wherever there is a heading or a cell, and every
// row one cell for each.
func (r *reader) makeColumns(s *Sheet, header []string) error {
	used := make([]bool, MaxColumns)
	for i, heading := range header {
		used[i] = heading != ""
	}
	for _, row := range s.Rows {
		for i, cell := range row.Cells {
			if cell != "" && !used[i] {
				used[i] = true
				if header != nil && i >= len(header) {
					s.note(row.Line, "Row %d has %.40q beyond the last heading, which is kept as column %s. "+
						"If it is the rest of a text, put that text in quotes.", row.Number, cell, letter(i))
				}
			}
		}
	}
	var sources []int
	for i := range used {
		if !used[i] {
			continue
		}
		c := Column{Heading: letter(i), Unnamed: true}
		if i < len(header) && header[i] != "" {
			c = Column{Heading: oneLine(header[i])}
		}
		c.Field = unique(cmp.Or(FieldName(c.Heading), FieldName(letter(len(sources)))), func(field string) bool {
			return slices.ContainsFunc(s.Columns, func(other Column) bool { return other.Field == field })
		})
		s.Columns, sources = append(s.Columns, c), append(sources, i)
	}
	if s.Grid != nil {
		s.Grid.sheetColumns = sources
	}
	width := len(sources)
	if r.cells += width * len(s.Rows); r.cells > maxCells {
		return errTooManyCells
	}
	cells := make([]string, width*len(s.Rows))
	for n, row := range s.Rows {
		s.Rows[n].Cells = cells[n*width : (n+1)*width : (n+1)*width]
		for i, source := range sources {
			if source < len(row.Cells) {
				s.Rows[n].Cells[i] = row.Cells[source]
			}
		}
	}
	return nil
}

func letter(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1) // it fails only far past MaxColumns
	return name
}

// findNumbers marks the columns of whole numbers, and tells of one that a few cells spoil.
func (s *Sheet) findNumbers() {
	for i := range s.Columns {
		numbers, others, other := 0, 0, Row{}
		for _, row := range s.Rows {
			if _, ok := Number(row.Cells[i]); ok {
				numbers++
			} else if row.Cells[i] != "" {
				if others++; others == 1 {
					other = row
				}
			}
		}
		s.Columns[i].Numbers = numbers > 0 && others == 0
		isPosition := s.Columns[i].Field == "x" || s.Columns[i].Field == "y" // a map reads their decimals
		if others > 0 && numbers >= 4*others && s.Columns[i].Role == "" && !isPosition {
			s.note(other.Line, "Row %d has %.40q among the whole numbers of %.40q, so that column is text.", other.Number, other.Cells[i], s.Columns[i].Heading)
		}
	}
}

func (s *Sheet) readNamesAndCopies() error {
	names, copies := s.Index(Name), s.Index(Copies)
	for i := range s.Rows {
		row := &s.Rows[i]
		if row.Copies = 1; names >= 0 {
			row.Name = oneLine(row.Cells[names])
		}
		if copies < 0 {
			continue
		}
		switch n, ok := ParseCopies(row.Cells[copies]); {
		case row.Cells[copies] == "":
			s.note(row.Line, "%s has no number of copies, and counts as one.", row.Place())
		case !ok:
			s.note(row.Line, "%s counts as one, since %.40q is not a number of copies: write a whole number, such as 3.", row.Place(), row.Cells[copies])
		case n > MaxCopies:
			return fmt.Errorf("row %d: %s copies is over the limit of %d (if %.40q is not the number of copies, say --copies none)",
				row.Number, row.Cells[copies], MaxCopies, s.Columns[copies].Heading)
		default:
			row.Copies = n
		}
	}
	return nil
}

// Place names a row at the start of a sentence: "Row 7 (Oar)".
func (r Row) Place() string {
	if r.Name == "" {
		return fmt.Sprint("Row ", r.Number)
	}
	return fmt.Sprintf("Row %d (%.60s)", r.Number, r.Name)
}
