package workshop

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lusory.example/internal/deck"
)

// A Workshop is what an editor of decks needs to know.
type Workshop struct {
	Game       string         `json:"game"` // the game that plays decks, and its option that takes one
	Option     string         `json:"option"`
	BuiltIn    []string       `json:"built_in"`
	Vocabulary []deck.Section `json:"vocabulary"`
	Pictures   []string       `json:"pictures"`
}

// A DeckDraft is a deck to check, and one card or title of it to lay out.
type DeckDraft struct {
	Deck deck.Deck `json:"deck"`
	Show string    `json:"show,omitempty"` // "cards.3" or "titles.0"
}

// A DeckCheck is the verdict on a draft.
type DeckCheck struct {
	Problems []deck.Problem `json:"problems"`
	TextOnly []string       `json:"text_only"`
	Face     *Face          `json:"face,omitempty"` // left out for a card far over the limits
}

// mostFaceBytes is above the words of any valid card, and bounds the work of a layout.
const mostFaceBytes = 24 << 10

// Check finds a draft's mistakes, and lays out the card that it asks to be shown.
func Check(draft *DeckDraft) (*DeckCheck, error) {
	d := &draft.Deck
	check := &DeckCheck{Problems: []deck.Problem{}, TextOnly: d.TextOnly()}
	_, err := deck.Compile(d)
	if problems, ok := errors.AsType[deck.Problems](err); ok {
		check.Problems = problems
	} else if _, err := d.File(); err != nil {
		check.Problems = []deck.Problem{{Message: err.Error()}}
	}
	if draft.Show == "" {
		return check, nil
	}
	card, ok := cardAt(d, draft.Show)
	if !ok {
		return nil, fmt.Errorf(`"show" is %.40q, and must be a place in the deck such as "cards.0"`, draft.Show)
	}
	if len(d.Name)+len(card.Name)+len(card.TypeLine())+len(card.Text)+len(card.Flavour) <= mostFaceBytes {
		check.Face = new(new(typesetter).layout(card, d.Name))
	}
	return check, nil
}

func cardAt(d *deck.Deck, path string) (deck.Card, bool) {
	list, number, _ := strings.Cut(path, ".")
	all := faces(d)
	cards := map[string][]deck.Card{"cards": all[:len(d.Cards)], "titles": all[len(d.Cards):]}[list]
	i, err := strconv.Atoi(number)
	if err != nil || i < 0 || i >= len(cards) {
		return deck.Card{}, false
	}
	return cards[i], true
}
