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

// Game is Eminent Domain: the Dice Game.
var Game = &game.Game{
	Name: "emdice", Title: "Eminent Domain: the Dice Game",
	Summary:    "Lead a role with your dice, follow or dissent, and build an empire of planets.",
	Credit:     "By Seth Jaffee.",
	MinPlayers: 2, MaxPlayers: maxPlayers, UsualPlayers: 3,
	Options: options, Variants: variants,
	Rulebook: rulebook, Study: study,
	Primer: []string{
		"The most Influence wins. It comes from face-up planets, traded resources and technology.",
		"On your turn, lead a role. Your dice, planets and technology give its icons, and leading adds one (two for Survey).",
		"On every other turn, follow that role with your own icons, or dissent and re-roll the dice that show one symbol.",
		"Survey a planet, then turn it face up by Colonize or Warfare. Produce a resource on it, and Trade that for Influence.",
		"Fighters and resources come from one supply. The game ends when it is empty, so empty it while you are ahead.",
	},
	View: view{}, Detail: detail{},
	Advice: game.Advice{Normal: 300, Hard: 35_000, Turns: 4, Widen: true, Steps: 1, Samples: 4},
	Rules:  newRules,
}
