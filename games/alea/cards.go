package alea

import (
	"encoding/binary"

	"lusory.example/internal/gamekit"
)

// A card is a kind of Senate card.
type card uint8

const (
	openBorders card = iota
	governor
	frontier
	dynasty
	cartographer
	census
	matrons
	fathers
	fortunesChild
	thrift
	hospitality
	orator
	laurels
	cardKinds
)

const (
	frontierValue = 2
	laurelsValue  = 3
	thriftLimit   = 5
)

// The housing search is sized for these copies of Open Borders and Frontier, and
// counts on there being one Census and one Hospitality.
var senateCards = [cardKinds]struct {
	name   string
	copies uint8
	text   string
}{
	openBorders:   {"Open Borders", 2, "One of your provinces houses patricians of any colours."},
	governor:      {"Governor", 1, "1 point for each province tile."},
	frontier:      {"Frontier", 2, "A wild province worth 2. It is not a tile."},
	dynasty:       {"Dynasty", 2, "1 point for each housed couple."},
	cartographer:  {"Cartographer", 2, "1 point for each colour among your province tiles."},
	census:        {"Census", 1, "1 point for every two housed patricians."},
	matrons:       {"Matrons", 1, "1 point for each housed woman."},
	fathers:       {"Fathers", 1, "1 point for each housed man."},
	fortunesChild: {"Fortune's Child", 2, "1 point for each Fortuna tile you keep."},
	thrift:        {"Thrift", 1, "1 more point for every two chips, up to 5."},
	hospitality:   {"Hospitality", 1, "1 point for each patrician without a home."},
	orator:        {"Orator", 1, "1 point for each of your Senate cards."},
	laurels:       {"Laurels", 2, "3 points."},
}

func (c card) String() string { return senateCards[c].name }

// cards counts Senate cards by kind.
type cards [cardKinds]uint8

// size adds eight counts at a time: the product gathers them in its top byte.
func (c *cards) size() int {
	const overlap = 8 * (16 - uint(cardKinds))
	first, rest := binary.LittleEndian.Uint64(c[:]), binary.LittleEndian.Uint64(c[cardKinds-8:])>>overlap
	return int((first + rest) * 0x0101010101010101 >> 56)
}

func (c *cards) list() []card { return gamekit.List[card](c[:]) }

// A household counts a player's patricians once they are housed.
type household struct {
	housed            [2]int // by sex
	couples, unhoused int
}

// cardPoints returns what one copy of a card scores. Open Borders and Frontier score
// through the housing instead.
func (e *estate) cardPoints(c card, h *household) int {
	switch c {
	case governor:
		return e.provinces.size()
	case dynasty:
		return h.couples
	case cartographer:
		return e.provinceColours()
	case census:
		return (h.housed[man] + h.housed[woman]) / 2
	case matrons:
		return h.housed[woman]
	case fathers:
		return h.housed[man]
	case fortunesChild:
		return e.fortunas.size()
	case thrift:
		return min(int(e.chips)/2, thriftLimit)
	case hospitality:
		return h.unhoused
	case orator:
		return e.cards.size()
	case laurels:
		return laurelsValue
	}
	return 0
}

func (e *estate) senatePoints(h *household) int {
	points := 0
	for kind, n := range &e.cards {
		if n > 0 {
			points += int(n) * e.cardPoints(card(kind), h)
		}
	}
	return points
}

func (e *estate) provinceColours() int {
	n := 0
	for colour := range colours {
		if e.provinces&provincesOf(colour) != 0 {
			n++
		}
	}
	return n
}
