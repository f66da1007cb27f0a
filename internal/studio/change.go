package studio

import (
	"context"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/sheet"
)

// The limits of one change.
const (
	maxEdits     = 200
	maxTextBytes = 4 << 20
)

// edited returns a change's base, and the files that it makes of it.
func (s Studio) edited(ctx context.Context, name string, c Change) (base snapshot, files folder, warnings design.Problems, err error) {
	if base, err = s.at(ctx, name, c.Base); err != nil {
		return base, files, nil, err
	}
	files = base.files.clone()
	if Kind(base.item.Kind) != KindDeck {
		warnings, err = c.apply(files)
		return base, files, warnings, err
	}
	text, given := c.Texts[deckFile]
	if delete(c.Texts, deckFile); len(c.Remove)+len(c.Uploads)+len(c.Texts)+len(c.Edits)+len(c.Sheets)+len(c.Set) > 0 {
		err = refuse("a deck has only the text %s", deckFile)
	} else if given {
		err = files.putDeck(text)
	}
	return base, files, nil, err
}

func (c Change) apply(files folder) (warnings design.Problems, err error) {
	if len(c.Edits) > maxEdits || len(c.Sheets) > sheet.MaxSheets {
		return nil, refuse("that is over the limit of %d edits or %d sheets in one change", maxEdits, sheet.MaxSheets)
	}
	for _, name := range c.Remove {
		delete(files.files, name)
	}
	for _, file := range c.Uploads {
		if err := checkPath(file.Path); err != nil {
			return nil, err
		}
		files.put(file.Path, file.Data)
	}
	files.dropReplacedSheets(c.Uploads)
	for name, text := range c.Texts {
		switch err := checkPath(name); {
		case err != nil:
			return nil, err
		case !isText(name):
			return nil, refuse("%.80q is no text file: send it as an upload or a sheet", name)
		case len(text) > maxTextBytes:
			return nil, refuse("%.80q is over the limit of %d MB", name, maxTextBytes>>20)
		}
		files.putText(name, text)
	}
	for _, e := range c.Edits {
		if err := files.edit(e); err != nil {
			return nil, err
		}
	}
	for _, g := range c.Sheets {
		if err := files.putGrid(g, &warnings); err != nil {
			return nil, err
		}
	}
	return warnings, files.setNumbers(c.Set, &warnings)
}

// dropReplacedSheets removes the files whose sheets have all been uploaded under other file names,
// as cards.tsv is by cards.csv. A workbook that has other tabs too stays.
func (f folder) dropReplacedSheets(uploads []Upload) {
	if !slices.ContainsFunc(uploads, func(file Upload) bool { return sheet.IsSheetFile(file.Path) }) {
		return
	}
	d, _ := design.Parse(f.text(design.File))
	sheetsIn := func(name string) (places []string) {
		if !sheet.IsSheetFile(name) {
			return nil
		}
		book, err := sheet.Read(name, f.files[name].Body, sheet.Options{Sheets: d.Sheets})
		if err != nil {
			return nil // loading says why
		}
		for _, key := range book.Keys() {
			places = append(places, path.Join(path.Dir(name), key))
		}
		return places
	}
	newFiles, newSheets := map[string]bool{}, map[string]bool{}
	for _, file := range uploads {
		if !newFiles[file.Path] {
			for _, place := range sheetsIn(file.Path) {
				newSheets[place] = true
			}
		}
		newFiles[file.Path] = true
	}
	for name := range f.files {
		if newFiles[name] {
			continue
		}
		if old := sheetsIn(name); len(old) > 0 && !slices.ContainsFunc(old, func(place string) bool { return !newSheets[place] }) {
			delete(f.files, name)
		}
	}
}

func (f folder) edit(e design.Edit) error {
	text, err := e.Apply(f.text(design.File))
	if err != nil {
		return Refusal{err}
	}
	if text != "" || f.has(design.File) {
		f.putText(design.File, text)
	}
	return nil
}

func gridOf(s *sheet.Sheet) Grid {
	g := Grid{Key: s.Key, Columns: s.Grid.Headings, Rows: s.Grid.Cells(), File: s.File, Roles: map[string]int{}}
	g.Fields = make([]string, len(g.Columns))
	for i, c := range s.Columns {
		at := s.Grid.ColumnOf(i)
		if g.Fields[at] = c.Field; c.Role != "" {
			g.Roles[string(c.Role)] = at
		}
	}
	for _, row := range s.Grid.Rows {
		g.Lines, g.Numbers = append(g.Lines, row.Line), append(g.Numbers, row.Number)
	}
	return g
}

func sameRows(a, b [][]string) bool { return slices.EqualFunc(a, b, slices.Equal) }

func isBlank(cells []string) bool { return strings.TrimSpace(strings.Join(cells, "")) == "" }

