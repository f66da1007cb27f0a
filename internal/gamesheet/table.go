package gamesheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/sheet"
)

// A Table is a game's sheet as the options have left it.
type Table struct {
	Sheet   *sheet.Sheet
	Columns []Column // the first of the sheet's; any others are the designer's own
	Rows    []Row
	Option  string // the key of the option that takes the file
	Own     bool   // it is not the built-in sheet

	unnamed bool
}

// A Row is one row of a table. Its methods take a column's heading, and panic on one that
// was not declared.
type Row struct {
	// Key is the row's name as options and moves spell it: unique, and without commas.
	Key string

	table *Table
	index int
}

// A Mistake is a bad cell or row.
type Mistake struct {
	Sheet  string
	Row    int    // as a spreadsheet numbers it
	Name   string // the row's
	Column string // its heading; empty for the whole row
	Cause  string
}

func (m *Mistake) Error() string {
	place := fmt.Sprintf("%s, row %d", m.Sheet, m.Row)
	if m.Name != "" {
		place += " (" + m.Name + ")"
	}
	if m.Column != "" {
		place += ", " + m.Column
	}
	return place + ": " + m.Cause
}

// Errorf returns a [*Mistake] in one of the row's cells, or in the whole row for the column "".
func (r Row) Errorf(column, format string, args ...any) error {
	row := r.row()
	return &Mistake{r.table.Sheet.Key, row.Number, row.Name, column, fmt.Sprintf(format, args...)}
}

func (r Row) row() *sheet.Row { return &r.table.Sheet.Rows[r.index] }

func (t *Table) column(heading string) int {
	i := slices.IndexFunc(t.Columns, func(c Column) bool { return c.Heading == heading })
	if i < 0 {
		panic("gamesheet: " + t.Sheet.Key + " declares no column " + heading)
	}
	return i
}

// Name returns the row's name on one line, as it is written.
func (r Row) Name() string { return r.row().Name }

// Text returns a cell. One of some choices is spelt as it is declared.
func (r Row) Text(column string) string { return r.row().Cells[r.table.column(column)] }

// Int returns a cell's number.
func (r Row) Int(column string) int {
	n, _ := sheet.Number(r.Text(column))
	return n
}

// Choice returns the index of a cell's word among its column's choices, or -1 if a table
// that is being adjusted has none of them there.
func (r Row) Choice(column string) int {
	choices := r.table.Columns[r.table.column(column)].Choices
	if i := slices.Index(choices, r.Text(column)); i >= 0 {
		return i
	}
	word := spelling(r.Text(column))
	return slices.IndexFunc(choices, func(choice string) bool { return spelling(choice) == word })
}

// spelling makes "Re-roll +1" and "reroll+1" the same, and "gray" and "grey".
func spelling(word string) string { return respell.Replace(strings.ToLower(word)) }

var respell = strings.NewReplacer(" ", "", "\u00a0", "", "-", "", "−", "", "–", "", "_", "", "'", "", "’", "", "color", "colour", "gray", "grey")

// Unread returns the headings of the designer's own columns, which the game does not read.
func (t *Table) Unread() (headings []string) {
	for _, c := range t.Sheet.Columns[len(t.Columns):] {
		headings = append(headings, c.Heading)
	}
	return headings
}

// Set changes a cell. It is for [Sheet.Adjust].
func (r Row) Set(column string, value any) {
	r.row().Cells[r.table.column(column)] = fmt.Sprint(value)
	if column == "Copies" {
		r.row().Copies = r.Int(column)
	}
}

func (t *Table) check(c game.Config) error {
	seen := map[string]Row{}
	for _, row := range t.Rows {
		name := spelling(row.Name())
		switch other, repeated := seen[name]; {
		case utf8.RuneCountInString(row.Name()) > longestName:
			return row.Errorf("Name", "it is over the limit of %d letters", longestName)
		case t.unnamed:
		case name == "":
			return row.Errorf("Name", "it is empty: give each row a name")
		case repeated:
			return row.Errorf("Name", "row %d has that name too: change one, or raise its Copies", other.row().Number)
		}
		seen[name] = row
		for _, column := range t.Columns[1:] {
			if err := row.checkCell(c, &column); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r Row) checkCell(c game.Config, column *Column) error {
	cell := r.Text(column.Heading)
	switch {
	case column.isNumber():
		n, ok := sheet.Number(cell)
		if (ok || cell == "") && column.Min <= n && n <= column.Max {
			if ok {
				r.Set(column.Heading, n)
			}
			return nil
		}
		entry := r.Key + "." + sheet.FieldName(column.Heading)
		if _, given := c.Entry(r.table.Sheet.Key, entry); given {
			return fmt.Errorf("%s.%s=%d: must be %d to %d", r.table.Sheet.Key, entry, n, column.Min, column.Max)
		}
		return r.Errorf(column.Heading, "%s: must be a whole number from %d to %d", quoted(cell), column.Min, column.Max)
	case len(column.Choices) > 0:
		if i := r.Choice(column.Heading); i >= 0 {
			r.Set(column.Heading, column.Choices[i])
			return nil
		}
		words := slices.DeleteFunc(slices.Clone(column.Choices), func(choice string) bool { return choice == "" })
		if near := game.Nearest(cell, words); len(near) > 0 && cell != "" {
			return r.Errorf(column.Heading, "%s is unknown: did you mean %s?", quoted(cell), strings.Join(near, " or "))
		}
		return r.Errorf(column.Heading, "%s: must be one of %s", quoted(cell), strings.Join(words, ", "))
	case utf8.RuneCountInString(cell) > longestText:
		return r.Errorf(column.Heading, "it is over the limit of %d letters", longestText)
	}
	return nil
}

func quoted(cell string) string {
	if cell == "" {
		return "it is empty"
	}
	return strconv.Quote(sheet.Label(cell, longestName))
}

func headings(columns []Column) string {
	var list []string
	for _, c := range columns {
		list = append(list, c.Heading)
	}
	return english.List(list)
}
