package innersea

import (
	"math"

	"lusory.example/game"
)

// A holding is what a seat can expect to have after this turn's fights, counted in
// quarters, since each fight is weighed over four outcomes.
type holding struct {
	stacks  [2][city + 1]int // by terrain and size
	wonders [maxWonders]int8
}

const quarters = 4

func (s *state) holdings(all *[maxPlayers]holding) {
	contested := s.contested()
	for seat := range s.seats() {
		p, h := &s.players[seat], &all[seat]
		for t, areas := range [...]areaSet{land: lands &^ contested, sea: seas &^ contested} {
			h.stacks[t][camp] = quarters * (p.occupies &^ p.pairs & areas).count()
			h.stacks[t][settlement] = quarters * (p.pairs &^ p.triples & areas).count()
			h.stacks[t][city] = quarters * (p.triples & areas).count()
		}
	}
	for w, site := range s.sites() {
		if site != unbuilt {
			all[site.owner].wonders[w] = quarters
		}
	}
	var before areaSet
	for a := range contested.each {
		s.weighFight(a, before, all)
		before = before.with(a)
	}
}

// weighFight counts a fight as a duel between its two largest stacks, which either
// side's reserves may swing.
func (s *state) weighFight(a area, before areaSet, all *[maxPlayers]holding) {
	first, second := game.None, game.None
	for seat := range s.seats() {
		switch n := s.disksOf(seat, a); {
		case first == game.None || n > s.disksOf(first, a):
			first, second = seat, first
		case second == game.None || n > s.disksOf(second, a):
			second = seat
		}
	}
	p, q := &s.players[first], &s.players[second]
	lead := s.disksOf(first, a) + s.allies(p, a, p.occupies&before) - s.disksOf(second, a) - s.allies(q, a, q.occupies&before)
	hope, risk := min((p.reserves()+1)/2, widestSwing), min((q.reserves()+1)/2, widestSwing)
	for _, swing := range [quarters]int{-risk, (hope - risk) / 2, (hope - risk) / 2, hope} {
		firstLeft, secondLeft := survivors(s.disksOf(first, a), s.disksOf(second, a), lead+swing)
		all[first].stacks[a.terrain()][min(firstLeft, city)]++
		all[second].stacks[a.terrain()][min(secondLeft, city)]++
		victor := first
		if firstLeft == 0 {
			victor = second
		}
		for w, site := range s.sites() {
			if site.area == a && firstLeft != secondLeft {
				all[site.owner].wonders[w]--
				all[victor].wonders[w]++
			}
		}
	}
}

func (s *state) Weights() ([]string, []float64) { return featureNames[:], weights[:] }

func (s *state) Features(seat game.Seat, features []float64) {
	var all [maxPlayers]holding
	s.holdings(&all)
	s.features(seat, &all[seat], (*[featureCount]float64)(features))
}

func (s *state) Estimate(strength []float64) {
	var all [maxPlayers]holding
	var features [featureCount]float64
	s.holdings(&all)
	for seat := range s.seats() {
		s.features(seat, &all[seat], &features)
		strength[seat] = game.Dot(weights[:], features[:])
	}
}

func (s *state) features(seat game.Seat, h *holding, features *[featureCount]float64) {
	r, p := s.rules, &s.players[seat]
	later := r.turns - s.turn - 1
	if r.scenario != campaign {
		later = 0
	}
	horizon := min(later, thumb.foresight)
	ships := h.stacks[sea][camp] + h.stacks[sea][settlement] + h.stacks[sea][city]
	growth := h.stacks[land][settlement] + ships/r.seasPerDisk
	seaPoints, wonderPoints := 0, 0
	if n := s.peopleOf(p).seasPerPoint; n > 0 {
		seaPoints = ships * (later + 1) / n
	}
	for w, held := range h.wonders[:len(r.wonders)] {
		if held != 0 {
			wonderPoints += int(held) * (r.pointsFor(wonder(w))*s.epochEnds()*point + later*r.wonders[w].worth) / point
		}
	}
	toPlace := quarters * int(p.toPlace+p.toPlaceAtSea)
	counts := [featureCount]int{
		pointsFeature:      quarters*p.score() + h.stacks[land][city],
		citiesFeature:      h.stacks[land][city] * horizon,
		settlementsFeature: h.stacks[land][settlement] * horizon,
		campsFeature:       h.stacks[land][camp] * horizon,
		seaPointsFeature:   seaPoints,
		growthFeature:      growth * horizon,
		disksFeature:       toPlace * (horizon + 2),
		talentsFeature:     quarters * int(p.talents+p.loot),
		cardsFeature:       quarters * int(p.hand.size),
		landCardsFeature:   quarters * p.hand.among(r.worksOn[land]),
		wondersFeature:     wonderPoints,
	}
	// A lead counts for less, the more turns there are in which to lose it.
	scale := 1 / (quarters * math.Sqrt(float64(later+1)))
	for i, n := range counts {
		features[i] = float64(n) * scale
	}
}
