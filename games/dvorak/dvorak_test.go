package dvorak

import (
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

func TestKeepsTheContract(t *testing.T) {
	plan := gametest.Plan{Games: 2, RandomRulesets: 8, Settings: []game.Settings{
		{Players: 2, Options: map[string]any{"deck": "lighthouse"}},
		{Players: 4, Options: map[string]any{"deck": "lighthouse"}},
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

func BenchmarkEasy(b *testing.B) { kittest.Benchmark(b, Game, 3, "easy") }
