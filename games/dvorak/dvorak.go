// Package dvorak is Dvorak, the card game whose players write the deck.
//
// The engine knows the base rules, the stack of answers and the vocabulary of
// package deck. It knows no card: the built-in decks are files like anyone's.
package dvorak

import (
	_ "embed"
	"encoding/json"
	"sync"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

var (
	//go:embed rulebook.md
	rulebook string
	//go:embed study.yaml
	study string
	//go:embed decks/roman-politics.yaml
	romanPolitics string
	//go:embed decks/lighthouse.yaml
	lighthouse string
	//go:embed decks/before-doubling.json
	beforeDoubling []byte
)

const maxPlayers = 4

// Game is Dvorak, with the Roman Politics deck unless the option "deck" says otherwise.
var Game = &game.Game{
	Name:       "dvorak",
	Title:      "Dvorak",
	Summary:    "The card game whose players write the deck: scheme for the throne of Rome, or bring your own cards.",
	Credit:     "Dvorak is by Kevan Davis. The Roman Politics deck is by Sandy, LouisB3 and Aerdor.",
	MinPlayers: 2, MaxPlayers: maxPlayers, UsualPlayers: 3,
	Secrets: true,
	Options: []game.Option{
		{Name: "deck", Help: "the cards to play with", Kind: game.Document, Format: "deck", Max: deck.MaxBytes,
			Default: "roman-politics", Library: map[string]string{"roman-politics": romanPolitics, "lighthouse": lighthouse}},
		{Name: "hand_size", Help: "cards dealt, and the most kept at the end of a turn", Kind: game.Number, Default: 5, Min: 0, Max: 30},
		{Name: "things_per_turn", Help: "Things that a player may play in a turn", Kind: game.Number, Default: 1, Min: 0, Max: 20},
		{Name: "actions_per_turn", Help: "Actions that a player may play in a turn", Kind: game.Number, Default: 1, Min: 0, Max: 20},
		{Name: "copies", Help: "copies of one card in the deck", Kind: game.Number, Min: 0, Max: deck.MaxCards, Entries: copiesInDeck},
		{Name: "hoarding", Help: "a card that is played when drawn, such as the Emperor's death, is an ordinary Action",
			Kind: game.Switch, Default: false},
		{Name: "untitled_ending", Help: "the Emperor's death may be played while no title is held, and nobody wins",
			Kind: game.Switch, Default: false},
		{Name: "title_abilities", Help: "titles have their abilities", Kind: game.Switch, Default: true},
		{Name: "max_turns", Help: "turns of all players after which the game stops unfinished", Kind: game.Number,
			Default: 1000, Min: 1, Max: 10_000},
	},
	Variants: []game.Variant{{
		Name:    "before-doubling",
		Help:    "Roman Politics with 105 cards, before its title pieces and drawing cards were doubled",
		Options: func(int) map[string]any { return optionsIn(beforeDoubling) },
	}},
	Rulebook: rulebook,
	Primer: []string{
		"On your turn draw a card, play up to one Thing and one Action, and keep five cards at most.",
		"Things stay in front of you. Actions happen once, and others may answer them first.",
		"In Roman Politics, collect the Things that a title needs, then play the Action that claims it.",
		"The People's Choice is the easiest title, but any higher one beats it, and rivals can claim it from you.",
		"Hold the highest title when The Emperor is Dead is played, and you win. Other decks state their own goal.",
	},
	Study:  study,
	View:   view{},
	Detail: detail{},
	// One play seldom moves the odds by more than a point or two, so a search with
	// the usual curiosity would choose its later moves at random.
	Advice: game.Advice{Normal: 600, Hard: 42_000, Exploration: 0.04, Steps: 2, Samples: 2},
	Rules:  newRules,
}

func optionsIn(file []byte) map[string]any {
	var options map[string]any
	if err := json.Unmarshal(file, &options); err != nil {
		panic(err) // the file is built in
	}
	return options
}

func copiesInDeck(c game.Config) ([]game.Entry, error) {
	compiled, err := loadDeck(c.Text("deck"))
	if err != nil {
		return nil, err
	}
	entries := make([]game.Entry, compiled.Cards)
	for i := range entries {
		entries[i] = game.Entry{Name: compiled.Faces[i].Name, Default: compiled.Faces[i].Copies}
	}
	return entries, nil
}

// lastDeck spares the many rulesets of a study, or of a server's tables, from
// compiling the same file again.
var lastDeck struct {
	sync.Mutex
	text     string
	compiled *deck.Compiled
}

func loadDeck(text string) (*deck.Compiled, error) {
	lastDeck.Lock()
	known, compiled := lastDeck.text == text, lastDeck.compiled
	lastDeck.Unlock()
	if known && compiled != nil {
		return compiled, nil
	}
	compiled, err := deck.Load([]byte(text))
	if err != nil {
		return nil, deck.InFile("deck", err)
	}
	lastDeck.Lock()
	defer lastDeck.Unlock()
	lastDeck.text, lastDeck.compiled = text, compiled
	return compiled, nil
}
