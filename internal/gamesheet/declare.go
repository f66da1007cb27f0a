// Package gamesheet lets a game in Go keep its components in sheets that a designer can
// replace. The game declares each [Sheet], adds its options to its own, and reads a
// [Table] when its rules are fixed. Other code gets any game's sheets from [Of].
package gamesheet

import (
	"fmt"
	"slices"
	"sync"

	"lusory.example/game"
	"lusory.example/internal/sheet"
)

const (
	// MaxBytes is the limit of a sheet's content.
	MaxBytes = 256 << 10

	longestName = 40
	longestText = 400
	maxNumber   = 1000 // each column has its own, narrower limits
)

// A Sheet declares one sheet of a game. Its first column is always Name.
type Sheet struct {
	Name string // "senate"
	Help string // one line
	CSV  string // the built-in rows. A change that alters play needs a new revision of the game

	Columns []Column // after Name
	MaxRows int

	// Unnamed lets names be empty or repeated. [Row.Key] still tells the rows apart.
	Unnamed bool
	// NameTaken is set if the game has another option of this name. The option that takes
	// the file is then NAME_sheet, and a file that is given for NAME goes to it.
	NameTaken bool
	// Adjust lets other options change cells, before those that name a cell do. It may be nil.
	Adjust func(game.Config, *Table) error

	once    sync.Once
	builtIn *sheet.Sheet
}

// A Column holds whole numbers if it has a Max, one of some words if it has Choices, and
// otherwise any text. A cell may be empty where "" is a choice.
type Column struct {
	Heading  string   `json:"heading"`
	Help     string   `json:"help"`
	Min      int      `json:"min"`
	Max      int      `json:"max"`
	Empty    int      `json:"empty,omitempty"` // the number that an empty cell stands for
	Choices  []string `json:"choices,omitempty"`
	Optional bool     `json:"optional,omitempty"` // a file may lack it
}

// Copies declares the column that says how many of a row there are.
func Copies(most int) Column {
	return Column{Heading: "Copies", Help: "How many there are.", Max: most, Empty: 1, Optional: true}
}

func (c *Column) isNumber() bool { return c.Max > c.Min }

func (d *Sheet) optionName() string {
	if d.NameTaken {
		return d.Name + "_" + sheet.OptionFormat
	}
	return d.Name
}

// Options returns two options for each sheet: the sheet itself, and the family of its numbers.
func Options(sheets ...*Sheet) []game.Option {
	var options []game.Option
	for _, d := range sheets {
		help := d.Help
		if d.NameTaken {
			help += fmt.Sprintf(" A file may also be given as %s=FILE.", d.Name)
		}
		numbers := game.Option{
			Name: d.Name, Help: "One number of that sheet, named as ROW.COLUMN. Each column has limits of its own.", Kind: game.Number, Min: -maxNumber, Max: maxNumber,
			Entries: func(c game.Config) ([]game.Entry, error) {
				t, err := d.chosen(c)
				if err != nil {
					return nil, err
				}
				return t.Sheet.Entries(), nil
			},
		}
		options = append(options, game.Option{
			Name: d.optionName(), Help: help, Kind: game.Document, Format: sheet.OptionFormat, Max: MaxBytes,
			Default: sheet.Original, Older: sheet.Original, Library: map[string]string{sheet.Original: sheet.Original},
		}, numbers)
	}
	return options
}

// Read returns the sheet that a config chooses, with every cell checked against its column.
func (d *Sheet) Read(c game.Config) (*Table, error) {
	t, err := d.chosen(c)
	if err != nil {
		return nil, err
	}
	if t.Sheet, err = t.Sheet.WithNumbers(c); err != nil {
		return nil, err
	}
	return t, t.check(c)
}

