package game

import (
	"math/bits"
	"strconv"
)

// A Chance is a die or a bag. Records hold an outcome as its verb and its name,
// such as "draw Riot".
type Chance struct {
	Verb  string
	Names []string // a die may repeat a name; its faces of one name must play alike
}

// Numbered returns a chance whose outcomes are named from first to last, so that
// outcome 0 is named first.
func Numbered(verb string, first, last int) *Chance {
	c := &Chance{Verb: verb}
	for n := first; n <= last; n++ {
		c.Names = append(c.Names, strconv.Itoa(n))
	}
	return c
}

var seatChance = Numbered("seat", 0, MaxSeats-1)

// Luck is the source of all chance: a fast seeded generator in simulation, and a
// guide's choices at live tables and in replays. It is for one goroutine.
type Luck struct {
	state   uint64
	trail   uint64
	guide   func(Trial) int
	weights []int
}

// NewLuck returns a generator that gives the same outcomes for the same seed on
// every machine.
func NewLuck(seed uint64) *Luck {
	l := new(Luck)
	l.Reseed(seed)
	return l
}

// GuidedLuck returns luck whose rolls and draws are decided by guide, which must
// return an outcome of positive weight.
func GuidedLuck(guide func(Trial) int) *Luck { return &Luck{guide: guide} }

// A Trial is one roll or draw, as a guide sees it.
type Trial struct {
	Chance   *Chance
	Weights  []int // of the first outcomes; valid during the call only
	Total    int   // the sum of Weights
	Audience Audience
}

// Outcome returns the outcome that holds a ticket from 0 to Total-1. With the
// ticket from [Luck.Intn], it is what that luck would itself have rolled or drawn.
func (t Trial) Outcome(ticket int) int { return holder(t.Weights, ticket) }

// Reseed starts the generator again from a seed.
func (l *Luck) Reseed(seed uint64) {
	l.state, l.trail = Seed(seed, 0), 0
}

// Seed derives the seed of an independent stream, such as one game of a study or
// one seat's bot.
func Seed(seed, stream uint64) uint64 {
	return mix(mix(seed+0x9e3779b97f4a7c15) + stream)
}

// mix is the finalizer of SplitMix64.
func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns raw bits. Like Intn it is never recorded, so Setup and Play must
// not call it.
func (l *Luck) Uint64() uint64 {
	// This is the wyrand algorithm.
	l.state += 0xa0761d6478bd642f
	hi, lo := bits.Mul64(l.state, l.state^0xe7037ed1a0b428db)
	return hi ^ lo
}

// Intn returns a number from 0 to n-1, for guesses and bots. It is never
// recorded, so Setup and Play must not call it.
func (l *Luck) Intn(n int) int {
	hi, _ := bits.Mul64(l.Uint64(), uint64(n))
	return int(hi)
}

// Roll returns the index of one of a die's faces, in the open.
func (l *Luck) Roll(die *Chance) int { return l.pick(die, len(die.Names), Everyone) }

// RollFor is [Luck.Roll] under a cup: only the audience learns the face.
func (l *Luck) RollFor(audience Audience, die *Chance) int {
	return l.pick(die, len(die.Names), audience)
}

// Seat returns a random player's seat, in the open.
func (l *Luck) Seat(players int) Seat { return Seat(l.pick(seatChance, players, Everyone)) }

// pick returns one of the first n outcomes.
func (l *Luck) pick(c *Chance, n int, audience Audience) int {
	if l.guide != nil {
		return l.pickGuided(c, n, audience)
	}
	outcome := l.Intn(n)
	if audience == Everyone {
		l.leave(outcome)
	}
	return outcome
}

func (l *Luck) pickGuided(c *Chance, n int, audience Audience) int {
	l.weights = l.weights[:0]
	for range n {
		l.weights = append(l.weights, 1)
	}
	return l.guide(Trial{c, l.weights, n, audience})
}

// A Count is how many of one kind a bag holds.
type Count interface {
	~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~int
}

// Draw takes one piece out of a bag and returns its kind. The bag holds counts[k]
// pieces of kind k, and total, which must be positive, in all. Only the audience
// learns what was drawn.
func Draw[C Count](l *Luck, bag *Chance, counts []C, total int, audience Audience) int {
	var kind int
	if l.guide != nil {
		l.weights = l.weights[:0]
		for _, n := range counts {
			l.weights = append(l.weights, int(n))
		}
		kind = l.guide(Trial{bag, l.weights, total, audience})
	} else {
		kind = holder(counts, l.Intn(total))
		if audience == Everyone {
			l.leave(kind)
		}
	}
	counts[kind]--
	return kind
}

// DrawFunc is [Draw] for a bag that is not kept as counts, and that it leaves unchanged.
// With the bag's pieces in order of kind, kindAt returns the kind of the one at a place.
// Count adds each kind's number to a list of zeros, and is only called for a guide.
func (l *Luck) DrawFunc(bag *Chance, total int, audience Audience, kindAt func(place int) int, count func(counts []int)) int {
	if l.guide != nil {
		l.weights = append(l.weights[:0], make([]int, len(bag.Names))...)
		count(l.weights)
		return l.guide(Trial{bag, l.weights, total, audience})
	}
	kind := kindAt(l.Intn(total))
	if audience == Everyone {
		l.leave(kind)
	}
	return kind
}

func holder[C Count](counts []C, ticket int) int {
	for kind, n := range counts {
		if ticket -= int(n); ticket < 0 {
			return kind
		}
	}
	panic("game: a draw's total is more than its bag holds")
}

func (l *Luck) leave(outcome int) {
	x := uint64(outcome+1) * 0x9e3779b97f4a7c15
	l.trail += x ^ x>>29
}

// A Mark is a moment in a generator's life.
type Mark struct{ state, trail uint64 }

// Mark returns the present moment, for [Luck.Since].
func (l *Luck) Mark() Mark { return Mark{l.state, l.trail} }

// Since reports whether a generator was used after a mark, and a signature of the
// open outcomes that ignores their order. Searches tell outcomes apart by it.
func (l *Luck) Since(m Mark) (used bool, signature uint64) {
	return l.state != m.state, l.trail - m.trail
}
