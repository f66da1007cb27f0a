package innersea

import (
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

func TestKeepsTheContract(t *testing.T) {
	plan := gametest.Plan{Games: 2, Settings: []game.Settings{
		{Players: 3, Options: map[string]any{"supply": 5, "hand_limit": 0, "wonder_cost": 1}},
		{Players: 6, Options: map[string]any{"start_cards": 10, "hand_limit": 20, "growth": 10, "epochs": 2}},
		{Variant: "tutorial", Options: map[string]any{"civilization.0": "mycenae"}},
		{Variant: "troy", Options: map[string]any{"terrain": "sea", "mycenae_cards.fair_winds": 2, "troy_cards.spare": 5}},
	}}
	if err := gametest.Check(Game, plan); err != nil {
		t.Fatal(err)
	}
}

func BenchmarkRandomPlay(b *testing.B) { gametest.Benchmark(b, Game, game.Settings{}) }
