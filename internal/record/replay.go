package record

import (
	"errors"
	"fmt"
	"slices"

	"lusory.example/game"
)

// Resume sets a game up by written outcomes, and plays written steps.
func Resume(rules *game.Ruleset, setup []string, steps []Step) (*Match, error) {
	m := newMatch(rules, SecureTickets)
	if err := m.scripted(setup, func() error { m.setUp(); return nil }); err != nil {
		return nil, fmt.Errorf("setup: %w", err)
	}
	for _, step := range steps {
		if err := m.Redo(step); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// Redo plays a written step with its own chance outcomes. After an error the match
// is spoilt.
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
func (r *Record) Replay(games Catalog) (*Match, error) {
	rules, err := r.Ruleset(games)
	if err != nil {
		return nil, err
	}
	m, err := Resume(rules, r.Setup, r.Moves)
	if err != nil {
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
