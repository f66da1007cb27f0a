package alea

import (
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

func TestKeepsTheContract(t *testing.T) {
	everyPileRunsOut := game.Settings{Players: 5, Options: map[string]any{"rounds": 12, "dice": 12, "templum_keep": 4}}
	plan := gametest.Plan{Games: 2, Settings: []game.Settings{everyPileRunsOut, {Players: 2, Variant: "published"}}}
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
