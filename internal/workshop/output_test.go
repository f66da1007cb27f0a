package workshop_test

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
	"testing"

	"lusory.example/games/dvorak"
	"lusory.example/internal/deck"
	"lusory.example/internal/workshop"
)

func decks(t *testing.T) map[string]*deck.Deck {
	option, err := dvorak.Game.Option("deck")
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]*deck.Deck{"formulas": {Format: deck.Format, Name: "=1+1", Goal: "@home", Cards: []deck.Card{
		{Name: "=SUM(A1)", Type: "Thing", Kinds: []string{"Wall (low)"}, Copies: 2, Text: "+1 to all;=2\n\"and\" more", Flavour: "-so it goes"},
		{Name: "'=quoted", Type: "Action", Copies: 0, Text: "'tis true", Plain: true},
		{Name: "Total", Type: "Action", Copies: 1, Effects: []deck.Effect{{Do: []string{"draw 2 cards"}}}},
	}}}
	for name, text := range option.Library {
		all[name] = read(t, "", text).Deck
	}
	return all
}

func TestAnExportImportsAsTheSameDeckAndRunsNoFormula(t *testing.T) {
	for name, d := range decks(t) {
		sheet, err := workshop.CSV(d)
		if err != nil {
			t.Fatal(err)
		}
		back := read(t, "other.csv", string(sheet))
		if back.YAML != string(d.YAML()) || len(back.Notes) > 0 {
			t.Errorf("%s comes back with the notes %q as\n%s", name, back.Notes, back.YAML)
		}
		rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(sheet, []byte("\ufeff")))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			for _, cell := range row {
				if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
					t.Errorf("%s has the cell %q", name, cell)
				}
			}
		}
	}
}

func TestCardsGoNineToAPageOfEitherSize(t *testing.T) {
	for paper, box := range map[string]string{"A4": "595.28 841.89", "letter": "612.00 792.00"} {
		file, warnings, err := workshop.PDF(decks(t)["roman-politics"], paper)
		if err != nil || len(warnings) > 0 {
			t.Fatal(err, warnings)
		}
		// 139 cards and 4 titles.
		if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(file, -1)); pages != 16 || !bytes.Contains(file, []byte(box)) {
			t.Errorf("on %s it has %d pages, or lacks the size %s", paper, pages, box)
		}
	}
}

func TestEveryWordStaysOnItsCard(t *testing.T) {
	const longestText = 2000
	for _, text := range []string{
		"Short.", strings.Repeat("A long and winding rule. ", 80), strings.Repeat("W", longestText), strings.Repeat("x\n", longestText/2),
	} {
		card := deck.Card{Name: strings.Repeat("Wide ", deck.MaxName/5), Type: "Thing", Text: text, Flavour: "So it goes."}
		var printed strings.Builder
		bottom := 0.0
		check, err := workshop.Check(&workshop.DeckDraft{Deck: deck.Deck{Name: "Mine", Cards: []deck.Card{card}}, Show: "cards.0"})
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range check.Face.Lines {
			if line.X < 4 || line.X+line.Width > 59 || line.Y-0.8*line.Size < bottom || line.Y > 85.5 {
				t.Fatalf("a line is off the card or over another: %+v", line)
			}
			bottom = line.Y
			printed.WriteString(line.Text)
		}
		squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
		if squeeze(printed.String()) != squeeze(card.Name+"Thing"+text+card.Flavour+"Mine") {
			t.Errorf("%.30q is printed as %q", text, &printed)
		}
	}
}

func TestAMissingGlyphAndTinyTypeAreWarnedOf(t *testing.T) {
	_, warnings, err := workshop.PDF(&deck.Deck{Cards: []deck.Card{
		{Name: "Dragon", Type: "Thing", Copies: 2, Text: "Ж é \U0010fffd"},
		{Name: "Essay", Type: "Thing", Copies: 1, Text: strings.Repeat("Many words. ", 160)},
	}}, "a4")
	if err != nil || len(warnings) != 2 || !strings.Contains(warnings[0], `Dragon: the fonts have no glyph for "\U0010fffd"`) || !strings.Contains(warnings[1], "Essay: its words fit only") {
		t.Errorf("got %q and %v", warnings, err)
	}
}

func BenchmarkPrint2000Cards(b *testing.B) {
	_, text := largeSheet()
	d := read(b, "", text).Deck
	for b.Loop() {
		if _, _, err := workshop.PDF(d, "a4"); err != nil {
			b.Fatal(err)
		}
	}
}
