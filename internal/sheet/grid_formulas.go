package sheet

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"
	"gonum.org/v1/gonum/floats/scalar"
)

// A workbook keeps each formula's last value beside it, and that value is what we read. The xlsx
// library has no call that sets it, so this file, and no other, reaches into the library's own
// structs. After an upgrade, the tests of formulas in grid_test.go show whether that still works.

// The limits of what an edit works out again. The library builds every range in memory, empty
// cells included.
const (
	maxFormulas      = 20_000
	maxRangeCells    = 1_000_000
	maxAllRangeCells = 20_000_000
)

// A formulaCell is the library's struct for a cell that has a formula.
type formulaCell struct{ fields reflect.Value }

func (c formulaCell) formula() reflect.Value { return c.fields.FieldByName("F").Elem() }

func (c formulaCell) text() string { return c.formula().FieldByName("Content").String() }

func (c formulaCell) isShared() bool {
	return c.formula().FieldByName("T").String() == excelize.STCellFormulaTypeShared
}

func (c formulaCell) setText(text string) {
	c.formula().SetZero()
	c.formula().FieldByName("Content").SetString(text)
}

// identity stays the same when rows and columns move.
func (c formulaCell) identity() any { return c.fields.FieldByName("F").Interface() }

// agrees reports whether the saved value, if there is one, is the one given.
func (c formulaCell) agrees(value string) bool {
	saved := c.fields.FieldByName("V").String()
	switch c.fields.FieldByName("T").String() {
	case "b":
		return value == saved || (value == "TRUE") == (saved == "1")
	case "e", "s", "inlineStr":
		return true // an error, or a text that is kept elsewhere
	}
	a, errA := strconv.ParseFloat(saved, 64)
	b, errB := strconv.ParseFloat(value, 64)
	return saved == "" || saved == value || errA == nil && errB == nil && scalar.EqualWithinAbsOrRel(a, b, 1e-9, 1e-9)
}

// setValue leaves a text a text, even one such as 007.
func (c formulaCell) setValue(value string) {
	kind := "str"
	if _, err := strconv.ParseFloat(value, 64); err == nil && c.fields.FieldByName("T").String() != "str" {
		kind = ""
	}
	c.fields.FieldByName("V").SetString(value)
	c.fields.FieldByName("T").SetString(kind)
}

// formulaCells returns a tab's formulas by their cells' names.
func formulaCells(book *excelize.File, tab string) map[string]formulaCell {
	// The library lists its loaded tabs without their names, so this one is marked for a moment.
	const mark = "lusory"
	props, err := book.GetSheetProps(tab)
	if err != nil || book.SetSheetProps(tab, &excelize.SheetPropsOptions{CodeName: new(mark)}) != nil {
		return nil // it is a chart
	}
	cells := map[string]formulaCell{}
	for _, loaded := range book.Sheet.Range {
		sheet := reflect.ValueOf(loaded).Elem()
		marked := sheet.FieldByName("SheetPr")
		if marked.IsNil() || marked.Elem().FieldByName("CodeName").String() != mark {
			continue
		}
		if marked.Elem().FieldByName("CodeName").SetString(""); props.CodeName != nil {
			marked.Elem().FieldByName("CodeName").SetString(*props.CodeName)
		}
		for _, row := range sheet.FieldByName("SheetData").FieldByName("Row").Seq2() {
			for _, cell := range row.FieldByName("C").Seq2() {
				if !cell.FieldByName("F").IsNil() {
					cells[cell.FieldByName("R").String()] = formulaCell{cell}
				}
			}
		}
	}
	return cells
}

// unshareFormulas writes out the formulas that were filled down, since removing the first would
// remove them all.
func unshareFormulas(book *excelize.File, tab string) (err error) {
	cells, texts := formulaCells(book, tab), map[string]string{}
	if len(cells) > maxFormulas {
		return fmt.Errorf("the tab has over %d formulas, which is the limit for editing here", maxFormulas)
	}
	for name, cell := range cells {
		if cell.isShared() && err == nil {
			texts[name], err = book.GetCellFormula(tab, name)
		}
	}
	for name, text := range texts {
		cells[name].setText(text)
	}
	return err
}

// allFormulas returns the formulas of each tab, and whether they are few enough to work out.
func allFormulas(book *excelize.File) (formulas map[string]map[string]formulaCell, ok bool) {
	formulas = map[string]map[string]formulaCell{}
	for _, tab := range book.GetSheetList() {
		formulas[tab] = formulaCells(book, tab)
	}
	return formulas, withinLimits(book, formulas)
}

// doubtfulFormulas returns, by identity, the formulas of an unedited workbook for which the library
// does not get the saved value: random ones, and functions in which it differs from the spreadsheet.
func doubtfulFormulas(book *excelize.File) map[any]bool {
	formulas, ok := allFormulas(book)
	if !ok {
		return nil
	}
	doubtful := map[any]bool{}
	for tab, cells := range formulas {
		for name, cell := range cells {
			if value, err := book.CalcCellValue(tab, name, excelize.Options{RawCellValue: true}); err == nil && !cell.agrees(value) {
				doubtful[cell.identity()] = true
			}
		}
	}
	return doubtful
}

// recalculate brings the formulas' values up to date, except for the doubtful ones. It returns a
// note if any keeps its old value.
func recalculate(book *excelize.File, doubtful map[any]bool) (notes []string) {
	const advice = ": open the workbook in a spreadsheet, and save it."
	formulas, ok := allFormulas(book)
	if !ok {
		return []string{"The formulas are too many, or their ranges too large, to be worked out here, so they keep their old values" + advice}
	}
	for _, tab := range book.GetSheetList() {
		for _, name := range slices.Sorted(maps.Keys(formulas[tab])) {
			cell := formulas[tab][name]
			if value, err := book.CalcCellValue(tab, name, excelize.Options{RawCellValue: true}); err == nil && !doubtful[cell.identity()] {
				cell.setValue(value)
			} else if notes == nil {
				notes = []string{"The formula in " + tab + "!" + name + " could not be worked out again, and keeps its old value" + advice}
			}
		}
	}
	return notes
}

// A range of whole columns, such as A:B, is left out: the library cuts it to the rows in use.
var cellRange = regexp.MustCompile(`(\$?[A-Z]{1,3}\$?\d+):(\$?[A-Z]{1,3}\$?\d+)`)

// withinLimits judges the workbook as a whole, since working one formula out also works out
// those that it refers to.
func withinLimits(book *excelize.File, formulas map[string]map[string]formulaCell) bool {
	count, all := 0, 0
	for tab, cells := range formulas {
		if count += len(cells); count > maxFormulas {
			return false
		}
		for name, cell := range cells {
			text := cell.text()
			if cell.isShared() {
				text, _ = book.GetCellFormula(tab, name) // working it out gives the error
			}
			for _, corners := range cellRange.FindAllStringSubmatch(text, -1) {
				size := cellsBetween(corners[1], corners[2])
				if all += size; size > maxRangeCells || all > maxAllRangeCells {
					return false
				}
			}
		}
	}
	return true
}

func cellsBetween(from, to string) int {
	left, top, _ := excelize.CellNameToCoordinates(from) // working it out gives the error
	right, bottom, _ := excelize.CellNameToCoordinates(to)
	return (max(left, right) - min(left, right) + 1) * (max(top, bottom) - min(top, bottom) + 1)
}
