package sheet_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"lusory.example/internal/sheet"
)

func gridIn(t rapid.TB, file []byte) *sheet.Grid {
	book, err := sheet.Read("goods.csv", file, sheet.Options{Grids: true})
	if err != nil {
		t.Fatal(err)
	}
	return book.Sheets[0].Grid
}

func rewritten(t rapid.TB, file []byte, headings []string, rows [][]string) []byte {
	written, notes, err := gridIn(t, file).Rewrite(file, headings, rows)
	if err != nil || len(notes) > 0 {
		t.Fatal(err, notes)
	}
	return written
}

func TestAnEditedCellChangesOneLineOfItsFile(t *testing.T) {
	const file = "\ufeffMy goods;;\r\nName;Cost;Text\r\n\"Salt\";1;\"Two\r\nlines\"\r\n\r\n# spices;;\r\nSaffron;3;Rare, and é\r\nTotal;4;\r\n"
	g := gridIn(t, []byte(file))
	rows := g.Cells()
	if got := fmt.Sprint(g.Headings, rows); got != "[Name Cost Text] [[Salt 1 Two\nlines] [# spices  ] [Saffron 3 Rare, and é] [Total 4 ]]" {
		t.Fatalf("the grid is %s", got)
	}
	rows[2] = []string{"Saffron", "-4", "=1+1"}
	want := strings.Replace(file, "3;Rare, and é", "-4;'=1+1", 1)
	if got := string(rewritten(t, []byte(file), g.Headings, rows)); got != want {
		t.Errorf("the file is\n%q, want\n%q", got, want)
	}
}

