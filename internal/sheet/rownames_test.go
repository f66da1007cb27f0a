package sheet_test

import (
	"testing"

	"lusory.example/internal/sheet"
)

func TestARowWithoutANameColumnGetsAName(t *testing.T) {
	for text, want := range map[string]string{
		"From,To,Points\nAyr,Bath,5\n":      "Ayr – Bath",
		"From,To,Vehicle\n1,8,Taxi\n":       "1 – 8",
		"Name,From,To\nCoast,Ayr,Bath\n":    "Coast",
		"Colour,Vehicle,Qty\nBlue,Tram,6\n": "Tram",
	} {
		book, err := sheet.Read("a.csv", []byte(text), sheet.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if s := book.Sheets[0]; s.RowName(s.Rows[0]) != want {
			t.Errorf("%q gives %q, want %q", text, s.RowName(s.Rows[0]), want)
		}
	}
}
