package studio

import (
	"slices"

	"github.com/aymanbagabas/go-udiff"

	"lusory.example/internal/prototype/design"
	"lusory.example/internal/sheet"
)

// merge joins two edits of one folder: texts by line, and sheets by cell. A file in which both
// have changed the same place is listed as a clash, and mine wins there.
func merge(base, mine, theirs folder) (merged folder, clashes []string) {
	merged = theirs.clone()
	for _, name := range base.differences(mine) {
		var whole bool
		switch now := theirs.files[name].Hash; {
		case now == mine.files[name].Hash:
			continue
		case now == base.files[name].Hash:
			merged.take(name, mine)
			continue
		case !base.has(name) || !mine.has(name) || !theirs.has(name):
			merged.take(name, mine)
		case sheet.IsSheetFile(name):
			whole = mergeSheets(name, base, mine, merged)
		case isText(name) || name == deckFile:
			whole = mergeLines(name, base, mine, merged)
		default:
			merged.take(name, mine)
		}
		if !whole {
			clashes = append(clashes, name)
		}
	}
	return merged, clashes
}

func mergeLines(name string, base, mine, merged folder) bool {
	old := base.text(name)
	edits, ok := udiff.Merge(udiff.Lines(old, merged.text(name)), udiff.Lines(old, mine.text(name)))
	text, err := udiff.Apply(old, edits)
	switch {
	case !ok || err != nil:
	case name != deckFile:
		merged.putText(name, text)
		return true
	case merged.putDeck(text) == nil && merged.text(name) == text: // and so no key is there twice
		return true
	}
	merged.take(name, mine)
	return false
}

// mergeSheets writes my changes of a file's sheets into their file.
func mergeSheets(name string, base, mine, merged folder) bool {
	var grids [3][]Grid
	for i, files := range []folder{base, mine, merged} {
		for _, s := range readSheets(files).Sheets {
			if s.File == name {
				grids[i] = append(grids[i], gridOf(s))
			}
		}
	}
	sameKey := func(a, b Grid) bool { return a.Key == b.Key }
	whole, fits := true, len(grids[0]) > 0 && slices.EqualFunc(grids[0], grids[1], sameKey) && slices.EqualFunc(grids[0], grids[2], sameKey)
	for i := 0; fits && i < len(grids[0]); i++ {
		g, ok := mergeGrids(grids[0][i], grids[1][i], grids[2][i])
		whole, fits = whole && ok, merged.putGrid(g, &design.Problems{}) == nil
	}
	if !fits {
		merged.take(name, mine)
	}
	return whole && fits
}

func mergeGrids(base, mine, theirs Grid) (merged Grid, whole bool) {
	merged = Grid{Key: base.Key, Columns: mine.Columns}
	if slices.Equal(mine.Columns, base.Columns) {
		merged.Columns = theirs.Columns
	}
	// Columns may be added at the end. After any other change, cells cannot be matched.
	for _, g := range []Grid{base, mine, theirs} {
		if len(g.Columns) < len(base.Columns) || len(g.Columns) > len(merged.Columns) || !slices.Equal(g.Columns, merged.Columns[:len(g.Columns)]) {
			return mine, slices.Equal(theirs.Columns, base.Columns) && sameRows(theirs.Rows, base.Rows)
		}
	}
	for _, g := range []*Grid{&base, &mine, &theirs} {
		g.Columns = merged.Columns
		*g, _ = g.tidy() // it was read from a file
	}
	myRows, myNew := byOldRow(base.Rows, mine.Rows)
	theirRows, theirNew := byOldRow(base.Rows, theirs.Rows)
	whole = true
	for i := 0; i <= len(base.Rows); i++ {
		merged.Rows = append(merged.Rows, theirNew[i]...)
		for _, row := range myNew[i] {
			if !slices.ContainsFunc(theirNew[i], func(other []string) bool { return slices.Equal(row, other) }) {
				merged.Rows = append(merged.Rows, row)
			}
		}
		if i < len(base.Rows) {
			row, ok := mergeRow(base.Rows[i], myRows[i], theirRows[i])
			merged.Rows, whole = append(merged.Rows, row), whole && ok
		}
	}
	return merged, whole
}

// byOldRow returns what has become of each old row, which is nil if it is gone, and the new rows
// that stand before it.
func byOldRow(old, rows [][]string) (now [][]string, added map[int][][]string) {
	now, added = make([][]string, len(old)), map[int][][]string{}
	next := 0
	for i, was := range sheet.Align(old, rows) {
		if was < 0 {
			added[next] = append(added[next], rows[i])
		} else {
			now[was], next = rows[i], was+1
		}
	}
	return now, added
}

func mergeRow(base, mine, theirs []string) (row []string, whole bool) {
	switch {
	case slices.Equal(mine, base):
		return theirs, true
	case slices.Equal(theirs, base) || slices.Equal(theirs, mine):
		return mine, true
	case mine == nil || theirs == nil || mine[0] != base[0] || theirs[0] != base[0]:
		// With another first cell it may be another card, as after sorting.
		return mine, false
	}
	row, whole = slices.Clone(theirs), true
	for i, cell := range mine {
		if cell != base[i] {
			row[i], whole = cell, whole && (theirs[i] == base[i] || theirs[i] == cell)
		}
	}
	return row, whole
}
