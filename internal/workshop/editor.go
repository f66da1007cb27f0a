package workshop

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/english"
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
	Warnings []string       `json:"warnings"` // see [Warnings]
	TextOnly []string       `json:"text_only"`
	Face     *Face          `json:"face,omitempty"`     // left out for a card far over the limits
	Sentence string         `json:"sentence,omitempty"` // the shown card's effects, in words
}

// mostFaceBytes is above the words of any valid card, and bounds the work of a layout.
const mostFaceBytes = 24 << 10

// Check finds a draft's mistakes, and lays out the card that it asks to be shown.
func Check(draft *DeckDraft) (*DeckCheck, error) {
	d := &draft.Deck
	check := &DeckCheck{Problems: []deck.Problem{}, Warnings: []string{}, TextOnly: d.TextOnly()}
	_, err := deck.Compile(d)
	if problems, ok := errors.AsType[deck.Problems](err); ok {
		check.Problems = problems
	} else if _, err := d.File(); err != nil {
		check.Problems = []deck.Problem{{Message: err.Error()}}
	}
	if draft.Show == "" {
		return check, nil
	}
	index, ok := indexOf(d, draft.Show)
	if !ok {
		return nil, fmt.Errorf(`"show" is %.40q, and must be a place in the deck such as "cards.0"`, draft.Show)
	}
	card := faces(d)[index]
	check.Sentence = card.Sentence()
	if len(d.Cards)+len(d.Titles) <= 2*deck.MaxCards && len(d.Name)+len(card.Name)+len(card.TypeLine())+len(card.Text)+len(card.Flavour) <= mostFaceBytes {
		check.Face, _ = layOut(d, index) // it fails only for a deck far over the limits, which the problems name
	}
	return check, nil
}

// Warnings tells why a deck without mistakes still makes no game: nobody can win it, or it cannot
// be dealt. People settle both for a deck that they play by hand.
func Warnings(d *deck.Deck, g *game.Game, o *game.Option) []string {
	warnings := []string{}
	compiled, err := deck.Compile(d)
	if err != nil || len(d.TextOnly()) > 0 {
		return warnings
	}
	does := func(verb deck.Verb) bool {
		return slices.ContainsFunc(compiled.Faces, func(f deck.Face) bool {
			return (f.Copies > 0 || f.Type == deck.Title) && slices.ContainsFunc(f.Abilities, func(a deck.Ability) bool { return a.Does(verb) })
		})
	}
	switch {
	case does(deck.Win):
	case !does(deck.HighestTitleWins):
		warnings = append(warnings, "Nobody can win: no card in the deck has the effect “win the game”.")
	case !does(deck.Claim):
		warnings = append(warnings, "Nobody can win: the highest title wins, and no card in the deck claims a title.")
	}
	if _, err := g.Ruleset(game.Settings{Players: g.MinPlayers, Options: map[string]any{o.Name: string(d.YAML())}}); err != nil {
		warnings = append(warnings, english.Capital(err.Error())+".")
	}
	return warnings
}

// indexOf returns a card's index among the cards and then the titles.
func indexOf(d *deck.Deck, path string) (int, bool) {
	list, number, _ := strings.Cut(path, ".")
	i, err := strconv.Atoi(number)
	if list == "titles" {
		return len(d.Cards) + i, err == nil && i >= 0 && i < len(d.Titles)
	}
	return i, list == "cards" && err == nil && i >= 0 && i < len(d.Cards)
}
