package alea

// The limits of the homes that take any colour, in all of a game's components.
const (
	mostOpen = 4 // provinces under Open Borders
	mostWild = 8 // wild provinces, as tiles or as cards
)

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

// balances is how many values a traffic's men or women can take: from every guest to every home.
func (p *planner) balances() int { return p.open + 1 + p.anyColours }

func (p *planner) traffics() int { return p.balances() * p.balances() * (p.open + 1) * (p.open + 2) }

func (p *planner) index(t traffic) int {
	opening := int(t.opened*(t.opened+1)>>1 + t.vacant)
	return ((opening*2+int(t.odd))*p.balances()+int(t.women)+p.open)*p.balances() + int(t.men) + p.open
}

// A stage holds the best merit for each traffic that some colours can give.
type stage struct {
	merit   []int32 // by index; 0 where none can
	reached []traffic
	count   int
}

func (p *planner) offer(s *stage, t traffic, merit int) {
	best := &s.merit[p.index(t)]
	if *best == 0 {
		s.reached[s.count] = t
		s.count++
	}
	*best = max(*best, int32(merit))
}

func (p *planner) reset(s *stage) {
	for _, t := range s.reached[:s.count] {
		s.merit[p.index(t)] = 0
	}
	s.count = 0
}

// baseMerit keeps every merit in a stage above 0.
const baseMerit = 1 << 29

// advance fills an empty stage with all that one more colour can make of another.
func (p *planner) advance(from, to *stage, d *district) {
	open, room := int8(p.open), int8(p.anyColours)
	p.eachLodging(d, func(l lodging) {
		merit, added := p.weigh(d, &l)
		for _, before := range from.reached[:from.count] {
			if t := before.plus(added); t.opened <= open && t.men <= room && t.women <= room {
				p.offer(to, t, int(from.merit[p.index(before)])+merit)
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
			if merit := int(last.merit[p.index(t)]) + points*point - int(t.odd)*p.census*point/2; merit > best.merit {
				best = ending{t, couples, merit}
			}
		}
	}
	return best
}

// searchGain works on the stack, and clears no more of it than the estate needs.
func (p *planner) searchGain() int {
	const few = 128
	switch n := p.traffics(); {
	case n <= few:
		var merits [2 * few]int32
		var reached [2 * few]traffic
		return p.searchIn(merits[:], reached[:])
	case n <= usualTraffics:
		return p.searchUsual()
	}
	return p.searchLargest()
}

const (
	usualTraffics = 8 * 8 * 3 * 4 // the most that the built-in sheets can give
	mostTraffics  = (2*mostOpen + 1 + mostWild) * (2*mostOpen + 1 + mostWild) * (mostOpen + 1) * (mostOpen + 2)
)

//go:noinline
func (p *planner) searchUsual() int {
	var merits [2 * usualTraffics]int32
	var reached [2 * usualTraffics]traffic
	return p.searchIn(merits[:], reached[:])
}

//go:noinline
func (p *planner) searchLargest() int {
	var merits [2 * mostTraffics]int32
	var reached [2 * mostTraffics]traffic
	return p.searchIn(merits[:], reached[:])
}

// searchIn makes two stages of some cleared memory, and fills each from the other in turn.
func (p *planner) searchIn(merits []int32, reached []traffic) int {
	half := len(merits) / 2
	from, to := &stage{merit: merits[:half], reached: reached[:half]}, &stage{merit: merits[half:], reached: reached[half:]}
	p.offer(from, traffic{}, baseMerit)
	for colour := range colours {
		if d := p.district(colour); d.provinces > 0 || d.held != [2]uint8{} {
			p.advance(from, to, &d)
			p.reset(from)
			from, to = to, from
		}
	}
	return p.bestEnding(from).merit - baseMerit
}

// searchPlan keeps every stage, and walks back through them from the best ending.
func (p *planner) searchPlan() (lodgings [colours]lodging, wildCouples int) {
	var stages [colours + 1]stage
	n := p.traffics()
	merits, reached := make([]int32, len(stages)*n), make([]traffic, len(stages)*n)
	for i := range stages {
		stages[i] = stage{merit: merits[i*n:], reached: reached[i*n:]}
	}
	p.offer(&stages[0], traffic{}, baseMerit)
	for colour := range colours {
		p.advance(&stages[colour], &stages[colour+1], new(p.district(colour)))
	}
	end := p.bestEnding(&stages[colours])
	at := end.traffic
	for colour := colours - 1; colour >= 0; colour-- {
		d, from, after := p.district(colour), &stages[colour], at
		wanted, found := int(stages[colour+1].merit[p.index(after)]), false
		p.eachLodging(&d, func(l lodging) {
			merit, added := p.weigh(&d, &l)
			for _, before := range from.reached[:from.count] {
				if !found && before.plus(added) == after && int(from.merit[p.index(before)])+merit == wanted {
					lodgings[colour], at, found = l, before, true
				}
			}
		})
	}
	return lodgings, end.couples
}
