package bot

import (
	"context"

	"lusory.example/game"
	"lusory.example/internal/model"
)

// A search with a model begins where the learned bot ends. It takes that bot's best few
// moves, and judges each simulation by the model.

// priorWeight is how many simulations the learned bot's value of a move counts for. It keeps a
// small search from doing worse than none.
const priorWeight = 8

// modelSimulations returns how many simulations with the model take about as long as the
// bot's budget does without.
func (b *Bot) modelSimulations() int {
	quarters := 2
	if b.searcher(0).policy != nil {
		quarters = 1 // the model also picks the moves of its rollouts
	} else if b.rules.Game.Advice.Flat {
		quarters = 3 // its long rollouts cost more than judging them
	}
	return max(b.simulations*quarters/4, 1)
}

// widen makes the learned bot offer a search more moves, and more again for each budget tier.
func (l *learned) widen(tier int) {
	l.finalists = 4 + 2*tier
	l.sure, l.lists = l.finalists, l.lists+tier
}

func (b *Bot) searchWithModel(ctx context.Context, moves []game.Move) game.Move {
	// A sealed choice must stay unpredictable, and a search would always make the same. A search also
	// takes the seats in turn, and so would serve them unequally in a choice that all make at once.
	if game.DecisionOf(b.guess).Sealed {
		return b.learned.choose(ctx, b.guess, moves, &b.luck)
	}
	if moves = b.learned.candidates(b.guess, moves, &b.luck); len(moves) == 1 {
		return moves[0]
	}
	ranked := b.learned.rank(ctx, b.guess, moves, &b.luck)
	moves = moves[:min(len(ranked), b.learned.finalists)]
	for i := range moves {
		moves[i] = ranked[i].move
	}
	return b.search(ctx, moves, ranked, b.modelSimulations())
}

// withPrior returns a root move's value with its prior weighed in, unless it is proved.
func (b *Bot) withPrior(move rootMove, prior float64) float64 {
	visits := 0.0
	for _, s := range b.searchers[:b.cores] {
		n := &s.tree.nodes[move.node]
		if n.proof != unproved {
			return move.value
		}
		visits += float64(n.visits)
	}
	return (float64(move.value*visits) + float64(prior*priorWeight)) / (visits + priorWeight)
}

func (s *searcher) searchWith(m *model.Model, rules *game.Ruleset) {
	s.withModel(model.NewJudge(m, rules))
	if s.quick == nil && s.lister == nil {
		s.policy = &policy{box: newSandbox(rules, s.restrictions).withAdvice().withModel(s.judge)}
	}
}

// A policy picks moves inside a search by trying each once, in the guess at hand.
type policy struct {
	box   *sandbox
	tried []triedMove
	luck  game.Luck
}

// policyMoves is how many moves a policy leaves to a node of the tree.
const policyMoves = 3

// best keeps that many of the moves, in place, and the best first.
func (p *policy) best(state game.State, moves []game.Move, most int, luck *game.Luck) []game.Move {
	if len(moves) == 1 {
		return moves
	}
	seat, seed := state.Decider(), luck.Uint64()
	p.tried = p.tried[:0]
	for _, move := range moves {
		p.luck.Reseed(seed)
		p.box.state.CopyFrom(state)
		p.box.state.Play(move, &p.luck, nil)
		p.box.evaluate(&p.luck, &p.luck)
		p.tried = append(p.tried, triedMove{move: move, sum: p.box.outcome[seat], samples: 1})
	}
	moves = moves[:min(len(moves), most)]
	for i, t := range sortByValue(p.tried)[:len(moves)] {
		moves[i] = t.move
	}
	return moves
}
