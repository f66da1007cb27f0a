package bot

import "lusory.example/game"

// chances holds each seat's share of the win.
type chances [game.MaxSeats]float64

const (
	longestSettling = 200     // moves spent on reaching a position that can be judged
	longestPlayout  = 100_000 // moves after which a playout counts as drawn
)

// A sandbox is a state to think in, with whatever help the game gives.
type sandbox struct {
	state   game.State
	players int
	habits  *habits
	moves   []game.Move
	values  []float64 // a buffer for features
	outcome chances   // of the last judgement

	stepper   game.Stepper
	estimator game.Estimator
	featured  game.Featured
	quick     game.QuickMover
	lister    game.Shortlister
}

// newSandbox returns a sandbox that takes none of the game's help.
func newSandbox(rules *game.Ruleset, h *habits) *sandbox {
	return &sandbox{state: rules.Rules.NewState(), players: rules.Players, habits: h}
}

func (s *sandbox) withHelp() *sandbox {
	s.stepper, _ = s.state.(game.Stepper)
	s.estimator, _ = s.state.(game.Estimator)
	s.featured, _ = s.state.(game.Featured)
	s.quick, _ = s.state.(game.QuickMover)
	s.lister, _ = s.state.(game.Shortlister)
	return s
}

func (s *sandbox) decision() game.Decision {
	if s.stepper == nil {
		return game.Decision{}
	}
	return s.stepper.Decision()
}

// allowed returns the decider's moves, less those that the bot's habits forbid.
func (s *sandbox) allowed(decider game.Seat) []game.Move {
	s.moves = s.state.Moves(s.moves[:0])
	if s.habits.leaning != free && decider == s.habits.seat {
		return s.habits.restrict(s.state, s.moves)
	}
	return s.moves
}

// candidates returns the allowed moves that are worth a thought.
func (s *sandbox) candidates(decider game.Seat, luck *game.Luck) []game.Move {
	moves := s.allowed(decider)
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

// playQuickly makes a move by rule of thumb. Whim is the luck of the choice, and luck
// that of the game.
func (s *sandbox) playQuickly(decider game.Seat, luck, whim *game.Luck) {
	if s.quick == nil {
		moves := s.candidates(decider, whim)
		s.state.Play(moves[whim.Intn(len(moves))], luck, nil)
	} else if moves := s.allowed(decider); len(moves) == 1 {
		s.state.Play(moves[0], luck, nil)
	} else {
		s.state.Play(s.quick.QuickMove(moves, whim), luck, nil)
	}
}

// judge plays on to a settled position, or to the end if the game has no estimate,
// and leaves each seat's chances in outcome.
func (s *sandbox) judge(luck, whim *game.Luck) {
	if s.estimator == nil && s.quick == nil && s.lister == nil && s.habits.leaning == free {
		s.playRandomly(luck)
		return
	}
	for played := range longestPlayout {
		decider := s.state.Decider()
		if decider == game.None {
			s.award(s.state.Winners())
			return
		}
		if s.estimator != nil {
			if d := s.decision(); !d.Midway && !d.Unsettled || played >= longestSettling {
				s.estimate()
				return
			}
		}
		s.playQuickly(decider, luck, whim)
	}
	s.award(0)
}

// playRandomly is judge for a game that gives no help, with nothing else in its loop.
func (s *sandbox) playRandomly(luck *game.Luck) {
	state, moves := s.state, s.moves
	for range longestPlayout {
		if state.Decider() == game.None {
			s.moves = moves
			s.award(state.Winners())
			return
		}
		moves = state.Moves(moves[:0])
		state.Play(moves[luck.Intn(len(moves))], luck, nil)
	}
	s.award(0)
}

func (s *sandbox) award(winners game.Seats) {
	for seat := range s.players {
		s.outcome[seat] = winners.Share(game.Seat(seat), s.players)
	}
}

func (s *sandbox) estimate() {
	strength := s.outcome[:s.players]
	if weights := s.habits.weights; weights != nil && s.featured != nil {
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
	softmax(strength)
}
