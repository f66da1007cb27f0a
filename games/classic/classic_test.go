package classic

import (
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/record"
)

var all = record.Catalog{ConnectFour, Pig, KuhnPoker}

func TestContract(t *testing.T) {
	for _, g := range all {
		if err := gametest.Check(g, gametest.Plan{Games: 10}); err != nil {
			t.Error(err)
		}
	}
}

func BenchmarkRandomPlay(b *testing.B) {
	for _, g := range all {
		b.Run(g.Name, func(b *testing.B) { gametest.Benchmark(b, g, game.Settings{}) })
	}
}
