//go:build soak

package alea

import (
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

func TestRandomSheetsKeepTheContract(t *testing.T) {
	luck, plan := game.NewLuck(1), gametest.Plan{Games: 1, RandomRulesets: 1}
	for i := range 30 {
		settings := game.Settings{Players: 2 + i%4, Options: randomSheets(luck)}
		settings.Options["free_latrina"] = i%3 == 0
		plan.Settings = append(plan.Settings, settings)
		kittest.NewMatch(t, Game, settings, "search:10").Play(i)
	}
	if err := gametest.Check(Game, plan); err != nil {
		t.Error(err)
	}
}
