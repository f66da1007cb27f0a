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

// Game is Inner Sea.
var Game = &game.Game{
	Name:    "innersea",
	Title:   "Inner Sea",
	Summary: "Spread across the ancient Mediterranean, raise cities and wonders, and fight without dice.",
	Credit: "The Competition is from Ancient Civilizations of the Inner Sea, by Chris Vorder Bruegge and Mark McLaughlin. " +
		"The campaign around it is a house game.",
	MinPlayers: 2, MaxPlayers: maxPlayers, UsualPlayers: 4, Secrets: true,
	Options: options, Variants: variants,
	Rulebook: rulebook, Study: study,
	Primer: []string{
		"Three disks on land are a city, and each city scores a point every turn. Most points wins.",
		"Two disks on land are a settlement. Each settlement, and every two seas, bring one more disk a turn.",
		"Place disks among a rival's to start a Competition: both lose a disk a round, the smaller side first.",
		"Face-down cards tip a fight, and any talent or card can be paid in place of a disk.",
		"Talents and cards also build wonders. Wonders and saved talents score when an epoch ends.",
	},
	View: view{}, Detail: detail{},
	Advice: game.Advice{Normal: 60, Hard: 3500, Turns: 3, Widen: true, Exploration: 0.05, Steps: 1, Samples: 2},
	Rules:  newRules,
}
