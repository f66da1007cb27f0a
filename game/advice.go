package game

// Advice tunes the bots to a game. A field that is 0 leaves the choice to the bots,
// so the zero value works for any game.
type Advice struct {
	// Normal and Hard are how many simulations those two levels run for a move. Choose
	// them to match the times in docs/performance.md, since the lab and reviews estimate
	// the cost of a simulation from Hard.
	Normal, Hard int
	// Turns is how far ahead the normal level looks with two players; more players and
	// larger budgets look further. A turn begins when a whole, settled decision falls
	// to another seat. The better the game's quick moves, the further it pays to look.
	// Without an Estimator a search plays to the end.
	Turns int
	// Widen is for a Shortlister that may miss the best move. Budgets well above the
	// normal one then also try its shortlist of the moves that it left out.
	Widen bool
	// Flat is for a game with so much hidden or random that a tree learns little about later
	// moves. Its search tries only the next move, makes quick moves from there, and looks
	// twice as far with 8 times the normal budget, and twice again with 64 times. It needs an
	// Estimator.
	Flat bool
	// Exploration is the constant of UCB1, for winning chances from 0 to 1.
	Exploration float64
	// Steps is how many steps of one decision the easy bot tries in full. It
	// finishes a longer one with quick moves.
	Steps int
	// Samples is how often the easy bot tries a move that involves chance.
	Samples int
	// Shortlists is how many the learned bot tries, each made of the moves that those before
	// left out. More make it slower, and let it outgrow the rules of thumb.
	Shortlists int
	// Guesses is for a game in which a secret often decides what a move comes to. The learned
	// bot then tries every move on several guesses, and its best on this many.
	Guesses int
}

// An Estimator is a state that can judge a position for the bots. It is only
// asked about guesses, so it may look at every secret.
type Estimator interface {
	// Estimate writes each seat's strength without allocating. Strengths are
	// log-odds: a lead of 1 makes a seat e times as likely to win as another. In a game
	// that is won together, their mean is the log-odds of the common win.
	Estimate(strength []float64)
}

// A Featured is an Estimator whose strengths are a weighted sum of features, so
// that "lusory fit" can find the weights by self-play.
type Featured interface {
	Estimator
	// Weights returns the features' names, and the weights that Estimate uses.
	Weights() (names []string, weights []float64)
	// Features writes one seat's features without allocating.
	Features(seat Seat, features []float64)
}

// Dot returns the weighted sum that an estimate needs, and the same one on every
// processor. A plain loop may not, since Go may fuse a product with a sum.
func Dot(weights, features []float64) float64 {
	sum := 0.0
	for i, f := range features {
		sum += float64(weights[i] * f)
	}
	return sum
}

// A QuickMover is a state with a rule of thumb, which bots use in playouts and
// to get past unsettled positions.
type QuickMover interface {
	// QuickMove picks one of moves, which are some or all of the legal ones. It
	// neither allocates nor changes the state. It is only asked about guesses, but
	// should use what the decider knows, or bots will expect rivals who see all.
	QuickMove(moves []Move, luck *Luck) Move
}

// A Shortlister is a state that can spare the bots its pointless moves.
type Shortlister interface {
	// Shortlist filters and may reorder moves in place, best first. It is given
	// some or all of the legal moves. If all are pointless it may leave them as they
	// are and return none, and a bot with no other move then tries them all. It neither
	// allocates nor changes the state, and uses only what the decider knows. Luck lets
	// it vary a choice that no estimate can judge, such as an opening.
	Shortlist(moves []Move, luck *Luck) []Move
}
