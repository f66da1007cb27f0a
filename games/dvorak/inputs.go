package dvorak

import (
	"hash/crc32"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// The first numbers of the model's inputs. Those of cards come last.
const (
	featureInputs = 100 * iota
	pileInputs
	handSizeInputs
	seenInputs
	turnInputs
	cardInputs
)

// Each card has this many inputs.
const (
	cardInHand = iota
	cardInLeadersHand
	cardInPlay
	cardInLeadersPlay
	inputsOfACard
)

// firstInputOf numbers a card's inputs by its name, so that a model keeps what it knows of
// a card in a deck with others added, and takes an unknown card for no other. The few names
// that share their inputs cost a model little.
func firstInputOf(name string) int {
	return cardInputs + inputsOfACard*int(crc32.ChecksumIEEE([]byte(name))%((game.MaxInputs-cardInputs)/inputsOfACard))
}

// Observe gives the estimate's features, which know no card, and then the cards themselves
// and who has seen them.
func (s *state) Observe(in *game.Inputs) {
	var tallies [maxPlayers]tally
	s.takeStock(&tallies)
	gamekit.Amount(in, game.None, pileInputs, s.drawPileSize/4)
	leader := s.leader()
	for seat := range game.Seat(s.rules.players) {
		var values [features]float64
		s.seatFeatures(seat, &tallies[seat], &values)
		in.Strength[seat] = game.Dot(weights[:], values[:])
		for i, f := range &values {
			in.Add(seat, featureInputs+i, f/2)
		}
		gamekit.OneOf(in, seat, handSizeInputs, 10, len(s.hands[seat]))
		seen := 0
		for _, h := range s.hands[seat] {
			input := s.face(h.card).firstInput
			if in.Flag(seat, input+cardInHand); seat == leader {
				in.Flag(seat, input+cardInLeadersHand)
			}
			if h.known&^knower(seat) != 0 {
				seen++
			}
		}
		in.Add(seat, seenInputs, float64(seen)/2)
	}
	for i := range s.table {
		t := &s.table[i]
		input := s.face(t.card).firstInput
		if in.Flag(t.controller, input+cardInPlay); t.controller == leader {
			in.Flag(t.controller, input+cardInLeadersPlay)
		}
	}
	in.Flag(s.active, turnInputs+int(min(s.question, askAnswer))*9+int(min(s.spent.things, 2)*3+min(s.spent.actions, 2)))
}

// CanObserve leaves out positions in which a play is under way.
func (s *state) CanObserve() bool {
	d := s.Decision()
	return !d.Midway && !d.Unsettled
}
