package workshop

import "lusory.example/internal/deck"

// A Workshop is what an editor of decks needs to know.
type Workshop struct {
	Game       string         `json:"game"` // the game that plays decks, and its option that takes one
	Option     string         `json:"option"`
	BuiltIn    []string       `json:"built_in"`
	Vocabulary []deck.Section `json:"vocabulary"`
	Pictures   []string       `json:"pictures"`
}

// An ImportedDeck is a deck with what was left out or assumed on the way to it.
type ImportedDeck struct {
	Deck     deck.Deck `json:"deck"`
	YAML     string    `json:"yaml"`
	Notes    []string  `json:"notes"`
	TextOnly []string  `json:"text_only"` // the names that lack effects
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
