package bot

import (
	"cmp"

	"lusory.example/game"
)

// A horizon ends every simulation of a search at the same point of the game: the
// start of a turn, a set number of turns ahead. An estimate taken in the middle of a turn
// favours whoever has just moved, so a search that stopped after a fixed number of
// moves would learn to waste moves.
//
// A simulation's value is the mean of the estimates at the starts of its turns. The
// early ones vary less, and the late ones see further.
type horizon struct {
	turns     int       // 0 to play to the end
	estimates []chances // of the turns that have begun
	onTurn    game.Seat // None if the search began while seats were answering within a turn
	sinceTurn int       // moves
}

// maxTurnMoves is the moves after which a turn counts as over, whoever is to move.
const maxTurnMoves = 200

// turnsFor returns how far a search looks: the game's advice, and a turn more for each
// player beyond two. Each budget tier adds another turn, or doubles the turns
// for a flat search, which has no tree to spend the budget on.
func turnsFor(rules *game.Ruleset, simulations int) int {
	turns, more := cmp.Or(rules.Game.Advice.Turns, 3)+max(rules.Players-2, 0), budgetTier(rules.Game, simulations)
	if rules.Game.Advice.Flat {
		return turns << more
	}
	return turns + more
}

// resetHorizon starts the count of turns from the searcher's state.
func (s *searcher) resetHorizon() {
	if s.path = s.path[:0]; s.turns == 0 {
		return
	}
	s.estimates, s.sinceTurn, s.onTurn = s.estimates[:0], 0, s.state.Decider()
	if s.decision().Unsettled {
		s.onTurn = game.None
	}
}

// reachedHorizon is called at each position of a simulation. It reports whether the
// simulation ends there, and if so leaves the estimate in outcome.
func (s *searcher) reachedHorizon(decider game.Seat) bool {
	if s.sinceTurn++; s.sinceTurn < maxTurnMoves {
		if decider == s.onTurn && s.players > 1 {
			return false
		}
		if d := s.decision(); d.Midway || d.Unsettled {
			return false
		}
	}
	s.onTurn, s.sinceTurn = decider, 0
	s.estimate()
	if len(s.estimates)+1 == s.turns {
		return true
	}
	s.estimates = append(s.estimates, s.outcome)
	if s.flat {
		// A move that draws an extra card must not shift all the luck that follows.
		s.reseed(game.Seed(s.seed, 1))
	}
	return false
}

// rollout finishes a simulation beyond the tree, and leaves its value in outcome.
func (s *searcher) rollout() {
	if s.turns == 0 {
		s.evaluate(&s.luck, &s.policyLuck)
		return
	}
	for decider := s.state.Decider(); ; {
		s.playQuickMove(decider, &s.luck, &s.policyLuck)
		if decider = s.state.Decider(); decider == game.None {
			s.setResult(s.state.Winners())
			return
		}
		if s.reachedHorizon(decider) {
			return
		}
	}
}

// foldEstimates makes outcome the mean of the estimates from that turn to the horizon.
func (s *searcher) foldEstimates(turn int) {
	for len(s.estimates) > turn {
		last := len(s.estimates) - 1
		part := 1 / float64(s.turns-last)
		for seat := range s.players {
			s.outcome[seat] += float64(part * (s.estimates[last][seat] - s.outcome[seat]))
		}
		s.estimates = s.estimates[:last]
	}
}
