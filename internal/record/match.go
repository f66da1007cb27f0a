package record

import (
	"errors"
	"fmt"
	"slices"

	"lusory.example/game"
)

// The reasons for which a match refuses a move. It is then unchanged.
var (
	errOver        = errors.New("the game is over")
	ErrNotYourTurn = errors.New("it is not that seat's turn")
	errIllegal     = errors.New("illegal move")
)

// A Match is a game being played or replayed, with all that has happened in it.
// It is for one goroutine at a time.
type Match struct {
	Ruleset *game.Ruleset
	State   game.State
	Setup   []string
	Steps   []Step
	// Tickets decides the chance of new moves. A replayed match starts with
	// SecureTickets.
	Tickets Tickets

	cut      *Result // set if the game was cut short
	log      game.Log
	traces   []Trace // one for each step
	luck     *game.Luck
	script   *Script  // set while a written step is played again
	outcomes []string // of the step under way
	moves    []game.Move

	limits  Limits
	used    usage
	trusted bool // written steps are played even if they pass the limits

	// Events are numbered from the start of the game, forgotten ones included.
	forgotten int  // how many have been dropped from the front of the log
	stepStart int  // the number of the first event of the step under way
	revealed  bool // a forgotten event of that step showed a secret
}

// A Trace holds facts about a step that its text does not give.
type Trace struct {
	game.Decision      // the choice that it answered
	Lone          bool // there was no other move
	Secret        bool // the others did not learn which move it was
	Revealed      bool // it showed somebody a secret
	firstEvent    int
}

func newMatch(rules *game.Ruleset, tickets Tickets, limits Limits) *Match {
	m := &Match{Ruleset: rules, State: rules.Rules.NewState(), Tickets: tickets, limits: limits}
	m.luck, m.log.Guard = game.GuidedLuck(m.decide), m.guardLog
	return m
}

// Start sets a new game up, with no limits.
func Start(rules *game.Ruleset, tickets Tickets) *Match {
	m, _ := Limits{}.Start(rules, tickets) // only a limit makes it fail
	return m
}

// setUp starts the game, whatever the match held.
func (m *Match) setUp() error {
	m.Steps, m.traces, m.log.Events, m.outcomes = nil, nil, nil, nil
	m.used, m.forgotten, m.stepStart = usage{}, 0, 0
	err := m.limited(func() { m.State.Setup(m.luck, &m.log) })
	m.Setup, m.outcomes = m.outcomes, nil
	return err
}

func (m *Match) decide(t game.Trial) int {
	m.countEvent()
	var outcome int
	if m.script != nil {
		outcome = m.script.Decide(t)
	} else {
		outcome = t.Outcome(m.Tickets(t.Total))
	}
	m.outcomes = append(m.outcomes, outcomeText(t.Chance, outcome))
	return outcome
}

// Over reports whether the rules have ended the game, or it has been cut short.
func (m *Match) Over() bool { return m.cut != nil || m.State.Decider() == game.None }

// CutShort ends a game that the rules have not. With no winners it is unfinished.
func (m *Match) CutShort(winners []game.Seat, ending string) {
	m.cut = &Result{Winners: append([]game.Seat{}, winners...), Result: m.State.Result(), CutShort: true}
	m.cut.Ending, m.cut.Unfinished = ending, len(winners) == 0
}

// Copy returns a copy of a state of this match's rules.
func (m *Match) Copy(state game.State) game.State {
	twin := m.Ruleset.Rules.NewState()
	twin.CopyFrom(state)
	return twin
}

// Trace returns what a step, counted from 0, was like.
func (m *Match) Trace(step int) Trace { return m.traces[step] }

