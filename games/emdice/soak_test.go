//go:build soak

package emdice

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/gamekit/kittest"
)

func TestNormalGamesEndByTheSupply(t *testing.T) {
	const games = 200
	for players := 2; players <= maxPlayers; players++ {
		m, emptied := kittest.NewMatch(t, Game, game.Settings{Players: players}, "normal"), 0
		for seed := range games {
			if exampleOf(m.Play(seed)).ending == supplyEmpty {
				emptied++
			}
		}
		if 100*emptied < 99*games {
			t.Errorf("%d players: %d of %d games end by the supply", players, emptied, games)
		}
	}
}
