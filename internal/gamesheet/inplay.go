package gamesheet

import (
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/sheet"
)

// A Holder is the rules of a game in Go that has sheets. If they also have the method
// Rulebook() string, that text takes the place of the game's own.
type Holder interface {
	Tables() []*Table
	// Printed returns the components as people should see them on paper.
	Printed() []Printed
}

// Printed is one kind of component, ready to print.
type Printed struct {
	Name string
	// Cells are a header and rows. Name, Copies, Text, Type and Colour mean what they do in
	// any sheet of cards, and a column of numbers becomes a badge.
	Cells        [][]string
	Size, Layout string // as in a card's look; empty for the usual
}

// Tables returns the sheets of a game in Go with their columns' declarations, and nil for any other.
func Tables(rules *game.Ruleset) []*Table {
	if holder, ok := rules.Rules.(Holder); ok {
		return holder.Tables()
	}
	return nil
}

// Of returns the sheets of a game in Go or a prototype, as its options have left them.
func Of(rules *game.Ruleset) []*sheet.Sheet {
	if prototype, ok := rules.Rules.(interface{ Sheets() []*sheet.Sheet }); ok {
		return prototype.Sheets()
	}
	var sheets []*sheet.Sheet
	for _, t := range Tables(rules) {
		sheets = append(sheets, t.Sheet)
	}
	return sheets
}

// Book returns what [Holder.Printed] gave as sheets of cards.
func Book(printed []Printed) (*sheet.Book, error) {
	book := &sheet.Book{}
	for _, p := range printed {
		if len(p.Cells) < 2 {
			continue
		}
		one, err := sheet.FromRows(p.Name, p.Cells, sheet.Settings{})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
		book.Sheets = append(book.Sheets, one.Sheets...)
	}
	return book, nil
}

// A Cell is one number of a sheet, as an option.
type Cell struct {
	Key      string // "senate.Dynasty.points"
	Row      string // "Dynasty"
	Value    int    // under the ruleset
	Min, Max int
}

// Cells lists a column of numbers, named as SHEET.COLUMN, of a game in Go or a prototype.
func Cells(rules *game.Ruleset, column string) ([]Cell, error) {
	var cells []Cell
	var columns []string
	for i := range rules.Game.Options {
		o := &rules.Game.Options[i]
		if o.Entries == nil {
			continue
		}
		entries, err := o.Entries(rules.Config)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			dot := strings.LastIndexByte(entry.Name, '.')
			if dot < 0 {
				continue
			}
			name := o.Name + entry.Name[dot:]
			if !slices.Contains(columns, name) {
				columns = append(columns, name)
			}
			if name != column {
				continue
			}
			cell := Cell{Key: o.Name + "." + entry.Name, Row: entry.Name[:dot], Value: entry.Default}
			if value, given := rules.Entry(o.Name, entry.Name); given {
				cell.Value = value
			}
			cell.Min, cell.Max = limits(rules, o, entry.Name[dot+1:])
			cells = append(cells, cell)
		}
	}
	if cells == nil {
		return nil, game.Unknown("column of numbers", column, columns)
	}
	return cells, nil
}

func limits(rules *game.Ruleset, family *game.Option, field string) (least, most int) {
	for _, t := range Tables(rules) {
		if i := t.Sheet.Find(field); t.Sheet.Key == family.Name && i >= 0 && i < len(t.Columns) {
			return t.Columns[i].Min, t.Columns[i].Max
		}
	}
	if field == "copies" {
		return 0, sheet.MaxCopies
	}
	return family.Min, family.Max
}
