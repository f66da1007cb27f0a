package emdice

import (
	"errors"
	"fmt"

	"lusory.example/game"
)

// Check reports a token, a planet or a die that appeared or vanished.
func (s *state) Check() error {
	errs := []error{s.checkTokens(), s.checkPlanets()}
	for seat := range game.Seat(s.players) {
		if err := s.checkEmpire(seat); err != nil {
			errs = append(errs, fmt.Errorf("seat %d %w", seat, err))
		}
	}
	return errors.Join(errs...)
}

func (s *state) checkTokens() error {
	total := s.tokens
	for _, e := range s.empires {
		total += int(e.resources + e.tradedResources + e.roleInfluence)
		if s.fightersFromSupply {
			total += int(e.fighters + e.tradedFighters)
		}
	}
	if s.tokens < 0 || total != s.supply {
		return fmt.Errorf("there are %d tokens, %d of them in the supply, and should be %d", total, s.tokens, s.supply)
	}
	return nil
}

func (s *state) checkPlanets() error {
	var copies [maxPlanets]int
	inBag := 0
	for p, n := range s.bag {
		copies[p] += int(n)
		inBag += int(n)
	}
	if inBag != s.inBag || inBag > 0 && s.displayed != len(s.surveyCosts) {
		return fmt.Errorf("the bag holds %d planets, is counted as %d, and %d are displayed", inBag, s.inBag, s.displayed)
	}
	for _, p := range s.display[:s.displayed] {
		copies[p]++
	}
	for _, e := range s.empires {
		for _, side := range []planets{e.faceDown, e.faceUp} {
			for p := range side.all {
				copies[p]++
			}
		}
	}
	for p, n := range copies[:len(s.planetNames)] {
		if p < s.bagPlanets && n != 1 || n > int(s.tiles[p].copies) {
			return fmt.Errorf("the planet %s is in %d places", s.planetNames[p], n)
		}
	}
	return nil
}

func (s *state) checkEmpire(seat game.Seat) error {
	e := &s.empires[seat]
	var due empire
	for p := range e.faceUp.all {
		s.flip(&due, p)
	}
	for t, marker := range e.markers {
		for _, space := range s.board[t][:marker] {
			due.bonuses[space.bonus] += space.amount
		}
	}
	switch held, starts := e.dice.count()+e.used.count(), ((e.faceDown | e.faceUp) >> s.bagPlanets).count(); {
	case due.bonuses != e.bonuses || due.ofType != e.ofType:
		return errors.New("has bonuses that its planets and markers do not give")
	case held != s.diceOf(e):
		return fmt.Errorf("has %d dice", held)
	case starts != 1:
		return fmt.Errorf("has %d start planets", starts)
	case e.fighters < 0 || e.resources < 0 || e.room() < 0:
		return fmt.Errorf("has %d fighters, and %d resources on %d planets", e.fighters, e.resources, e.faceUp.count())
	case e.used != 0 && seat != s.leader && seat != s.decider && s.phase != over:
		return errors.New("has not re-rolled its used dice")
	}
	return nil
}
