package model

import (
	"context"

	"lusory.example/game"
)

// A Trainee is the learned bot as training uses it. It plays by whichever model its judge has
// at the time.
type Trainee interface {
	Reseed(seed uint64)
	Choose(ctx context.Context, state game.State) game.Move
	// Explore returns a random one of the moves that the bot would try, and whether there were several.
	Explore(state game.State) (move game.Move, hadChoice bool)
}

// NewTrainee is set by package bot. It is declared here to keep it out of that package's public API.
var NewTrainee func(rules *game.Ruleset, judge *Judge) Trainee