func workbookWith(t rapid.TB, rows [][]any, change func(*excelize.File) error) []byte {
	book := excelize.NewFile()
	for i, row := range rows {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("B", i+2), &row); err != nil {
			t.Fatal(err)
		}
	}
	if change != nil {
		if err := change(book); err != nil {
			t.Fatal(err)
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAnEditedWorkbookKeepsItsFormulasAndWorksThemOutAgain(t *testing.T) {
	file := workbookWith(t, [][]any{{"Name", "Cost", "Points", "Text"}, {"Salt", 1}, {"Silk", 2}, {"Saffron", 3}}, func(book *excelize.File) error {
		_, _ = book.NewSheet("Notes")
		_ = book.SetCellStr("Notes", "A1", "keep me")
		_ = book.SetCellFormula("Sheet1", "E5", `"Pay "&C5`)
		return book.SetCellFormula("Sheet1", "D3", "C3*2", excelize.FormulaOpts{Type: new(excelize.STCellFormulaTypeShared), Ref: new("D3:D5")})
	})
	g := gridIn(t, file)
	file = rewritten(t, file, g.Headings, [][]string{{"Silk", "2", "", ""}, {"Tea", "7", "1", "New"}, {"Saffron", "4", "", ""}})
	if got := fmt.Sprint(gridIn(t, file).Cells()); got != "[[Silk 2 4 ] [Tea 7 1 New] [Saffron 4 8 Pay 4]]" {
		t.Errorf("the grid is %s", got)
	}
	book, _ := excelize.OpenReader(bytes.NewReader(file))
	formula, _ := book.GetCellFormula("Sheet1", "D5")
	if note, _ := book.GetCellValue("Notes", "A1"); note != "keep me" || formula != "C5*2" {
		t.Errorf("the other tab has %q, and Saffron's points are %q", note, formula)
	}
}

func TestAnEditWorksOutTheFormulasOfOtherTabs(t *testing.T) {
	file := workbookWith(t, [][]any{{"Name", "Cost"}, {"Salt", 1}, {"Silk", 2}}, func(book *excelize.File) error {
		_, _ = book.NewSheet("Stats")
		_ = book.SetSheetProps("Stats", &excelize.SheetPropsOptions{CodeName: new("Mine")})
		return book.SetCellFormula("Stats", "A1", "SUM(Sheet1!C:C)")
	})
	book, _ := excelize.OpenReader(bytes.NewReader(rewritten(t, file, []string{"Name", "Cost"}, [][]string{{"Salt", "5"}, {"Silk", "2"}})))
	sum, _ := book.GetCellValue("Stats", "A1")
	edited, _ := book.GetSheetProps("Sheet1")
	other, _ := book.GetSheetProps("Stats")
	if sum != "7" || *edited.CodeName != "" || *other.CodeName != "Mine" {
		t.Errorf("the sum is %q, and the tabs' code names are %q and %q", sum, *edited.CodeName, *other.CodeName)
	}
}

func TestAFormulaThatIsNotWorkedOutGetsANote(t *testing.T) {
	for formula, want := range map[string]string{
		"NOSUCH(C3)":            "The formula in Sheet1!D3 could not be worked out",
		"SUM($F$1:$XFC$999999)": "their ranges too large",
	} {
		file := workbookWith(t, [][]any{{"Name", "Cost", "Points"}, {"Salt", 1}}, func(book *excelize.File) error {
			return book.SetCellFormula("Sheet1", "D3", formula)
		})
		g := gridIn(t, file)
		written, notes, err := g.Rewrite(file, g.Headings, [][]string{{"Salt", "2", ""}})
		if err != nil || len(notes) != 1 || !strings.Contains(notes[0], want) || gridIn(t, written).Rows[0].Cells[1] != "2" {
			t.Errorf("%s: the notes are %q (%v), want %q", formula, notes, err, want)
		}
	}
}

func TestAnEditDoesNotRollARandomFormulaAgain(t *testing.T) {
	file := workbookWith(t, [][]any{{"Name", "Cost", "Luck", "Third"}, {"Salt", 1}, {"Silk", 2}}, func(book *excelize.File) error {
		_ = book.SetCellFormula("Sheet1", "E4", "C4/3")
		return book.SetCellFormula("Sheet1", "D4", "RAND()")
	})
	headings := gridIn(t, file).Headings
	file = rewritten(t, file, headings, [][]string{{"Salt", "4", "", ""}, {"Silk", "2", "", ""}}) // gives the formulas their first values
	g := gridIn(t, file)
	luck, third := g.Rows[1].Cells[2], g.Rows[1].Cells[3]
	written, notes, err := g.Rewrite(file, headings, [][]string{{"Silk", "9", luck, third}})
	if err != nil || len(notes) != 1 || !strings.Contains(notes[0], "Sheet1!D3") {
		t.Fatalf("the notes are %q (%v)", notes, err)
	}
	if got, want := fmt.Sprint(gridIn(t, written).Cells()), "[[Silk 9 "+luck+" 3]]"; luck == "" || got != want {
		t.Errorf("the grid is %s, want %s", got, want)
	}
}

func TestAnEditLeavesTheOtherRowsOfAnAwkwardFileAlone(t *testing.T) {
	rows := [][]any{{"Name", "Text"}, {"Salt", "Shared"}, {"Silk"}, {"Tea"}}
	for name, file := range map[string][]byte{
		"a merged cell": workbookWith(t, rows, func(book *excelize.File) error { return book.MergeCell("Sheet1", "C3", "C5") }),
		"a long tab": workbookWith(t, rows, func(book *excelize.File) error {
			err := book.MergeCell("Sheet1", "C3", "C5")
			book.WorkBook.Sheets.Sheet[0].Name = strings.Repeat("Cards ", 7)
			return err
		}),
	} {
		g := gridIn(t, file)
		cells := g.Cells()
		cells[1] = []string{"Silk", "Its own"}
		if got := fmt.Sprint(gridIn(t, rewritten(t, file, g.Headings, cells)).Cells()); got != "[[Salt Shared] [Silk Its own] [Tea Shared]]" {
			t.Errorf("with %s the grid is %s", name, got)
		}
	}
	file := []byte("Name,Cost\n\xcc\xe5\xf7,1\n")
	g := gridIn(t, file)
	if got := rewritten(t, file, g.Headings, [][]string{{g.Rows[0].Cells[0], "2"}}); string(got) != "Name,Cost\n\xcc\xe5\xf7,2\n" {
		t.Errorf("a file in Windows-1251 becomes %q", got)
	}
}

func TestAnyEditOfAGridReadsBack(t *testing.T) {
	cell := rapid.SampledFrom([]string{"", "1", "-2", "007", "Salt", "a, b", "c; d", `say "so"`, "two\nlines", "=A1", "'=A1", "é", "Total", "# note", "a|b"})
	files := [][]byte{
		[]byte("Name,Cost,Text\nSalt,1,x\n\nSilk,2,\"y\nz\"\nTea,3,\n"),
		[]byte("sep=;\nTitle\nName;;Cost;Text\nSalt;;1;caf\xe9\nSilk;;2;y\nTea;;3;"),
		[]byte("Name\tCost\tText\r\nSalt\t1\tx\r\nSilk\t2\ty\r\nTea\t3\t\r\n"),
		workbookWith(t, [][]any{{"Name", "Cost", "Text"}, {"Salt", 1, "x"}, {}, {"Silk", 2, "y"}, {"Tea", 3}}, nil),
	}
	rapid.Check(t, func(t *rapid.T) {
		file := files[rapid.IntRange(0, len(files)-1).Draw(t, "file")]
		g := gridIn(t, file)
		table := append([][]string{slices.Clone(g.Headings)}, g.Cells()...)
		for step := range rapid.IntRange(1, 5).Draw(t, "edits") {
			row, column := rapid.IntRange(1, len(table)).Draw(t, "row"), rapid.IntRange(1, len(table[0])).Draw(t, "column")
			switch kind := rapid.IntRange(0, 4).Draw(t, "kind"); {
			case kind == 0:
				table = slices.Insert(table, row, append([]string{fmt.Sprint("New ", step)}, make([]string, len(table[0])-1)...))
			case kind == 1 && row < len(table) && len(table) > 2:
				table = slices.Delete(table, row, row+1)
			case kind == 2:
				for i := range table {
					table[i] = slices.Insert(table[i], column, "")
				}
				table[0][column] = fmt.Sprint("Column ", step)
			case kind == 3 && column < len(table[0]) && table[0][column] != "Text":
				for i := range table {
					table[i] = slices.Delete(table[i], column, column+1)
				}
			case row < len(table) && column < len(table[0]):
				table[row][column] = cell.Draw(t, "cell")
			}
		}
		back := gridIn(t, rewritten(t, file, table[0], table[1:]))
		if got, want := fmt.Sprintf("%q", append([][]string{back.Headings}, back.Cells()...)), fmt.Sprintf("%q", table); got != want {
			t.Fatalf("the grid is\n%s, want\n%s", got, want)
		}
	})
}
