package bot

import (
	"lusory.example/game"
	"lusory.example/internal/model"
)

// A Trainee is the learned bot as "lusory learn" uses it. No other program can make one.
type Trainee struct{ Bot }

// NewTrainee returns a bot that plays by whichever model the judge has at the time.
func NewTrainee(rules *game.Ruleset, judge *model.Judge) *Trainee {
	t := &Trainee{Bot{rules: rules, method: byModel, guess: rules.Rules.NewState()}}
	t.learned = newLearned(rules, &t.restrictions, judge)
	// Many rough games teach more than a few careful ones.
	t.learned.planner = nil
	if t.learned.tries = 12; t.learned.levels[0].estimator != nil {
		t.learned.tries = 3*rules.Game.Advice.Samples + 1
	}
	return t
}

// Explore returns a random one of the moves that the bot would try, and whether there were several.
func (t *Trainee) Explore(state game.State) (move game.Move, hadChoice bool) {
	t.moves = state.Moves(t.moves[:0])
	t.makeGuess(state)
	moves := t.learned.candidates(t.guess, t.moves, &t.luck)
	return moves[t.luck.Intn(len(moves))], len(moves) > 1
}
