package learn

import (
	"cmp"
	"time"

	"lusory.example/game"
)

// Training and matches are sized by work: an estimate, from counts alone, of the time that
// one ordinary core takes.
const (
	// DefaultWork takes about a minute on two cores, with the matches that follow.
	DefaultWork = 100 * time.Second
	// FurtherWork is enough to carry a model over to a changed card or cost.
	FurtherWork = 30 * time.Second
)

// inputCost is the nanoseconds that making and reading one input take.
const inputCost = 13

// costed is the rules of a prototype, which knows the nanoseconds that its script takes for a move.
type costed interface{ MoveCost() int }

// rolloutMoveCost estimates the nanoseconds that one move of a random game takes.
func rolloutMoveCost(rules *game.Ruleset) int {
	if c, ok := rules.Rules.(costed); ok {
		return c.MoveCost()
	}
	return 50
}

// randomMoves returns the mean length of a few random games.
func randomMoves(rules *game.Ruleset) int {
	const games = 4
	var moves []game.Move
	luck, played := game.NewLuck(1), 0
	for range games {
		state := rules.Start(luck, nil)
		for end := played + maxGameMoves; played < end && state.Decider() != game.None; played++ {
			moves = state.Moves(moves[:0])
			state.Play(moves[luck.Intn(len(moves))], luck, nil)
		}
	}
	return played / games
}

// moveLimit returns the moves after which a game counts as drawn. Bots that know nothing yet
// may put off the end for ever, and such games would use up the training.
func moveLimit(rules *game.Ruleset) int {
	if _, ok := rules.Rules.NewState().(game.Estimator); ok {
		return maxGameMoves
	}
	return min(max(3*randomMoves(rules), 1000), maxGameMoves)
}

// positionCost estimates the nanoseconds that it takes to reach a position that is judged.
func positionCost(rules *game.Ruleset) int {
	if c, ok := rules.Rules.(costed); ok {
		return 500 + c.MoveCost()
	}
	if _, ok := rules.Rules.NewState().(game.Estimator); !ok {
		return 150
	}
	// A game sets the hard level to half a second. A simulation goes much further than one
	// move, and the more so the dearer it is.
	const positionsInASimulation, dearest = 12, 3500
	return min(int(time.Second/2)/cmp.Or(rules.Game.Advice.Hard, 50_000)/positionsInASimulation, dearest)
}
