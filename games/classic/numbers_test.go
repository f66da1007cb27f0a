package classic

import (
	"math"
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

func rulesOf(t testing.TB, g *game.Game) *game.Ruleset {
	t.Helper()
	rules, err := g.Ruleset(game.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestConnectFourHasTheKnownMoveSequences(t *testing.T) {
	rules := rulesOf(t, ConnectFour)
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
		state, luck := rulesOf(t, known.game).Rules.NewState(), game.NewLuck(1)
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

func TestFourInALineWin(t *testing.T) {
	for line, columns := range map[string]string{
		"across": "1 1 2 2 3 3 4", "up": "7 1 7 1 7 1 7", "rising": "1 2 2 3 3 4 3 4 4 7 4", "falling": "7 6 6 5 5 4 5 4 4 1 4",
	} {
		state := rulesOf(t, ConnectFour).Start(nil, nil)
		for column := range strings.FieldsSeq(columns) {
			gametest.Play(t, state, column)
		}
		if state.Decider() != game.None || !slices.Equal(state.Result().Scores, []int{1, 0}) {
			t.Errorf("a line %s gives %+v", line, state.Result())
		}
	}
}

func TestPigLosesTheTurnToAOneAndMustHoldAtTheGoal(t *testing.T) {
	state := rulesOf(t, Pig).Start(nil, nil).(*pig)
	state.scores[1] = 95
	gametest.Play(t, state, "roll", "roll 6")
	gametest.Play(t, state, "roll", "roll 1")
	gametest.Play(t, state, "roll", "roll 5")
	if moves := gametest.Moves(state); !slices.Equal(moves, []string{"hold"}) {
		t.Fatalf("at the goal the moves are %v", moves)
	}
	gametest.Play(t, state, "hold")
	if scores := state.Result().Scores; !slices.Equal(scores, []int{0, 100}) || !state.Winners().Has(1) {
		t.Errorf("the scores are %v, and the winners %v", scores, state.Winners().List())
	}
}

func TestKuhnPokerPaysJackAgainstKing(t *testing.T) {
	for moves, want := range map[string]int{"pass pass": -1, "pass bet pass": -1, "pass bet bet": -2, "bet pass": 1, "bet bet": -2} {
		state := rulesOf(t, KuhnPoker).Start(game.NewLuck(1), nil).(*kuhn)
		state.cards = [2]int{0, 2}
		for move := range strings.FieldsSeq(moves) {
			gametest.Play(t, state, move)
		}
		if scores := state.Result().Scores; !slices.Equal(scores, []int{want, -want}) {
			t.Errorf("%s pays %v, want %d to the Jack", moves, scores, want)
		}
	}
}
