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

//go:embed learned.model
var model string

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
	Primer:   primer(func(string) bool { return true }), PrimerFor: primerFor,
	View: view{}, Detail: detail{},
	Model:  model,
	Advice: game.Advice{Normal: 400, Hard: 35_000, Turns: 4, Widen: true, Steps: 1, Samples: 8},
	Rules:  newRules,
}
