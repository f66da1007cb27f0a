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
	MinPlayers: 2, MaxPlayers: 2, Secrets: true,

	Options: options,
	Variants: []game.Variant{
		{Name: "as-written", Help: "No limit on quiet turns, so a leader may run for ever.",
			Options: func(int) map[string]any { return map[string]any{"quiet_turns": 0} }},
		{Name: "skirmish", Help: "A short game with half the army and a third of the tokens.",
			Options: func(int) map[string]any {
				return map[string]any{
					"army_points": 15, "min_pieces": 3, "quiet_turns": 30,
					"capture_tokens": 15, "die_tokens": 8, "rescue_tokens": 2, "shield_tokens": 2,
				}
			}},
	},

	Rulebook: rulebook,
	Primer: []string{
		"Build an army in secret. A piece's value is its points, its strength and its steps.",
		"On your turn move one piece, turning as you like. To attack, end on an enemy and spend a Capture token.",
		"A piece takes one of equal or lower value. A Die token adds a roll to its strength, or to its steps.",
		"When attacked, answer with a Shield, a Die or the Dragon Mage, if you hold one.",
		"Capture every enemy piece, or have more points when the Capture tokens run out or the fighting stops.",
	},
	Study: study,
	View:  view{}, Detail: detail{},

	Advice: game.Advice{Normal: 400, Hard: 18_000, Horizon: 4, Exploration: 0.05, Steps: 3, Samples: 4},
	Rules:  newRules,
}

var options = []game.Option{
	{Name: "steps", Help: "Whether a piece may take fewer steps than it has.",
		Kind: game.Choice, Default: "up-to", Choices: []string{"up-to", "exact"}},
	{Name: "diagonals", Help: "Whether a step may be diagonal.", Kind: game.Switch, Default: true},
	{Name: "jumping", Help: "Whether a path may pass over other pieces.", Kind: game.Switch, Default: false},
	{Name: "army", Help: "The values of a seat's pieces, such as 5,5,5,5,5,5. With none, the seat chooses in play.",
		Kind: game.Numbers, Default: []int{}, Min: 1, Max: maxValue, MaxLen: boardSize, PerSeat: true, Entrants: entrants},
	number("army_points", "The points that an army adds up to.", 30, 1, maxValue*boardSize),
	number("min_pieces", "The fewest pieces in an army.", 6, 1, boardSize),
	number("max_pieces", "The most pieces in an army.", 20, 1, boardSize),
	number("capture_tokens", "Capture tokens in the pile.", 45, 1, 200),
	number("die_tokens", "Die tokens in the pile.", 25, 0, 200),
	number("rescue_tokens", "Rescue tokens in the pile.", 5, 0, 50),
	number("shield_tokens", "Shield tokens in the pile.", 4, 0, 50),
	number("mage_tokens", "Dragon Mage tokens in the pile.", 1, 0, 20),
	number("hand_size", "Tokens in a hand.", 5, 1, 10),
	{Name: "die", Help: "The faces of the die.",
		Kind: game.Numbers, Default: []int{1, 1, 1, 2, 2, 3, 3, 4}, Min: 1, Max: maxRoll, MinLen: 2, MaxLen: 20},
	number("shield_turns", "The turns within which a shielded piece must come back.", 3, 1, 20),
	number("rescue_loss", "The points that a player must have lost to play a Rescue.", 5, 1, 100),
	number("quiet_turns", "Turns in a row without an attack that end the game on points. With 0, they never do.", 100, 0, 1000),
	number("max_turns", "With quiet_turns=0, the turns after which the game stops as unfinished.", 2000, 1, 10_000),
}

func number(name, help string, usual, low, high int) game.Option {
	return game.Option{Name: name, Help: help, Kind: game.Number, Default: usual, Min: low, Max: high}
}
