package bot

import (
	"lusory.example/game"
	"lusory.example/internal/model"
)

// chances holds each seat's share of the win.
type chances [game.MaxSeats]float64

const (
	maxSettlingMoves = 200     // moves spent on reaching a position that can be estimated
	maxRolloutMoves  = 100_000 // moves after which a rollout counts as drawn
)

// A sandbox is a scratch state for trying moves, with the optional interfaces that the
// game gives to bots.
type sandbox struct {
	state        game.State
	players      int
	together     bool // all seats share one result
	restrictions *restrictions
	moves        []game.Move
	values       []float64 // a buffer for features
	outcome      chances   // of the last evaluation

	stepper   game.Stepper
	estimator game.Estimator
	featured  game.Featured
	quick     game.QuickMover
	lister    game.Shortlister

	judge      *model.Judge // replaces the game's estimate
	observable game.Observable
	policy     *policy // stands in for the rules of thumb of a game that has none
}

// newSandbox returns a sandbox that uses none of the optional interfaces.
func newSandbox(rules *game.Ruleset, r *restrictions) *sandbox {
	return &sandbox{state: rules.Rules.NewState(), players: rules.Players, together: rules.Together(), restrictions: r}
}

func (s *sandbox) withAdvice() *sandbox {
	s.stepper, _ = s.state.(game.Stepper)
	s.estimator, _ = s.state.(game.Estimator)
	s.featured, _ = s.state.(game.Featured)
	s.quick, _ = s.state.(game.QuickMover)
	s.lister, _ = s.state.(game.Shortlister)
	return s
}

// withModel makes the sandbox judge positions by a model.
func (s *sandbox) withModel(judge *model.Judge) *sandbox {
	s.judge, s.observable = judge, s.state.(game.Observable)
	return s
}

func (s *sandbox) hasEstimate() bool { return s.estimator != nil || s.judge != nil }

// canEstimate reports whether the position is one that the estimate is made for.
func (s *sandbox) canEstimate() bool {
	if s.judge != nil {
		return s.observable.CanObserve()
	}
	d := s.decision()
	return s.estimator != nil && !d.Midway && !d.Unsettled
}

func (s *sandbox) decision() game.Decision {
	if s.stepper == nil {
		return game.Decision{}
	}
	return s.stepper.Decision()
}

// allowed returns the decider's moves, less those that the bot's restrictions forbid.
func (s *sandbox) allowed(decider game.Seat) []game.Move {
	s.moves = s.state.Moves(s.moves[:0])
	if s.restrictions.rule != unrestricted && decider == s.restrictions.seat {
		return s.restrictions.restrict(s.state, s.moves)
	}
	return s.moves
}

// candidates returns the allowed moves that are on the game's shortlist.
func (s *sandbox) candidates(decider game.Seat, luck *game.Luck) []game.Move {
	moves := s.allowed(decider)
	if s.policy != nil {
		return s.policy.best(s.state, moves, policyMoves, luck)
	}
	if s.lister != nil && len(moves) > 1 {
		return orAll(s.lister.Shortlist(moves, luck), moves)
	}
	return moves
}

// orAll returns a shortlist, or all the moves if it found every one pointless.
func orAll(short, all []game.Move) []game.Move {
	if len(short) == 0 {
		return all
	}
	return short
}

// playQuickMove makes one move of a rollout. policyLuck picks the move, and luck rolls
// the game's dice.
func (s *sandbox) playQuickMove(decider game.Seat, luck, policyLuck *game.Luck) {
	if s.policy != nil {
		s.state.Play(s.policy.best(s.state, s.allowed(decider), 1, policyLuck)[0], luck, nil)
	} else if s.quick == nil {
		moves := s.candidates(decider, policyLuck)
		s.state.Play(moves[policyLuck.Intn(len(moves))], luck, nil)
	} else if moves := s.allowed(decider); len(moves) == 1 {
		s.state.Play(moves[0], luck, nil)
	} else {
		s.state.Play(s.quick.QuickMove(moves, policyLuck), luck, nil)
	}
}

// evaluate plays on to a settled position, or to the end if the game has no estimate,
// and leaves each seat's chances in outcome.
func (s *sandbox) evaluate(luck, policyLuck *game.Luck) {
	if !s.hasEstimate() && s.quick == nil && s.lister == nil && s.restrictions.rule == unrestricted {
		s.playRandomly(luck)
		return
	}
	for played := range maxRolloutMoves {
		decider := s.state.Decider()
		if decider == game.None {
			s.setResult(s.state.Winners())
			return
		}
		if s.canEstimate() || played >= maxSettlingMoves && s.hasEstimate() {
			s.estimate()
			return
		}
		s.playQuickMove(decider, luck, policyLuck)
	}
	s.setResult(0)
}

// playRandomly is the fast path of evaluate, for a game with no optional interfaces.
func (s *sandbox) playRandomly(luck *game.Luck) {
	state, moves := s.state, s.moves
	for range maxRolloutMoves {
		if state.Decider() == game.None {
			s.moves = moves
			s.setResult(state.Winners())
			return
		}
		moves = state.Moves(moves[:0])
		state.Play(moves[luck.Intn(len(moves))], luck, nil)
	}
	s.setResult(0)
}

func (s *sandbox) setResult(winners game.Seats) {
	if s.together {
		s.setCommon(float64(min(winners, 1)))
		return
	}
	for seat := range s.players {
		s.outcome[seat] = winners.Share(game.Seat(seat), s.players)
	}
}

func (s *sandbox) estimate() {
	strength := s.outcome[:s.players]
	if s.judge != nil {
		s.judge.Chances(s.observable, s.state.Decider(), strength)
		return
	}
	if weights := s.restrictions.weights; weights != nil && s.featured != nil {
		if len(s.values) != len(weights) {
			s.values = make([]float64, len(weights))
		}
		for seat := range strength {
			clear(s.values)
			s.featured.Features(game.Seat(seat), s.values)
			strength[seat] = game.Dot(weights, s.values)
		}
	} else {
		s.estimator.Estimate(strength)
	}
	model.ToChances(strength, s.together)
}

func (s *sandbox) setCommon(chance float64) {
	for seat := range s.players {
		s.outcome[seat] = chance
	}
}
