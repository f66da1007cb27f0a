// Lusory plays and tests tabletop prototypes. Run it with no arguments to play in a
// browser, or with --help for its commands.
package main

import (
	"lusory.example"
	"lusory.example/game"
	"lusory.example/games/alea"
	"lusory.example/games/classic"
	"lusory.example/games/dvorak"
	"lusory.example/games/emdice"
	"lusory.example/games/innersea"
	"lusory.example/games/karradoc"
)

var games = []*game.Game{
	alea.Game,
	emdice.Game,
	dvorak.Game,
	innersea.Game,
	karradoc.Game,
	classic.ConnectFour,
	classic.Pig,
	classic.KuhnPoker,
}

func main() { lusory.MainWithExamples(games...) }
