package karradoc

import (
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

func TestKeepsTheContract(t *testing.T) {
	plan := gametest.Plan{Games: 1, RandomRulesets: 8, Settings: []game.Settings{
		{Variant: "skirmish", Options: map[string]any{"steps": "exact"}},
		{Variant: "skirmish", Options: map[string]any{"steps": "exact", "diagonals": false, "jumping": true}},
		{Variant: "skirmish", Options: map[string]any{"tokens": withHaste + "Axe,9,,,3\n", "board_size": 9}},
		{Options: map[string]any{"army_points": 100, "shield_tokens": 50, "mage_tokens": 20, "rescue_tokens": 20}},
	}}
	if err := gametest.Check(Game, plan); err != nil {
		t.Fatal(err)
	}
}

func TestKeepsTheConventions(t *testing.T) {
	if err := kittest.Conventions(Game); err != nil {
		t.Fatal(err)
	}
}

func TestARecordedGameReplays(t *testing.T) {
	if err := gametest.Replay(Game, "testdata/game.json"); err != nil {
		t.Fatal(err)
	}
}

func BenchmarkRandomPlay(b *testing.B) { gametest.Benchmark(b, Game, game.Settings{}) }
