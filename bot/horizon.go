package bot

import (
	"cmp"

	"lusory.example/game"
)

// A horizon ends every simulation of a search at the same point of the game: the
// start of a turn, so many turns on. An estimate taken in the middle of a turn
// flatters whoever has just moved, so a search that stopped after so many moves
// would learn to dawdle.
//
// A simulation is worth the mean of the estimates at the starts of its turns. The
// early ones are the steadier, and the late ones see further.
type horizon struct {
	turns     int       // 0 to play to the end
	estimates []chances // of the turns that have begun
	onTurn    game.Seat // None if the search began in the midst of answers
	sinceTurn int       // moves
}

// longestTurn is the moves after which a turn counts as over, whoever is to move.
const longestTurn = 200

// turnsFor returns how far a search looks: the game's advice, and a turn more for each
// player beyond two. Each eightfold of the normal budget adds another, or doubles them
// all for a flat search, which has no tree to spend the budget on.
func turnsFor(rules *game.Ruleset, simulations int) int {
	turns, more := cmp.Or(rules.Game.Advice.Turns, 3)+max(rules.Players-2, 0), eightfolds(rules.Game, simulations)
	if rules.Game.Advice.Flat {
		return turns << more
	}
	return turns + more
}

// setOut starts the count of turns from the searcher's state.
func (s *searcher) setOut() {
	if s.path = s.path[:0]; s.turns == 0 {
		return
	}
	s.estimates, s.sinceTurn, s.onTurn = s.estimates[:0], 0, s.state.Decider()
	if s.decision().Unsettled {
		s.onTurn = game.None
	}
}

// arrives is told of each position of a simulation. It reports whether that is the
// last, and then leaves the estimate in outcome.
func (s *searcher) arrives(decider game.Seat) bool {
	if s.sinceTurn++; s.sinceTurn < longestTurn {
		if decider == s.onTurn {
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

// playOut finishes a simulation beyond the tree, and leaves its end in outcome.
func (s *searcher) playOut() {
	if s.turns == 0 {
		s.judge(&s.luck, &s.whim)
		return
	}
	for decider := s.state.Decider(); ; {
		s.playQuickly(decider, &s.luck, &s.whim)
		if decider = s.state.Decider(); decider == game.None {
			s.award(s.state.Winners())
			return
		}
		if s.arrives(decider) {
			return
		}
	}
}

// recall folds the estimates into outcome, from the last back to the one of a turn.
func (s *searcher) recall(turn int) {
	for len(s.estimates) > turn {
		last := len(s.estimates) - 1
		part := 1 / float64(s.turns-last)
		for seat := range s.players {
			s.outcome[seat] += float64(part * (s.estimates[last][seat] - s.outcome[seat]))
		}
		s.estimates = s.estimates[:last]
	}
}
