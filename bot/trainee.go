package bot

import (
	"lusory.example/game"
	"lusory.example/internal/model"
)

func init() { model.NewTrainee = newTrainee }

// trainee implements [model.Trainee].
type trainee struct{ Bot }

func newTrainee(rules *game.Ruleset, judge *model.Judge) model.Trainee {
	t := &trainee{Bot{rules: rules, method: byModel, guess: rules.Rules.NewState()}}
	t.learned = newLearned(rules, &t.restrictions, judge)
	// Many rough games teach more than a few careful ones.
	t.learned.planner = nil
	if t.learned.tries = 12; t.learned.levels[0].estimator != nil {
		t.learned.tries = 3*rules.Game.Advice.Samples + 1
	}
	return t
}

func (t *trainee) Explore(state game.State) (move game.Move, hadChoice bool) {
	t.moves = state.Moves(t.moves[:0])
	t.makeGuess(state)
	moves := t.learned.candidates(t.guess, t.moves, &t.luck)
	return moves[t.luck.Intn(len(moves))], len(moves) > 1
}
