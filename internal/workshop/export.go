package workshop

import (
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"lusory.example/internal/deck"
	"lusory.example/internal/sheet"
)

// exportHeadings are the first columns of an export. The cards' own fields follow them.
var exportHeadings = []string{
	"Name", "Type", "Copies", "Text", "Flavour", "Card picture", "Lasting", "Effects", "Deck name", "Deck credit", "Deck goal", "Deck counter",
}

// CSV writes a deck as a sheet that [Read] turns back into the same deck. It has a
// byte order mark, by which Excel knows UTF-8, and no cell can run as a formula.
func CSV(d *deck.Deck) ([]byte, error) {
	all := faces(d)
	names := fieldNames(all)
	s := &sheet.Sheet{}
	for _, heading := range slices.Concat(exportHeadings, names) {
		s.Columns = append(s.Columns, sheet.Column{Heading: heading})
	}
	about := []string{d.Name, d.Credit, d.Goal, d.Counter}
	for _, card := range all {
		effects, err := effectsCell(card)
		if err != nil {
			return nil, err
		}
		s.Rows = append(s.Rows, sheet.Row{Cells: slices.Concat([]string{
			card.Name, card.TypeLine(), strconv.Itoa(card.Copies), card.Text, card.Flavour, card.Picture,
			strings.Join(card.Lasting, "\n"), effects,
		}, about, fieldValues(card, names))})
		clear(about)
	}
	return append([]byte("\ufeff"), s.CSV()...), nil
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