// Play makes a seat's move, given by its text. In a [game.Freeform] game any other
// text is a request. A move that passes the match's limits ends it unfinished.
func (m *Match) Play(seat game.Seat, text string) error {
	if m.Over() {
		return errOver
	}
	err := ErrNotYourTurn
	if seat == m.State.Decider() {
		var move game.Move
		m.moves = m.State.Moves(m.moves[:0])
		if move, err = find(m.State, m.moves, text); err == nil {
			return m.play(move)
		}
	}
	freeform, ok := m.State.(game.Freeform)
	if !ok || seat < 0 || int(seat) >= m.Ruleset.Players {
		return err
	}
	return m.request(freeform, seat, text)
}

func (m *Match) request(freeform game.Freeform, seat game.Seat, text string) (err error) {
	m.stepStart = m.forgotten + len(m.log.Events)
	if limit := m.limited(func() { err = freeform.Request(seat, text, m.luck, &m.log) }); limit != nil {
		return m.stopAtLimit(limit)
	}
	if err != nil {
		m.log.Events, m.outcomes = m.log.Events[:m.logIndex(m.stepStart)], nil
		m.used.events -= m.used.moveEvents
		return fmt.Errorf("%w: %w", errIllegal, err)
	}
	m.addStep(seat, text, Trace{})
	return nil
}

// PlayMove makes one of the decider's legal moves.
func (m *Match) PlayMove(move game.Move) {
	m.moves = m.State.Moves(m.moves[:0])
	_ = m.play(move) // only a written step can fail
}

func (m *Match) play(move game.Move) error {
	seat, info := m.State.Decider(), m.State.Describe(move)
	trace := Trace{Decision: game.DecisionOf(m.State), Lone: len(m.moves) == 1, Secret: info.Secret}
	m.stepStart = m.forgotten + len(m.log.Events)
	limit := m.limited(func() {
		if _, narrated := m.Ruleset.Rules.(game.Narrator); !narrated {
			tellByLabel(&m.log, seat, info)
		}
		m.State.Play(move, m.luck, &m.log)
	})
	if limit != nil {
		return m.stopAtLimit(limit)
	}
	m.addStep(seat, info.Text, trace)
	return nil
}

func (m *Match) addStep(seat game.Seat, text string, trace Trace) {
	trace.firstEvent, trace.Revealed = m.stepStart, m.revealsSince(m.stepStart)
	m.Steps = append(m.Steps, Step{Seat: seat, Move: text, Chance: m.outcomes})
	m.traces = append(m.traces, trace)
	m.outcomes = nil
}

// logIndex returns where an event is in the log, or 0 if it has been forgotten.
func (m *Match) logIndex(event int) int { return max(event-m.forgotten, 0) }

func (m *Match) revealsSince(event int) bool {
	return m.revealed || slices.ContainsFunc(m.log.Events[m.logIndex(event):], func(e game.Event) bool { return e.Reveals })
}

// FindMove returns the legal move that has this text, or an error that
// offers the nearest legal ones. Only the decider may read that error.
func FindMove(s game.State, text string) (game.Move, error) {
	if s.Decider() == game.None {
		return 0, errOver
	}
	return find(s, s.Moves(nil), text)
}

func find(s game.State, legal []game.Move, text string) (game.Move, error) {
	for _, move := range legal {
		if s.Describe(move).Text == text {
			return move, nil
		}
	}
	texts := make([]string, len(legal))
	for i, move := range legal {
		texts[i] = s.Describe(move).Text
	}
	return 0, fmt.Errorf("%w: %w", errIllegal, game.Unknown("move", text, texts))
}

// Result returns how the game came out, or nil while it runs.
func (m *Match) Result() *Result {
	if m.State.Decider() != game.None {
		return m.cut
	}
	return &Result{Winners: m.State.Winners().List(), Result: m.State.Result()}
}

// Record returns the game so far, secrets and all. The caller adds the seats.
func (m *Match) Record() *Record {
	r := New(m.Ruleset)
	r.Setup, r.Moves, r.Result = append(r.Setup, m.Setup...), append(r.Moves, m.Steps...), m.Result()
	return r
}
