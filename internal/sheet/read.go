package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/escape"
	"lusory.example/internal/textfile"
)

// Read reads one file. Its content decides whether it is a workbook or text. The file's
// name, which may be empty, names the sheet of a text file.
func Read(fileName string, file []byte, options Options) (*Book, error) {
	r := &reader{Options: options}
	if err := r.readFile(fileName, file); err != nil {
		return nil, err
	}
	return r.finish()
}

// FromRows makes a book of one sheet from a header and rows, with the checks and the
// tidying of a file that is read verbatim.
func FromRows(name string, cells [][]string, settings Settings) (*Book, error) {
	r, s := &reader{}, &Sheet{Name: name}
	var rows []Row
	var err error
	for i, row := range cells {
		if rows, err = s.appendClean(rows, Row{Line: i + 1, Number: i + 1, Cells: slices.Clone(row)}, true); err != nil {
			return nil, err
		}
	}
	if settings.Verbatim = true; len(rows) == 0 {
		return nil, ErrEmpty
	}
	if err := r.build(s, rows, settings); err != nil {
		return nil, err
	}
	return &r.book, r.add(s)
}

// IsSheetFile reports whether [ReadFolder] reads a file of this name. It passes over
// hidden files, and the lock files of an open spreadsheet.
func IsSheetFile(name string) bool {
	name = path.Base(name)
	return slices.Contains([]string{".csv", ".tsv", ".xlsx"}, strings.ToLower(path.Ext(name))) && !strings.ContainsAny(name[:1], ".~")
}

