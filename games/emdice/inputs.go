package emdice

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// The first numbers of the model's inputs.
const (
	traitInputs = 100 * iota
	supplyInputs
	leadInputs
	iconInputs
	fighterInputs
	resourceInputs
	typeInputs
	markerInputs
	colonyInputs
	attackInputs
	surveyInputs
	endInputs
	faceDownInputs
)

// Observe gives what each empire has, and how near that is to what it needs next.
func (s *state) Observe(in *game.Inputs) {
	g := s.stage()
	gamekit.Amount(in, game.None, supplyInputs, s.tokens)
	for seat := range game.Seat(s.players) {
		var t [traits]float64
		s.traits(seat, &g, &t)
		in.Strength[seat] = s.strength(seat, &g, &t)
		for _, trait := range [...]int{faceDownWorth, rerollTrait, extraDieTrait, roleInfluenceTrait, bigTechTrait, researchProgress, techInReach} {
			in.Add(seat, traitInputs+trait, t[trait]/2)
		}
		lead := 1000
		for rival := range game.Seat(s.players) {
			if rival != seat {
				lead = min(lead, g.influence[seat]-g.influence[rival])
			}
		}
		if s.tokens < 12 {
			gamekit.OneOf(in, seat, leadInputs+s.tokens/4*20, 15, lead+7)
		}
		s.observeEmpire(in, seat)
	}
}

func (s *state) observeEmpire(in *game.Inputs, seat game.Seat) {
	e, leads := &s.empires[seat], 0
	if seat == s.leader {
		leads = 1
	}
	for r := range roles {
		if icons := e.icons(r); icons > 0 {
			gamekit.OneOf(in, seat, iconInputs+(int(r)*2+leads)*8, 8, icons)
		}
	}
	gamekit.OneOf(in, seat, fighterInputs, 12, int(e.fighters))
	in.Flag(seat, resourceInputs+min(int(e.resources), 8)*9+min(max(e.room(), 0), 8))
	most, least := max(e.ofType[0], e.ofType[1], e.ofType[2]), min(e.ofType[0], e.ofType[1], e.ofType[2])
	in.Flag(seat, typeInputs+int(min(most, 5)*4+min(least, 3)))
	for tr, marker := range e.markers {
		if s.qualifies(e, track(tr), int(marker)) {
			marker += 8
		}
		if marker > 0 {
			in.Flag(seat, markerInputs+tr*16+int(marker))
		}
	}
	// What is missing for the nearest planet, by each means.
	colony, attack := 9, 9
	for p := range e.faceDown.all {
		t := &s.tiles[p]
		if t.colonize > 0 {
			colony = min(colony, max(t.colonize-e.icons(colonize), 0))
		}
		if cost, possible := s.attackCost(e, p); possible {
			attack = min(attack, max(cost-int(e.fighters), 0))
		}
		in.Flag(seat, faceDownInputs+min(int(e.ofType[t.kind]), 3)*64+int(t.bonus))
	}
	in.Flag(seat, colonyInputs+colony*2+leads)
	in.Flag(seat, attackInputs+attack*4+min(e.icons(warfare), 3))
	in.Flag(seat, surveyInputs+min(e.faceDown.count(), 3)*8+min(e.icons(survey), 6))
	if s.canEmptySupply(e) {
		in.Flag(seat, endInputs+leads)
	}
}

// CanObserve leaves out the middle of a turn.
func (s *state) CanObserve() bool { return s.phase == leading }
