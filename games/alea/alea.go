// Package alea is Alea Iacta Est, a game of dice placement by Jeffrey D. Allers and
// Bernd Eisenstein.
package alea

import (
	_ "embed"

	"lusory.example/game"
)

//go:embed rulebook.md
var rulebook string

//go:embed study.yaml
var study string

// Game is Alea Iacta Est.
var Game = &game.Game{
	Name: "alea", Title: "Alea Iacta Est",
	Summary:    "Roll your dice and place them around Rome to win provinces, patricians and the Senate's favour.",
	Credit:     "By Jeffrey D. Allers and Bernd Eisenstein.",
	MinPlayers: 2, MaxPlayers: maxPlayers, UsualPlayers: 4, Secrets: true,
	Options:  options,
	Variants: []game.Variant{published},
	Rulebook: rulebook,
	Study:    study,
	Primer: []string{
		"On your turn, roll your dice and place some of them in one building. A round ends soon after someone runs out.",
		"Matching dice in the Castrum win provinces. Low dice in the Forum win patricians.",
		"A patrician scores only in a province of the same colour, and each province houses one man and one woman.",
		"High totals in the Templum win points outright. Straights in the Senatus win secret bonus cards.",
		"Dice that win nothing earn chips for re-rolls. After the last round, the most prestige wins.",
	},
	View: view{}, Detail: detail{},
	Advice: game.Advice{Normal: 400, Hard: 35_000, Turns: 4, Widen: true, Steps: 1, Samples: 8},
	Rules:  newRules,
}
