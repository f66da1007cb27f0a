package sheet

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"lusory.example/internal/escape"
)

var (
	helperName = regexp.MustCompile(`(?i)^_|\b(icons?|symbols?|read ?me|notes?|ideas?|instructions|stats|statistics|summary|analysis|` +
		`lookups?|lists|config|settings|defines|variables|change ?log|to ?do|playtests?|scratch|glossary|legend|pivot|old|backup)\b`)
	defaultName = regexp.MustCompile(`(?i)^(sheet|tabelle|feuil|feuille|hoja|foglio|blad|planilha|arkusz|лист|シート|工作表) ?1$`)
)

func damaged(cause any) error {
	return fmt.Errorf("the workbook is damaged: %.200s", fmt.Sprint(cause))
}

// readWorkbook reads the tabs that were asked for, or else all but hidden and helper tabs.
func (r *reader) readWorkbook(fileName, stem string, file []byte, settings Settings) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(cause)
		}
	}()
	archive, err := openArchive(file)
	if err != nil {
		return err
	}
	book, err := excelize.OpenReader(bytes.NewReader(archive.renamed), excelize.Options{
		UnzipSizeLimit: 2 * maxUnpackedBytes, UnzipXMLSizeLimit: 2 * maxUnpackedBytes, ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil {
		return damaged(err)
	}
	defer book.Close()
	var names []string
	for _, tab := range archive.tabs {
		names = append(names, tab.name)
	}
	r.names, r.tabs = append(r.names, names...), append(r.tabs, names...)
	if err := checkTabs(settings.Tabs, names); err != nil {
		return err
	}
	wanted := r.Flags.over(settings).Tabs
	var sheets, helpers []*Sheet
	for _, tab := range archive.tabs {
		own, named := r.Sheets.find(tab.name)
		picked := slices.ContainsFunc(wanted, func(name string) bool { return sameName(name, tab.name) })
		if len(wanted) > 0 && !picked {
			continue
		}
		if tab.hidden && !picked && !named {
			r.noteTab(fileName, tab.name, "is hidden")
			continue
		}
		s := &Sheet{Name: tab.name, File: fileName}
		optional := !picked && !named
		if optional && helperName.MatchString(tab.name) && slices.ContainsFunc(archive.tabs, isLikelyCards) {
			r.noteTab(fileName, tab.name, "looks like a helper")
			continue
		}
		computed, err := r.readTab(s, book, tab, own.over(settings))
		switch {
		case err != nil && len(names) > 1:
			return fmt.Errorf("tab %.40q: %w", tab.name, err)
		case err != nil:
			return err
		case len(s.Columns) == 0:
		case optional && s.looksLikeHelper(computed):
			helpers = append(helpers, s)
		default:
			sheets = append(sheets, s)
		}
	}
	if len(sheets) == 0 {
		sheets, helpers = helpers, nil
	}
	for _, s := range helpers {
		r.noteTab(fileName, s.Name, "looks like a helper")
	}
	if len(sheets) == 0 && len(wanted) == 0 {
		return ErrEmpty
	}
	for _, s := range sheets {
		if _, named := r.Sheets.find(s.Name); len(sheets) == 1 && defaultName.MatchString(s.Name) && !named {
			s.Name = stem
		}
		if err := r.add(s); err != nil {
			return err
		}
	}
	return nil
}

func isLikelyCards(t tab) bool { return !t.hidden && !t.empty && !helperName.MatchString(t.name) }

// noteTab tells of a tab that is left out. That is routine for one called just Notes or the like,
// but not for one called Old Gods.
func (r *reader) noteTab(fileName, tab, why string) {
	r.book.Notes = append(r.book.Notes, Note{
		File: fileName, Routine: helperName.FindString(tab) == tab || strings.HasPrefix(tab, "_"),
		Text: fmt.Sprintf("The tab %.40q %s, and is left out: to read it, name it under sheets: in game.yaml, or on the command line with --tab.", tab, why),
	})
}

// looksLikeHelper judges a tab by its content: it has no header, or no rows, or it is
// computed and says nothing that a card would.
func (s *Sheet) looksLikeHelper(computed bool) bool {
	if len(s.Rows) == 0 || !slices.ContainsFunc(s.Columns, func(c Column) bool { return !c.Unnamed }) {
		return true
	}
	return computed && s.Index(Text) < 0 && s.Index(Copies) < 0
}

// readTab fills a sheet with a tab's cells as the spreadsheet shows them. It reports
// whether most of them are formulas.
func (r *reader) readTab(s *Sheet, book *excelize.File, t tab, settings Settings) (computed bool, err error) {
	details, err := scanTab(t.content)
	if err != nil {
		return false, err
	}
	source, err := book.Rows(t.alias)
	if err != nil {
		return false, damaged(err)
	}
	defer source.Close()
	var rows []Row
	for number := 1; source.Next(); number++ {
		cells, err := source.Columns()
		if err != nil {
			return false, damaged(fmt.Errorf("row %d: %w", number, err))
		}
		if r.cells += max(0, len(cells)-MaxColumns); r.cells > maxCells { // blank cells far to the right cost as much as any
			return false, errTooManyCells
		}
		for i, cell := range cells {
			cells[i] = escape.Uncell(unescapeXML(cell)) // an exported CSV may have been saved as a workbook
		}
		if rows, err = s.appendClean(rows, Row{Line: number, Number: number, Cells: cells}, false); err != nil {
			return false, err
		}
	}
	if err := source.Error(); err != nil {
		return false, damaged(err)
	}
	fillMerged(rows, details.merged)
	cells := 0
	rows = slices.DeleteFunc(rows, func(row Row) bool {
		cells += filled(row.Cells)
		switch {
		case details.sums[row.Number] && !slices.ContainsFunc(row.Cells, hasWords):
			s.routineNote(row.Line, "Row %d is taken for a total, and left out.", row.Number)
			return true
		case !details.hidden[row.Number]:
			return false
		case details.filtered:
			s.note(row.Line, "Row %d is hidden by a filter, and is read like any other.", row.Number)
			return false
		}
		s.note(row.Line, "Row %d is hidden, and is left out: %.60q.", row.Number, oneLine(strings.Join(row.Cells, " ")))
		return true
	})
	for _, cell := range details.faulty {
		if cell.value == "" {
			s.note(cell.row, "Cell %s has a formula without a value, and is read as empty: open the file in a spreadsheet, and save it.", cell.name)
		} else {
			s.note(cell.row, "Cell %s shows the error %.20q.", cell.name, cell.value)
		}
	}
	if len(rows) == 0 {
		return false, nil
	}
	return 2*details.formulas > cells, r.build(s, rows, settings)
}

var xmlEscape = regexp.MustCompile(`_x00[01][0-9A-Fa-f]_`)

// unescapeXML undoes the escapes of control characters, which the library leaves in
// the results of formulas.
func unescapeXML(cell string) string {
	if !strings.Contains(cell, "_x00") {
		return cell
	}
	return xmlEscape.ReplaceAllStringFunc(cell, func(code string) string {
		letter, _ := strconv.ParseUint(code[2:6], 16, 8)
		return string(rune(letter))
	})
}

// fillMerged gives a cell that spans several rows to each of them. One that spans columns
// stays in its first, so that a merged title or heading is still a row of one cell.
func fillMerged(rows []Row, merged []area) {
	const mostFilled = maxCells // ranges never overlap, unless the file is damaged
	work := 0
	for _, m := range merged {
		top, found := slices.BinarySearchFunc(rows, m.top, func(row Row, number int) int { return row.Number - number })
		if !found || m.left >= len(rows[top].Cells) {
			continue
		}
		for i := top + 1; i < len(rows) && rows[i].Number <= m.bottom && work < mostFilled; i++ {
			for len(rows[i].Cells) <= m.left {
				rows[i].Cells = append(rows[i].Cells, "")
			}
			rows[i].Cells[m.left] = rows[top].Cells[m.left]
			work++
		}
	}
}
