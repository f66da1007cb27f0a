package table

import (
	"lusory.example/game"
	"lusory.example/internal/record"
)

// A dryRun plays moves on a determinization of what one seat cannot see, so that nothing
// it shows depends on a secret. Its random numbers are the same every time, and unrelated
// to the table's.
type dryRun struct {
	seat        game.Seat
	state, next game.State
	luck        *game.Luck
	log         game.Log // of the last step
	events      int      // how many the last step caused
}

func newDryRun(rules *game.Ruleset, from game.State, seat game.Seat) *dryRun {
	d := &dryRun{seat: seat, state: rules.Rules.NewState(), next: rules.Rules.NewState(), luck: game.NewLuck(0)}
	d.log.Guard = func() {
		if d.events++; d.events > matchLimits.MoveEvents {
			panic("too many events")
		}
	}
	d.state.CopyFrom(from)
	d.state.Guess(seat, d.luck)
	return d
}

// attempt keeps a step only if it used no chance, brought out no secret and stayed
// within the limit on events.
func (d *dryRun) attempt(step func(game.State) error) (kept bool, err error) {
	d.next.CopyFrom(d.state)
	mark := d.luck.Mark()
	withinLimit, err := d.limited(step)
	used, _ := d.luck.Since(mark)
	kept = err == nil && !used && withinLimit
	for _, e := range d.log.Events {
		kept = kept && !e.Reveals
	}
	if kept {
		d.state, d.next = d.next, d.state
	}
	return kept, err
}

// limited runs a step on the spare state, and stops it if it causes too many events.
func (d *dryRun) limited(step func(game.State) error) (withinLimit bool, err error) {
	d.log.Events, d.events = d.log.Events[:0], 0
	defer func() {
		if withinLimit = d.events <= matchLimits.MoveEvents; !withinLimit {
			_ = recover() // it is the guard's
		}
	}()
	return true, step(d.next)
}

// play tries one of the seat's moves or requests.
func (d *dryRun) play(text string) (kept bool, err error) {
	return d.attempt(func(s game.State) error { return playOn(s, d.seat, text, d.luck, &d.log) })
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
func (d *dryRun) acts() bool {
	_, manual := d.state.(game.Freeform)
	return d.state.Decider() == d.seat || manual && d.state.Decider() != game.None
}

// reachOwnTurn makes arbitrary moves for the other seats in a sealed phase, and reports
// whether this seat's turn then comes.
func (d *dryRun) reachOwnTurn() bool {
	var legal []game.Move
	for range maxMoves {
		if !game.DecisionOf(d.state).Sealed {
			return false
		}
		if d.state.Decider() == d.seat {
			return true
		}
		legal = d.state.Moves(legal[:0])
		kept, _ := d.attempt(func(s game.State) error {
			s.Play(legal[0], d.luck, &d.log)
			return nil
		})
		if !kept {
			return false
		}
	}
	return false
}
