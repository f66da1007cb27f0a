package cards

import (
	"path"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/sheet"
)

// Only returns the cards that any of some choices picks. A choice is a card's name, in
// which * stands for anything; a type; a sheet; COLUMN=VALUE; or several of these with
// commas between. A choice that picks nothing is an error.
func Only(cards []Card, choices []string) ([]Card, error) {
	picked := make([]bool, len(cards))
	pick := func(choice string) (found bool) {
		for i, card := range cards {
			if card.matches(strings.TrimSpace(choice)) {
				picked[i], found = true, true
			}
		}
		return found
	}
	for _, choice := range choices {
		if pick(choice) {
			continue
		}
		for part := range strings.SplitSeq(choice, ",") {
			if !pick(part) {
				var names []string
				for _, card := range cards {
					names = append(names, card.Name)
				}
				slices.Sort(names)
				return nil, game.Unknown("card", strings.TrimSpace(part), slices.Compact(names))
			}
		}
	}
	var chosen []Card
	for i, card := range cards {
		if picked[i] {
			chosen = append(chosen, card)
		}
	}
	return chosen, nil
}

func (c Card) matches(choice string) bool {
	like := func(pattern, text string) bool {
		slashless := func(s string) string { return strings.ReplaceAll(strings.ToLower(s), "/", "\x00") }
		matched, _ := path.Match(slashless(pattern), slashless(text)) // a bad pattern may still be a name
		return matched || strings.EqualFold(pattern, text)
	}
	if column, value, ok := strings.Cut(choice, "="); ok {
		if i := c.Sheet.Find(strings.TrimSpace(column)); i >= 0 {
			return like(strings.TrimSpace(value), c.Cells[i])
		}
	}
	kind := c.Sheet.Cell(c.Row, sheet.Type)
	return choice != "" && (like(choice, c.Name) || like(choice, kind) || like(choice, subtypes.ReplaceAllString(kind, "")) || sheet.FieldName(choice) == c.Sheet.Key)
}
