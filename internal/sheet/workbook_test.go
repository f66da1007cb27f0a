package sheet_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"lusory.example/internal/sheet"
)

func zipOf(t *testing.T, name string, content []byte) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.Create(name)
	if err == nil {
		_, err = part.Write(content)
	}
	if err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	for want, text := range map[string]string{
		"damaged: its cells break off after row 3": sample(t, "cut.xlsx"),
		"damaged: zip":      sample(t, "merged.xlsx")[:900],
		"the file is empty": "\n ,,\n",
		"save it as xlsx or CSV, with no password":  "\xd0\xcf\x11\xe0\xa1\xb1",
		"neither text nor an xlsx":                  "%PDF-1.4",
		"Git LFS":                                   "version https://git-lfs.github.com/spec/v1\n",
		"no xlsx workbook":                          zipOf(t, "content.xml", []byte("<x/>")),
		"unpacks to over the limit":                 zipOf(t, "xl/sharedStrings.xml", make([]byte, 33<<20)),
		"the workbook is over the limit of about":   zipOf(t, "xl/sharedStrings.xml", bytes.Repeat([]byte("<si/>"), 700_000)),
		"the text is over the limit":                strings.Repeat("a", 5<<20),
		"the sheet is over the limit of 20000 rows": "Name,Copies\n" + strings.Repeat("Cat,0\n", 20_001),
		"row 2 is over the limit of 200 columns":    "Name,Copies\n" + strings.Repeat("a,", 300),
		"row 2: 1E+09 copies is over the limit":     "Name,Copies\nCat,1E+09",
	} {
		if _, err := sheet.Read("", []byte(text), sheet.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// LibreOffice Calc wrote this workbook, from a flat ODS file.
func TestAWorkbookFromLibreOfficeIsReadAsItShows(t *testing.T) {
	check(t, read(t, "libreoffice.xlsx", sample(t, "libreoffice.xlsx"), sheet.Options{}),
		"goods_of_the_first_and_second_e(name type text chance copies) "+
			"4×Tea|Good|Gain two coins.\nThen rest.|25%|4 8×Silk|Good|Tea & Silk|50%|8 1×Épée|Arm||#DIV/0!|1",
		`"Odds" is hidden`, "Row 6 is hidden", "Row 7 is taken for a total", "Cell D5 shows the error", `Row 1 is above the header, and is taken for the title: "Harbour"`)
}

func FuzzRead(f *testing.F) {
	for _, name := range []string{"formats.xlsx", "headings.csv", "scripts.csv", "total-row.csv"} {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if book, err := sheet.Read("x.csv", []byte(text), sheet.Options{}); err == nil {
			for _, s := range book.Sheets {
				checkRoundTrip(t, s, sheet.Options{Flags: s.Settings()})
			}
		}
	})
}
