package bot

import (
	"math"
	"sync"

	"lusory.example/game"
)

// maxNodes caps a search's memory at 32 MB a core. A full tree stops growing, and
// its leaves are still evaluated.
const maxNodes = 1 << 20

// A node is a move in the tree, and the position or positions that it leads to.
type node struct {
	move         game.Move
	visits       uint32
	availability uint32  // how often the move was legal when its parent was passed
	mean         float32 // its mean result for the seat that makes the move
	uncertainty  float32 // 1/sqrt(visits), the node's own factor in UCB1
	chanceID     uint32  // its key in tree.outcomes; 0 until chance has followed the move
	first        uint32  // the index of its first child; the others follow it
	children     uint16
	seat         int8
	proof        proof
}

// untried is a mean that puts a node before all that have been tried.
const untried = 1e6

func newNode(move game.Move, seat game.Seat) node {
	return node{move: move, seat: int8(seat), mean: untried}
}

func (n *node) update(result float32) {
	n.visits++
	each := 1 / float32(n.visits)
	if n.visits == 1 {
		n.mean = 0
	}
	n.mean, n.uncertainty = n.mean+float32((result-n.mean)*each), sqrt(each)
}

// markProved fixes a node's result. Nothing is learnt by trying it again, so its mean
// is set a little below that of an unproved node that is as good.
func (n *node) markProved(p proof) {
	n.proof, n.mean, n.uncertainty = p, float32(p.share()*0.99), 0
}

// A proof says that a node's result under best play is known. Only games between two
// opponents are proved, so the result of the seat that makes the move tells all.
type proof uint8

const (
	unproved proof = iota
	lost
	drawn
	won
)

func (p proof) share() float64 { return float64(p-lost) / 2 }

func (p proof) forOpponent() proof { return won + lost - p }

// A chanceKey names one chance outcome after a node's move.
type chanceKey struct {
	node      uint32
	signature uint32
}

// A tree holds its nodes in one slice. Node 0 is the root.
type tree struct {
	nodes        []node
	outcomes     map[chanceKey]uint32
	lastChanceID uint32 // the last one given to a node
}

// Trees are needed only while a bot thinks, so all bots share a few.
var treePool = sync.Pool{New: func() any { return &tree{outcomes: map[chanceKey]uint32{}} }}

func newTree() *tree {
	t, _ := treePool.Get().(*tree)
	t.nodes = append(t.nodes[:0], node{})
	clear(t.outcomes)
	t.lastChanceID = 0
	return t
}

func (t *tree) hasRoom(nodes int) bool { return len(t.nodes)+nodes <= maxNodes }

// expand gives a childless node a child for each move.
func (t *tree) expand(parent uint32, seat game.Seat, moves []game.Move) {
	t.nodes[parent].first, t.nodes[parent].children = uint32(len(t.nodes)), uint16(len(moves))
	for _, move := range moves {
		t.nodes = append(t.nodes, newNode(move, seat))
	}
}

// child returns the index, among a node's children, of the child for a move. It starts
// looking at hint. It adds a child if this guess offers a move that no earlier guess did, and
// returns -1 if there is no room for it.
func (t *tree) child(parent uint32, seat game.Seat, move game.Move, hint int) int {
	children := t.childrenOf(parent)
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
	if int(t.nodes[parent].first)+len(children) != len(t.nodes) {
		t.nodes[parent].first = uint32(len(t.nodes))
		t.nodes = append(t.nodes, children...)
	}
	t.nodes[parent].children++
	t.nodes = append(t.nodes, newNode(move, seat))
	return len(children)
}

// selectChild returns the child to try among those that moves allow, by the UCB1 rule with
// each child's availability in place of its parent's visits. It returns 0 if none fits.
func (t *tree) selectChild(parent uint32, seat game.Seat, moves []game.Move, exploration float32) uint32 {
	children := t.childrenOf(parent)
	// The best score so far and its place share a word, so that one max keeps both.
	// Positive floats order as their bits do.
	var best uint64
	var availability uint32
	var bonus float32
	place := -1
	for _, move := range moves {
		if place++; place >= len(children) || children[place].move != move || children[place].seat != int8(seat) {
			if place = t.child(parent, seat, move, place); place < 0 {
				continue
			}
			children = t.childrenOf(parent)
		}
		n := &children[place]
		if n.availability++; n.availability != availability {
			availability, bonus = n.availability, float32(exploration*sqrt(ln(n.availability)))
		}
		best = max(best, uint64(math.Float32bits(n.mean+float32(bonus*n.uncertainty)))<<32|uint64(^uint32(place)))
	}
	if best == 0 {
		return 0
	}
	return t.nodes[parent].first + ^uint32(best)
}

func (t *tree) childrenOf(parent uint32) []node {
	p := &t.nodes[parent]
	return t.nodes[p.first : p.first+uint32(p.children)]
}

// outcomeNode returns the node for the chance outcome that followed a node's move, or
// 0 if the tree is full.
func (t *tree) outcomeNode(from uint32, signature uint64) uint32 {
	// A node moves when its parent gains a child, so its outcomes are keyed by an id
	// and not by its index.
	if t.nodes[from].chanceID == 0 {
		t.lastChanceID++
		t.nodes[from].chanceID = t.lastChanceID
	}
	key := chanceKey{t.nodes[from].chanceID, uint32(signature ^ signature>>32)}
	next, ok := t.outcomes[key]
	if !ok && t.hasRoom(1) && len(t.outcomes) < maxNodes/8 {
		next = uint32(len(t.nodes))
		t.nodes = append(t.nodes, newNode(0, game.Seat(t.nodes[from].seat)))
		t.outcomes[key] = next
	}
	return next
}

// prove marks a node as proved if its children's proofs decide it. They must be all the legal moves.
func (t *tree) prove(parent uint32) bool {
	p := &t.nodes[parent]
	best, open := lost, false
	for _, child := range t.childrenOf(parent) {
		best, open = max(best, child.proof), open || child.proof == unproved
	}
	if open && best != won {
		return false
	}
	if t.nodes[p.first].seat != p.seat {
		best = best.forOpponent()
	}
	p.markProved(best)
	return true
}
