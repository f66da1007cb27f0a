package emdice

import "lusory.example/game"

// A track is a column of the tech board. The first three are also the planets' types.
type track uint8

const (
	advanced track = iota
	fertile
	metallic
	diverse
	tracks
)

const maxSpaces = 7 // on a track

var (
	trackNames  = [tracks]string{"advanced", "fertile", "metallic", "diverse"}
	trackTitles = [tracks]string{"Advanced", "Fertile", "Metallic", "Diverse"}
)

// A bonus is what a face-up planet or a technology gives. The icons come first, in the
// order of the roles.
type bonus uint8

const (
	surveyIcon bonus = iota
	warfareIcon
	colonizeIcon
	produceIcon
	tradeIcon
	researchIcon
	extraReroll
	closingDissent
	closingSetDie
	extraInfluence
	extraDie
	tradeInfluence
	fighterTrade
	wildResearch
	twinFaces
	produceInfluence
	secondDissent
	cheaperAttacks
	extraAttack
	secondRole
	noBonus
	bonusKinds
)

// A grant is a bonus, given once or several times.
type grant struct {
	bonus  bonus
	amount uint8
}

// addsUp reports whether a second copy of a bonus does more than the first.
func (b bonus) addsUp() bool {
	return b <= tradeInfluence || b == produceInfluence || b == cheaperAttacks
}

// A space is one technology.
type space struct {
	grant
	cost    int // in Research icons
	planets int // face up, of the track's type; on Diverse, of each type
}

// takeExtraDice rolls the dice that a bonus has just given the decider.
func (s *state) takeExtraDice(gained bonus, luck *game.Luck, log *game.Log) {
	if e := s.actor(); gained == extraDie {
		if due := s.diceOf(e) - (e.dice + e.used).count(); due > 0 {
			e.dice += s.roll(due, s.decider, luck, log)
		}
	}
}

// diceOf returns how many dice an empire's bonuses entitle it to.
func (r *rules) diceOf(e *empire) int { return min(r.dice+int(e.bonuses[extraDie]), maxDice) }

// advances is how many spaces one Research buys on each track, in four bits a track.
type advances uint32

func oneSpace(t track) advances { return 1 << (4 * t) }

func (a advances) on(t track) int { return int(a >> (4 * t) & 15) }

// qualifies reports whether an empire has the planets for a space, counted from 0.
func (r *rules) qualifies(e *empire, t track, space int) bool {
	switch {
	case space >= len(r.board[t]):
		return false
	case t == diverse:
		return int(min(e.ofType[advanced], e.ofType[fertile], e.ofType[metallic])) >= r.board[t][space].planets
	}
	return int(e.ofType[t]) >= r.board[t][space].planets
}

// researchMoves appends each way to add spaces to those bought, on the tracks from
// one onwards, with the icons that are left.
func (r *rules) researchMoves(buf []game.Move, e *empire, bought advances, from track, icons int) []game.Move {
	for t := from; t < tracks; t++ {
		space := int(e.markers[t]) + bought.on(t)
		if !r.qualifies(e, t, space) || r.board[t][space].cost > icons {
			continue
		}
		more := bought + oneSpace(t)
		buf = append(buf, move(toResearch, more))
		if r.manyBuys {
			buf = r.researchMoves(buf, e, more, t, icons-r.board[t][space].cost)
		}
	}
	return buf
}

func (r *rules) researchCost(e *empire, bought advances) int {
	cost := 0
	for t := range tracks {
		for step := range bought.on(t) {
			cost += r.board[t][int(e.markers[t])+step].cost
		}
	}
	return cost
}

func (s *state) research(bought advances, luck *game.Luck, log *game.Log) {
	e := s.actor()
	for t := range tracks {
		for range bought.on(t) {
			g := s.board[t][e.markers[t]].grant
			e.markers[t]++
			e.bonuses[g.bonus] += g.amount
			log.Tell(researchEvent, s.decider, int(t), int(e.markers[t]))
			s.takeExtraDice(g.bonus, luck, log)
		}
	}
}
