package gametest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/record"
)

// An outlook is all that a viewpoint is told of a position.
type outlook struct {
	Decider  game.Seat
	Decision game.Decision
	View     any
	Prompt   string
	Moves    []game.Move
	Infos    []game.MoveInfo
}

func outlookOf(state game.State, seat game.Seat) outlook {
	o := outlook{Decider: state.Decider(), Decision: game.DecisionOf(state), View: state.View(seat)}
	if o.Decider == game.None || (seat != o.Decider && seat != game.Referee) {
		return o
	}
	if prompter, ok := state.(game.Prompter); ok {
		o.Prompt = prompter.Prompt()
	}
	o.Moves = state.Moves(nil)
	for _, move := range o.Moves {
		o.Infos = append(o.Infos, state.Describe(move))
	}
	return o
}

func (t *checkedGame) checkPosition(state game.State, moves []game.Move) error {
	return cmp.Or(
		t.checkMoves(state, moves),
		t.checkCopy(state),
		t.checkOpen(state),
		t.checkGuess(state, state.Decider()),
		t.checkGuess(state, game.Seat(between(t.luck, int(game.None), t.rules.Players-1))),
		t.checkHelp(state, moves),
	)
}

func (t *checkedGame) checkMoves(state game.State, moves []game.Move) error {
	seen := make(map[string]bool, len(moves))
	for _, move := range moves {
		info := state.Describe(move)
		switch {
		case info.Text == "" || info.Label == "":
			return fmt.Errorf("move %d needs a text and a label, and has %+v", move, info)
		case strings.Contains(info.Text, ","):
			return fmt.Errorf("the text %q has a comma, which parts the moves in a list", info.Text)
		case seen[info.Text]:
			return fmt.Errorf("two legal moves have the text %q", info.Text)
		case info.Detail != nil && reflect.TypeOf(info.Detail) != reflect.TypeOf(t.rules.Game.Detail):
			return fmt.Errorf("the detail of %q is a %T, but the game declares a %T", info.Text, info.Detail, t.rules.Game.Detail)
		}
		seen[info.Text] = true
	}
	return nil
}

func (t *checkedGame) copyOf(state game.State) game.State {
	duplicate := t.rules.Rules.NewState()
	duplicate.CopyFrom(state)
	return duplicate
}

// checkCopy plays on in a copy, and expects the original and its view not to move.
func (t *checkedGame) checkCopy(state game.State) error {
	duplicate := t.copyOf(state)
	if !reflect.DeepEqual(duplicate, state) {
		return fmt.Errorf("a copy differs from its original: %s", difference(state, duplicate))
	}
	view := duplicate.View(game.Referee)
	if declared := t.rules.Game.View; declared != nil && reflect.TypeOf(view) != reflect.TypeOf(declared) {
		return fmt.Errorf("the view is a %T, but the game declares a %T", view, declared)
	}
	before, err := json.Marshal(view)
	if err != nil {
		return fmt.Errorf("the view is not JSON: %w", err)
	}
	result := duplicate.Result()
	scores := fmt.Sprint(result)
	for n := 0; n < 20 && duplicate.Decider() != game.None; n++ {
		moves := duplicate.Moves(nil)
		if len(moves) == 0 {
			return errors.New("the game is not over, yet has no moves")
		}
		duplicate.Play(oneOf(t.luck, moves), t.luck, nil)
	}
	if after, _ := json.Marshal(state.View(game.Referee)); !slices.Equal(before, after) {
		return errors.New("a copy is not independent: playing on in it changed the original")
	}
	if after, _ := json.Marshal(view); !slices.Equal(before, after) {
		return errors.New("a view shares memory with its state: clone the slices that it takes from there")
	}
	if fmt.Sprint(result) != scores {
		return errors.New("a result shares memory with its state: clone the slices that it takes from there")
	}
	return nil
}

// checkOpen holds a game without Secrets to its word. Bots do not guess in such a
// game, so they would see whatever it hides from people.
func (t *checkedGame) checkOpen(state game.State) error {
	if t.rules.Game.Secrets {
		return nil
	}
	if all, public := state.View(game.Referee), state.View(game.None); !reflect.DeepEqual(all, public) {
		return fmt.Errorf("the view hides something from a spectator, so the game must say that it has Secrets: %s", difference(all, public))
	}
	return nil
}

func (t *checkedGame) checkGuess(state game.State, seat game.Seat) error {
	guess := t.copyOf(state)
	guess.Guess(seat, t.luck)
	if err := invariants(guess); err != nil {
		return fmt.Errorf("in a guess for %s: %w", viewpoint(seat), err)
	}
	if truth, guessed := outlookOf(state, seat), outlookOf(guess, seat); !reflect.DeepEqual(truth, guessed) {
		return fmt.Errorf("a guess changes what %s is shown: %s\n"+
			"Either that is a leak, or Guess deals again something that is known", viewpoint(seat), difference(truth, guessed))
	}
	return nil
}

