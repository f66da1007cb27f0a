package classic

import (
	"math"
	"slices"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestConnectFourHasTheKnownMoveSequences(t *testing.T) {
	rules := kittest.Rules(t, ConnectFour, game.Settings{})
	var states [10]game.State
	var buffers [10][]game.Move
	for depth := range states {
		states[depth] = rules.Start(nil, nil)
	}
	var sequences [10]int
	var walk func(depth int)
	walk = func(depth int) {
		if states[depth].Decider() == game.None {
			return
		}
		buffers[depth] = states[depth].Moves(buffers[depth][:0])
		if sequences[depth+1] += len(buffers[depth]); depth == 8 {
			return
		}
		for _, move := range buffers[depth] {
			states[depth+1].CopyFrom(states[depth])
			states[depth+1].Play(move, nil, nil)
			walk(depth + 1)
		}
	}
	walk(0)
	if want := []int{823_536, 5_673_234, 39_394_572}; !slices.Equal(sequences[7:], want) {
		t.Errorf("depths 7 to 9 have %v sequences, want %v", sequences[7:], want)
	}
}

func TestRandomPlayHasTheKnownNumbers(t *testing.T) {
	for _, known := range []struct {
		game                *game.Game
		moves, first, drawn float64
	}{
		{ConnectFour, 21.31, 0.5558, 0.0026},
		{Pig, 120.90, 0.5127, 0},
		{KuhnPoker, 2.25, 0.5625, 0},
	} {
		const games = 200_000
		state, luck := kittest.Rules(t, known.game, game.Settings{}).Rules.NewState(), game.NewLuck(1)
		var buf []game.Move
		var moves, squares, first, drawn float64
		for range games {
			length := 0.0
			for state.Setup(luck, nil); state.Decider() != game.None; length++ {
				buf = state.Moves(buf[:0])
				state.Play(buf[luck.Intn(len(buf))], luck, nil)
			}
			moves, squares = moves+length/games, squares+length*length/games
			if winners := state.Winners(); winners.Len() > 1 {
				drawn += 1.0 / games
			} else if winners.Has(0) {
				first += 1.0 / games
			}
		}
		near := func(what string, got, want, variance float64) {
			if math.Abs(got-want) > 4*math.Sqrt(variance/games) {
				t.Errorf("%s: %s is %.4f, want %.4f", known.game.Name, what, got, want)
			}
		}
		near("the length", moves, known.moves, squares-moves*moves)
		near("the first player's wins", first, known.first, known.first*(1-known.first))
		near("the draws", drawn, known.drawn, known.drawn)
	}
}
