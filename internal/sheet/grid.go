package sheet

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/text/encoding/charmap"

	"lusory.example/internal/escape"
	"lusory.example/internal/textfile"
)

// A Grid is a sheet as its file has it, for an editor. Its rows are all those below the
// header, even the comments and totals that the sheet leaves out.
type Grid struct {
	Headings []string
	Rows     []Row

	tab          string
	settings     Settings
	header       Row   // its Line is 0 if there is none
	columns      []int // where the file has each
	sheetColumns []int // the same, for the sheet's
}

func newGrid(s *Sheet, rows []Row, header int, settings Settings) *Grid {
	g := &Grid{tab: s.Name, settings: settings}
	if header >= 0 {
		g.header = rows[header]
	}
	used := make([]bool, MaxColumns)
	for _, row := range rows[max(header, 0):] {
		for i, cell := range row.Cells {
			used[i] = used[i] || cell != ""
		}
	}
	for i := range used {
		if !used[i] {
			continue
		}
		heading := oneLine(cellAt(g.header.Cells, i))
		if heading == "" {
			heading = letter(i)
		}
		g.columns, g.Headings = append(g.columns, i), append(g.Headings, heading)
	}
	for _, row := range rows[header+1:] {
		cells := make([]string, len(g.columns))
		for i, column := range g.columns {
			cells[i] = cellAt(row.Cells, column)
		}
		row.Cells = cells
		g.Rows = append(g.Rows, row)
	}
	return g
}

func cellAt(cells []string, i int) string {
	if i >= 0 && i < len(cells) {
		return cells[i]
	}
	return ""
}

// Cells returns the rows' cells.
func (g *Grid) Cells() [][]string {
	cells := make([][]string, len(g.Rows))
	for i, row := range g.Rows {
		cells[i] = row.Cells
	}
	return cells
}

// ColumnOf returns where the grid has one of its sheet's columns.
func (g *Grid) ColumnOf(sheetColumn int) int {
	return slices.Index(g.columns, g.sheetColumns[sheetColumn])
}

// Align returns, for each row of an edited list, the index of the row that it was, or -1 for a
// new one. The indexes rise. Among changed rows, one goes with the old one that it is most like.
func Align(before, after [][]string) []int {
	ids := map[string]int{}
	lines := func(rows [][]string) string {
		var text strings.Builder
		for _, row := range rows {
			key := strings.Join(row, "\x00")
			if ids[key] == 0 {
				ids[key] = len(ids) + 1
			}
			text.WriteString(strconv.Itoa(ids[key]) + "\n")
		}
		return text.String()
	}
	old := lines(before)
	var was []int
	at, offset := 0, 0
	for _, edit := range udiff.Lines(old, lines(after)) {
		for range strings.Count(old[offset:edit.Start], "\n") {
			was, at = append(was, at), at+1
		}
		end, added := at+strings.Count(old[edit.Start:edit.End], "\n"), strings.Count(edit.New, "\n")
		for spare := end - at - added; added > 0; added-- {
			row := after[len(was)]
			for ; spare > 0 && alike(before[at+1], row) > alike(before[at], row); spare-- {
				at++
			}
			if at == end || spare < 0 && alike(before[at], after[len(was)+1]) > alike(before[at], row) {
				was, spare = append(was, -1), spare+1
			} else {
				was, at = append(was, at), at+1
			}
		}
		at, offset = end, edit.End
	}
	for ; len(was) < len(after); at++ {
		was = append(was, at)
	}
	return was
}

// alike counts the cells that two rows have in common.
func alike(a, b []string) (cells int) {
	for i, cell := range a {
		if cell != "" && cell == cellAt(b, i) {
			cells++
		}
	}
	return cells
}

// A gridEdit is a grid's new cells, and where each row and column was.
type gridEdit struct {
	*Grid
	headings          []string
	rows              [][]string
	columnWas, rowWas []int
}

func (g *Grid) edit(headings []string, rows [][]string) *gridEdit {
	single := func(cells []string) (list [][]string) {
		for _, cell := range cells {
			list = append(list, []string{cell})
		}
		return list
	}
	e := &gridEdit{Grid: g, headings: headings, rows: rows, columnWas: Align(single(g.Headings), single(headings))}
	moved := make([][]string, len(g.Rows))
	for i, row := range g.Rows {
		moved[i] = e.moved(row.Cells)
	}
	e.rowWas = Align(moved, rows)
	return e
}