// ReadFolder reads every sheet at the top of a folder, in the order of the files' names.
// If there is none, it reads those in data/ or sheets/. A folder with no sheets gives an
// empty book. An error about one file is a [*FileError].
func ReadFolder(folder fs.FS, options Options) (*Book, error) {
	files, err := sheetFiles(folder)
	if err != nil {
		return nil, err
	}
	r := &reader{Options: options}
	for _, name := range files {
		file, err := ReadLimited(folder, name, MaxFileBytes)
		if err == nil {
			err = r.readFile(name, file)
		}
		if errors.Is(err, ErrEmpty) {
			r.book.Notes = append(r.book.Notes, Note{File: name, Text: fmt.Sprintf("The file %.60q is empty, and is left out.", name)})
		} else if err != nil && !r.Grids {
			return nil, &FileError{name, err}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(options.Sheets)) {
		if !r.Grids && !slices.ContainsFunc(r.names, func(name string) bool { return sameName(key, name) }) {
			return nil, fmt.Errorf("sheets: %w", game.Unknown("sheet", key, r.book.Keys()))
		}
	}
	return r.finish()
}

// A FileError is why a file of a folder cannot be read.
type FileError struct {
	File string
	Err  error
}

func (e *FileError) Error() string { return escape.Printable(e.File) + ": " + e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }

// ErrEmpty is the error for a file with no cells.
var ErrEmpty = errors.New("the file is empty")

func sheetFiles(folder fs.FS) (files []string, err error) {
	for _, dir := range []string{".", "data", "sheets"} {
		entries, err := fs.ReadDir(folder, dir)
		if err != nil && dir == "." {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && IsSheetFile(entry.Name()) {
				files = append(files, path.Join(dir, entry.Name()))
			}
		}
		if len(files) > 0 {
			break
		}
	}
	if len(files) > MaxSheets {
		return nil, fmt.Errorf("the folder is over the limit of %d sheets", MaxSheets)
	}
	return files, nil
}

// ReadLimited reads a plain file of a folder, and refuses one that is over a limit.
func ReadLimited(folder fs.FS, name string, limit int) ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(folder, name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(content) > limit {
		return nil, fmt.Errorf("the file is over the limit of %d MB", limit>>20)
	}
	return content, err
}

// A reader gathers the sheets of one or more files.
type reader struct {
	Options
	book  Book
	names []string // of every file and tab, read or not
	tabs  []string
	cells int
}

// maxCells bounds the memory of a book, in which every row has a cell for every column.
const maxCells = 4_000_000

var errTooManyCells = fmt.Errorf("the sheets are over the limit of %d cells", maxCells)

// IsWorkbook reports whether a file is a workbook, or another archive, rather than text.
func IsWorkbook(file []byte) bool {
	return bytes.HasPrefix(file, []byte("PK\x03\x04")) || bytes.HasPrefix(file, []byte(oldExcel))
}

const oldExcel = "\xd0\xcf\x11\xe0"

func (r *reader) readFile(fileName string, file []byte) error {
	base := path.Base(strings.ReplaceAll(cmp.Or(fileName, "cards"), `\`, "/"))
	stem := strings.TrimSuffix(base, path.Ext(base))
	r.names = append(r.names, base, stem)
	settings, _ := r.Sheets.find(base, stem)
	switch {
	case len(file) > MaxFileBytes:
		return fmt.Errorf("the file is over the limit of %d MB", MaxFileBytes>>20)
	case bytes.HasPrefix(file, []byte(oldExcel)):
		return errors.New("this is an old or password-protected Excel file: save it as xlsx or CSV, with no password")
	case IsWorkbook(file):
		return r.readWorkbook(fileName, stem, file, settings)
	case len(file) > MaxTextBytes:
		return fmt.Errorf("the text is over the limit of %d MB", MaxTextBytes>>20)
	}
	text, note := textfile.Decode(file, cmp.Or(r.Flags.Encoding, settings.Encoding))
	if err := CheckText(text); err != nil {
		return err
	}
	if note != "" {
		r.book.Notes = append(r.book.Notes, Note{File: fileName, Text: note})
	}
	s := &Sheet{Name: stem, File: fileName}
	rows, err := splitText(s, text, settings.Verbatim || r.Flags.Verbatim)
	if err != nil {
		return err
	}
	if len(rows) == 0 {
		return ErrEmpty
	}
	if err := r.build(s, rows, settings); err != nil {
		return err
	}
	if len(s.Columns) == 0 {
		return ErrEmpty
	}
	return r.add(s)
}

// CheckText refuses a decoded file that is no text, with the cause.
func CheckText(text string) error {
	const strayNULs = 2
	switch {
	case strings.HasPrefix(text, "version https://git-lfs"):
		return errors.New("this is a Git LFS pointer, and not the file itself: run git lfs pull")
	case strings.HasPrefix(text, "%PDF") || strings.Count(strings.TrimRight(text, "\x00"), "\x00") > strayNULs:
		return errors.New("this is neither text nor an xlsx workbook (if it is UTF-16, name that with --encoding utf-16le)")
	}
	return nil
}

func (r *reader) add(s *Sheet) error {
	s.Name = escape.Printable(s.Name)
	s.Key = cmp.Or(FieldName(s.Name), fmt.Sprint("sheet_", len(r.book.Sheets)+1))
	if other := r.book.Sheet(s.Key); other != nil && other.File != s.File {
		return fmt.Errorf("%.60q has a sheet named %s too: rename or remove one", other.File, s.Key)
	}
	s.Key = unique(s.Key, func(key string) bool { return r.book.Sheet(key) != nil })
	if r.book.Sheets = append(r.book.Sheets, s); len(r.book.Sheets) > MaxSheets {
		return fmt.Errorf("the folder is over the limit of %d sheets", MaxSheets)
	}
	return nil
}

// unique returns a name, with a number after it if it is taken.
func unique(name string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		free = fmt.Sprint(name, "_", n)
	}
	return free
}

// finish checks that the tabs and columns which the flags name were found.
func (r *reader) finish() (*Book, error) {
	if err := checkTabs(r.Flags.Tabs, r.tabs); err != nil {
		return nil, err
	}
	for _, role := range Roles {
		column := *r.Flags.Column(role)
		if column == "" || column == None || slices.ContainsFunc(r.book.Sheets, func(s *Sheet) bool { return s.Find(column) >= 0 }) {
			continue
		}
		var fields []string
		for _, s := range r.book.Sheets {
			fields = append(fields, s.Fields()...)
		}
		slices.Sort(fields)
		return nil, &NameError{fmt.Errorf("--%s: %w", role, game.Unknown("column", column, slices.Compact(fields)))}
	}
	return &r.book, nil
}

// A NameError is about a tab or a column that was asked for, and does not exist.
type NameError struct{ error }

func checkTabs(wanted, tabs []string) error {
	for _, name := range wanted {
		if len(tabs) == 0 {
			return &NameError{fmt.Errorf("the tab %.60q was asked for, but only a workbook has tabs", name)}
		}
		if !slices.ContainsFunc(tabs, func(tab string) bool { return sameName(name, tab) }) {
			return &NameError{game.Unknown("tab", name, tabs)}
		}
	}
	return nil
}
