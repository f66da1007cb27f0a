package alea

import "math/bits"

// The best housing is found exactly, colour by colour. Within a colour and a sex the
// highest patricians are housed first, and every coloured province gains the same
// point for a native, so only counts matter. The colours touch each other only through
// homes that take any colour, and a small traffic sums that up. The search keeps the
// best merit for each traffic, as in a knapsack.

// point is one point of score in a merit. The value of the unhoused patricians, which
// breaks ties, fills the digits below it.
const point = 128

const (
	mostOpen  = 2            // provinces under Open Borders
	mostHomes = mostOpen + 3 // for any colour: those, two Frontiers and the wild province
)

// A lodging is one way to house the patricians of one colour. Its arrays are by sex.
type lodging struct {
	home    [2]int8 // in its ordinary provinces
	away    [2]int8 // in homes that take any colour
	guests  [2]int8 // foreigners, each beside a native in an open province
	couples int8    // among those at home
	vacant  int8    // open provinces left wholly to foreigners
}

// traffic is what some colours leave for the others and for the wild homes.
type traffic struct {
	men, women int8 // sent away, less those taken in as guests
	opened     int8 // Open Borders cards used
	vacant     int8
	odd        int8 // 1 if the Census has a patrician left over
}

func (t traffic) plus(o traffic) traffic {
	return traffic{t.men + o.men, t.women + o.women, t.opened + o.opened, t.vacant + o.vacant, t.odd ^ o.odd}
}

const (
	balances = mostOpen + 1 + mostHomes // from every guest to every home
	openings = (mostOpen + 1) * (mostOpen + 2) / 2
	traffics = balances * balances * openings * 2
)

func (t traffic) index() int {
	opening := int(t.opened*(t.opened+1)>>1 + t.vacant)
	return ((opening*2+int(t.odd))*balances+int(t.women+mostOpen))*balances + int(t.men+mostOpen)
}

// A stage holds the best merit for each traffic that some colours can give.
type stage struct {
	merit   [traffics]int16 // 0 where none can
	reached [traffics]traffic
	count   int
}

func (s *stage) offer(t traffic, merit int) {
	best := &s.merit[t.index()]
	if *best == 0 {
		s.reached[s.count] = t
		s.count++
	}
	*best = max(*best, int16(merit))
}

func (s *stage) reset() {
	for _, t := range s.reached[:s.count] {
		s.merit[t.index()] = 0
	}
	s.count = 0
}

// baseMerit keeps every merit in a stage above 0.
const baseMerit = point

// A planner is an estate with its cards read as terms of the housing.
type planner struct {
	*estate
	bonus                   [2]int // the cards' merit for housing a man, and a woman
	dynasty, census         int
	open, frontiers, wilds  int // the wild homes include the Frontiers
	mayLeaveOut, anyColours int
}

func (e *estate) planner() planner {
	has := func(c card) int { return int(e.cards[c]) }
	p := planner{
		estate: e, dynasty: has(dynasty), census: has(census), mayLeaveOut: has(hospitality),
		open:      min(has(openBorders), e.provinces.without(wildProvince).size()),
		frontiers: has(frontier), wilds: has(frontier),
	}
	if e.provinces.has(wildProvince) {
		p.wilds++
	}
	p.anyColours = p.wilds + p.open
	// The Census pays half a point a head, and takes back an odd half at the end.
	each := p.census*point/2 - has(hospitality)*point
	p.bonus = [2]int{man: each + has(fathers)*point, woman: each + has(matrons)*point}
	return p
}

// everyValue has a bit for each patrician of one colour and sex.
const everyValue = 1<<patricianValues - 1

// topValues gives the summed value of the n highest among three patricians, by the
// three bits that say which are held.
var topValues = func() (table [everyValue + 1][patricianValues + 1]uint8) {
	for held := range table {
		for n, left := 1, uint(held); n <= patricianValues; n++ {
			table[held][n] = table[held][n-1] + uint8(bits.Len(left))
			left &^= 1 << bits.Len(left) >> 1
		}
	}
	return table
}()

// A district is what an estate holds of one colour.
type district struct {
	provinces int
	held      [2]uint8 // by sex, a bit for each value
}

func (e *estate) district(colour int) district {
	people := uint8(e.patricians >> uint(patriciansAColour*colour))
	return district{(e.provinces & provincesOf(colour)).size(), [2]uint8{people & everyValue, people >> patricianValues & everyValue}}
}

func (d district) people(sex int) int { return bits.OnesCount8(d.held[sex]) }

