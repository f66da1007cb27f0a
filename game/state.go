package game

// A Move is one choice. It means the same thing in every guess of what is
// hidden, so it names a card by its kind and never by its place in a hand.
type Move int32

// A State is one game in progress.
//
// It is flat: small integers in arrays, or in slices sized once by
// [Rules.NewState], and one pointer, to its rules. It holds nothing that chance
// has yet to decide, so a face-down pile is a bag of counts. Setup, Moves, Play,
// CopyFrom, Guess and Winners do not allocate when the log is nil.
type State interface {
	// Setup starts a new game, whatever the state held, and plays up to the
	// first choice.
	Setup(luck *Luck, log *Log)

	// Decider returns who must choose now, or None once the game is over. It is
	// public, so who is asked must depend only on what all can see.
	Decider() Seat

	// Moves appends the legal choices to buf. There is at least one until the
	// game is over.
	Moves(buf []Move) []Move

	// Play applies a legal move and all that follows, up to the next choice.
	Play(m Move, luck *Luck, log *Log)

	// CopyFrom makes this state an independent copy of another of the same rules.
	CopyFrom(other State)

	// Guess deals afresh all that seat cannot know; seat may be None. Two states
	// that look the same to seat become identical, field for field, when guessed
	// with the same luck.
	Guess(seat Seat, luck *Luck)

	// View returns all that seat can know and no more, as a value that encodes
	// to JSON and shares no memory with the state. Seat may be None or Referee.
	View(seat Seat) any

	// Describe tells people and records about a legal move.
	Describe(m Move) MoveInfo

	// Winners returns who won a finished game: several seats for a shared win or
	// a draw, and none when nobody won or the game stopped unfinished.
	Winners() Seats

	// Result returns the scores so far, secret points included, and shares no
	// memory with the state. Players see it only once the game is over.
	Result() Result
}

// A MoveInfo describes a move.
type MoveInfo struct {
	// Text identifies the move among the legal ones in records and in the API:
	// "castrum 5 5 5". It has no commas, and never changes once records hold it.
	Text string
	// Label says what the move does in the game's words: "Place three 5s in the
	// Castrum".
	Label string
	// Detail is what a board needs to offer the move without knowing the rules,
	// such as a path or the odds. It has the type of Game.Detail, or is nil.
	Detail any
	// Secret is set when the other seats do not learn which move was chosen.
	Secret bool
}

// A Result is the scores of a game and, once it is over, how it ended.
type Result struct {
	Scores     []int    `json:"scores"`
	Parts      []Part   `json:"parts,omitempty"`      // they add up to Scores
	Factions   []string `json:"factions,omitempty"`   // each seat's, where sides differ
	Ending     string   `json:"ending,omitempty"`     // one of a few phrases: "the supply ran out"
	Unfinished bool     `json:"unfinished,omitempty"` // stopped by a limit, and not by the rules
	// Fault is the mistake in a script that ended the game unfinished, with its place.
	Fault string `json:"fault,omitempty"`
}

// A Part is one source of points, with each seat's points from it.
type Part struct {
	Name   string `json:"name"`
	Points []int  `json:"points"`
}

// A Decision describes the choice that a state is waiting for. Its flags are
// public, like the decider.
type Decision struct {
	// Midway: this step continues a decision that the decider has begun. Game
	// lengths, reviews and take-backs count whole decisions.
	Midway bool
	// Veiled: the others cannot tell which choices the decider has. A table then
	// never makes a lone choice for a person, and a bot takes its usual time.
	Veiled bool
	// Sealed: this step is part of a secret simultaneous phase. Seats take it in
	// turn, each in the same number of steps, and may hand in their moves early.
	Sealed bool
	// Unsettled: a play is waiting for answers or to be resolved. Bots play on to
	// a settled position before they judge it.
	Unsettled bool
}

// A Stepper is a state whose decisions are not all plain, whole and open.
type Stepper interface {
	// Decision describes the open choice, and does not allocate.
	Decision() Decision
}

// DecisionOf describes the choice that any state is waiting for.
func DecisionOf(s State) Decision {
	if stepper, ok := s.(Stepper); ok && s.Decider() != None {
		return stepper.Decision()
	}
	return Decision{}
}

// A Prompter is a state that can say what to do now.
type Prompter interface {
	// Prompt addresses the decider, and only the decider reads it: "Pick a
	// province."
	Prompt() string
}

// A Checker is a state with invariants, which gametest checks after every move
// and every guess.
type Checker interface {
	// Check reports the first broken invariant, such as a card that vanished.
	Check() error
}

// A Freeform is a state that people run by hand, as at a real table. Besides the
// decider's moves it takes requests from any seat at any time. It need not end,
// it may allocate, and bots cannot play it.
type Freeform interface {
	// Requests lists the ready-made requests that seat may send now.
	Requests(seat Seat) []MoveInfo
	// Request applies a request, which may carry a player's own words. After an
	// error nothing has changed.
	Request(seat Seat, text string, luck *Luck, log *Log) error
	// WhyManual says why people must run this game, such as which cards have no
	// effects.
	WhyManual() string
}