// checkHelp checks what the game offers to bots and to the lab.
func (t *checkedGame) checkHelp(state game.State, moves []game.Move) error {
	before := t.copyOf(state)
	// A bot asks about any part of the moves: those that a bar leaves, or a shortlist left out.
	sure := moves[t.luck.Intn(len(moves))]
	some := slices.DeleteFunc(slices.Clone(moves), func(m game.Move) bool { return m != sure && t.luck.Intn(2) == 0 })
	if quick, ok := state.(game.QuickMover); ok && !slices.Contains(some, quick.QuickMove(slices.Clone(some), t.luck)) {
		return errors.New("QuickMove returns a move that it was not given")
	}
	if lister, ok := state.(game.Shortlister); ok {
		given := slices.Clone(some)
		short := lister.Shortlist(given, t.luck)
		if slices.ContainsFunc(short, func(m game.Move) bool { return !slices.Contains(some, m) }) {
			return errors.New("a Shortlist keeps a move that it was not given")
		}
		if len(short) == 0 && !slices.Equal(given, some) {
			return errors.New("a Shortlist that keeps no move must leave the moves as they were")
		}
	}
	if estimator, ok := state.(game.Estimator); ok {
		strength := make([]float64, t.rules.Players)
		estimator.Estimate(strength)
		if slices.ContainsFunc(strength, func(s float64) bool { return math.IsNaN(s) || math.IsInf(s, 0) }) {
			return fmt.Errorf("the estimate is %v", strength)
		}
	}
	if observable, ok := state.(game.Observable); ok && observable.CanObserve() {
		if err := checkInputs(observable, t.rules.Players); err != nil {
			return err
		}
	}
	if tagger, ok := state.(game.Tagger); ok {
		for _, tag := range tagger.MoveTags(some[0], nil) {
			if tag < 0 || tag >= len(t.rules.Tags()) {
				return fmt.Errorf("%q carries tag %d, which the rules do not list", state.Describe(some[0]).Text, tag)
			}
		}
	}
	if !reflect.DeepEqual(before, state) {
		return fmt.Errorf("helping a bot changed the state: %s", difference(before, state))
	}
	return nil
}

func checkInputs(state game.Observable, players int) error {
	var in game.Inputs
	state.Observe(&in)
	if slices.ContainsFunc(in.Strength[:], func(s float64) bool { return math.IsNaN(s) || math.IsInf(s, 0) }) {
		return fmt.Errorf("the inputs have the strengths %v", in.Strength[:players])
	}
	for seat := game.None; seat < game.MaxSeats; seat++ {
		for _, input := range in.Of(seat) {
			if input.Number >= game.MaxInputs || int(seat) >= players {
				return fmt.Errorf("there is an input %d for seat %d: numbers end below %d, and seats below %d", input.Number, seat, game.MaxInputs, players)
			}
		}
	}
	return nil
}

func (t *checkedGame) checkEnd(end game.State) error {
	result, winners := end.Result(), end.Winners()
	switch {
	case len(result.Scores) != t.rules.Players:
		return fmt.Errorf("the result has %d scores for %d players", len(result.Scores), t.rules.Players)
	case winners>>t.rules.Players != 0, result.Unfinished && winners != 0:
		return fmt.Errorf("seats %v cannot have won %+v", winners.List(), result)
	}
	for seat, score := range result.Scores {
		for _, part := range result.Parts {
			score -= part.Points[seat]
		}
		if len(result.Parts) > 0 && score != 0 {
			return fmt.Errorf("seat %d's score is not the sum of its parts in %+v", seat, result)
		}
	}
	for seat := game.Referee; int(seat) < t.rules.Players; seat++ {
		if _, err := json.Marshal(end.View(seat)); err != nil {
			return fmt.Errorf("the last view is not JSON: %w", err)
		}
	}
	return nil
}

// checkEvents has every event narrated and measured.
func (t *checkedGame) checkEvents(end game.State, events []game.Event) error {
	if narrator, ok := t.rules.Rules.(game.Narrator); ok {
		names := record.SeatNames(t.rules.Players)
		for _, e := range events {
			narrator.Narrate(e, names)
		}
	}
	measurer, ok := t.rules.Rules.(game.Measurer)
	if !ok {
		return nil
	}
	measures := measurer.Measures()
	tally := make(game.Tally, len(measures))
	measurer.Measure(end, events, tally)
	for i, seen := range tally {
		if math.IsNaN(seen.Sum) || math.IsInf(seen.Sum, 0) || measures[i].Share && (seen.Sum < 0 || seen.Sum > seen.Count+1e-9) {
			return fmt.Errorf("the measure %s comes to %v over %v observations", measures[i].Name, seen.Sum, seen.Count)
		}
	}
	return nil
}