// tidy gives every row a cell for each column, and drops the empty ones.
func (g Grid) tidy() (Grid, error) {
	if len(g.Columns) > sheet.MaxColumns || len(g.Rows) > sheet.MaxRows {
		return g, refuse("%.40s is over the limit of %d columns or %d rows", g.Key, sheet.MaxColumns, sheet.MaxRows)
	}
	rows := make([][]string, 0, len(g.Rows))
	for i, row := range g.Rows {
		if len(row) > len(g.Columns) {
			return g, refuse("row %d of %.40s has more cells than the sheet has columns", i+1, g.Key)
		}
		if !isBlank(row) {
			rows = append(rows, slices.Concat(row, make([]string, len(g.Columns)-len(row))))
		}
	}
	g.Rows = rows
	return g, nil
}

// putGrid writes a sheet into its file, or into a new one.
func (f folder) putGrid(g Grid, warnings *design.Problems) error {
	book := readSheets(f)
	old := book.Sheet(g.Key)
	if len(g.Columns) == 0 {
		return f.removeSheet(book, old)
	}
	g, err := g.tidy()
	switch {
	case err != nil:
		return err
	case isBlank(g.Columns):
		return refuse("the sheet %.40s needs a heading", g.Key)
	case old == nil:
		g.File = sheet.FieldName(g.Key) + ".csv"
		if len(book.Sheets) > 0 {
			g.File = path.Join(path.Dir(book.Sheets[0].File), g.File)
		}
		if checkPath(g.File) != nil || f.has(g.File) {
			return refuse("%.40q cannot name a new sheet: use letters, and the name of no file that is there", g.Key)
		}
		f.put(g.File, sheet.NewCSV(g.Columns, g.Rows))
	case slices.Equal(old.Grid.Headings, g.Columns) && sameRows(old.Grid.Cells(), g.Rows):
		return nil
	default:
		body, notes, err := old.Grid.Rewrite(f.files[old.File].Body, g.Columns, g.Rows)
		if err != nil {
			return refuse("%s: %w", old.File, err)
		}
		for _, note := range notes {
			warnings.Warnf(old.File, 0, "%s", note)
		}
		f.put(old.File, body)
	}
	return f.checkGrid(g)
}

// checkGrid makes sure that a sheet reads back with its rows. Where the reader would guess at
// another header, game.yaml is made to say how the sheet is read.
func (f folder) checkGrid(g Grid) error {
	whole := func() bool {
		s := readSheets(f).Sheet(g.Key)
		return s != nil && len(s.Grid.Rows) == len(g.Rows)
	}
	for _, setting := range []string{"header", "verbatim"} {
		if whole() {
			return nil
		}
		if err := f.edit(design.Edit{Path: []string{"sheets", sheet.FieldName(g.Key), setting}, Value: true}); err != nil {
			return err
		}
	}
	if !whole() {
		return refuse("the sheet %.40s would not read back as it is: give it a heading such as Name, and keep it under %d MB", g.Key, sheet.MaxTextBytes>>20)
	}
	return nil
}

func (f folder) removeSheet(book *sheet.Book, s *sheet.Sheet) error {
	if s == nil {
		return nil
	}
	if slices.ContainsFunc(book.Sheets, func(other *sheet.Sheet) bool { return other != s && other.File == s.File }) {
		return refuse("%s is one of the tabs of %s: remove it in your spreadsheet, and upload the file again", s.Key, s.File)
	}
	delete(f.files, s.File)
	if outline, _ := design.ReadOutline(f.text(design.File)); outline.Entry("sheets").Entry(s.Key).Name != "" {
		return f.edit(design.Edit{Path: []string{"sheets", s.Key}, Remove: true})
	}
	return nil
}

// setNumbers changes cells that are named as options name them.
func (f folder) setNumbers(numbers map[string]int, warnings *design.Problems) error {
	if len(numbers) == 0 {
		return nil
	}
	book, grids, rowKeys := readSheets(f), map[string]Grid{}, map[string][]string{}
	for _, key := range slices.Sorted(maps.Keys(numbers)) {
		name, rest, _ := strings.Cut(key, ".")
		s, dot := book.Sheet(name), strings.LastIndexByte(rest, '.')
		if s == nil || dot < 0 {
			return refuse("%.80q must name a sheet, a row and a column, as goods.Saffron.cost does", key)
		}
		if _, begun := grids[s.Key]; !begun {
			grids[s.Key], rowKeys[s.Key] = gridOf(s), s.RowKeys()
		}
		row, column := slices.Index(rowKeys[s.Key], rest[:dot]), s.Find(rest[dot+1:])
		switch {
		case row < 0:
			return Refusal{game.Unknown("row of "+s.Key, rest[:dot], rowKeys[s.Key])}
		case column < 0:
			return Refusal{game.Unknown("column of "+s.Key, rest[dot+1:], s.Fields())}
		}
		g := grids[s.Key]
		g.Rows[slices.Index(g.Lines, s.Rows[row].Line)][s.Grid.ColumnOf(column)] = strconv.Itoa(numbers[key])
	}
	for _, key := range slices.Sorted(maps.Keys(grids)) {
		if err := f.putGrid(grids[key], warnings); err != nil {
			return err
		}
	}
	return nil
}
