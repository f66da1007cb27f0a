package table

import (
	"lusory.example/game"
	"lusory.example/internal/record"
)

// A trial plays moves on a guess, so that nothing it shows depends on a secret. Its
// luck is the same every time, and has nothing to do with the table's.
type trial struct {
	seat        game.Seat
	state, next game.State
	luck        *game.Luck
	log         game.Log
}

func newTrial(rules *game.Ruleset, from game.State, seat game.Seat) *trial {
	t := &trial{seat: seat, state: rules.Rules.NewState(), next: rules.Rules.NewState(), luck: game.NewLuck(0)}
	t.state.CopyFrom(from)
	t.state.Guess(seat, t.luck)
	return t
}

// attempt keeps a step only if it used no chance and brought out no secret.
func (t *trial) attempt(step func(game.State) error) (kept bool, err error) {
	t.next.CopyFrom(t.state)
	mark, told := t.luck.Mark(), len(t.log.Events)
	err = step(t.next)
	used, _ := t.luck.Since(mark)
	kept = err == nil && !used
	for _, e := range t.log.Events[told:] {
		kept = kept && !e.Reveals
	}
	if kept {
		t.state, t.next = t.next, t.state
	} else {
		t.log.Events = t.log.Events[:told]
	}
	return kept, err
}

// play tries one of the seat's moves or requests.
func (t *trial) play(text string) (kept bool, err error) {
	return t.attempt(func(s game.State) error { return playOn(s, t.seat, text, t.luck, &t.log) })
}

// playOn is [record.Match.Play] for a bare state.
func playOn(s game.State, seat game.Seat, text string, luck *game.Luck, log *game.Log) error {
	err := record.ErrNotYourTurn
	if s.Decider() == seat {
		var move game.Move
		if move, err = record.FindMove(s, text); err == nil {
			s.Play(move, luck, log)
			return nil
		}
	}
	if freeform, ok := s.(game.Freeform); ok && s.Decider() != game.None {
		return freeform.Request(seat, text, luck, log)
	}
	return err
}

// acts reports whether the seat may go on.
func (t *trial) acts() bool {
	_, manual := t.state.(game.Freeform)
	return t.state.Decider() == t.seat || manual && t.state.Decider() != game.None
}

// reachOwnTurn plays the others' sealed steps, anyhow, and reports whether the phase
// then asks this seat.
func (t *trial) reachOwnTurn() bool {
	var legal []game.Move
	for range maxMoves {
		if !game.DecisionOf(t.state).Sealed {
			return false
		}
		if t.state.Decider() == t.seat {
			return true
		}
		legal = t.state.Moves(legal[:0])
		kept, _ := t.attempt(func(s game.State) error {
			s.Play(legal[0], t.luck, &t.log)
			return nil
		})
		if !kept {
			return false
		}
	}
	return false
}
