package alea

import "lusory.example/game"

// The bots reckon in whole numbers, which are the same on every processor: points and
// dice in sixteenths, and chances in 256ths.
const (
	whole   = 16
	certain = 256
)

// hopes is the chance, in sixteenths, that a tile finds its match in so many more rounds.
var hopes = [...]int{0, 4, 7, 9, 10, 11}

// usualGrowth returns the sixteenths of a point that a card tends to gain in a round.
func (sc *printedCard) usualGrowth() int {
	each := [...]int{
		perProvince: 17, perColour: 10, perPatrician: 24, perFortuna: 15, perChip: 16, perCard: 8,
		perCouple: 6, perHoused: 16, perHousedMan: 9, perHousedWoman: 9, perUnhoused: 7,
	}
	growth := sc.points * each[sc.per] / sc.every
	if sc.colour != anyColour {
		growth /= colours
	}
	if sc.limit > 0 {
		growth = min(growth, whole*sc.limit/len(hopes))
	}
	return growth
}

// A prospect is a quick and nearly exact housing of an estate.
type prospect struct {
	household
	points             int // of provinces and patricians
	freeBeds, wildBeds int
	wildHomes          int
	holdings           [colours]uint16 // where each colour stands in its natives
	weakest            [2]int          // by sex, the least value in a wild bed: 0 if one is free, the top value if there are none
}

func (p *prospect) survey(c *components, e *estate) {
	p.wildBeds, p.wildHomes, p.weakest = 0, 0, [2]int{c.topValue, c.topValue}
	points, beds, couples, homeless := 0, 0, 0, tiles[patrician](0)
	for colour := range c.districts {
		t := &c.districts[colour]
		land := t.lands[t.provinces(&e.tileSet)]
		p.holdings[colour] = land.row + uint16(t.people(&e.tileSet))
		n := &t.natives[p.holdings[colour]]
		points += int(land.points) + int(n.points)
		beds += int(n.freeBeds)
		couples += int(n.couples)
		homeless |= tiles[patrician](n.homeless) << (t.firstPatrician & 63)
	}
	p.points, p.freeBeds, p.household = points, beds, household{homeless, couples}
	for left := e.provinces & c.provincesOf[wild]; left != 0; left = left.rest() {
		p.points += int(c.land(left.first()).value)
		p.addWildHome(c)
	}
	for _, kind := range c.homeCards {
		for range e.cards[kind%maxCardKinds] {
			p.points += c.senate[kind].worth
			p.addWildHome(c)
		}
	}
}

// addWildHome houses the best homeless man and woman.
func (p *prospect) addWildHome(c *components) {
	p.wildHomes++
	for sex, people := range c.ofSex {
		p.weakest[sex] = 0
		for value := c.topValue; value > 0; value-- {
			if found := p.unhoused & people & c.ofValue[value]; found != 0 {
				p.unhoused, p.weakest[sex] = p.unhoused.without(found.first()), value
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

// A shopper weighs what more tiles, or one more card, are worth to an estate.
type shopper struct {
	prospect
	kit                 *components
	estate              *estate
	roundsLeft, horizon int // the horizon is an index of hopes
}

func (s *state) roundsLeft() int { return s.rules.rounds - int(s.round) }
func (s *state) hope() int       { return hopes[min(s.roundsLeft(), len(hopes)-1)] }

func (b *shopper) enter(s *state, seat game.Seat) {
	b.kit, b.estate, b.roundsLeft = &s.rules.components, &s.players[seat].estate, s.roundsLeft()
	b.horizon = min(b.roundsLeft, len(hopes)-1)
	b.survey(b.kit, b.estate)
}

func (b *shopper) wildHomeGain() int {
	after := b.prospect
	after.addWildHome(b.kit)
	now := after.points - b.points
	return whole*now + hopes[b.horizon]*(2*b.kit.topValue-now)
}

// gainIn returns what a colour gains by a tile, which moves its holding on by a step.
func (b *shopper) gainIn(colour uint8, step uint16) int {
	natives, held := b.kit.districts[colour].natives, b.holdings[colour]
	return int(natives[held+step].worth[b.horizon] - natives[held].worth[b.horizon])
}

func (b *shopper) provinceGain(tile province) int {
	f := b.kit.land(tile)
	if f.colour >= wild {
		return b.wildHomeGain() + whole*int(f.value)
	}
	return whole*(int(f.value)-1) + b.gainIn(f.colour, f.step)
}

func (b *shopper) patricianGain(tile patrician) int {
	f := b.kit.person(tile)
	return max(b.gainIn(f.colour, f.step), whole*(int(f.value)-b.weakest[f.sex&1]))
}

// take adds a tile to its colour's holding.
func (b *shopper) take(f face) {
	if f.colour < wild {
		b.holdings[f.colour] += f.step
	}
}

func (b *shopper) cardGain(kind card) int {
	sc := &b.kit.senate[kind]
	count := b.kit.count(sc, b.estate, &b.household)
	if sc.per == perCard {
		count++
	}
	gain := whole*sc.pay(count) + sc.growth*b.roundsLeft
	switch sc.shelter {
	case frontier:
		return gain + b.wildHomeGain() + whole*sc.worth
	case openBorders:
		return gain + b.wildHomeGain() - whole
	}
	return gain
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
