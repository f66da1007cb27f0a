package alea

import "lusory.example/game"

// The bots reckon in whole numbers, which are the same on every processor: points and
// dice in sixteenths, and chances in 256ths.
const (
	whole   = 16
	certain = 256
)

const (
	allMen   tiles[patrician] = 0o070707070707
	allWomen tiles[patrician] = 0o707070707070
)

// hopes is the chance, in sixteenths, that a tile finds its match in so many more rounds.
var hopes = [...]int{0, 4, 7, 9, 10, 11}

// natives counts one colour, when its provinces house nobody else.
type natives struct {
	points, freeBeds uint8
	couples          uint8
	homeless         uint8 // six bits, as in a set of patricians
}

// A holding is the tiles of one colour: four bits of provinces, and six of patricians.
type holding uint16

const holdings = 1 << 10

func (e *estate) holding(colour int) holding {
	return holding(e.provinces>>uint(4*colour)&15) | holding(e.patricians>>uint(6*colour)&63)<<4
}

// nativesOf houses every holding, and worthOf adds what its free beds and homeless may
// yet bring, by the rounds that are left.
var nativesOf, worthOf = func() (table [holdings]natives, worth [len(hopes)][holdings]int16) {
	for key := range table {
		e := estate{provinces: tiles[province](key & 15), patricians: tiles[patrician](key >> 4)}
		h := e.bestHousing()
		counts := h.household()
		points := (&rules{chipsPerPoint: 1}).score(&e, &h).total()
		beds := 2*h.count - counts.housed[man] - counts.housed[woman]
		table[key] = natives{uint8(points), uint8(beds), uint8(min(counts.housed[man], counts.housed[woman])), uint8(h.unhoused)}
		for left, hope := range hopes {
			worth[left][key] = int16(whole*points + hope*(beds+valueOf(h.unhoused))*3/4)
		}
	}
	return table, worth
}()

// cardGrowth is the sixteenths of a point that a card tends to gain in a round.
var cardGrowth = [cardKinds]int{
	governor: 17, dynasty: 6, cartographer: 10, census: 8, matrons: 9, fathers: 9,
	fortunesChild: 15, thrift: 8, hospitality: 7, orator: 8,
}

// A prospect is a quick and nearly exact housing of an estate.
type prospect struct {
	household
	points             int // of provinces and patricians
	freeBeds, wildBeds int
	homeless           tiles[patrician]
	weakest            [2]int // by sex, the least value in a wild bed: 0 if one is free, 3 if there are none
}

func (e *estate) wildHomes() int {
	return int(e.provinces>>wildProvince) + int(e.cards[frontier]+e.cards[openBorders])
}

func (p *prospect) survey(e *estate) {
	*p = prospect{points: frontierValue * int(e.cards[frontier]), weakest: [2]int{3, 3}}
	for colour := range colours {
		n := nativesOf[e.holding(colour)%holdings]
		p.points += int(n.points)
		p.freeBeds += int(n.freeBeds)
		p.couples += int(n.couples)
		p.homeless |= tiles[patrician](n.homeless) << uint(6*colour)
	}
	for range e.wildHomes() {
		p.addWildHome()
	}
	housed := e.patricians &^ p.homeless
	p.housed, p.unhoused = [2]int{(housed & allMen).size(), (housed & allWomen).size()}, p.homeless.size()
}

// addWildHome houses the best homeless man and woman.
func (p *prospect) addWildHome() {
	for sex, people := range [2]tiles[patrician]{allMen, allWomen} {
		p.weakest[sex] = 0
		for value := 3; value > 0; value-- {
			if found := p.homeless & people & (ofValueOne << (value - 1)); found != 0 {
				p.homeless, p.weakest[sex] = p.homeless.without(found.first()), value
				break
			}
		}
		if p.points += p.weakest[sex]; p.weakest[sex] == 0 {
			p.wildBeds++
		}
	}
	if p.weakest[man] > 0 && p.weakest[woman] > 0 {
		p.couples++
	}
}

// A shopper weighs what one more tile or card is worth to its copy of an estate.
type shopper struct {
	estate
	prospect
	roundsLeft int
	worth      *[holdings]int16
}

func (s *state) roundsLeft() int { return s.rules.rounds - int(s.round) }
func (s *state) hope() int       { return hopes[min(s.roundsLeft(), len(hopes)-1)] }

func (b *shopper) enter(s *state, seat game.Seat) {
	b.estate, b.roundsLeft = s.players[seat].estate, s.roundsLeft()
	b.worth = &worthOf[min(b.roundsLeft, len(hopes)-1)]
	b.survey(&b.estate)
}

func (b *shopper) gainIn(colour int, tile holding) int {
	held := b.holding(colour) % holdings
	return int(b.worth[(held|tile)%holdings] - b.worth[held])
}

func (b *shopper) wildHomeGain() int {
	after := b.prospect
	after.addWildHome()
	now, hope := after.points-b.points, hopes[min(b.roundsLeft, len(hopes)-1)]
	return whole*now + hope*(6-now)
}

func (b *shopper) provinceGain(tile province) int {
	if tile == wildProvince {
		return b.wildHomeGain()
	}
	return b.gainIn(tile.colour(), 1<<(tile%4))
}

func (b *shopper) patricianGain(tile patrician) int {
	return max(b.gainIn(tile.colour(), 16<<(tile%6)), whole*(tile.value()-b.weakest[tile.sex()]))
}

func (b *shopper) cardGain(c card) int {
	switch c {
	case frontier:
		return b.wildHomeGain() + whole*frontierValue
	case openBorders:
		return b.wildHomeGain() - whole
	case orator:
		return whole*(b.cards.size()+1) + cardGrowth[c]*b.roundsLeft
	}
	return whole*b.cardPoints(c, &b.household) + cardGrowth[c]*b.roundsLeft
}

func (b *shopper) bestProvince(offered tiles[province]) (best province, gain int) {
	for gain = -1; offered != 0; offered = offered.rest() {
		if g := b.provinceGain(offered.first()); g > gain {
			best, gain = offered.first(), g
		}
	}
	return best, gain
}

func (b *shopper) bestPatrician(offered tiles[patrician]) (best patrician, gain int) {
	for gain = -1; offered != 0; offered = offered.rest() {
		if g := b.patricianGain(offered.first()); g > gain {
			best, gain = offered.first(), g
		}
	}
	return best, gain
}
