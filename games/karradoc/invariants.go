package karradoc

import (
	"errors"
	"fmt"

	"lusory.example/game"
)

func (s *state) Check() error {
	both := s.held[0]
	both.include(&s.held[1])
	if both != s.occupied || s.held[0].meets(&s.held[1]) {
		return errors.New("the occupied squares are not those of the two sides")
	}
	for kind, name := range s.rules.pile.Names {
		seen := int(s.pile[kind]) + int(s.used[kind]) + int(s.sides[0].hand[kind]) + int(s.sides[1].hand[kind])
		if seen != int(s.rules.tokens[kind]) {
			return fmt.Errorf("there are %d %s tokens of %d", seen, name, s.rules.tokens[kind])
		}
	}
	for seat := range game.Seat(players) {
		if err := errors.Join(s.checkPieces(seat), s.checkCounts(seat)); err != nil {
			return fmt.Errorf("seat %d: %w", seat, err)
		}
	}
	return nil
}

func (s *state) checkPieces(seat game.Seat) error {
	var squares, slots region
	points := 0
	for _, p := range s.sides[seat].inPlay() {
		if p.value < 1 || p.value > maxValue || squares.has(p.at) || !p.at.isSlot() && !s.rules.grid.has(p.at) {
			return fmt.Errorf("a %d cannot stand on %s", p.value, s.rules.names[p.at])
		}
		squares.add(p.at)
		points += int(p.value)
	}
	for i, t := range s.slots {
		if !t.isFree() && t.owner == int8(seat) {
			slots.add(firstSlot + square(i))
		}
	}
	if slots.include(&s.held[seat]); slots != squares {
		return errors.New("its pieces are not on the squares and slots that it holds")
	}
	if points != int(s.sides[seat].points) {
		return fmt.Errorf("its pieces are worth %d, and it counts %d", points, s.sides[seat].points)
	}
	return nil
}

func (s *state) checkCounts(seat game.Seat) error {
	d := &s.sides[seat]
	pieces := int(d.count) + d.captured.size()
	if s.phase == rescuing && seat == s.mover {
		pieces++
	}
	switch {
	case s.phase != mustering && pieces != d.army.size():
		return fmt.Errorf("it has %d pieces of %d", pieces, d.army.size())
	case int(d.points)+d.captured.points() > s.rules.armyPoints:
		return fmt.Errorf("it has %d points and has lost %d", d.points, d.captured.points())
	case d.hand.size() > s.rules.handSize, s.phase == picking && d.hand.size() < s.rules.handSize && s.pile.size() > 0:
		return fmt.Errorf("it holds %d tokens", d.hand.size())
	}
	return nil
}
