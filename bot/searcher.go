package bot

import (
	"cmp"
	"context"

	"lusory.example/game"
)

// A searcher runs simulations down one tree. The tree is the decider's own: a
// simulation deals the secrets afresh, and follows the moves that this deal allows.
type searcher struct {
	*sandbox
	horizon
	tree *tree
	// The game's luck is kept apart from that of the choices, so that simulations of
	// one seed roll the same dice after different moves.
	luck, whim game.Luck
	seed       uint64 // of both
	path       []step
	own        habits // a copy of the bot's, since searchers run side by side

	secrets     bool
	exploration float32
	flat        bool // grow no tree below the root
	forksChance bool // tell chance outcomes apart
	proves      bool // prove wins and losses where there is neither secret nor chance
	// A mean of estimates chooses moves well, but it dilutes a result that lies within
	// sight. When assessing, a simulation reports how it ended instead.
	assessing bool
}

// A step is a node that a simulation passed, and how many turns had begun by then.
type step struct{ node, turn uint32 }

// textbookExploration is the constant that Cowling, Powley and Whitehouse (2012)
// use for information-set search.
const textbookExploration = 0.7

// estimateExploration is smaller, since estimates vary less than wins and losses do.
const estimateExploration = 0.2

func (b *Bot) searcher(core int) *searcher {
	for len(b.searchers) <= core {
		g := b.rules.Game
		s := &searcher{secrets: g.Secrets, exploration: textbookExploration}
		s.sandbox = newSandbox(b.rules, &s.own)
		if b.method != byTextbook {
			s.withHelp()
			s.forksChance, s.proves = true, !g.Secrets && b.rules.Players == 2
			if s.estimator != nil {
				s.turns, s.exploration, s.flat = turnsFor(b.rules, b.simulations), estimateExploration, g.Advice.Flat
			}
			s.exploration = cmp.Or(float32(g.Advice.Exploration), s.exploration)
		}
		b.searchers = append(b.searchers, s)
	}
	s := b.searchers[core]
	tags := s.own.tags
	s.own = b.habits
	s.own.tags, s.assessing = tags, false
	return s
}

func (s *searcher) reseed(seed uint64) {
	s.seed = seed
	s.luck.Reseed(seed)
	s.whim.Reseed(^seed)
}

func (s *searcher) deal(guess game.State) {
	s.state.CopyFrom(guess)
	if s.secrets {
		s.state.Guess(s.own.seat, &s.luck)
	}
	s.setOut()
}

// simulate plays a node's move, walks down the tree to a new leaf, judges it and
// credits the path. It leaves the judgement in outcome.
func (s *searcher) simulate(at uint32) {
	t, exact, provable := s.tree, s.proves, 0
	for forced := false; ; {
		s.path = append(s.path, step{at, uint32(len(s.estimates))})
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
			s.award(s.state.Winners())
			if exact {
				n.settle(lost + proof(2*s.outcome[n.seat]))
			}
			break
		}
		if signature != 0 && s.forksChance && !fresh && !s.flat {
			if at = t.follow(at, signature); at != 0 {
				s.path = append(s.path, step{at, uint32(len(s.estimates))})
				fresh = t.nodes[at].visits == 0
			}
		}
		if s.turns > 0 && s.arrives(decider) {
			break
		}
		if at == 0 || fresh && !forced || s.flat {
			s.playOut()
			break
		}
		moves := s.candidates(decider, &s.whim)
		if exact = exact && len(moves) == len(s.moves); exact {
			provable = len(s.path)
		}
		forced = len(moves) == 1 && s.forksChance && !fresh
		if at = s.descend(at, decider, moves); at == 0 {
			s.playOut()
			break
		}
	}
	if s.assessing {
		ending := s.outcome
		s.credit()
		s.outcome = ending
	} else {
		s.credit()
	}
	if last := len(s.path) - 1; last == provable && t.nodes[s.path[last].node].proof != unproved {
		for i := last - 1; i >= 0 && t.prove(s.path[i].node); {
			i--
		}
	}
}

// credit gives each node of the path the worth of what followed it.
func (s *searcher) credit() {
	nodes, path := s.tree.nodes, s.path
	for i := len(path) - 1; i >= 0; i-- {
		passed := path[i]
		if len(s.estimates) > int(passed.turn) {
			s.recall(int(passed.turn))
		}
		if n := &nodes[passed.node]; n.proof == unproved {
			n.credit(float32(s.outcome[n.seat]))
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
	return s.tree.pick(parent, decider, moves, s.exploration)
}

// textbook is the plain search: UCB1 all the way down, random playouts, and the
// most visited move at the end.
func (s *searcher) textbook(ctx context.Context, guess game.State, simulations int, seed uint64) game.Move {
	s.tree = newTree()
	defer spareTrees.Put(s.tree)
	s.reseed(seed)
	s.deal(guess)
	moves := append([]game.Move(nil), s.allowed(s.own.seat)...)
	for i := range moves {
		j := s.luck.Intn(i + 1)
		moves[i], moves[j] = moves[j], moves[i]
	}
	s.tree.expand(0, s.own.seat, moves)
	for n := 0; n < simulations && (n%16 != 15 || ctx.Err() == nil); n++ {
		s.deal(guess)
		s.simulate(s.tree.pick(0, s.own.seat, moves, s.exploration))
	}
	best := s.tree.nodes[1]
	for _, n := range s.tree.nodes[1 : 1+len(moves)] {
		if n.visits > best.visits || n.visits == best.visits && n.promise > best.promise {
			best = n
		}
	}
	return best.move
}
