package karradoc

import (
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

func TestContract(t *testing.T) {
	plan := gametest.Plan{Games: 1, RandomRulesets: 8, Settings: []game.Settings{
		{Variant: "skirmish", Options: map[string]any{"steps": "exact"}},
		{Variant: "skirmish", Options: map[string]any{"steps": "exact", "diagonals": false, "jumping": true}},
		{Options: map[string]any{"army_points": 100, "shield_tokens": 50, "mage_tokens": 20, "rescue_tokens": 20}},
	}}
	if err := gametest.Check(Game, plan); err != nil {
		t.Fatal(err)
	}
}

func TestAWholeGameReplays(t *testing.T) {
	if err := gametest.Replay(Game, "testdata/game.json"); err != nil {
		t.Fatal(err)
	}
}

func BenchmarkRandomPlay(b *testing.B) { gametest.Benchmark(b, Game, game.Settings{}) }
