package alea

import (
	"errors"
	"fmt"

	"lusory.example/internal/gamekit"
)

// Check finds a piece that has appeared or vanished, or a building out of order.
func (s *state) Check() error {
	return errors.Join(s.checkDice(), s.checkQueues(), s.checkPiles())
}

func (s *state) checkDice() error {
	var placed [maxPlayers]int
	for _, q := range []*queue{&s.senatus, &s.castrum, &s.forum} {
		for _, c := range q.all() {
			placed[c.owner] += int(c.size)
		}
	}
	for seat, p := range s.seated() {
		if n := placed[seat] + p.offering.size() + int(p.hand+p.latrina); n != s.rules.dice {
			return fmt.Errorf("seat %d has %d dice, not %d", seat, n, s.rules.dice)
		}
	}
	rolled := 0
	if s.phase == placing || s.phase == rerolling {
		rolled = int(s.decider().hand)
	}
	if s.roll.size() != rolled {
		return fmt.Errorf("%d dice are rolled, not %d", s.roll.size(), rolled)
	}
	return nil
}

func (s *state) checkQueues() error {
	for _, claims := range [][]claim{s.senatus.all(), s.castrum.all()} {
		for i := 1; i < len(claims); i++ {
			if !claims[i-1].outranks(claims[i]) {
				return fmt.Errorf("the claims %v are not in strict rank order", claims)
			}
		}
	}
	row := s.forum.all()
	for i := 1; i < len(row); i++ {
		if row[i-1].face > row[i].face || i >= s.rules.columns {
			return fmt.Errorf("the Forum cannot hold %v", row)
		}
	}
	return nil
}

func (s *state) checkPiles() error {
	fortunas, deck, offer := s.fortunaPile, s.deck, s.offer
	provinces, patricians := s.provincePile, s.patricianPile
	gamekit.Pour(offer[:], deck[:])
	once := addOnce(provinces[:], s.provinces) && addOnce(patricians[:], s.patricians)
	for _, p := range s.seated() {
		fortunas = fortunas.plus(p.fortunas).plus(p.drawn)
		gamekit.Pour(p.cards[:], deck[:])
		once = once && addOnce(provinces[:], p.provinces) && addOnce(patricians[:], p.patricians)
	}
	switch {
	case fortunas != s.rules.allFortunas:
		return fmt.Errorf("the Fortuna tiles come to %v", fortunas)
	case deck != s.rules.deck:
		return fmt.Errorf("the Senate cards come to %v", deck)
	case !once:
		return errors.New("a province or a patrician is in two places")
	}
	return nil
}

// addOnce counts tiles in, and reports whether none had been counted before.
func addOnce[T province | patrician](counts []uint8, set tiles[T]) bool {
	for ; set != 0; set = set.rest() {
		if counts[set.first()]++; counts[set.first()] > 1 {
			return false
		}
	}
	return true
}
