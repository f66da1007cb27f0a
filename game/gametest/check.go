// Package gametest checks that a game keeps the contract of package game, and
// helps to write its own tests and benchmarks.
package gametest

import (
	"cmp"
	"errors"
	"fmt"

	"lusory.example/game"
)

// A Plan says how much [Check] plays. The zero value suits most games.
type Plan struct {
	// Seed picks the games and the random options.
	Seed uint64
	// Games is how many are played by each ruleset; 3 if 0.
	Games int
	// RandomRulesets is how many are tried with random options; 12 if 0.
	RandomRulesets int
	// Settings are tried besides every player count, variant and random options.
	Settings []game.Settings
	// MaxMoves is the length at which a game counts as endless; 200,000 if 0.
	MaxMoves int
}

// Check plays seeded random games at every player count, by every variant and with
// random options, and returns the first breach of the contract:
//
//   - a game that does not end, or a position without a move;
//   - two moves with one text, or a text with a comma;
//   - an optional method with the wrong signature or on the wrong type;
//   - a copy, a view or a result that is not independent;
//   - something hidden in a game that does not say that it has Secrets;
//   - a record that replays to another state;
//   - a broken invariant of a [game.Checker];
//   - an allocation in Setup, Moves, Play, CopyFrom, Guess or the bots' helpers;
//   - a leak. A guess must leave the seat's view and moves as they were. Twin
//     games, which differ in one draw or move that is hidden from a seat, must
//     give it the same view, events, moves and guesses until an event reveals
//     the secret.
//
// It counts allocations, so it must not run in a parallel test.
func Check(g *game.Game, plan Plan) error {
	luck := game.NewLuck(plan.Seed)
	rulesets, err := rulesetsToTry(g, plan, luck)
	if err != nil {
		return err
	}
	twins := 0
	for _, tried := range rulesets {
		for n := range cmp.Or(plan.Games, 3) {
			t := &checkedGame{rules: tried.rules, luck: luck, maxMoves: cmp.Or(plan.MaxMoves, 200_000)}
			if err := t.run(); err != nil {
				return fmt.Errorf("%s, game %d: %w", asTyped(g, tried.settings), n+1, err)
			}
			twins += t.twins
		}
	}
	if g.Secrets && twins == 0 {
		return errors.New("the game says that it has Secrets, but no draw had a limited audience and no move was Secret: " +
			"give game.Draw or Luck.RollFor an audience such as game.Only(seat)")
	}
	return nil
}

// A checkedGame is one random game under all the checks.
type checkedGame struct {
	rules    *game.Ruleset
	luck     *game.Luck
	maxMoves int

	history []step // the setup, then each move
	twins   int
}

func (t *checkedGame) run() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic near move %d: %v%s", len(t.history), cause, panicSite())
		}
	}()
	if err := checkOptionalMethods(t.rules.Rules); err != nil {
		return err
	}
	end, err := t.playOut()
	if err != nil {
		return err
	}
	for _, check := range []func(game.State) error{t.checkEnd, t.checkRecord, t.checkAllocations, t.checkTwins} {
		if err := check(end); err != nil {
			return err
		}
	}
	return nil
}