// moved returns an old row's cells in the new columns.
func (e *gridEdit) moved(cells []string) []string {
	row := make([]string, len(e.columnWas))
	for i, was := range e.columnWas {
		row[i] = cellAt(cells, was)
	}
	return row
}

// Rewrite returns the grid's file with other headings and rows, each of a cell for every heading.
// What stands above the header stays, as do a workbook's other tabs, formulas and formats. The
// notes tell of anything that the designer must see to.
func (g *Grid) Rewrite(file []byte, headings []string, rows [][]string) (written []byte, notes []string, err error) {
	e := g.edit(headings, rows)
	if IsWorkbook(file) {
		return e.rewriteWorkbook(file)
	}
	return e.rewriteText(file)
}

// NewCSV writes the file of a sheet that has none yet.
func NewCSV(headings []string, rows [][]string) []byte {
	var text strings.Builder
	for _, row := range append([][]string{headings}, rows...) {
		text.WriteString(textRow(row, ','))
	}
	return []byte(text.String())
}

// textRow quotes any cell that could be cut where the separator is taken to be another.
func textRow(cells []string, separator rune) string {
	written := make([]string, len(cells))
	for i, cell := range cells {
		if written[i] = cell; !isNumeral(cell) {
			written[i] = escape.Cell(cell)
		}
		if strings.ContainsAny(cell, ",;|\t\"\r\n") {
			written[i] = `"` + strings.ReplaceAll(written[i], `"`, `""`) + `"`
		}
	}
	return strings.Join(written, string(separator)) + "\n"
}

func isNumeral(cell string) bool {
	n, err := strconv.ParseInt(cell, 10, 48)
	return err == nil && strconv.FormatInt(n, 10) == cell
}

// rewriteText leaves the lines of unchanged rows as they are, so that a change stays small in git.
func (e *gridEdit) rewriteText(file []byte) ([]byte, []string, error) {
	whole, guessed := textfile.Decode(file, e.settings.Encoding)
	text, separator := separated(whole, e.settings.Verbatim)
	lines := slices.Collect(strings.Lines(strings.TrimSuffix(text, "\n") + "\n"))
	ends := map[int]int{} // by a row's first line, the index of the line after it
	for row := range records(text, separator) {
		ends[row.Line] = min(row.Line+strings.Count(strings.Join(row.Cells, ""), "\n"), len(lines))
	}
	inPlace := slices.Equal(e.Headings, e.headings) && e.columns[len(e.columns)-1] == len(e.columns)-1
	if separator == noSeparator {
		separator, inPlace = ',', false
	}
	var out strings.Builder
	if match := separatorLine.FindString(whole); match != "" && !e.settings.Verbatim {
		out.WriteString(strings.TrimSuffix(match, "\n"))
	}
	copyLines := func(from, to int) { out.WriteString(strings.Join(lines[from:to], "")) }
	if e.header.Line > 0 && inPlace {
		copyLines(0, ends[e.header.Line])
	} else if e.header.Line > 0 || !slices.Equal(e.Headings, e.headings) {
		copyLines(0, max(e.header.Line-1, 0))
		out.WriteString(textRow(e.headings, separator))
	}
	for i, cells := range e.rows {
		was := e.rowWas[i]
		if was > 0 { // the empty lines that set groups of rows apart
			copyLines(ends[e.Rows[was-1].Line], e.Rows[was].Line-1)
		}
		if was >= 0 && inPlace && slices.Equal(e.Rows[was].Cells, cells) {
			copyLines(e.Rows[was].Line-1, ends[e.Rows[was].Line])
		} else {
			out.WriteString(textRow(cells, separator))
		}
	}
	if text = out.String(); bytes.Contains(file, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	var notes []string
	if guessed != "" {
		// The guess may be wrong, so the file keeps its own bytes for the right encoding to read.
		if same, err := charmap.Windows1252.NewEncoder().String(text); err == nil {
			return []byte(same), nil, nil
		}
		notes = []string{"The file was read as Windows-1252, and is now UTF-8. If its letters look wrong, upload it again as UTF-8."}
	}
	// The mark tells Excel that this is UTF-8, and overrides any encoding that game.yaml names.
	if isASCII(file) && !isASCII([]byte(text)) || e.settings.Encoding != "" || !utf8.Valid(file) || bytes.HasPrefix(file, []byte("\ufeff")) {
		text = "\ufeff" + text
	}
	return []byte(text), notes, nil
}

func isASCII(file []byte) bool {
	return !slices.ContainsFunc(file, func(b byte) bool { return b > 127 })
}
