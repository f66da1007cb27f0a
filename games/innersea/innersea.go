// Package innersea is the dice-free Competition of Ancient Civilizations of the
// Inner Sea, and a house campaign around it.
package innersea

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

// Game is Inner Sea.
var Game = &game.Game{
	Name:    "innersea",
	Title:   "Inner Sea",
	Summary: "Spread across the ancient Mediterranean, raise cities and wonders, and fight without dice.",
	Credit: "The Competition is from Ancient Civilizations of the Inner Sea, by Chris Vorder Bruegge and Mark McLaughlin. " +
		"The campaign around it is a house game.",
	MinPlayers: 2, MaxPlayers: maxPlayers, UsualPlayers: 4, Secrets: true,
	// In revision 1 loot buys no card until the next turn.
	Revision: 2,
	Options:  options, Variants: variants,
	Rulebook: rulebook, Study: study,
	Primer: campaignPrimer(2), PrimerFor: primerFor,
	View: view{}, Detail: detail{},
	Model:  model,
	Advice: game.Advice{Normal: 60, Hard: 3500, Turns: 3, Widen: true, Exploration: 0.05, Steps: 1, Samples: 2, Shortlists: 2},
	Rules:  newRules,
}
