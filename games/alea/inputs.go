package alea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// The first numbers of the model's inputs.
const (
	featureInputs = 100 * iota
	stageInputs
	handInputs
	chipInputs
	cardInputs
	orderInputs
	templumInputs
	offerInputs
	senatusInputs = 1000 // and the Castrum's from 2,000
	forumInputs   = 3000
)

// Observe gives the estimate's features, and what they sum up too roughly: the dice in hand
// and in each building, and the Senate cards.
func (s *state) Observe(in *game.Inputs) {
	var outlooks [maxPlayers]outlook
	scale, players := s.lookOut(&outlooks), s.rules.players
	left, allDice, fewest := min(s.roundsLeft(), 7), 0, 99
	for _, p := range s.seated() {
		allDice, fewest = allDice+int(p.hand), min(fewest, int(p.hand))
	}
	in.Flag(game.None, stageInputs+left)
	gamekit.OneOf(in, game.None, stageInputs+10, 9, fewest)
	in.Flag(game.None, stageInputs+20+int(s.phase))
	// How many dice each rival still holds, in four steps.
	var threats [maxPlayers]int
	for seat := range game.Seat(players) {
		p, sum := &s.players[seat], 0.0
		if s.phase <= rerolling {
			threats[seat] = min(1+(allDice-int(p.hand))/(3*(players-1)), 3)
		}
		for i, f := range &outlooks[seat] {
			if f != 0 {
				sum += float64(weights[i] * float64(f))
				if i != tilePoints {
					in.Add(seat, featureInputs+i, float64(f)*scale/2)
				}
			}
		}
		in.Strength[seat] = sum * scale
		in.Flag(seat, handInputs+min(int(p.hand), 8)*9+min(fewest, 8))
		in.Flag(seat, chipInputs+min(int(p.chips), 11)*3+min(left, 2))
		in.Flag(seat, orderInputs+(int(seat-s.start)+players)%players*8+players)
		for kind, n := range s.rules.of(&p.cards) {
			if n > 0 {
				in.Add(seat, cardInputs+s.rules.senate[kind].input(), float64(1+left)/4)
			}
		}
		if p.offering != 0 {
			input := templumInputs + min(p.offering.size(), 7)*4 + threats[seat]
			if seat == s.templumLeader {
				input += 32
			}
			in.Flag(seat, input)
		}
	}
	for first, q := range [...]*queue{&s.senatus, &s.castrum} {
		for place, c := range q.all() {
			in.Flag(c.seat(), senatusInputs*(1+first)+((min(int(c.size), 6)*7+int(c.face))*4+min(place, 3))*4+threats[c.owner])
		}
	}
	for place, c := range s.forum.all() {
		in.Flag(c.seat(), forumInputs+(int(c.face)*8+min(max(s.patricians.size()-place, 0), 7))*4+threats[c.owner])
	}
	in.Flag(game.None, offerInputs+s.provinces.size())
}

// input numbers a card by its effect, so that a model still knows it in a changed sheet.
func (sc *printedCard) input() int {
	if sc.shelter != noShelter {
		return [...]int{openBorders: 0, frontier: 2}[sc.shelter]
	}
	return [...]int{
		perProvince: 1, perCouple: 3, perColour: 4, perHoused: 5, perHousedWoman: 6, perHousedMan: 7,
		perFortuna: 8, perChip: 9, perUnhoused: 10, perCard: 11, nothing: 12, perPatrician: 13,
	}[sc.per]
}

// CanObserve leaves out positions with dice rolled and not yet placed.
func (s *state) CanObserve() bool { return s.phase != placing && s.phase != rerolling }
