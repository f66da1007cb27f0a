package alea

import (
	"encoding/binary"

	"lusory.example/internal/gamekit"
)

// A card is a kind of Senate card: a row of the sheet.
type card uint8

const (
	maxCardKinds  = 32
	maxCardCopies = 7 // a count has three bits, and a byte can count all the cards
)

// A counted is what a Senate card pays for.
type counted uint8

const (
	nothing counted = iota // the card is worth its points
	perProvince
	perColour
	perPatrician
	perFortuna
	perChip
	perCard
	// The rest depend on the housing.
	perCouple
	perHoused
	perHousedMan
	perHousedWoman
	perUnhoused
)

// A shelter is how a Senate card changes the housing.
type shelter uint8

const (
	noShelter   shelter = iota
	openBorders         // one province takes any colours
	frontier            // the card is a wild province
)

// A printedCard scores its points for every so many of what it counts, up to a limit.
type printedCard struct {
	name, text           string
	copies               int
	points, every, limit int // a limit of 0 is none
	per                  counted
	colour               int // of the tiles that it counts, or anyColour
	shelter              shelter
	worth                int // as a province

	lands  tiles[province] // the tiles that it counts
	people tiles[patrician]
	growth int // the sixteenths of a point that it tends to gain in a round
}

const anyColour = -1

// cards counts Senate cards by kind.
type cards [maxCardKinds]uint8

func (c *cards) size() int {
	word := binary.LittleEndian.Uint64
	return sumOfBytes(word(c[:]) + word(c[8:]) + word(c[16:]) + word(c[24:]))
}

// pourInto moves all the cards, eight kinds at a time, and returns how many they were.
func (c *cards) pourInto(to *cards) int {
	n, order := c.size(), binary.LittleEndian
	for i := 0; i < len(c); i += 8 {
		order.PutUint64(to[i:], order.Uint64(to[i:])+order.Uint64(c[i:]))
	}
	*c = cards{}
	return n
}

// kinds returns a bit for each kind that is held. A count has three bits, which fold into
// its lowest, and the product gathers eight of those in its top byte.
func (c *cards) kinds() (held uint32) {
	for i := 0; i < len(c); i += 8 {
		w := binary.LittleEndian.Uint64(c[i:])
		held |= uint32((w|w>>1|w>>2)&0x0101010101010101*0x0102040810204080>>56) << i
	}
	return held
}

func (c *cards) list() []card { return gamekit.List[card](c[:]) }

// of returns the counts of the kinds that the sheet has.
func (c *components) of(held *cards) []uint8 { return held[:len(c.senate)] }

// A household is a player's patricians once they are housed.
type household struct {
	unhoused tiles[patrician]
	couples  int
}

// count returns how many an estate has of what a card counts.
func (c *components) count(sc *printedCard, e *estate, h *household) int {
	switch sc.per {
	case perProvince:
		return (e.provinces & sc.lands).size()
	case perColour:
		return c.provinceColours(e)
	case perPatrician:
		return (e.patricians & sc.people).size()
	case perFortuna:
		return e.fortunas.size()
	case perChip:
		return int(e.chips)
	case perCard:
		return e.cards.size()
	case perCouple:
		return h.couples
	case perHoused, perHousedMan, perHousedWoman:
		return (e.patricians &^ h.unhoused & sc.people).size()
	case perUnhoused:
		return (h.unhoused & sc.people).size()
	}
	return 1
}

func (sc *printedCard) pay(count int) int {
	if sc.every > 1 {
		count = int(uint32(count) / uint32(sc.every))
	}
	if sc.limit > 0 {
		return min(sc.points*count, sc.limit)
	}
	return sc.points * count
}

// cardPoints returns what one copy of a card scores, apart from any home that it gives.
func (c *components) cardPoints(kind card, e *estate, h *household) int {
	sc := &c.senate[kind]
	return sc.pay(c.count(sc, e, h))
}

func (c *components) senatePoints(e *estate, h *household) int {
	points := 0
	for kind, n := range c.of(&e.cards) {
		if n > 0 {
			points += int(n) * c.cardPoints(card(kind), e, h)
		}
	}
	return points
}

func (c *components) provinceColours(e *estate) int {
	n := 0
	for colour := range colours {
		if e.provinces&c.provincesOf[colour] != 0 {
			n++
		}
	}
	return n
}
