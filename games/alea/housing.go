package alea

import "math/bits"

// The best housing is found exactly, colour by colour. Within a colour and a sex the
// highest patricians are housed first, and every coloured province gains the same
// point for a native, so only counts matter. The colours touch each other only through
// homes that take any colour, and a small traffic sums that up. The search keeps the
// best merit for each traffic, as in a knapsack.

// point is one point of score in a merit. The value of the unhoused patricians, which
// breaks ties, fills the digits below it.
const point = 1024

// A lodging is one way to house the patricians of one colour. Its arrays are by sex.
type lodging struct {
	home    [2]int8 // in its ordinary provinces
	away    [2]int8 // in homes that take any colour
	guests  [2]int8 // foreigners, each beside a native in an open province
	couples int8    // among those at home
	vacant  int8    // open provinces left wholly to foreigners
}

// A planner is an estate with its cards read as terms of the housing.
type planner struct {
	*components
	*estate
	bonus                   [colours][2]int32 // the cards' merit for housing a man, and a woman
	dynasty, census         int               // the points for a couple, and for every two housed
	open, wilds, frontiers  int               // the frontiers are the wild homes that are worth something
	mayLeaveOut, anyColours int
}

func (p *planner) read(c *components, e *estate) {
	wilds := e.provinces & c.provincesOf[wild]
	p.components, p.estate, p.wilds = c, e, wilds.size()
	for ; wilds != 0; wilds = wilds.rest() {
		p.frontiers += min(int(c.land(wilds.first()).value), 1)
	}
	hospitality := 0
	for kind, held := range c.of(&e.cards) {
		if held == 0 {
			continue
		}
		sc, n := &c.senate[kind], int(held)
		switch sc.shelter {
		case openBorders:
			p.open += n
		case frontier:
			p.wilds, p.frontiers = p.wilds+n, p.frontiers+n*min(sc.worth, 1)
		}
		switch points := n * sc.points; {
		case sc.per < perCouple:
		case sc.per == perCouple:
			p.dynasty += points
		case sc.per == perUnhoused:
			hospitality += points
			p.addBonus(sc.people, -points*point)
		case sc.every > 1: // the Census pays half for each head, and takes back an odd half at the end
			p.census += points
			p.addBonus(sc.people, points*point/2)
		default:
			p.addBonus(sc.people, points*point)
		}
	}
	p.open = min(p.open, (e.provinces &^ c.provincesOf[wild]).size())
	p.anyColours = p.wilds + p.open
	if hospitality > 0 {
		p.mayLeaveOut = c.mostAlikeUpTo(hospitality)
	}
}

func (p *planner) addBonus(people tiles[patrician], merit int) {
	for colour := range p.bonus {
		for sex, alike := range p.patriciansOf[colour] {
			if people&alike != 0 {
				p.bonus[colour][sex] += int32(merit)
			}
		}
	}
}

// mostAlikeUpTo returns the most patricians of one colour and sex that are worth no more than a value.
func (c *components) mostAlikeUpTo(value int) (most int) {
	var low tiles[patrician]
	for _, people := range c.ofValue[:min(value, maxPatricianValue)+1] {
		low |= people
	}
	for _, bySex := range &c.patriciansOf {
		most = max(most, (low & bySex[man]).size(), (low & bySex[woman]).size())
	}
	return most
}

// A district is what an estate holds of one colour.
type district struct {
	provinces int
	held      [2]uint8 // by sex, a bit for each tile
	bonus     [2]int32
	tables    *districtTables
}

func (p *planner) district(colour int) district {
	t := &p.districts[colour]
	return district{(p.provinces & p.provincesOf[colour]).size(), t.bySex(t.people(&p.tileSet)), p.bonus[colour], t}
}

func (d *district) people(sex int) int { return bits.OnesCount8(d.held[sex]) }

