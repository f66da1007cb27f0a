// Package karradoc is Karradoc, the war game from Jenelle Leanne Schmidt's novels
// The Minstrel's Song: two secret armies, a wide board and a hand of tokens.
package karradoc

import (
	_ "embed"

	"lusory.example/game"
)

//go:embed rulebook.md
var rulebook string

//go:embed study.yaml
var study string

//go:embed learned.model
var model string

// Game is Karradoc.
var Game = &game.Game{
	Name:       "karradoc",
	Title:      "Karradoc",
	Summary:    "Raise a secret army, then outmanoeuvre your rival with a hand of tokens and one lopsided die.",
	Credit:     "By Jenelle Leanne Schmidt, from her novels The Minstrel's Song.",
	MinPlayers: players, MaxPlayers: players, Secrets: true,

	// In revision 1 a shielded piece comes back a turn sooner.
	Revision: 2,

	Options: options, Variants: variants,
	Rulebook: rulebook, Study: study,
	Primer: usualPrimer(), PrimerFor: primerFor,
	View: view{}, Detail: detail{},

	Model:  model,
	Advice: game.Advice{Normal: 150, Hard: 14_000, Turns: 4, Widen: true, Exploration: 0.05, Steps: 3, Samples: 4, Shortlists: 3, Guesses: 12},
	Rules:  newRules,
}
