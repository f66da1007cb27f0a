// Package dvorak is Dvorak, the card game whose players write the deck.
//
// The engine knows the base rules, the stack of answers and the vocabulary of
// package deck. It knows no card: the built-in decks are files like anyone's.
package dvorak

import (
	_ "embed"

	"lusory.example/game"
)

var (
	//go:embed rulebook.md
	rulebook string
	//go:embed study.yaml
	study string
)

const maxPlayers = 4

//go:embed learned.model
var model string

// Game is Dvorak, with the Roman Politics deck unless the option "deck" says otherwise.
var Game = &game.Game{
	Name:       "dvorak",
	Title:      "Dvorak",
	Summary:    "The card game whose players write the deck: scheme for the throne of Rome, or bring your own cards.",
	Credit:     "Dvorak is by Kevan Davis. The Roman Politics deck is by Sandy, LouisB3 and Aerdor.",
	MinPlayers: 2, MaxPlayers: maxPlayers, UsualPlayers: 3,
	Secrets: true,
	// Revision 1 has no limit on the effects of one turn, and joint control counts only
	// in conditions and for using abilities.
	Revision: 2,
	Options:  options, Variants: variants,
	Rulebook: rulebook,
	Primer:   primer(1, 1, 5, romanGoal), PrimerFor: primerFor,
	Study:  study,
	View:   view{},
	Detail: detail{},
	// One play seldom moves the odds by more than a point or two, and one draw often
	// does, so a tree would choose its later moves at random.
	Model:  model,
	Advice: game.Advice{Normal: 100, Hard: 4000, Turns: 6, Widen: true, Flat: true, Exploration: 0.04, Steps: 2, Samples: 2, Guesses: 12},
	Rules:  newRules,
}
