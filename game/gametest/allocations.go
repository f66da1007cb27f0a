package gametest

import (
	"fmt"
	"testing"

	"lusory.example/game"
)

// checkAllocations plays the history again once for each call that must not
// allocate, so that the error can name it.
func (t *checkedGame) checkAllocations(game.State) error {
	const longest = 2000
	history := t.history[:min(len(t.history), longest)]
	state, scratch, luck := t.rules.Rules.NewState(), t.rules.Rules.NewState(), game.NewLuck(0)
	var moves []game.Move
	var tags []int
	var inputs game.Inputs
	strength := make([]float64, t.rules.Players)
	calls := []struct {
		name string
		call func()
	}{
		{"Setup or Play", func() {}},
		{"Moves", func() { moves = state.Moves(moves[:0]) }},
		{"CopyFrom", func() { scratch.CopyFrom(state) }},
		{"Guess", func() { scratch.CopyFrom(state); scratch.Guess(state.Decider(), luck) }},
		{"Decision, Estimate, QuickMove, Shortlist or MoveTags", func() {
			game.DecisionOf(state)
			moves = state.Moves(moves[:0])
			if s, ok := state.(game.Estimator); ok {
				s.Estimate(strength)
			}
			if s, ok := state.(game.Tagger); ok {
				tags = s.MoveTags(moves[0], tags[:0])
			}
			if s, ok := state.(game.QuickMover); ok {
				s.QuickMove(moves, luck)
			}
			if s, ok := state.(game.Shortlister); ok {
				s.Shortlist(moves, luck)
			}
		}},
		{"Observe", func() {
			if s, ok := state.(game.Observable); ok && s.CanObserve() {
				inputs.Reset()
				s.Observe(&inputs)
			}
		}},
	}
	for _, c := range calls {
		replay := func() {
			for i := range history {
				history[i].repeat(state, luck, nil)
				if state.Decider() == game.None {
					state.Winners()
				} else {
					c.call()
				}
			}
		}
		// The count is for the whole process, so only one that comes back is believed.
		if testing.AllocsPerRun(1, replay) > 0 && testing.AllocsPerRun(10, replay) > 0 {
			if fault := state.Result().Fault; fault != "" {
				return fmt.Errorf("the rules have a fault: %s", fault) // which is what allocates
			}
			return fmt.Errorf("%s allocates, which slows the bots: \"go build -gcflags=-m\" lists what escapes to the heap", c.name)
		}
	}
	return nil
}
