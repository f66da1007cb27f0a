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

// Game is Karradoc.
var Game = &game.Game{
	Name:       "karradoc",
	Title:      "Karradoc",
	Summary:    "Raise a secret army, then outmanoeuvre your rival with a hand of tokens and one lopsided die.",
	Credit:     "By Jenelle Leanne Schmidt, from her novels The Minstrel's Song.",
	MinPlayers: players, MaxPlayers: players, Secrets: true,

	Options: options, Variants: variants,
	Rulebook: rulebook, Study: study,
	Primer: []string{
		"Build an army in secret. A piece's value is its points, its strength and its steps.",
		"On your turn move one piece, turning as you like. To attack, end on an enemy and spend a Capture token.",
		"A piece takes one of equal or lower value. A Die token adds a roll to its strength, or to its steps.",
		"When attacked, answer with a Shield, a Die or the Dragon Mage, if you hold one.",
		"Capture every enemy piece, or have more points when the Capture tokens run out or the fighting stops.",
	},
	View: view{}, Detail: detail{},

	Advice: game.Advice{Normal: 150, Hard: 14_000, Turns: 4, Widen: true, Exploration: 0.05, Steps: 3, Samples: 4},
	Rules:  newRules,
}
