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
	traces   []Trace // one a step
	luck     *game.Luck
	script   *Script  // set while a written step is played again
	outcomes []string // of the step under way
	moves    []game.Move
}

// A Trace is what a step was like, beyond its text.
type Trace struct {
	game.Decision      // the choice that it answered
	Lone          bool // there was no other move
	Secret        bool // the others did not learn which move it was
	Revealed      bool // it showed somebody a secret
	firstEvent    int
}

func newMatch(rules *game.Ruleset, tickets Tickets) *Match {
	m := &Match{Ruleset: rules, State: rules.Rules.NewState(), Tickets: tickets}
	m.luck = game.GuidedLuck(m.decide)
	return m
}

// Start sets a new game up.
func Start(rules *game.Ruleset, tickets Tickets) *Match {
	m := newMatch(rules, tickets)
	m.setUp()
	return m
}

func (m *Match) setUp() {
	m.State.Setup(m.luck, &m.log)
	m.Setup, m.outcomes = m.outcomes, nil
}

func (m *Match) decide(t game.Trial) int {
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
// text is a request.
func (m *Match) Play(seat game.Seat, text string) error {
	if m.Over() {
		return errOver
	}
	err := ErrNotYourTurn
	if seat == m.State.Decider() {
		var move game.Move
		m.moves = m.State.Moves(m.moves[:0])
		if move, err = find(m.State, m.moves, text); err == nil {
			m.play(move)
			return nil
		}
	}
	freeform, ok := m.State.(game.Freeform)
	if !ok || seat < 0 || int(seat) >= m.Ruleset.Players {
		return err
	}
	trace := Trace{firstEvent: len(m.log.Events)}
	if err := freeform.Request(seat, text, m.luck, &m.log); err != nil {
		m.log.Events, m.outcomes = m.log.Events[:trace.firstEvent], nil
		return fmt.Errorf("%w: %w", errIllegal, err)
	}
	m.note(seat, text, trace)
	return nil
}

// PlayMove makes one of the decider's legal moves.
func (m *Match) PlayMove(move game.Move) {
	m.moves = m.State.Moves(m.moves[:0])
	m.play(move)
}

func (m *Match) play(move game.Move) {
	seat, info := m.State.Decider(), m.State.Describe(move)
	trace := Trace{
		Decision:   game.DecisionOf(m.State),
		Lone:       len(m.moves) == 1,
		Secret:     info.Secret,
		firstEvent: len(m.log.Events),
	}
	if _, narrated := m.Ruleset.Rules.(game.Narrator); !narrated {
		tellByLabel(&m.log, seat, info)
	}
	m.State.Play(move, m.luck, &m.log)
	m.note(seat, info.Text, trace)
}

func (m *Match) note(seat game.Seat, text string, trace Trace) {
	trace.Revealed = slices.ContainsFunc(m.log.Events[trace.firstEvent:], func(e game.Event) bool { return e.Reveals })
	m.Steps = append(m.Steps, Step{Seat: seat, Move: text, Chance: m.outcomes})
	m.traces = append(m.traces, trace)
	m.outcomes = nil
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
	return &Record{
		Format:   Format,
		Game:     m.Ruleset.Game.Name,
		Revision: m.Ruleset.Revision,
		Players:  m.Ruleset.Players,
		Options:  m.Ruleset.Values(),
		Setup:    append([]string{}, m.Setup...),
		Moves:    append([]Step{}, m.Steps...),
		Result:   m.Result(),
	}
}
