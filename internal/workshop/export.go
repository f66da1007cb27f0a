package workshop

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"lusory.example/internal/deck"
	"lusory.example/internal/english"
)

// CSV writes a deck as a sheet that [Read] turns back into the same deck. It has a
// byte order mark, by which Excel knows UTF-8, and no cell can run as a formula.
func CSV(d *deck.Deck) ([]byte, error) {
	sheet := bytes.NewBufferString("\ufeff")
	writeRow(sheet, "Name", "Type", "Copies", "Text", "Flavour", "Card picture", "Lasting", "Effects",
		"Deck name", "Deck credit", "Deck goal", "Deck counter")
	about := []string{d.Name, d.Credit, d.Goal, d.Counter}
	for _, card := range faces(d) {
		effects, err := effectsCell(card)
		if err != nil {
			return nil, err
		}
		writeRow(sheet, append([]string{
			card.Name, card.TypeLine(), strconv.Itoa(card.Copies), card.Text, card.Flavour, card.Picture,
			strings.Join(card.Lasting, "\n"), effects,
		}, about...)...)
		clear(about)
	}
	return sheet.Bytes(), nil
}

// faces returns the deck's cards, and then its titles as cards of one copy.
func faces(d *deck.Deck) []deck.Card {
	cards := append([]deck.Card{}, d.Cards...)
	for _, title := range d.Titles {
		title.Type, title.Kinds, title.Copies = deck.Title, nil, 1
		cards = append(cards, title)
	}
	return cards
}

func effectsCell(card deck.Card) (string, error) {
	switch {
	case len(card.Effects) > 0:
		text, err := yaml.Marshal(card.Effects)
		return strings.TrimSpace(string(text)), err
	case card.Plain:
		return noEffects, nil
	}
	return "", nil
}

// writeRow quotes every cell, so that none comes apart where the separator is
// taken to be another. The standard library's writer cannot be told to.
func writeRow(sheet *bytes.Buffer, cells ...string) {
	for i, cell := range cells {
		if i > 0 {
			sheet.WriteByte(',')
		}
		sheet.WriteString(`"` + strings.ReplaceAll(english.Cell(cell), `"`, `""`) + `"`)
	}
	sheet.WriteString("\r\n")
}
