package prototype_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"lusory.example/internal/cards"
	"lusory.example/internal/prototype"
	"lusory.example/internal/sheet"
)

func TestAPrintoutHasBoardsAndNoPawns(t *testing.T) {
	const declared = "pieces: {people: pawn}\nzones: {land: {kind: map, spaces: towns, routes: routes}}\n"
	book, err := sheet.ReadFolder(fstest.MapFS{
		"towns.csv":   {Data: []byte("Name,X,Y\nAyr,1,1\nBath,2,3\n")},
		"routes.csv":  {Data: []byte("From,To,Length\nAyr,Bath,2\n")},
		"tickets.csv": {Data: []byte("From,To,Points\nAyr,Bath,5\n")},
		"people.csv":  {Data: []byte("Name,Copies\nPerson,10\n")},
	}, sheet.Options{})
	if err != nil {
		t.Fatal(err)
	}
	set, err := cards.New(cards.Source{Book: book, BuiltInFontsOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ declarations, only, want string }{
		{declared, "", "1 cards, 1 boards, 2 pages, 1 notes"},
		{declared, "routes", "0 cards, 1 boards, 1 pages, 0 notes"},
		{declared, "people", "10 cards, 0 boards, 2 pages, 0 notes"},
		{declared + "looks: {people: {size: round}}", "", "11 cards, 1 boards, 3 pages, 0 notes"},
		{"", "", "11 cards, 1 boards, 3 pages, 0 notes"},
	} {
		chosen := slices.DeleteFunc(set.Cards(), func(card cards.Card) bool { return c.only != "" && card.Sheet.Key != c.only })
		p := prototype.PrintoutOf(set, chosen, c.declarations)
		result, err := set.Print(&bytes.Buffer{}, p.Cards, cards.PrintOptions{Boards: p.Boards})
		if got := fmt.Sprintf("%d cards, %d boards, %d pages, %d notes", result.Cards, result.Boards, result.Pages, len(p.Notes)); err != nil || got != c.want {
			t.Errorf("%q, only %q: got %s (%v), want %s", c.declarations, c.only, got, err, c.want)
		}
	}
}