// ReadAll is [Sheet.Read] for each of some sheets.
func ReadAll(c game.Config, sheets ...*Sheet) ([]*Table, error) {
	tables := make([]*Table, len(sheets))
	for i, d := range sheets {
		var err error
		if tables[i], err = d.Read(c); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

// BuiltIn returns the game's own rows, whatever the options. It is for tables that a
// package keeps, and panics if they are wrong.
func (d *Sheet) BuiltIn() *Table {
	t, err := d.table(d.original(), false)
	if err == nil {
		err = t.check(game.Config{})
	}
	if err != nil {
		panic(err)
	}
	return t
}

// IsBuiltIn reports whether a table has the game's own rows, wherever they came from.
func (d *Sheet) IsBuiltIn(t *Table) bool {
	return slices.EqualFunc(t.Sheet.Rows, d.BuiltIn().Sheet.Rows, func(a, b sheet.Row) bool { return slices.Equal(a.Cells[:len(b.Cells)], b.Cells) })
}

func (d *Sheet) original() *sheet.Sheet {
	d.once.Do(func() {
		var err error
		if d.builtIn, err = sheet.Restore(d.Name, d.Name+".csv", d.CSV, sheet.Settings{}); err != nil {
			panic(fmt.Sprintf("the built-in sheet %s: %v", d.Name, err))
		}
	})
	return d.builtIn
}

// chosen returns the table before any option has set one of its numbers by name.
func (d *Sheet) chosen(c game.Config) (*Table, error) {
	s, content := d.original(), c.Text(d.optionName())
	if content != sheet.Original {
		var err error
		if s, err = sheet.Restore(d.Name, d.Name+".csv", content, sheet.Settings{}); err != nil {
			return nil, fmt.Errorf("%s: %w", d.Name, err)
		}
	}
	t, err := d.table(s, content != sheet.Original)
	if err == nil && d.Adjust != nil {
		err = d.Adjust(c, t)
	}
	return t, err
}

// table puts a sheet's columns in the declared order, with the designer's own after them.
func (d *Sheet) table(given *sheet.Sheet, own bool) (*Table, error) {
	if len(given.Rows) > d.MaxRows {
		return nil, fmt.Errorf("%s: %d rows is over the limit of %d", d.Name, len(given.Rows), d.MaxRows)
	}
	columns := append([]Column{{Heading: "Name", Help: "What people and records call it.", Optional: d.Unnamed}}, d.Columns...)
	sources, err := d.findColumns(given, columns)
	if err != nil {
		return nil, err
	}
	s := &sheet.Sheet{Name: d.Name, Key: d.Name, File: d.Name + ".csv"}
	for _, c := range columns {
		field := sheet.FieldName(c.Heading)
		s.Columns = append(s.Columns, sheet.Column{Heading: c.Heading, Field: field, Numbers: c.isNumber(), Role: roles[field]})
	}
	for i, c := range given.Columns {
		if !slices.Contains(sources, i) {
			s.Columns, sources = append(s.Columns, sheet.Column{Heading: c.Heading, Field: c.Field}), append(sources, i)
		}
	}
	t := &Table{Sheet: s, Columns: columns, Option: d.optionName(), Own: own, unnamed: d.Unnamed}
	for _, row := range given.Rows {
		cells := make([]string, len(sources))
		for i, source := range sources {
			if source >= 0 {
				cells[i] = row.Cells[source]
			}
			if i < len(columns) && cells[i] == "" && columns[i].Empty != 0 {
				cells[i] = fmt.Sprint(columns[i].Empty)
			}
		}
		row.Cells, row.Name, row.Copies = cells, sheet.Label(cells[0], 2*longestName), 1
		if i := s.Index(sheet.Copies); i >= 0 {
			if n, ok := sheet.ParseCopies(cells[i]); ok {
				row.Copies, cells[i] = n, fmt.Sprint(n)
			}
		}
		s.Rows = append(s.Rows, row)
	}
	for i, key := range s.RowKeys() {
		t.Rows = append(t.Rows, Row{Key: key, table: t, index: i})
	}
	return t, nil
}

var roles = map[string]sheet.Role{"name": sheet.Name, "copies": sheet.Copies, "text": sheet.Text}

func isHeading(given sheet.Column, declared Column) bool {
	return spelling(sheet.FieldName(given.Heading)) == spelling(sheet.FieldName(declared.Heading))
}

// findColumns returns where a sheet has each of some columns, or -1 for an optional one that it lacks.
func (d *Sheet) findColumns(given *sheet.Sheet, columns []Column) ([]int, error) {
	sources := make([]int, len(columns))
	for i, c := range columns {
		sources[i] = slices.IndexFunc(given.Columns, func(other sheet.Column) bool { return isHeading(other, c) })
	}
	var others []string
	for i, c := range given.Columns {
		if slices.Contains(sources, i) {
			continue
		}
		// "Qty" and "Card Name" will do, but not a column that was picked for its cells.
		role := slices.IndexFunc(columns, func(declared Column) bool { return c.Role != "" && roles[sheet.FieldName(declared.Heading)] == c.Role })
		twin := slices.IndexFunc(columns, func(declared Column) bool { return isHeading(c, declared) })
		switch {
		case twin >= 0:
			return nil, fmt.Errorf("%s: two columns are called %s: rename or remove one", d.Name, columns[twin].Heading)
		case role >= 0 && sources[role] < 0 && c.HasUsualHeading():
			sources[role] = i
		default:
			others = append(others, c.Heading)
		}
	}
	for i, c := range columns {
		switch near := game.Nearest(c.Heading, others); {
		case sources[i] >= 0:
		case len(near) > 0:
			return nil, fmt.Errorf("%s: there is no column %s: if %.40q is meant for it, rename that", d.Name, c.Heading, near[0])
		case !c.Optional:
			return nil, fmt.Errorf("%s: there is no column %s. The columns are %s", d.Name, c.Heading, headings(columns))
		}
	}
	return sources, nil
}
