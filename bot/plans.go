package bot

import (
	"slices"

	"lusory.example/game"
)

// A plan is the steps that the learned bot means to take after a move, before any luck. A model
// judges a whole decision far better than half of one. The steps are the same in every sample:
// chosen anew in each, they would be chosen with its luck and secrets known, and risks would seem free.
type plan struct {
	steps  [4]game.Move
	length int
}

func (p *plan) add(step game.Move) { p.steps[p.length], p.length = step, p.length+1 }

// planningTries is about how many steps are tried for the plans of one choice.
const planningTries = 64

// play makes a move and its plan in the first sandbox, with one sample's guess and luck. It
// reports whether the seat then decides again, with no luck in between.
func (l *learned) play(t *triedMove, sample int) bool {
	box := l.levels[0]
	box.state.CopyFrom(l.guess(sample))
	l.strata.start(l.seed, sample)
	box.state.Play(t.move, l.strata.luck, nil)
	for _, step := range t.plan.steps[:t.plan.length] {
		// In another guess a move may show other secrets, and so lead to other steps.
		if sample > 0 && (box.state.Decider() != l.seat || !slices.Contains(box.allowed(l.seat), step)) {
			break
		}
		box.state.Play(step, l.strata.luck, nil)
	}
	return l.strata.trials == 0 && box.state.Decider() == l.seat
}

// addPairs adds a move to those to try. If the game says that it only begins a decision, it is
// added once with each step that may follow.
func (l *learned) addPairs(move game.Move, luck *game.Luck) {
	alone, box := triedMove{move: move}, l.levels[0]
	if len(l.levels) == 1 || game.DecisionOf(l.guesses[0]).Sealed || !l.play(&alone, 0) || !box.decision().Midway {
		l.tried = append(l.tried, alone)
		return
	}
	for _, step := range box.candidates(l.seat, luck) {
		pair := alone
		pair.plan.add(step)
		l.tried = append(l.tried, pair)
	}
}

// planBest gives the best moves a plan, by taking the best step each time, and tries them again.
func (l *learned) planBest(luck *game.Luck) {
	box, tries := l.levels[0], 0
	for i := range sortByValue(l.tried)[:min(len(l.tried), 4*l.finalists)] {
		t := &l.tried[i]
		if !t.goesOn || tries >= planningTries {
			continue
		}
		for t.plan.length < len(t.plan.steps) && l.play(t, 0) {
			steps := box.allowed(l.seat)
			tries += len(steps)
			t.plan.add(l.planner.best(box.state, steps, 1, luck)[0])
		}
		l.tryFirst(t, luck)
	}
}

// leading returns the start of a list that holds so many different moves, with at most twice as many plans.
func leading(moves []triedMove, different int) []triedMove {
	most := min(len(moves), 2*different)
	for i := range most {
		if !holds(moves[:i], moves[i].move) {
			if different--; different == 0 {
				return moves[:i+1]
			}
		}
	}
	return moves[:most]
}

// bestOfEach leaves each move of a sorted list only its best plan.
func bestOfEach(moves []triedMove) []triedMove {
	kept := moves[:0]
	for _, t := range moves {
		if t.plan.length == 0 || !holds(kept, t.move) {
			kept = append(kept, t)
		}
	}
	return kept
}

func holds(moves []triedMove, move game.Move) bool {
	return slices.ContainsFunc(moves, func(t triedMove) bool { return t.move == move })
}
