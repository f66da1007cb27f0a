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

const spaces = 5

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

func techBoard(first bonus) [tracks][spaces]bonus {
	return [tracks][spaces]bonus{
		advanced: {first, researchIcon, tradeInfluence, fighterTrade, wildResearch},
		fertile:  {first, colonizeIcon, twinFaces, produceInfluence, secondDissent},
		metallic: {first, warfareIcon, cheaperAttacks, extraAttack, secondRole},
		diverse:  {surveyIcon, extraDie, produceIcon, tradeIcon, researchIcon},
	}
}

// advances is how many spaces one Research buys on each track, in four bits a track.
type advances uint32

func oneSpace(t track) advances { return 1 << (4 * t) }

func (a advances) on(t track) int { return int(a >> (4 * t) & 15) }

// qualifies reports whether an empire has the planets for a space, counted from 0.
func (r *rules) qualifies(e *empire, t track, space int) bool {
	switch {
	case space >= spaces:
		return false
	case t == diverse:
		return e.ofType[advanced] > 0 && e.ofType[fertile] > 0 && e.ofType[metallic] > 0
	}
	return int(e.ofType[t]) >= r.techPlanets[space]
}

// researchMoves appends each way to add spaces to those bought, on the tracks from
// one onwards, with the icons that are left.
func (r *rules) researchMoves(buf []game.Move, e *empire, bought advances, from track, icons int) []game.Move {
	for t := from; t < tracks; t++ {
		space := int(e.markers[t]) + bought.on(t)
		if !r.qualifies(e, t, space) || r.techCosts[space] > icons {
			continue
		}
		more := bought + oneSpace(t)
		buf = append(buf, move(toResearch, more))
		if r.manyBuys {
			buf = r.researchMoves(buf, e, more, t, icons-r.techCosts[space])
		}
	}
	return buf
}

func (r *rules) researchCost(e *empire, bought advances) int {
	cost := 0
	for t := range tracks {
		for step := range bought.on(t) {
			cost += r.techCosts[int(e.markers[t])+step]
		}
	}
	return cost
}

func (s *state) research(bought advances, luck *game.Luck, log *game.Log) {
	e := s.actor()
	for t := range tracks {
		for range bought.on(t) {
			b := s.board[t][e.markers[t]]
			e.markers[t]++
			e.bonuses[b]++
			log.Tell(researchEvent, s.decider, int(t), int(e.markers[t]))
			if b == extraDie {
				e.dice += roll(1, s.decider, luck, log)
			}
		}
	}
}
