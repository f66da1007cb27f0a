package bot

import (
	"sync"

	"lusory.example/game"
)

// maxNodes caps a search's memory at 24 MB a core. A full tree stops growing, and
// its leaves go on being judged.
const maxNodes = 1 << 20

// A node is a move in the tree, and the position or positions that it leads to.
type node struct {
	move     game.Move
	visits   uint32
	offers   uint32  // how often the move was legal when its parent was passed
	wins     float32 // for the seat that makes the move
	first    uint32  // its children lie side by side from here
	children uint16
	seat     int8
	proof    proof
}

// A proof says that a node's result under best play is known. Only games for two
// are proved, so the result of the seat that makes the move tells all.
type proof uint8

const (
	unproved proof = iota
	lost
	drawn
	won
)

func (p proof) share() float64 { return float64(p-lost) / 2 }

func (p proof) forOpponent() proof { return won + lost - p }

// A fork is one way in which chance fell after a node's move.
type fork struct {
	node      uint32
	signature uint32
}

// A tree holds its nodes in one slice. Node 0 is the root.
type tree struct {
	nodes []node
	forks map[fork]uint32
}

// Trees are needed only while a bot thinks, so all bots share a few.
var spareTrees = sync.Pool{New: func() any { return &tree{forks: map[fork]uint32{}} }}

func newTree() *tree {
	t, _ := spareTrees.Get().(*tree)
	t.nodes = append(t.nodes[:0], node{})
	clear(t.forks)
	return t
}

func (t *tree) hasRoom(nodes int) bool { return len(t.nodes)+nodes <= maxNodes }

// expand gives a childless node a child for each move.
func (t *tree) expand(parent uint32, seat game.Seat, moves []game.Move) {
	t.nodes[parent].first, t.nodes[parent].children = uint32(len(t.nodes)), uint16(len(moves))
	for _, move := range moves {
		t.nodes = append(t.nodes, node{move: move, seat: int8(seat)})
	}
}

// child returns the place among a node's children of one for a move, looking first
// at a hint. It adds one if this guess offers a move that no earlier guess did, and
// returns -1 if there is no room for it.
func (t *tree) child(parent uint32, seat game.Seat, move game.Move, hint int) int {
	p := t.nodes[parent]
	children := t.nodes[p.first : p.first+uint32(p.children)]
	for i, n := hint, 0; n < len(children); i, n = i+1, n+1 {
		if i >= len(children) {
			i = 0
		}
		if children[i].move == move && children[i].seat == int8(seat) {
			return i
		}
	}
	if !t.hasRoom(len(children)+1) || len(children) == 1<<16-1 {
		return -1
	}
	if int(p.first)+len(children) != len(t.nodes) {
		t.nodes[parent].first = uint32(len(t.nodes))
		t.nodes = append(t.nodes, children...)
	}
	t.nodes[parent].children++
	t.nodes = append(t.nodes, node{move: move, seat: int8(seat)})
	return len(children)
}

// pick returns the child to try among those that moves allow, by the UCB1 rule with
// each child's offers in place of its parent's visits. It returns 0 if none fits.
func (t *tree) pick(parent uint32, seat game.Seat, moves []game.Move, exploration float32) uint32 {
	best, bestScore, place := -1, float32(-1), -1
	for _, move := range moves {
		p := &t.nodes[parent]
		place++
		if place >= int(p.children) || t.nodes[p.first+uint32(place)].move != move || t.nodes[p.first+uint32(place)].seat != int8(seat) {
			if place = t.child(parent, seat, move, place); place < 0 {
				continue
			}
			p = &t.nodes[parent]
		}
		n := &t.nodes[p.first+uint32(place)]
		n.offers++
		var score float32
		switch {
		case n.proof != unproved:
			score = float32(n.proof.share()) - 0.01
		case n.visits == 0:
			score = 1e6
		default:
			each := 1 / float32(n.visits)
			score = float32(n.wins*each) + float32(exploration*sqrt(ln(n.offers)*each))
		}
		if score > bestScore {
			best, bestScore = place, score
		}
	}
	if best < 0 {
		return 0
	}
	return t.nodes[parent].first + uint32(best)
}

// follow returns the node for the way in which chance fell after a node's move, or
// 0 if the tree is full.
func (t *tree) follow(from uint32, signature uint64) uint32 {
	// A node moves when its parent gains a child, so a fork hangs on an anchor.
	if t.nodes[from].first == 0 || t.nodes[from].children > 0 {
		if !t.hasRoom(2) {
			return 0
		}
		if t.nodes[from].first == 0 {
			t.nodes[from].first = uint32(len(t.nodes))
			t.nodes = append(t.nodes, node{})
		}
	}
	key := fork{t.nodes[from].first, uint32(signature ^ signature>>32)}
	next, ok := t.forks[key]
	if !ok && t.hasRoom(1) && len(t.forks) < maxNodes/8 {
		next = uint32(len(t.nodes))
		t.nodes = append(t.nodes, node{seat: t.nodes[from].seat})
		t.forks[key] = next
	}
	return next
}

// prove settles a node if its children settle it. They must be all the legal moves.
func (t *tree) prove(parent uint32) bool {
	p := &t.nodes[parent]
	best, open := lost, false
	for _, child := range t.nodes[p.first : p.first+uint32(p.children)] {
		best, open = max(best, child.proof), open || child.proof == unproved
	}
	if open && best != won {
		return false
	}
	if t.nodes[p.first].seat != p.seat {
		best = best.forOpponent()
	}
	p.proof = best
	return true
}
