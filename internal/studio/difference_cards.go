package studio

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/deck"
	"lusory.example/internal/english"
	"lusory.example/internal/sheet"
)

// namedRows are a sheet, or a deck's cards, in the form in which they are compared.
type namedRows struct {
	columns    []string
	names      []string
	rows       [][]string
	nameColumn string
}

func rowsOf(s *sheet.Sheet) namedRows {
	l := namedRows{names: s.RowKeys()}
	for _, c := range s.Columns {
		heading := c.Heading
		if heading != strings.ToUpper(heading) {
			heading = strings.ToLower(heading)
		}
		if l.columns = append(l.columns, heading); c.Role == sheet.Name {
			l.nameColumn = heading
		}
	}
	l.columns = sheet.NumberRepeats(l.columns, " ")
	for _, row := range s.Rows {
		l.rows = append(l.rows, row.Cells)
	}
	return l
}

func (n *notebook) compareBooks(before, after *sheet.Book) {
	for _, s := range after.Sheets {
		if n.file = s.File; before.Sheet(s.Key) == nil {
			n.add("New sheet: %s, with %s", s.Key, english.Count(len(s.Rows), "row"))
		} else {
			n.compareRows(s.Key, rowsOf(before.Sheet(s.Key)), rowsOf(s))
		}
	}
	for _, s := range before.Sheets {
		if n.file = s.File; after.Sheet(s.Key) == nil {
			n.add("The sheet %s was removed", s.Key)
		}
	}
}

func (l namedRows) column(i int) (cells []string) {
	for _, row := range l.rows {
		cells = append(cells, row[i])
	}
	return cells
}

// matchColumns returns where each new column was, or -1.
func (n *notebook) matchColumns(of string, before, after namedRows) []int {
	was := make([]int, len(after.columns))
	for i, name := range after.columns {
		was[i] = slices.Index(before.columns, name)
	}
	for old, name := range before.columns {
		switch {
		case slices.Contains(was, old):
		case old < len(was) && was[old] < 0 && slices.Equal(before.column(old), after.column(old)):
			was[old] = old
			n.add("The column %s of %s is now called %s", name, of, after.columns[old])
		default:
			n.add("The column %s of %s was removed", name, of)
		}
	}
	for i, name := range after.columns {
		if was[i] < 0 {
			n.add("New column in %s: %s", of, name)
		}
	}
	return was
}

// compareRows matches rows by name. Of the rest, two that are mostly alike are one that was renamed.
func (n *notebook) compareRows(of string, before, after namedRows) {
	const mostPairs = 100_000
	first, columnWas := len(n.notes), n.matchColumns(of, before, after)
	changes := func(old, row int) (list []string) {
		for i, was := range columnWas {
			from, to := "", after.rows[row][i]
			if was >= 0 {
				from = before.rows[old][was]
			}
			if from != to && after.columns[i] != after.nameColumn {
				list = append(list, after.columns[i]+" "+arrow(from, to))
			}
		}
		return list
	}
	gone, added := map[string]int{}, []int{}
	for i, name := range before.names {
		gone[name] = i
	}
	for row, name := range after.names {
		old, kept := gone[name]
		if delete(gone, name); !kept {
			added = append(added, row)
		} else if list := changes(old, row); len(list) > 0 {
			n.add("%s: %s", name, strings.Join(list, ", "))
		}
	}
	left := slices.Sorted(maps.Values(gone))
	for _, row := range added {
		best, fewest := -1, len(after.columns)/3+1
		for i := 0; i < len(left) && len(left)*len(added) < mostPairs; i++ {
			if count := len(changes(left[i], row)); count < fewest && (count == 0 || left[i] == row) {
				best, fewest = i, count
			}
		}
		if best < 0 {
			n.add("New in %s: %s", of, after.names[row])
			continue
		}
		n.add("%s", strings.Join(append([]string{before.names[left[best]] + " is now called " + after.names[row]}, changes(left[best], row)...), ", "))
		left = slices.Delete(left, best, best+1)
	}
	for _, old := range left {
		n.add("%s was removed from %s", before.names[old], of)
	}
	if len(n.notes) == first && !slices.Equal(before.names, after.names) {
		n.add("The rows of %s were put in another order", of)
	}
}

func (n *notebook) compareDecks(beforeFiles, afterFiles folder) {
	before, _ := readDeck(beforeFiles.files[deckFile].Body) // both were checked when they were saved
	after, _ := readDeck(afterFiles.files[deckFile].Body)
	columns := []string{"type", "copies", "text", "flavour", "picture", "effects"}
	own := len(columns)
	for _, card := range slices.Concat(before.Cards, after.Cards) {
		for _, field := range card.Fields {
			if name := strings.ToLower(field.Name); len(columns) < sheet.MaxColumns && !slices.Contains(columns[own:], name) {
				columns = append(columns, name)
			}
		}
	}
	list := func(d *deck.Deck) namedRows {
		l := namedRows{columns: sheet.NumberRepeats(slices.Clone(columns), " ")}
		for _, card := range slices.Concat(d.Cards, d.Titles) {
			row := append([]string{card.TypeLine(), strconv.Itoa(card.Copies), card.Text, card.Flavour, card.Picture, card.Sentence()}, make([]string, len(columns)-own)...)
			for _, field := range card.Fields {
				if at := slices.Index(columns[own:], strings.ToLower(field.Name)); at >= 0 {
					row[own+at] = field.Value
				}
			}
			l.names, l.rows = append(l.names, cmp.Or(card.Name, "A card without a name")), append(l.rows, row)
		}
		l.names = sheet.NumberRepeats(l.names, " #")
		return l
	}
	first := len(n.notes)
	n.compareRows("the deck", list(before), list(after))
	for _, field := range [][3]string{
		{"name", before.Name, after.Name}, {"credit", before.Credit, after.Credit}, {"goal", before.Goal, after.Goal}, {"counter", before.Counter, after.Counter},
	} {
		if field[1] != field[2] {
			n.add("The deck's %s: %s", field[0], arrow(field[1], field[2]))
		}
	}
	if len(n.notes) == first {
		n.add("The deck was edited")
	}
}
