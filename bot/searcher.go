package bot

import (
	"cmp"
	"context"

	"lusory.example/game"
)

// A searcher runs information-set Monte Carlo tree search on one core. Each simulation
// takes a new guess at the hidden state (a determinization), and follows only the moves
// that are legal in that guess.
type searcher struct {
	*sandbox
	horizon
	tree *tree
	// luck rolls the game's dice, and policyLuck picks the rollout's moves. They are
	// separate so that two simulations with one seed roll the same dice after different moves.
	luck, policyLuck game.Luck
	seed             uint64 // of both
	path             []pathStep

	secrets        bool
	exploration    float32
	flat           bool // grow no tree below the root
	splitsOutcomes bool // give each chance outcome its own node
	proves         bool // prove wins and losses (MCTS-Solver), where there are no secrets and no chance
	// When assessing, a simulation reports its last position's value. The mean over its
	// turns is better for choosing moves, but it understates a win that is close.
	assessing bool
}

// A pathStep is a node that a simulation passed, and how many turns had begun by then.
type pathStep struct{ node, turn uint32 }

// mctsExploration is the constant that Cowling, Powley and Whitehouse (2012)
// use for information-set search.
const mctsExploration = 0.7

// estimateExploration is smaller, since estimates vary less than wins and losses do.
const estimateExploration = 0.2

func (b *Bot) searcher(core int) *searcher {
	for len(b.searchers) <= core {
		g := b.rules.Game
		s := &searcher{secrets: g.Secrets, exploration: mctsExploration}
		// Searchers run in parallel, so each has its own copy of the restrictions.
		s.sandbox = newSandbox(b.rules, new(restrictions))
		if b.method != byMCTS {
			s.withAdvice()
			s.splitsOutcomes, s.proves = true, !g.Secrets && b.rules.Players == 2 && !g.Together
			if b.searchesWithModel() {
				s.searchWith(b.model, b.rules)
			}
			if s.hasEstimate() {
				s.turns, s.exploration, s.flat = turnsFor(b.rules, b.simulations), estimateExploration, g.Advice.Flat
			}
			s.exploration = cmp.Or(float32(g.Advice.Exploration), s.exploration)
		}
		b.searchers = append(b.searchers, s)
	}
	s := b.searchers[core]
	tags := s.restrictions.tags
	*s.restrictions = b.restrictions
	s.restrictions.tags, s.assessing = tags, false
	return s
}

func (s *searcher) reseed(seed uint64) {
	s.seed = seed
	s.luck.Reseed(seed)
	s.policyLuck.Reseed(^seed)
}

func (s *searcher) determinize(guess game.State) {
	s.state.CopyFrom(guess)
	if s.secrets {
		s.state.Guess(s.restrictions.seat, &s.luck)
	}
	s.resetHorizon()
}

// simulate plays a node's move, descends the tree to a new leaf, plays a rollout and
// updates the nodes on the path. It leaves the result in outcome.
func (s *searcher) simulate(at uint32) {
	t, exact, provable := s.tree, s.proves, 0
	for forced := false; ; {
		s.path = append(s.path, pathStep{at, uint32(len(s.estimates))})
		n := &t.nodes[at]
		if n.proof != unproved {
			s.outcome[n.seat], s.outcome[1-n.seat] = n.proof.share(), n.proof.forOpponent().share()
			break
		}
		fresh, mark := n.visits == 0, s.luck.Mark()
		s.state.Play(n.move, &s.luck, nil)
		used, signature := s.luck.Since(mark)
		exact = exact && !used
		decider := s.state.Decider()
		if decider == game.None {
			s.setResult(s.state.Winners())
			if exact {
				n.markProved(lost + proof(2*s.outcome[n.seat]))
			}
			break
		}
		if signature != 0 && s.splitsOutcomes && !fresh && !s.flat {
			if at = t.outcomeNode(at, signature); at != 0 {
				s.path = append(s.path, pathStep{at, uint32(len(s.estimates))})
				fresh = t.nodes[at].visits == 0
			}
		}
		if s.turns > 0 && s.reachedHorizon(decider) {
			break
		}
		if at == 0 || fresh && !forced || s.flat {
			s.rollout()
			break
		}
		moves := s.candidates(decider, &s.policyLuck)
		if exact = exact && len(moves) == len(s.moves); exact {
			provable = len(s.path)
		}
		forced = len(moves) == 1 && s.splitsOutcomes && !fresh
		if at = s.descend(at, decider, moves); at == 0 {
			s.rollout()
			break
		}
	}
	if s.assessing {
		ending := s.outcome
		s.backpropagate()
		s.outcome = ending
	} else {
		s.backpropagate()
	}
	if last := len(s.path) - 1; last == provable && t.nodes[s.path[last].node].proof != unproved {
		for i := last - 1; i >= 0 && t.prove(s.path[i].node); {
			i--
		}
	}
}

// backpropagate updates each node on the path with the value of what followed it.
func (s *searcher) backpropagate() {
	nodes, path := s.tree.nodes, s.path
	for i := len(path) - 1; i >= 0; i-- {
		passed := path[i]
		if len(s.estimates) > int(passed.turn) {
			s.foldEstimates(int(passed.turn))
		}
		if n := &nodes[passed.node]; n.proof == unproved {
			n.update(float32(s.outcome[n.seat]))
		} else {
			n.visits++
		}
	}
}

func (s *searcher) descend(parent uint32, decider game.Seat, moves []game.Move) uint32 {
	if s.tree.nodes[parent].children == 0 {
		if !s.tree.hasRoom(len(moves)) || len(moves) >= 1<<16 {
			return 0
		}
		s.tree.expand(parent, decider, moves)
	}
	return s.tree.selectChild(parent, decider, moves, s.exploration)
}

// plainMCTS is the textbook search: UCB1 at every node, random rollouts, and the
// most visited move at the end.
func (s *searcher) plainMCTS(ctx context.Context, guess game.State, simulations int, seed uint64) game.Move {
	s.tree = newTree()
	defer treePool.Put(s.tree)
	s.reseed(seed)
	s.determinize(guess)
	moves := append([]game.Move(nil), s.allowed(s.restrictions.seat)...)
	for i := range moves {
		j := s.luck.Intn(i + 1)
		moves[i], moves[j] = moves[j], moves[i]
	}
	s.tree.expand(0, s.restrictions.seat, moves)
	for n := 0; n < simulations && (n%16 != 15 || ctx.Err() == nil); n++ {
		s.determinize(guess)
		s.simulate(s.tree.selectChild(0, s.restrictions.seat, moves, s.exploration))
	}
	best := s.tree.nodes[1]
	for _, n := range s.tree.nodes[1 : 1+len(moves)] {
		if n.visits > best.visits || n.visits == best.visits && n.mean > best.mean {
			best = n
		}
	}
	return best.move
}
