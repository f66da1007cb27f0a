package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"lusory.example/game"
)

const (
	twinsAGame = 12
	twinLength = 80 // moves followed after the change
	theMove    = -1 // in place of a draw's index
)

// A secret is a draw or a move of the history that a viewpoint did not see.
type secret struct {
	step, draw int
	from       game.Seat
}

func (t *checkedGame) secrets() []secret {
	var list []secret
	for i, s := range t.history {
		for seat := game.None; int(seat) < t.rules.Players; seat++ {
			if s.secret && seat != s.seat {
				list = append(list, secret{i, theMove, seat})
			}
			for j, d := range s.draws {
				if !d.certain && !d.audience.Includes(seat) {
					list = append(list, secret{i, j, seat})
				}
			}
		}
	}
	return list
}

func (t *checkedGame) checkTwins(game.State) error {
	secrets := t.secrets()
	if len(secrets) > 0 && !t.rules.Game.Secrets {
		return errors.New("the game hides a draw or a move, so it must say that it has Secrets")
	}
	for range min(twinsAGame, len(secrets)) {
		s := oneOf(t.luck, secrets)
		t.twins++
		if err := t.followTwin(s); err != nil {
			what := fmt.Sprintf("the secret move %q", t.history[s.step].text)
			if s.draw != theMove {
				d := t.history[s.step].draws[s.draw]
				what = fmt.Sprintf("the secret %q", d.chance.Verb+" "+d.chance.Names[d.outcome])
			}
			return fmt.Errorf("%s in %s leaks to %s: %w", what, t.stepName(s.step), viewpoint(s.from), err)
		}
	}
	return nil
}

// followTwin plays the history beside a twin in which the secret is another, for
// as long as the twin can keep up and no event gives the secret away.
func (t *checkedGame) followTwin(s secret) error {
	truth := t.stateBefore(s.step)
	twin, luck := t.copyOf(truth), game.NewLuck(0)
	for i := s.step; i < min(s.step+twinLength, len(t.history)); i++ {
		original, changed := t.history[i], len(t.history[i].draws)
		if i == s.step {
			changed = s.draw
		}
		var seen, twinSeen game.Log
		if !t.imitate(twin, original, s.from, changed, &twinSeen) {
			return nil
		}
		original.repeat(truth, luck, &seen)
		out, err := compareEvents(visible(seen, s.from), visible(twinSeen, s.from))
		if err == nil && (out || truth.Decider() == game.None && twin.Decider() == game.None) {
			return nil
		}
		if err == nil {
			err = t.compareTwins(truth, twin, s.from)
		}
		if err != nil {
			return fmt.Errorf("after %s, %w", t.stepName(i), err)
		}
	}
	return nil
}

// imitate plays a step in a twin, with another outcome for the draw or the move
// that is to be changed. It reports whether all that seat saw could be repeated.
func (t *checkedGame) imitate(twin game.State, s step, seat game.Seat, changed int, log *game.Log) bool {
	if s.seat != game.None {
		moves := twin.Moves(nil)
		if changed == theMove || !slices.Contains(moves, s.move) {
			moves = slices.DeleteFunc(moves, func(m game.Move) bool { return m == s.move || !twin.Describe(m).Secret })
			if !s.secret || s.seat == seat || len(moves) == 0 {
				return false
			}
			s.move = oneOf(t.luck, moves)
		}
	}
	possible, index := true, -1
	s.apply(twin, game.GuidedLuck(func(trial game.Trial) int {
		index++
		if index >= len(s.draws) || s.draws[index].chance != trial.Chance {
			return trial.Outcome(t.luck.Intn(trial.Total))
		}
		was := s.draws[index].outcome
		weight := 0
		if was < len(trial.Weights) {
			weight = trial.Weights[was]
		}
		if weight > 0 && (index != changed || weight == trial.Total) {
			return was
		}
		possible = possible && !trial.Audience.Includes(seat)
		for {
			if outcome := trial.Outcome(t.luck.Intn(trial.Total)); outcome != was {
				return outcome
			}
		}
	}), log)
	return possible
}

func visible(log game.Log, seat game.Seat) []game.Event {
	return slices.DeleteFunc(log.Events, func(e game.Event) bool { return !e.Audience.Includes(seat) })
}

// compareEvents reports whether the secret came out: the first event to differ is
// one that reveals.
func compareEvents(a, b []game.Event) (out bool, err error) {
	for i := range max(len(a), len(b)) {
		var x, y game.Event
		if i < len(a) {
			x = a[i]
		}
		if i < len(b) {
			y = b[i]
		}
		switch {
		case x == y:
		case x.Reveals || y.Reveals:
			return true, nil
		default:
			return false, fmt.Errorf("an event that is no Reveal depends on it: %s, or %s\n"+
				"Narrow its audience with Log.TellTo, or let the secret out first with Log.Reveal", eventText(x), eventText(y))
		}
	}
	return false, nil
}

func (t *checkedGame) compareTwins(truth, twin game.State, seat game.Seat) error {
	a, b := outlookOf(truth, seat), outlookOf(twin, seat)
	if !reflect.DeepEqual(a, b) {
		return fmt.Errorf("what is shown depends on it: %s\nLeave it out, or let the secret out first with Log.Reveal", difference(a, b))
	}
	if !a.Decision.Veiled && (len(truth.Moves(nil)) == 1) != (len(twin.Moves(nil)) == 1) {
		return errors.New("whether the decider has a choice depends on it, so the decision must be Veiled")
	}
	seed := t.luck.Uint64()
	x, y := t.copyOf(truth), t.copyOf(twin)
	x.Guess(seat, game.NewLuck(seed))
	y.Guess(seat, game.NewLuck(seed))
	if !reflect.DeepEqual(x, y) {
		return fmt.Errorf("a guess depends on it: %s\nGuess must wipe every trace of the true deal before it deals again", difference(x, y))
	}
	return nil
}
