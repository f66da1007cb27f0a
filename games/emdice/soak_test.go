//go:build soak

package emdice

import (
	"slices"
	"testing"
)

func TestNormalGamesEndByTheSupply(t *testing.T) {
	const games = 200
	for players := 2; players <= maxPlayers; players++ {
		tb, emptied := newTable(t, nil, slices.Repeat([]string{"normal"}, players)...), 0
		for seed := range games {
			if tb.play(t, seed).ending == supplyEmpty {
				emptied++
			}
		}
		if 100*emptied < 99*games {
			t.Errorf("%d players: %d of %d games end by the supply", players, emptied, games)
		}
	}
}
