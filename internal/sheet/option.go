package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/document"
)

// OptionFormat is the Format of an option whose value is a sheet. Its content is [Sheet.CSV].
const OptionFormat = "sheet"

func init() { document.Register(OptionFormat, importOption) }

// importOption takes a workbook's only sheet, or the one that has the option's name.
func importOption(o *game.Option, file document.File) (document.Document, error) {
	name := document.PlainName(o)
	book, err := Read(file.Name, file.Bytes, Options{Sheets: SettingsByName{name: {}}, Flags: Settings{Encoding: file.Encoding}})
	if err != nil {
		return document.Document{}, err
	}
	s := book.Sheet(name)
	switch {
	case len(book.Sheets) == 0:
		return document.Document{}, errors.New("the file has no sheet")
	case len(book.Sheets) == 1:
		s = book.Sheets[0]
	case s == nil:
		return document.Document{}, fmt.Errorf("the workbook has the tabs %s: name one of them %s", strings.Join(book.Keys(), ", "), name)
	}
	if book.Sheets = []*Sheet{s}; s.Key == name && IsWorkbook(file.Bytes) {
		book.Notes = nil // they are about other tabs
	}
	return document.Document{Content: string(s.numberedCSV()), Notes: book.AllNotes()}, nil
}

// Original is the value of a sheet's option that stands for the game's own sheet.
const Original = "original"

// Chosen returns this sheet for the option value [Original], and otherwise its [Sheet.Replacement].
func (s *Sheet) Chosen(content string) (*Sheet, error) {
	if content == Original {
		return s, nil
	}
	return s.Replacement(content)
}

// Entries returns every number of a sheet as a member of its family of options, named ROW.COLUMN.
func (s *Sheet) Entries() []game.Entry {
	var entries []game.Entry
	s.eachNumber(func(name string, row, column int) {
		n := s.Rows[row].Copies
		if column >= 0 && s.Columns[column].Role != Copies {
			n, _ = Number(s.Rows[row].Cells[column])
		}
		entries = append(entries, game.Entry{Name: name, Default: n})
	})
	return entries
}

// eachNumber visits the cells that options can set. A row's copies may be in no column, which is -1.
func (s *Sheet) eachNumber(visit func(name string, row, column int)) {
	copies, other := s.Index(Copies), slices.Index(s.Fields(), "copies")
	for row, key := range s.RowKeys() {
		for column, c := range s.Columns {
			if c.Numbers && c.Role != Copies && c.Role != Name {
				visit(key+"."+c.Field, row, column)
			}
		}
		if other < 0 || other == copies {
			visit(key+".copies", row, copies)
		}
	}
}

// WithNumbers returns a copy of the sheet with the cells that options set, such as goods.Saffron.cost.
func (s *Sheet) WithNumbers(c game.Config) (changed *Sheet, err error) {
	changed = new(*s)
	changed.Rows = slices.Clone(s.Rows)
	s.eachNumber(func(name string, i, column int) {
		n, given := c.Entry(s.Key, name)
		if !given {
			return
		}
		row := &changed.Rows[i]
		if column < 0 || s.Columns[column].Role == Copies {
			if row.Copies = n; n < 0 {
				err = fmt.Errorf("%s.%s=%d: must be 0 or more", s.Key, name, n)
			}
		}
		if column >= 0 {
			row.Cells = slices.Clone(row.Cells)
			row.Cells[column] = strconv.Itoa(n)
		}
	})
	return changed, err
}

// Restore reads what [Sheet.CSV] wrote, with what [Sheet.Settings] returned.
func Restore(key, file, csv string, settings Settings) (*Sheet, error) {
	settings.Verbatim, settings.Tabs = true, nil
	if IsWorkbook([]byte(csv)) {
		return nil, errors.New("it is not CSV")
	}
	book, err := Read("", []byte(csv), Options{Flags: settings})
	if err != nil {
		return nil, err
	}
	if len(book.Sheets) != 1 {
		return nil, ErrEmpty
	}
	s := book.Sheets[0]
	s.Name, s.Key, s.File = key, key, file
	return s, nil
}

// Replacement reads the content of an option that takes this sheet's place. A column that
// both have keeps its role.
func (s *Sheet) Replacement(content string) (*Sheet, error) {
	other, err := Restore(s.Key, s.Key, content, Settings{})
	if err != nil {
		return nil, err
	}
	settings := other.Settings()
	for _, c := range s.Columns {
		if other.Find(c.Field) < 0 {
			continue
		}
		for _, role := range Roles {
			if role == c.Role {
				*settings.Column(role) = *new(s.Settings()).Column(role)
			} else if *settings.Column(role) == c.Field {
				*settings.Column(role) = None
			}
		}
	}
	return Restore(s.Key, s.Key, content, settings)
}
