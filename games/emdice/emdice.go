// Package emdice is Eminent Domain: the Dice Game, version 1.3, by Seth Jaffee: role
// selection with dice, in which everyone acts on every turn.
package emdice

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

// Game is Eminent Domain: the Dice Game.
var Game = &game.Game{
	Name: "emdice", Title: "Eminent Domain: the Dice Game",
	Summary:    "Lead a role with your dice, follow or dissent, and build an empire of planets.",
	Credit:     "By Seth Jaffee.",
	MinPlayers: 2, MaxPlayers: maxPlayers, UsualPlayers: 3,
	Options: options, Variants: variants,
	Rulebook: rulebook, Study: study,
	Primer: primer(1, 2, true), PrimerFor: primerFor,
	View: view{}, Detail: detail{},
	Model:  model,
	Advice: game.Advice{Normal: 300, Hard: 35_000, Turns: 4, Widen: true, Steps: 1, Samples: 4},
	Rules:  newRules,
}
