// Package bot has players that know no game by name.
//
// The levels are:
//
//	random     any legal move
//	easy       one look ahead, to the end of a decision
//	search:N   information-set tree search with the game's help, N simulations a move
//	normal     search for a few milliseconds
//	hard       search for under a second
//	mcts:N     the textbook search with random playouts, as a yardstick
//
// A bot thinks only about guesses, never about the true state. Its budget is
// counted in simulations, so a seed gives the same moves on any machine. A later
// release may play better, and so differently.
package bot

import (
	"context"
	"fmt"
	"slices"

	"lusory.example/game"
)

// A Bot plays by one ruleset, in any seat. It is for one goroutine at a time.
type Bot struct {
	rules       *game.Ruleset
	method      method
	simulations int
	cores       int
	habits      habits

	luck                 game.Luck
	moves, listed, spare []game.Move // buffers
	guess                game.State  // the position as the decider may imagine it

	lookahead *lookahead
	searchers []*searcher // one a core
	entries   []entry
}

// New returns a bot of a level, with a generator of its own.
func New(level string, rules *game.Ruleset, seed uint64) (*Bot, error) {
	how, simulations, err := parseLevel(level, rules.Game)
	if err != nil {
		return nil, err
	}
	b := &Bot{rules: rules, method: how, simulations: simulations, cores: 1, guess: rules.Rules.NewState()}
	if manual, ok := b.guess.(game.Freeform); ok {
		return nil, fmt.Errorf("bots cannot play this game: %s", manual.WhyManual())
	}
	b.Reseed(seed)
	return b, nil
}

// Reseed makes the bot play as a new one with that seed would.
func (b *Bot) Reseed(seed uint64) { b.luck.Reseed(seed) }

// UseCores lets a search run its simulations on each of several cores at once.
// Its moves then depend on their number.
func (b *Bot) UseCores(cores int) { b.cores = max(cores, 1) }

// Bar keeps the bot from moves that carry a tag, unless it has no other. The tag is
// an index into the ruleset's Tags.
func (b *Bot) Bar(tag int) { b.habits.tag, b.habits.leaning = tag, barred }

// Favour keeps the bot to moves that carry a tag, whenever it has one.
func (b *Bot) Favour(tag int) { b.habits.tag, b.habits.leaning = tag, favoured }

// UseWeights makes the bot judge a [game.Featured] state by other weights than the
// game's own. Nil restores those.
func (b *Bot) UseWeights(weights []float64) { b.habits.weights = weights }

// Choose returns a move for the decider of a running game, and leaves the state as
// it was. When ctx ends, a search answers with the best move so far.
func (b *Bot) Choose(ctx context.Context, state game.State) game.Move {
	b.moves = state.Moves(b.moves[:0])
	moves := b.moves
	if b.habits.leaning != free {
		moves = b.habits.restrict(state, moves)
	}
	if len(moves) == 1 {
		return moves[0]
	}
	if b.method == byChance {
		return moves[b.luck.Intn(len(moves))]
	}
	b.imagine(state)
	if b.method == byTextbook {
		return b.searcher(0).textbook(ctx, b.guess, b.simulations, b.luck.Uint64())
	}
	if moves = b.shortlist(moves); len(moves) == 1 {
		return moves[0]
	}
	if b.method == bySearch {
		return b.search(ctx, moves)
	}
	if b.lookahead == nil {
		b.lookahead = newLookahead(b.rules, &b.habits)
	}
	return b.lookahead.choose(b.guess, moves, &b.luck)
}

// shortlist keeps the moves that are worth a thought. Where the game advises it, each
// eightfold of the normal budget buys a further list, from the moves that are left.
func (b *Bot) shortlist(moves []game.Move) []game.Move {
	lister, ok := b.guess.(game.Shortlister)
	if !ok {
		return moves
	}
	// A sealed choice must stay unpredictable, and a search would always make the same.
	if !b.rules.Game.Advice.Widen || game.DecisionOf(b.guess).Sealed {
		return orAll(lister.Shortlist(moves, &b.luck), moves)
	}
	b.listed = b.listed[:0]
	for lists := eightfolds(b.rules.Game, b.simulations); lists >= 0 && len(moves) > 0; lists-- {
		b.spare = append(b.spare[:0], moves...)
		b.listed = append(b.listed, lister.Shortlist(b.spare, &b.luck)...)
		if lists > 0 {
			moves = slices.DeleteFunc(moves, func(m game.Move) bool { return slices.Contains(b.listed, m) })
		}
	}
	return orAll(b.listed, moves)
}

// imagine is the one place where a thinking bot touches the true state.
func (b *Bot) imagine(state game.State) {
	b.habits.seat = state.Decider()
	b.guess.CopyFrom(state)
	b.guess.Guess(b.habits.seat, &b.luck)
}
