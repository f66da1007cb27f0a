package alea

// nobody is an empty bed in a home.
const nobody patrician = patricianTiles

// A home is a province tile or a Frontier card, with those who live in it.
type home struct {
	tile      province // the wild one for a Frontier
	frontier  bool
	open      bool         // under Open Borders
	residents [2]patrician // by sex
}

func (h *home) value() int {
	if h.frontier {
		return frontierValue
	}
	return h.tile.value()
}

// points returns what the province itself scores.
func (h *home) points() int {
	for _, r := range h.residents {
		if r != nobody && (h.tile == wildProvince || r.colour() == h.tile.colour()) {
			return h.value()
		}
	}
	return max(h.value()-1, 0)
}

// A housing says where each of an estate's patricians lives.
type housing struct {
	homes    [provinceTiles + 2]home
	count    int
	unhoused tiles[patrician]
}

func (h *housing) all() []home { return h.homes[:h.count] }

func (h *housing) build(tile province) *home {
	h.homes[h.count] = home{tile: tile, residents: [2]patrician{nobody, nobody}}
	h.count++
	return &h.homes[h.count-1]
}

// takeBest moves the highest unhoused patrician of a colour and a sex.
func (h *housing) takeBest(colour, sex int) patrician {
	best := (h.unhoused & patriciansOf(colour, sex)).last()
	h.unhoused = h.unhoused.without(best)
	return best
}

// bestHousing turns the planner's counts into homes.
func (e *estate) bestHousing() housing {
	p := e.planner()
	lodgings, wildCouples := p.plan()
	h := housing{unhoused: e.patricians}
	var away [2]tiles[patrician]
	for colour, l := range lodgings {
		h.settle(colour, e.provinces&provincesOf(colour), l)
		for sex := range away {
			for range l.away[sex] {
				away[sex] = away[sex].with(h.takeBest(colour, sex))
			}
		}
	}
	for range p.frontiers {
		h.build(wildProvince).frontier = true
	}
	if e.provinces.has(wildProvince) {
		h.build(wildProvince)
	}
	h.welcome(away, wildCouples)
	return h
}

// settle builds a colour's provinces, highest first, and moves its natives in.
func (h *housing) settle(colour int, provinces tiles[province], l lodging) {
	for ; provinces != 0; provinces = provinces.without(provinces.last()) {
		home := h.build(provinces.last())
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
	for _, wild := range [...]bool{true, false} {
		for i := range h.all() {
			home := &h.homes[i]
			if home.residents != empty || wild != (home.tile == wildProvince) || !wild && !home.open {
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
	counts := household{unhoused: h.unhoused.size()}
	for _, home := range h.all() {
		for sex, r := range home.residents {
			if r != nobody {
				counts.housed[sex]++
			}
		}
		if home.residents[man] != nobody && home.residents[woman] != nobody {
			counts.couples++
		}
	}
	return counts
}
