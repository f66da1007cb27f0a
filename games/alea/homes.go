package alea

// nobody is an empty bed in a home.
const nobody patrician = maxPatricians

// A home is a province tile or a card that is a wild province, with those who live in it.
type home struct {
	face
	tile      province
	card      card
	frontier  bool         // it is the card, and no tile
	open      bool         // under Open Borders
	residents [2]patrician // by sex
}

// homePoints returns what the province itself scores.
func (c *components) homePoints(h *home) int {
	for _, r := range h.residents {
		if r != nobody && (h.colour == wild || c.person(r).colour == h.colour) {
			return int(h.value)
		}
	}
	return max(int(h.value)-1, 0)
}

// A housing says where each of an estate's patricians lives.
type housing struct {
	*components
	homes    [maxProvinces]home
	count    int
	unhoused tiles[patrician]
}

func (h *housing) all() []home { return h.homes[:h.count] }

func (h *housing) build(built home) *home {
	built.residents = [2]patrician{nobody, nobody}
	h.homes[h.count] = built
	h.count++
	return &h.homes[h.count-1]
}

// buildWild adds an estate's wild provinces that are worth something, or those that are not.
func (h *housing) buildWild(e *estate, worthy bool) {
	for _, kind := range h.homeCards {
		if sc := &h.senate[kind]; sc.shelter == frontier && sc.worth > 0 == worthy {
			for range e.cards[kind] {
				h.build(home{face: face{colour: wild, value: uint8(sc.worth)}, card: kind, frontier: true})
			}
		}
	}
	for left := e.provinces & h.provincesOf[wild]; left != 0; left = left.rest() {
		if f := h.land(left.first()); f.value > 0 == worthy {
			h.build(home{face: f, tile: left.first()})
		}
	}
}

// takeBest moves the highest unhoused patrician of a colour and a sex.
func (h *housing) takeBest(colour, sex int) patrician {
	best := (h.unhoused & h.patriciansOf[colour][sex]).last()
	h.unhoused = h.unhoused.without(best)
	return best
}

// bestHousing turns the planner's counts into homes.
func (c *components) bestHousing(e *estate) housing {
	var p planner
	p.read(c, e)
	lodgings, wildCouples := p.plan()
	h := housing{components: c, unhoused: e.patricians}
	var away [2]tiles[patrician]
	for colour, l := range lodgings {
		h.settle(colour, e.provinces&c.provincesOf[colour], l)
		for sex := range away {
			for range l.away[sex] {
				away[sex] = away[sex].with(h.takeBest(colour, sex))
			}
		}
	}
	h.buildWild(e, true)
	h.buildWild(e, false)
	h.welcome(away, wildCouples)
	return h
}

// settle builds a colour's provinces, highest first, and moves its natives in.
func (h *housing) settle(colour int, provinces tiles[province], l lodging) {
	for ; provinces != 0; provinces = provinces.without(provinces.last()) {
		home := h.build(home{face: h.land(provinces.last()), tile: provinces.last()})
		moveIn := func(sex int, left *int8) {
			home.residents[sex] = h.takeBest(colour, sex)
			*left--
		}
		switch {
		case l.couples > 0:
			l.couples--
			moveIn(man, &l.home[man])
			moveIn(woman, &l.home[woman])
		case l.home[man] > 0:
			moveIn(man, &l.home[man])
		case l.home[woman] > 0:
			moveIn(woman, &l.home[woman])
		case l.guests[man] > 0:
			home.open = true
			moveIn(woman, &l.guests[man])
		case l.guests[woman] > 0:
			home.open = true
			moveIn(man, &l.guests[woman])
		case l.vacant > 0:
			home.open = true
			l.vacant--
		}
	}
}

// welcome houses those who left their colour: first as the guests of natives, then
// in the empty homes that take any colour. Frontiers fill first, as they gain a point.
func (h *housing) welcome(away [2]tiles[patrician], couples int) {
	moveIn := func(home *home, sex int) {
		home.residents[sex], away[sex] = away[sex].first(), away[sex].rest()
	}
	empty := [2]patrician{nobody, nobody}
	for i := range h.all() {
		if home := &h.homes[i]; home.open && home.residents != empty {
			if home.residents[man] == nobody {
				moveIn(home, man)
			} else {
				moveIn(home, woman)
			}
		}
	}
	for _, isWild := range [...]bool{true, false} {
		for i := range h.all() {
			home := &h.homes[i]
			if home.residents != empty || isWild != (home.colour == wild) || !isWild && !home.open {
				continue
			}
			switch {
			case couples > 0:
				couples--
				moveIn(home, man)
				moveIn(home, woman)
			case away[man] != 0:
				moveIn(home, man)
			case away[woman] != 0:
				moveIn(home, woman)
			default:
				home.open = false
			}
		}
	}
}

func (h *housing) household() household {
	counts := household{unhoused: h.unhoused}
	for _, home := range h.all() {
		if home.residents[man] != nobody && home.residents[woman] != nobody {
			counts.couples++
		}
	}
	return counts
}
