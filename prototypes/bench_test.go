package prototypes_test

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/examples"
)

func BenchmarkRandomPlay(b *testing.B) {
	for _, name := range examples.Names() {
		b.Run(name, func(b *testing.B) {
			state, luck, moves := rulesOf(b, name, game.Settings{}).Rules.NewState(), game.NewLuck(1), make([]game.Move, 0, 1024)
			b.ReportAllocs()
			steps := 0
			for b.Loop() {
				steps += playRandomly(state, luck, moves)
			}
			b.ReportMetric(float64(steps)/b.Elapsed().Seconds(), "moves/s")
		})
	}
}

// Each position of some random games is guessed many times for its decider, as a search does.
func BenchmarkCopyAndGuessHearts(b *testing.B) {
	rules, luck := rulesOf(b, "hearts", game.Settings{}), game.NewLuck(1)
	positions := map[bool][]game.State{}
	for range 8 {
		for state := rules.Start(luck, nil); state.Decider() != game.None; {
			position, sealed := rules.Rules.NewState(), game.DecisionOf(state).Sealed
			position.CopyFrom(state)
			positions[sealed] = append(positions[sealed], position)
			moves := state.Moves(nil)
			state.Play(moves[luck.Intn(len(moves))], luck, nil)
		}
	}
	for name, list := range map[string][]game.State{"tricks": positions[false], "pass": positions[true]} {
		b.Run(name, func(b *testing.B) {
			guess := rules.Rules.NewState()
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				position := list[i/100%len(list)]
				guess.CopyFrom(position)
				guess.Guess(position.Decider(), luck)
			}
		})
	}
}
