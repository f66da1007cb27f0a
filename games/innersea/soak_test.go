//go:build soak

package innersea

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestCivilizationsAreBalanced(t *testing.T) {
	for _, players := range []int{4, 6} {
		means := kittest.NewMatch(t, Game, game.Settings{Players: players}, "easy").Means(2000)
		for civ := range civilization(players) {
			if ratio := means["won_as."+civ.key()] * float64(players); ratio < 2.0/3 || ratio > 1.5 {
				t.Errorf("with %d players %s wins %.2f times its fair share", players, civ, ratio)
			}
		}
	}
}
