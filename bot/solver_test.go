package bot_test

import (
	"testing"

	"lusory.example/game"
	"lusory.example/games/classic"
)

// solve returns a Connect Four position's value for a seat under best play: 1, 0 or
// -1. It is plain alpha-beta, and shares nothing with the bots.
func solve(rules *game.Ruleset, state game.State, seat game.Seat, alpha, beta int) int {
	if state.Decider() == game.None {
		return int(2*state.Winners().Share(seat, 2)) - 1
	}
	next := rules.Rules.NewState()
	for _, move := range state.Moves(nil) {
		next.CopyFrom(state)
		next.Play(move, nil, nil)
		if alpha = max(alpha, -solve(rules, next, 1-seat, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

// valueKept plays games between weak searchers, and counts the positions from move 29
// on in which some move throws the value away, and those in which hard keeps it.
func valueKept(t *testing.T, positions int) (kept int) {
	rules := rulesOf(t, classic.ConnectFour, game.Settings{})
	player, hard := newBot(t, "mcts:60", rules, 1), newBot(t, "hard", rules, 2)
	state, next := rules.Rules.NewState(), rules.Rules.NewState()
	for seen := 0; seen < positions; {
		state.Setup(nil, nil)
		for number := 1; state.Decider() != game.None && seen < positions; number++ {
			if number >= 29 {
				values, best, worst := map[game.Move]int{}, -1, 1
				for _, move := range state.Moves(nil) {
					next.CopyFrom(state)
					next.Play(move, nil, nil)
					values[move] = -solve(rules, next, 1-state.Decider(), -1, 1)
					best, worst = max(best, values[move]), min(worst, values[move])
				}
				if best > worst {
					seen++
					if values[hard.Choose(t.Context(), state)] == best {
						kept++
					}
				}
			}
			state.Play(player.Choose(t.Context(), state), nil, nil)
		}
	}
	return kept
}

func TestHardKeepsTheValueOfLateConnectFourPositions(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	const positions = 500
	kept := valueKept(t, positions)
	t.Logf("hard keeps the value in %d of %d positions", kept, positions)
	if kept < positions*98/100 {
		t.Fail()
	}
}
