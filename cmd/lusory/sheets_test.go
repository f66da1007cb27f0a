package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"lusory.example/internal/api"
	"lusory.example/internal/server/servertest"
)

// One workbook gives two of Alea's sheets a tab each, beside a tab that is no sheet.
func TestAWorkbookServesSeveralSheets(t *testing.T) {
	t.Parallel()
	folder, book := t.TempDir(), excelize.NewFile()
	for tab, rows := range map[string][][]any{
		"Sheet1":    {{"Ideas"}, {"More red"}},
		"Senate":    {{"Name", "Copies", "Points", "Per", "Colour"}, {"Red Baron", 7, 2.0, "province", "red"}},
		"Provinces": {{"Colour", "Value", "Copies"}, {"red", 9, 8}},
	} {
		_, _ = book.NewSheet(tab)
		for i, row := range rows {
			if err := book.SetSheetRow(tab, "A"+string(rune('1'+i)), &row); err != nil {
				t.Fatal(err)
			}
		}
	}
	study := "format: 1\ngame: alea\ngames: 20\nset: {senate: alea.xlsx, provinces: alea.xlsx, rounds: 1}\nsteps: [{do: worth, tags: [red-baron]}]\n"
	if book.SaveAs(filepath.Join(folder, "alea.xlsx")) != nil || os.WriteFile(filepath.Join(folder, "study.yaml"), []byte(study), 0o666) != nil {
		t.Fatal("the files cannot be written")
	}
	rulebook := string(output(t, folder, "lusory", "games", "alea", "--rulebook", "--set", "senate=alea.xlsx", "--set", "provinces=alea.xlsx"))
	if !strings.Contains(rulebook, "| Red Baron | 7 |") || !strings.Contains(rulebook, "| Provinces | 8 | Red: 9, 9,") {
		t.Errorf("the rulebook reads:\n%s", rulebook)
	}
	if report := string(output(t, folder, "lusory", "lab", "run", "study.yaml")); !strings.Contains(report, "Red Baron") {
		t.Errorf("the study says:\n%s", report)
	}
}

func TestATablesRulebookHasItsOwnSheets(t *testing.T) {
	t.Parallel()
	server := serve(t, "lusory", filepath.Join(t.TempDir(), "lusory.db")).Browser()
	table := servertest.Call[api.Created](server, "POST /api/tables", map[string]any{
		"game": "alea", "seats": []string{"me", "me"}, "options": map[string]any{"senate": "Name;Points;Per\n<b>Baron</b>;2;province\n"},
	})
	rulebook := servertest.Call[api.Rulebook](server, "GET /api/tables/"+table.ID+"/rulebook", nil).HTML
	if !strings.Contains(rulebook, "<td>&lt;b&gt;Baron&lt;/b&gt;</td>") || strings.Contains(rulebook, "Dynasty") {
		t.Errorf("the rulebook reads:\n%s", rulebook)
	}
}
