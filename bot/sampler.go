package bot

import "lusory.example/game"

// A sampler holds the states on which the easy and the learned bot try one choice's moves.
type sampler struct {
	levels    []*sandbox   // one for each step of a decision
	guesses   []game.State // one for each sample, or just one if nothing is hidden
	guessed   int          // how many of them are ready for this choice
	seat      game.Seat
	seed      uint64
	guessLuck game.Luck
}

// allowGuesses makes room for the guesses of so many samples.
func (s *sampler) allowGuesses(rules *game.Ruleset, samples int) {
	s.guesses = make([]game.State, 1)
	for rules.Game.Secrets && len(s.guesses) < samples {
		s.guesses = append(s.guesses, rules.Rules.NewState())
	}
}

// begin starts a choice from the guess of its first sample.
func (s *sampler) begin(guess game.State, luck *game.Luck) {
	s.seat, s.seed, s.guesses[0], s.guessed = guess.Decider(), luck.Uint64(), guess, 1
}

// guess returns a sample's guess. Each is made when it is first wanted, in the order of the samples.
func (s *sampler) guess(sample int) game.State {
	if len(s.guesses) == 1 {
		return s.guesses[0]
	}
	if sample == s.guessed {
		s.guessLuck.Reseed(^s.seed + uint64(sample))
		s.guesses[sample].CopyFrom(s.guesses[0])
		s.guesses[sample].Guess(s.seat, &s.guessLuck)
		s.guessed++
	}
	return s.guesses[sample]
}

// finish returns the value of the best way to end the decision under way at a level.
//
// luck rolls the game's dice, and policyLuck picks quick moves. luckState is what changes in luck
// as it rolls. Every way starts from the same state, and the best one's is left there.
func finish[State any](s *sampler, level int, luck, policyLuck *game.Luck, luckState *State) float64 {
	box := s.levels[level]
	if level+1 == len(s.levels) || box.state.Decider() != s.seat || !box.decision().Midway {
		box.evaluate(luck, policyLuck)
		return box.outcome[s.seat]
	}
	moves := box.candidates(s.seat, policyLuck)
	next, start, policyStart, best := s.levels[level+1], *luckState, *policyLuck, -1.0
	var end State
	for _, move := range moves {
		*luckState, *policyLuck = start, policyStart
		next.state.CopyFrom(box.state)
		next.state.Play(move, luck, nil)
		if value := finish(s, level+1, luck, policyLuck, luckState); value > best {
			best, end = value, *luckState
		}
	}
	*luckState = end
	return best
}
