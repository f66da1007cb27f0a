package record

import (
	"errors"
	"fmt"
	"slices"

	"lusory.example/game"
)

// Resume sets a game up by written outcomes, and plays written steps, with no limits.
func Resume(rules *game.Ruleset, setup []string, steps []Step) (*Match, error) {
	return Limits{}.Reopen(rules, setup, steps)
}

// replay plays the match again from the start.
func (m *Match) replay(setup []string, steps []Step) error {
	if err := m.scripted(setup, m.setUp); err != nil {
		return fmt.Errorf("setup: %w", err)
	}
	for _, step := range steps {
		if err := m.Redo(step); err != nil {
			return err
		}
	}
	return nil
}

// Redo plays a written step with its own chance outcomes. After an error the match
// must not be used.
func (m *Match) Redo(step Step) error {
	number := len(m.Steps) + 1
	if err := m.scripted(step.Chance, func() error { return m.Play(step.Seat, step.Move) }); err != nil {
		return fmt.Errorf("move %d, by seat %d: %w", number, step.Seat, err)
	}
	return nil
}

func (m *Match) scripted(outcomes []string, play func() error) (err error) {
	m.script = &Script{Outcomes: outcomes}
	defer func() {
		m.script = nil
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the rules of %s failed: %v", m.Ruleset.Game.Name, cause)
		}
	}()
	if err := play(); err != nil {
		return err
	}
	return m.script.Err()
}

// Replay plays the whole record, and checks that it comes to the written result.
func (r *Record) Replay(g *game.Game) (*Match, error) { return r.ReplayWithin(g, Limits{}) }

// ReplayWithin is Replay for a record that nobody vouches for. It refuses one that
// passes a limit.
func (r *Record) ReplayWithin(g *game.Game, limits Limits) (*Match, error) {
	rules, err := r.Ruleset(g)
	if err != nil {
		return nil, err
	}
	m := newMatch(rules, SecureTickets, limits)
	if err := m.replay(r.Setup, r.Moves); err != nil {
		return nil, err
	}
	if r.Result == nil {
		return m, nil
	}
	if r.Result.CutShort {
		if m.Over() {
			return nil, errors.New("the record says that the game was cut short, but its moves reach the end")
		}
		if err := checkWinners(r.Result.Winners, r.Players); err != nil {
			return nil, err
		}
		m.CutShort(r.Result.Winners, r.Result.Ending)
	}
	got := m.Result()
	if got == nil {
		return nil, errors.New("the record has a result, but its moves stop before the end of the game")
	}
	if !slices.Equal(got.Scores, r.Result.Scores) || !slices.Equal(got.Winners, r.Result.Winners) {
		return nil, fmt.Errorf("the record says scores %v and winners %v, but its moves give scores %v and winners %v",
			r.Result.Scores, r.Result.Winners, got.Scores, got.Winners)
	}
	return m, nil
}

func checkWinners(winners []game.Seat, players int) error {
	previous := game.None
	for _, seat := range winners {
		if seat <= previous || int(seat) >= players {
			return fmt.Errorf("winners=%.80s: must be seats from 0 to %d, in rising order", fmt.Sprint(winners), players-1)
		}
		previous = seat
	}
	return nil
}