// couplesAmong returns how many of some men and women share their provinces. A couple
// leaves a province empty, which costs a point that only a Dynasty repays.
func (p *planner) couplesAmong(men, women, provinces int) int {
	if p.dynasty > 0 {
		return min(men, women)
	}
	return max(men+women-provinces, 0)
}

// weigh returns what a lodging adds to the merit, and the traffic that it causes.
func (p *planner) weigh(d district, l *lodging) (int, traffic) {
	merit, heads := 0, 0
	for sex := range 2 {
		housed := int(l.home[sex] + l.away[sex] + l.guests[1-sex])
		merit += int(topValues[d.held[sex]&everyValue][housed])*(point-1) + housed*p.bonus[sex]
		heads += housed
	}
	guests := l.guests[man] + l.guests[woman]
	settled := l.home[man] + l.home[woman] - l.couples + guests
	merit += (int(settled) + p.dynasty*int(l.couples+guests)) * point
	return merit, traffic{
		men: l.away[man] - l.guests[man], women: l.away[woman] - l.guests[woman],
		opened: guests + l.vacant, vacant: l.vacant, odd: int8(heads & p.census),
	}
}

// eachLodging visits every lodging of a district that can be part of a best housing.
func (p *planner) eachLodging(d district, visit func(lodging)) {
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
// bed is always worth filling, except that under Hospitality a patrician of value 1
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

// advance fills an empty stage with all that one more colour can make of another.
func (p *planner) advance(from, to *stage, d district) {
	open, room := int8(p.open), int8(p.anyColours)
	p.eachLodging(d, func(l lodging) {
		merit, added := p.weigh(d, &l)
		for _, before := range from.reached[:from.count] {
			if t := before.plus(added); t.opened <= open && t.men <= room && t.women <= room {
				to.offer(t, int(from.merit[before.index()])+merit)
			}
		}
	})
}

// An ending is the last traffic of a housing, which the wild homes take in.
type ending struct {
	traffic
	couples int // in the wild homes
	merit   int
}

func (p *planner) bestEnding(last *stage) ending {
	var best ending
	for _, t := range last.reached[:last.count] {
		men, women, homes := int(t.men), int(t.women), p.wilds+int(t.vacant)
		if max(men, women) > homes {
			continue
		}
		// A negative balance, of guests whom no colour sent, leaves this loop empty.
		for couples := min(men, women); couples >= max(men+women-homes, 0); couples-- {
			points := p.dynasty*couples + min(p.frontiers, men+women-couples)
			if merit := int(last.merit[t.index()]) + points*point - int(t.odd)*point/2; merit > best.merit {
				best = ending{t, couples, merit}
			}
		}
	}
	return best
}

// apart reports whether each colour has just one lodging to consider.
func (p *planner) apart() bool { return p.anyColours == 0 && p.mayLeaveOut == 0 }

func (p *planner) onlyLodging(d district) lodging {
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
		l := p.onlyLodging(d)
		merit, t := p.weigh(d, &l)
		gain, odd = gain+merit, odd^t.odd
	}
	return gain - int(odd)*point/2
}

func (p *planner) searchGain() int {
	var stages [2]stage
	from, to := &stages[0], &stages[1]
	from.offer(traffic{}, baseMerit)
	for colour := range colours {
		if d := p.district(colour); d != (district{}) {
			p.advance(from, to, d)
			from.reset()
			from, to = to, from
		}
	}
	return p.bestEnding(from).merit - baseMerit
}

// plan returns the lodgings of a best housing, and the couples in its wild homes.
func (p *planner) plan() (lodgings [colours]lodging, wildCouples int) {
	if !p.apart() {
		return p.searchPlan()
	}
	for colour := range lodgings {
		lodgings[colour] = p.onlyLodging(p.district(colour))
	}
	return lodgings, 0
}

// searchPlan keeps every stage, and walks back through them from the best ending.
func (p *planner) searchPlan() (lodgings [colours]lodging, wildCouples int) {
	var stages [colours + 1]stage
	stages[0].offer(traffic{}, baseMerit)
	for colour := range colours {
		p.advance(&stages[colour], &stages[colour+1], p.district(colour))
	}
	end := p.bestEnding(&stages[colours])
	at := end.traffic
	for colour := colours - 1; colour >= 0; colour-- {
		d, from, after := p.district(colour), &stages[colour], at
		wanted, found := int(stages[colour+1].merit[after.index()]), false
		p.eachLodging(d, func(l lodging) {
			merit, added := p.weigh(d, &l)
			for _, before := range from.reached[:from.count] {
				if !found && before.plus(added) == after && int(from.merit[before.index()])+merit == wanted {
					lodgings[colour], at, found = l, before, true
				}
			}
		})
	}
	return lodgings, end.couples
}
