package classic

import (
	"errors"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

var all = []*game.Game{ConnectFour, Pig, KuhnPoker}

func TestKeepsTheContractAndTheConventions(t *testing.T) {
	for _, g := range all {
		if err := errors.Join(gametest.Check(g, gametest.Plan{Games: 10}), kittest.Conventions(g)); err != nil {
			t.Error(err)
		}
	}
}

func BenchmarkRandomPlay(b *testing.B) {
	for _, g := range all {
		b.Run(g.Name, func(b *testing.B) { gametest.Benchmark(b, g, game.Settings{}) })
	}
}
