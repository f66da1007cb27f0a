// Package bot has players that know no game by name.
//
// The levels are:
//
//	random     any legal move
//	easy       the best move by the game's estimate, one decision ahead
//	learned    the best move by a model from "lusory learn", one decision ahead
//	search:N   information-set tree search with the game's help, N simulations a move
//	normal     a quick search, with the budget in the game's Advice
//	hard       a far larger search, with the budget in the game's Advice
//	mcts:N     textbook Monte Carlo tree search with random rollouts, as a baseline
//
// The searches judge positions by the ruleset's model too, if it has proved to help.
//
// A bot never searches the true state. It searches guesses (determinizations), in
// which whatever its seat cannot see is dealt again at random. Its budget is
// counted in simulations, so a seed gives the same moves on any machine. A later
// release may play better, and so differently.
package bot

import (
	"context"
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/model"
)

// A Bot plays by one ruleset, in any seat. It is for one goroutine at a time.
type Bot struct {
	rules        *game.Ruleset
	method       method
	simulations  int
	cores        int
	restrictions restrictions

	luck                 game.Luck
	moves, listed, spare []game.Move // buffers
	guess                game.State  // the position, with what the decider cannot see dealt again

	model     *model.Model // or nil
	lookahead *lookahead
	learned   *learned
	searchers []*searcher // one a core
	rootMoves []rootMove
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
	if err := b.loadModel(); err != nil {
		return nil, err
	}
	b.Reseed(seed)
	return b, nil
}

func (b *Bot) loadModel() error {
	if b.method != byModel && (b.method != bySearch || b.rules.Model == "") {
		return nil
	}
	m, err := model.Of(b.rules)
	if err == nil && (b.method == byModel || m.Helps()) {
		b.model, b.learned = m, newLearned(b.rules, &b.restrictions, model.NewJudge(m, b.rules))
		if b.method == bySearch {
			b.learned.widen(budgetTier(b.rules.Game, b.simulations))
		}
	}
	return err
}

// Reseed makes the bot play as a new one with that seed would.
func (b *Bot) Reseed(seed uint64) { b.luck.Reseed(seed) }

// UseCores lets a search run its simulations on each of several cores at once.
// Its moves then depend on their number.
func (b *Bot) UseCores(cores int) { b.cores = max(cores, 1) }

// Bar keeps the bot from moves that carry a tag, unless it has no other. The tag is
// an index into the ruleset's Tags.
func (b *Bot) Bar(tag int) { b.Restrict([]int{tag}, nil) }

// Favour keeps the bot to moves that carry a tag, whenever it has one.
func (b *Bot) Favour(tag int) { b.Restrict(nil, []int{tag}) }

// Restrict bars some tags and favours others, in place of any that were before. The bot
// avoids the barred ones if it can, and among the moves that are left seeks the favoured.
func (b *Bot) Restrict(bar, favour []int) {
	b.restrictions.rule = unrestricted
	clear(b.restrictions.byTag)
	b.restrictions.impose(barred, bar)
	b.restrictions.impose(favoured, favour)
}

// UseWeights makes the bot judge a [game.Featured] state by other weights than the
// game's own. Nil restores those. A search then does without its model, and the learned
// level ignores them.
func (b *Bot) UseWeights(weights []float64) {
	if (weights == nil) != (b.restrictions.weights == nil) && b.model != nil {
		b.searchers = nil
	}
	b.restrictions.weights = weights
}

func (b *Bot) searchesWithModel() bool { return b.model != nil && b.restrictions.weights == nil }

// Choose returns a move for the decider of a running game, and leaves the state as
// it was. When ctx ends, the bot answers with the best move so far.
func (b *Bot) Choose(ctx context.Context, state game.State) game.Move {
	b.moves = state.Moves(b.moves[:0])
	moves := b.moves
	if b.restrictions.rule != unrestricted {
		moves = b.restrictions.restrict(state, moves)
	}
	if len(moves) == 1 {
		return moves[0]
	}
	if b.method == byRandom {
		return moves[b.luck.Intn(len(moves))]
	}
	b.makeGuess(state)
	if b.method == byMCTS {
		return b.searcher(0).plainMCTS(ctx, b.guess, b.simulations, b.luck.Uint64())
	}
	if b.method == byModel {
		return b.learned.choose(ctx, b.guess, moves, &b.luck)
	}
	if b.searchesWithModel() {
		return b.searchWithModel(ctx, moves)
	}
	if moves = b.shortlist(moves); len(moves) == 1 {
		return moves[0]
	}
	if b.method == bySearch {
		return b.search(ctx, moves, nil, b.simulations)
	}
	if b.lookahead == nil {
		b.lookahead = newLookahead(b.rules, &b.restrictions)
	}
	return b.lookahead.choose(ctx, b.guess, moves, &b.luck)
}

// shortlist keeps the moves that the game thinks worth searching. If the game advises
// Widen, each budget tier adds another shortlist, made from the moves dropped so far.
func (b *Bot) shortlist(moves []game.Move) []game.Move {
	lister, ok := b.guess.(game.Shortlister)
	if !ok {
		return moves
	}
	// A sealed choice must stay unpredictable, and a search would always make the same.
	if !b.rules.Game.Advice.Widen || game.DecisionOf(b.guess).Sealed {
		return orAll(lister.Shortlist(moves, &b.luck), moves)
	}
	b.listed, b.spare = shortlists(lister, moves, 1+budgetTier(b.rules.Game, b.simulations), &b.luck, b.listed, b.spare)
	return b.listed
}

// shortlists joins several shortlists, each made of the moves that those before left out.
// It overwrites moves, and returns its two buffers, with the result in the first.
func shortlists(lister game.Shortlister, moves []game.Move, lists int, luck *game.Luck, listed, spare []game.Move) (_, _ []game.Move) {
	for listed = listed[:0]; lists > 0 && len(moves) > 0; lists-- {
		spare = append(spare[:0], moves...)
		listed = append(listed, lister.Shortlist(spare, luck)...)
		if lists > 1 {
			moves = slices.DeleteFunc(moves, func(m game.Move) bool { return slices.Contains(listed, m) })
		}
	}
	if len(listed) == 0 {
		listed = append(listed, moves...)
	}
	return listed, spare
}

// makeGuess copies the true state and hides what the decider cannot see. All searching
// starts from that copy.
func (b *Bot) makeGuess(state game.State) {
	b.restrictions.seat = state.Decider()
	b.guess.CopyFrom(state)
	b.guess.Guess(b.restrictions.seat, &b.luck)
}
