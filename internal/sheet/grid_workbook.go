package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"lusory.example/internal/escape"
)

// rewriteWorkbook changes only the cells that differ. The file has been read, so it is within the limits.
func (e *gridEdit) rewriteWorkbook(file []byte) (written []byte, notes []string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(cause)
		}
	}()
	book, names, err := openForEditing(file)
	if err != nil {
		return nil, nil, damaged(err)
	}
	defer book.Close()
	tab := book.GetSheetName(slices.Index(names, e.tab))
	if err := cmp.Or(unshareFormulas(book, tab), unmergeRows(book, tab, e.header.Number)); err != nil {
		return nil, nil, err
	}
	doubtful := doubtfulFormulas(book)
	top, numbers := e.header.Number, make([]int, len(e.Rows))
	for i, row := range e.Rows {
		numbers[i] = row.Number
	}
	if top == 0 && !slices.Equal(e.Headings, e.headings) {
		for i := range numbers {
			numbers[i]++
		}
		top, err = 1, book.InsertRows(tab, 1, 1)
	}
	columns, columnsErr := rearrange(e.columns, e.columnWas, -1,
		func(at, n int) error { return book.InsertCols(tab, letter(at), n) }, func(at int) error { return book.RemoveCol(tab, letter(at)) })
	rows, rowsErr := rearrange(numbers, e.rowWas, top,
		func(at, n int) error { return book.InsertRows(tab, at, n) }, func(at int) error { return book.RemoveRow(tab, at) })
	err = errors.Join(err, columnsErr, rowsErr)
	set := func(row int, before, after []string) {
		for i, cell := range after {
			if err == nil && cell != cellAt(before, i) {
				err = setCell(book, tab, letter(columns[i])+strconv.Itoa(row), cell)
			}
		}
	}
	if e.header.Number > 0 {
		set(top, e.moved(e.Headings), e.headings)
	} else if top > 0 {
		set(top, nil, e.headings)
	}
	for i, cells := range e.rows {
		if was := e.rowWas[i]; was >= 0 {
			set(rows[i], e.moved(e.Rows[was].Cells), cells)
		} else {
			set(rows[i], nil, cells)
		}
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the workbook cannot be edited here (%w): save it as CSV", err)
	}
	notes = recalculate(book, doubtful)
	for i, name := range names {
		book.WorkBook.Sheets.Sheet[i].Name = name
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		return nil, nil, err
	}
	return out.Bytes(), notes, nil
}

// openForEditing also returns the tabs' own names. Those that are too long for the library, as
// other programs write them, have short ones until they are put back.
func openForEditing(file []byte) (book *excelize.File, names []string, err error) {
	const longest = 31
	options := excelize.Options{UnzipSizeLimit: 2 * maxUnpackedBytes, UnzipXMLSizeLimit: 2 * maxUnpackedBytes}
	if book, err = excelize.OpenReader(bytes.NewReader(file), options); err != nil {
		return nil, nil, err
	}
	names = book.GetSheetList()
	for i, name := range names {
		if len(utf16.Encode([]rune(name))) > longest {
			book.WorkBook.Sheets.Sheet[i].Name = fmt.Sprint("lusory tab ", i)
		}
	}
	if slices.Equal(names, book.GetSheetList()) {
		return book, names, nil
	}
	renamed, err := book.WriteToBuffer()
	if err = errors.Join(err, book.Close()); err != nil {
		return nil, nil, err
	}
	book, err = excelize.OpenReader(renamed, options)
	return book, names, err
}

// unmergeRows gives each row its own copy of a cell that spans several, as reading does.
func unmergeRows(book *excelize.File, tab string, header int) error {
	merged, err := book.GetMergeCells(tab)
	for _, m := range merged {
		column, top, _ := excelize.SplitCellName(m.GetStartAxis()) // the library wrote these names
		_, bottom, _ := excelize.SplitCellName(m.GetEndAxis())
		if top <= header || top == bottom || bottom-top > MaxRows || err != nil {
			continue
		}
		err = book.UnmergeCell(tab, m.GetStartAxis(), m.GetEndAxis())
		for row := top + 1; row <= bottom && err == nil; row++ {
			err = setCell(book, tab, column+strconv.Itoa(row), m.GetCellValue())
		}
	}
	return err
}

// rearrange inserts and removes rows or columns, and returns where each of the new list then is.
// Places has where the old ones were, and before is the place before the first.
func rearrange(places, was []int, before int, insert func(at, n int) error, remove func(at int) error) (now []int, err error) {
	shift, next := 0, 0
	removeUpTo := func(end int) {
		for ; next < end && err == nil; next++ {
			err, shift = remove(places[next]+shift), shift-1
		}
	}
	for i := 0; i < len(was) && err == nil; {
		if was[i] >= 0 {
			removeUpTo(was[i])
			before, next, i = places[was[i]]+shift, was[i]+1, i+1
			now = append(now, before)
			continue
		}
		at := before + 1
		for ; i < len(was) && was[i] < 0; i++ {
			before++
			now = append(now, before)
		}
		err, shift = insert(at, before+1-at), shift+before+1-at
	}
	removeUpTo(len(places))
	return now, err
}

func setCell(book *excelize.File, tab, name, cell string) error {
	switch n, _ := strconv.Atoi(cell); {
	case cell == "":
		return book.SetCellValue(tab, name, nil)
	case isNumeral(cell):
		return book.SetCellValue(tab, name, n)
	case escape.Uncell(cell) != cell:
		cell = escape.Cell(cell)
	}
	return book.SetCellStr(tab, name, cell)
}