// couplesAmong returns how many of some men and women share their provinces. A couple
// leaves a province empty, which costs a point that only a Dynasty repays.
func (p *planner) couplesAmong(men, women, provinces int) int {
	if p.dynasty > 0 {
		return min(men, women)
	}
	return max(men+women-provinces, 0)
}

// weigh returns what a lodging adds to the merit, and the traffic that it causes.
func (p *planner) weigh(d *district, l *lodging) (int, traffic) {
	merit, heads := 0, 0
	for sex := range 2 {
		housed := int(l.home[sex] + l.away[sex] + l.guests[1-sex])
		merit += int(d.tables.topValues[sex][d.held[sex]%alikeSets][housed])*(point-1) + housed*int(d.bonus[sex])
		heads += housed
	}
	guests := l.guests[man] + l.guests[woman]
	settled := l.home[man] + l.home[woman] - l.couples + guests
	merit += (int(settled) + p.dynasty*int(l.couples+guests)) * point
	return merit, traffic{
		men: l.away[man] - l.guests[man], women: l.away[woman] - l.guests[woman],
		opened: guests + l.vacant, vacant: l.vacant, odd: int8(heads & min(p.census, 1)),
	}
}

// eachLodging visits every lodging of a district that can be part of a best housing.
func (p *planner) eachLodging(d *district, visit func(lodging)) {
	open := min(p.open, d.provinces)
	for vacant := 0; vacant <= open; vacant++ {
		for men := 0; men <= min(open-vacant, d.people(woman)); men++ {
			for women := 0; women <= min(open-vacant-men, d.people(man)); women++ {
				l := lodging{vacant: int8(vacant), guests: [2]int8{int8(men), int8(women)}}
				p.eachFilling(l, d.provinces-vacant-men-women, d.people(man)-women, d.people(woman)-men, visit)
			}
		}
	}
}

// eachFilling shares men and women between ordinary provinces and homes away. A free
// bed is always worth filling, except that under Hospitality a patrician of low value
// may score as much outside, and then counts in a tie.
func (p *planner) eachFilling(l lodging, provinces, men, women int, visit func(lodging)) {
	for menAway := 0; menAway <= min(men, p.anyColours); menAway++ {
		for womenAway := 0; womenAway <= min(women, p.anyColours); womenAway++ {
			mostMen, mostWomen := min(men-menAway, provinces), min(women-womenAway, provinces)
			for m := max(mostMen-p.mayLeaveOut, 0); m <= mostMen; m++ {
				for w := max(mostWomen-p.mayLeaveOut, 0); w <= mostWomen; w++ {
					l.away, l.home = [2]int8{int8(menAway), int8(womenAway)}, [2]int8{int8(m), int8(w)}
					l.couples = int8(p.couplesAmong(m, w, provinces))
					visit(l)
				}
			}
		}
	}
}

// apart reports whether each colour has just one lodging to consider.
func (p *planner) apart() bool { return p.anyColours == 0 && p.mayLeaveOut == 0 }

func (p *planner) onlyLodging(d *district) lodging {
	men, women := min(d.people(man), d.provinces), min(d.people(woman), d.provinces)
	return lodging{home: [2]int8{int8(men), int8(women)}, couples: int8(p.couplesAmong(men, women, d.provinces))}
}

// gain returns the merit that the best housing adds to housing nobody.
func (p *planner) gain() int {
	if !p.apart() {
		return p.searchGain()
	}
	gain, odd := 0, int8(0)
	for colour := range colours {
		d := p.district(colour)
		l := p.onlyLodging(&d)
		merit, t := p.weigh(&d, &l)
		gain, odd = gain+merit, odd^t.odd
	}
	return gain - int(odd)*p.census*point/2
}

// plan returns the lodgings of a best housing, and the couples in its wild homes.
func (p *planner) plan() (lodgings [colours]lodging, wildCouples int) {
	if !p.apart() {
		return p.searchPlan()
	}
	for colour := range lodgings {
		lodgings[colour] = p.onlyLodging(new(p.district(colour)))
	}
	return lodgings, 0
}
