package engine

import (
	"slices"
	"strings"

	"lusory.example/game"
)

// A journey is two spaces of a map with routes, which a piece names: a ticket, say. Whether
// they are joined cannot be told from single routes, so a model is told how much is missing.
type journey struct{ board, from, to int }

const (
	mostJourneySpaces = 128 // on a larger map the search would slow the bots too much
	farthest          = 16  // and beyond; one more stands for no way at all
)

// journeyOf returns the journey that a row's cells name, or nil.
func (r *Rules) journeyOf(row *rowInfo) *journey {
	for board := range r.zones {
		z := &r.zones[board]
		if z.order != onBoard || len(z.routes) == 0 || z.plainSpaces() > mostJourneySpaces {
			continue
		}
		var ends []int
		for _, cell := range row.cells {
			space := slices.IndexFunc(r.zones[board+1:][:z.plainSpaces()], func(s zoneInfo) bool { return strings.EqualFold(s.name, cell) })
			if space >= 0 && !slices.Contains(ends, space) {
				ends = append(ends, space)
			}
		}
		if len(ends) == 2 {
			return &journey{board, ends[0], ends[1]}
		}
	}
	return nil
}

// observeJourney describes how far a seat is from finishing a piece's journey, and what that is worth.
func (o *observer) observeJourney(key inputKey, seat game.Seat, row *rowTraits) {
	missing := o.missingLength(row.journey, seat)
	key = key.with(ofJourney)
	o.in.Add(seat, key.number(), float64(missing)/8)
	o.flag(seat, key.with(missing))
	for _, v := range row.values {
		if t := o.list[v.trait]; t.unit != 0 {
			o.in.Add(seat, key.with(missing).and(t.key).number(), float64(v.n)*t.unit)
		}
	}
}

// missingLength returns the least length of free routes that would join a journey's ends for a
// seat, by Dijkstra's algorithm. Its own routes cost nothing, and its rivals' are closed.
func (s *State) missingLength(j *journey, seat game.Seat) int {
	const unreached, settled = 1 << 20, 1 << 21
	r := s.rules
	var room [mostJourneySpaces]int32
	away := room[:r.zones[j.board].plainSpaces()]
	for i := range away {
		away[i] = unreached
	}
	for away[j.from] = 0; ; {
		least := slices.Min(away)
		if least >= unreached {
			return farthest + 1
		}
		if away[j.to] == least {
			return min(int(least), farthest)
		}
		nearest := slices.Index(away, least)
		away[nearest] = settled
		for _, zone := range r.zones[j.board+1+nearest].routes {
			route := r.zones[zone].route
			length := int32(min(max(route.Length, 1), farthest))
			if first := s.zones[zone].first; first != nothing && s.pieces[first].ownerNow() == seat {
				length = 0
			} else if first != nothing && s.pieces[first].ownerNow() != game.None {
				continue
			}
			if other := route.Ends[0] + route.Ends[1] - nearest; away[other] != settled {
				away[other] = min(away[other], least+length)
			}
		}
	}
}
