package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/record"
)

// A step is the setup or one move of a checked game.
type step struct {
	seat   game.Seat // None for the setup
	move   game.Move
	text   string
	secret bool
	seed   uint64 // of its luck
	draws  []draw
}

// A draw is one call on chance.
type draw struct {
	chance   *game.Chance
	outcome  int
	audience game.Audience
	certain  bool // no other outcome was possible
}

func (s *step) apply(state game.State, luck *game.Luck, log *game.Log) {
	if s.seat == game.None {
		state.Setup(luck, log)
	} else {
		state.Play(s.move, luck, log)
	}
}

// repeat plays the step with a plain generator, as a simulation does.
func (s *step) repeat(state game.State, luck *game.Luck, log *game.Log) {
	luck.Reseed(s.seed)
	s.apply(state, luck, log)
}

// playOut plays a random game into the history, checking positions on the way.
func (t *checkedGame) playOut() (game.State, error) {
	state, log := t.rules.Rules.NewState(), new(game.Log)
	next := step{seat: game.None}
	var moves []game.Move
	for {
		if err := t.advance(state, next, log); err != nil {
			return nil, fmt.Errorf("in %s: %w", t.stepName(len(t.history)-1), err)
		}
		if state.Decider() == game.None {
			return state, t.checkEvents(state, log.Events)
		}
		if len(t.history) > t.maxMoves {
			return nil, fmt.Errorf("the game has not ended after %d moves", t.maxMoves)
		}
		if moves = state.Moves(moves[:0]); len(moves) == 0 {
			return nil, fmt.Errorf("after %s the game is not over, yet has no moves", t.stepName(len(t.history)-1))
		}
		// The costly checks thin out, so that a long game does not take over the test.
		if t.luck.Intn(len(t.history)) < 25 {
			if err := t.checkPosition(state, moves); err != nil {
				return nil, fmt.Errorf("after %s: %w", t.stepName(len(t.history)-1), err)
			}
		}
		move := oneOf(t.luck, moves)
		info := state.Describe(move)
		next = step{seat: state.Decider(), move: move, text: info.Text, secret: info.Secret}
	}
}

func (t *checkedGame) advance(state game.State, s step, log *game.Log) error {
	s.seed = t.luck.Uint64()
	tickets := game.NewLuck(s.seed)
	var fault error
	luck := game.GuidedLuck(func(trial game.Trial) int {
		sum := 0
		for _, weight := range trial.Weights {
			sum += weight
		}
		if len(trial.Weights) > len(trial.Chance.Names) {
			fault = fmt.Errorf("%q has names for %d kinds, but its bag has %d", trial.Chance.Verb, len(trial.Chance.Names), len(trial.Weights))
		}
		if sum != trial.Total || sum == 0 || slices.Min(trial.Weights) < 0 {
			fault = fmt.Errorf("%q is told that its bag holds %d, but it holds %v", trial.Chance.Verb, trial.Total, trial.Weights)
		}
		outcome := trial.Outcome(tickets.Intn(min(sum, trial.Total)))
		s.draws = append(s.draws, draw{trial.Chance, outcome, trial.Audience, trial.Weights[outcome] == sum})
		return outcome
	})
	mark := luck.Mark()
	s.apply(state, luck, log)
	t.history = append(t.history, s)
	if unrecorded, _ := luck.Since(mark); unrecorded {
		return errors.New("it used Luck.Intn or Uint64, which no record holds: use Luck.Roll, RollFor or Seat, or game.Draw")
	}
	if seat := state.Decider(); seat < game.None || int(seat) >= t.rules.Players {
		return fmt.Errorf("the decider is seat %d, which is not at the table", seat)
	}
	return errors.Join(fault, invariants(state))
}

func invariants(state game.State) error {
	if checker, ok := state.(game.Checker); ok {
		if err := checker.Check(); err != nil {
			return fmt.Errorf("broken invariant: %w", err)
		}
	}
	return nil
}

// stateBefore returns the state as it was before a step of the history.
func (t *checkedGame) stateBefore(index int) game.State {
	state, luck := t.rules.Rules.NewState(), game.NewLuck(0)
	for i := range index {
		t.history[i].repeat(state, luck, nil)
	}
	return state
}

// checkRecord writes the game down and replays it from its texts, and again on a
// used state with no log.
func (t *checkedGame) checkRecord(end game.State) error {
	written := record.Start(t.rules, game.NewLuck(t.history[0].seed).Intn)
	for _, s := range t.history[1:] {
		written.Tickets = game.NewLuck(s.seed).Intn
		if err := written.Play(s.seat, s.text); err != nil {
			return fmt.Errorf("the game plays differently a second time: %w", err)
		}
	}
	var file bytes.Buffer
	if err := written.Record().Write(&file); err != nil {
		return err
	}
	read, err := record.Read(&file)
	if err != nil {
		return err
	}
	if _, err := read.Replay(t.rules.Game); err != nil {
		return fmt.Errorf("its record does not replay: %w", err)
	}
	replayed, err := record.Resume(t.rules, read.Setup, read.Moves)
	if err != nil {
		return fmt.Errorf("its record does not replay: %w", err)
	}
	if !reflect.DeepEqual(replayed.State, end) {
		return fmt.Errorf("its record replays to another state: %s", difference(end, replayed.State))
	}
	used, luck := replayed.State, game.NewLuck(0)
	t.history[0].repeat(used, luck, nil)
	if fresh := t.stateBefore(1); !reflect.DeepEqual(used, fresh) {
		return fmt.Errorf("a Setup keeps something of the game before: %s", difference(fresh, used))
	}
	if silent := t.stateBefore(len(t.history)); !reflect.DeepEqual(silent, end) {
		return fmt.Errorf("with no log it plays to another state: %s", difference(end, silent))
	}
	return nil
}
