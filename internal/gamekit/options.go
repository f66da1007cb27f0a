package gamekit

import "lusory.example/game"

// Number declares an option that is a whole number.
func Number(name string, usual, least, most int, help string) game.Option {
	return game.Option{Name: name, Kind: game.Number, Default: usual, Min: least, Max: most, Help: help}
}

// Switch declares an option that is on or off.
func Switch(name string, usual bool, help string) game.Option {
	return game.Option{Name: name, Kind: game.Switch, Default: usual, Help: help}
}

// Choice declares an option whose default is the first of its choices.
func Choice(name string, choices []string, help string) game.Option {
	return game.Option{Name: name, Kind: game.Choice, Default: choices[0], Choices: choices, Help: help}
}

// Variant declares a variant that is the same at every player count.
func Variant(name string, options map[string]any, help string) game.Variant {
	return game.Variant{Name: name, Help: help, Options: func(int) map[string]any { return options }}
}
