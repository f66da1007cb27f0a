package teachtest

import (
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/internal/prototype"
)

// Orchard returns the files of a prototype in which the players pick fruit, and the pear is
// worth some points. The most valuable fruit is the best move.
func Orchard(pear string) map[string]string {
	return map[string]string{
		"game.yaml": `format: 1
players: 2-3
options:
  rounds: {default: 2, min: 1, max: 99}
zones:
  tree: {kind: row, holds: fruit, each: player}
  basket: {kind: row, each: player}
`,
		"fruit.csv": "Name,Points,Copies\nApple,1,1\nPlum,2,1\nFig,4,1\nPear," + pear + ",1\n",
		"rules.star": `def play():
    for _ in range(min(options.rounds, 3)):
        for player in players:
            fruit = choose(player, "Pick one.", list(player.tree))
            fruit.move_to(player.basket)
            score(player, "Fruit", fruit.points + roll(2))
`,
	}
}

// Load returns the game of a prototype's files.
func Load(t testing.TB, name string, files map[string]string) *game.Game {
	t.Helper()
	folder := fstest.MapFS{}
	for path, text := range files {
		folder[path] = &fstest.MapFile{Data: []byte(text)}
	}
	p, err := prototype.Load(name, folder)
	if err != nil {
		t.Fatal(err)
	}
	return p.Game
}
