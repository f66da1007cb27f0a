package innersea

import (
	"errors"
	"fmt"

	"lusory.example/game"
)

// Check holds that no disk or card appears or vanishes.
func (s *state) Check() error {
	err := errors.Join(s.checkCards(), s.checkWonders())
	for seat := range s.seats() {
		err = errors.Join(err, s.checkDisks(seat))
	}
	return err
}

func (s *state) checkDisks(seat game.Seat) error {
	p := &s.players[seat]
	if min(p.supply, p.toPlace, p.toPlaceAtSea, p.talents, p.loot) < 0 {
		return fmt.Errorf("%s has less than nothing of something: %+v", s.peopleOf(p).name, *p)
	}
	total := int(p.supply + p.toPlace + p.toPlaceAtSea)
	for a := range areaCount {
		n := s.disksOf(seat, a)
		total += n
		switch {
		case n > 0 && !s.rules.inPlay.has(a):
			return fmt.Errorf("%s has disks in %s, which is not in play", s.peopleOf(p).name, a)
		case p.occupies.has(a) != (n >= camp), p.pairs.has(a) != (n >= settlement), p.triples.has(a) != (n >= city):
			return fmt.Errorf("the areas of %s disagree with its %d disks in %s", s.peopleOf(p).name, n, a)
		}
	}
	if total != s.rules.supply {
		return fmt.Errorf("%s has %d disks of %d", s.peopleOf(p).name, total, s.rules.supply)
	}
	if s.fight.side[seat].white > 0 && !s.fight.sides.Has(seat) {
		return fmt.Errorf("%s has white disks outside a Competition", s.peopleOf(p).name)
	}
	return nil
}

func (s *state) checkCards() error {
	places := []cards{s.pile, s.discards, s.played}
	for seat := range s.seats() {
		committed := s.fight.side[seat].committed
		if committed.size > 0 && committed.kinds&^s.rules.worksOn[s.fight.area.terrain()] != 0 {
			return fmt.Errorf("seat %d has committed a card that does not work in %s", seat, s.fight.area)
		}
		places = append(places, s.players[seat].hand, committed)
	}
	var all cards
	for _, place := range places {
		if int(place.size) != place.among(allCards) {
			return fmt.Errorf("a pile says that it has %d cards, and holds %v", place.size, place.copies)
		}
		place.giveAll(&all)
	}
	if all != s.rules.copies {
		return fmt.Errorf("the cards are %v, and the deck is %v", all.copies, s.rules.copies.copies)
	}
	return nil
}

func (s *state) checkWonders() error {
	standing := 0
	for _, site := range s.wonders {
		if site != unbuilt {
			standing++
		}
	}
	if areas := s.wonderAreas(); areas.count() != standing || areas&seas != 0 {
		return fmt.Errorf("each wonder needs a land area of its own: %v", s.wonders)
	}
	if s.templeCharges < 0 || int(s.templeCharges) > s.rules.templeCharges {
		return fmt.Errorf("the Temple has %d charges", s.templeCharges)
	}
	return nil
}
