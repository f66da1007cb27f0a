package dvorak

import "lusory.example/internal/deck"

// A role is what a card is good for, as read from its effects.
type role uint8

const (
	plain     role = iota
	negater        // negates plays
	destroyer      // takes Things from rivals
	drawer         // brings more cards
	recoverer      // takes from the discard pile
	helper         // has a lasting benefit
	burden         // has a lasting drawback
	nuisance       // does some lesser thing
	claimer        // claims a title, or wins
	ender          // makes the highest title win
	roles
)

// traits are what the bots know of a card.
type traits struct {
	role         role
	addsCounters int
	supplies     []supply // the needs that it helps to meet
	meets        []int16  // those of them that count it once it is in play
	carries      []int16  // the needs that count its counters
	bearsOn      goalSet  // the goals of all those needs
}

// precedence says which role a card has if its abilities give it several.
var precedence = [roles]int{
	plain: 1, negater: 7, destroyer: 5, drawer: 8, recoverer: 12, helper: 3, burden: 2, nuisance: 2, claimer: 9, ender: 14,
}

func (r *rules) findTraits() {
	for i := range r.faces {
		f := &r.faces[i]
		if f.lasting > setOf(deck.Needs) {
			f.role = helper
		}
		for j := range f.abilities {
			a := &f.abilities[j]
			if role := roleOf(a); precedence[role] > precedence[f.role] && a.When != deck.PlayedThrough {
				f.role = role
			}
			for _, step := range a.Steps {
				if step.Verb == deck.AddCounters {
					f.addsCounters = max(f.addsCounters, step.Number)
				}
			}
		}
		if has(f.lasting, deck.HandCap) || f.onlyHarms() {
			f.role = burden
		}
	}
}

// onlyHarms reports whether all that a Thing does by itself works against its controller.
func (f *face) onlyHarms() bool {
	harms := false
	for i := range f.powers {
		p := &f.powers[i]
		own := p.Players == deck.You && (p.Things == deck.NoThings || p.Things == deck.This || p.Things == deck.AllYours)
		if !own || !isDrawback(p) {
			return false
		}
		harms = true
	}
	for i := range f.abilities {
		for _, step := range f.abilities[i].Steps {
			switch when := f.abilities[i].When; {
			case when == deck.Played, step.Things == deck.This:
			case when < deck.TurnStart || step.Players != deck.You || step.Optional || !isSacrifice(&step):
				return false
			default:
				harms = true
			}
		}
	}
	return harms && !has(f.timings, deck.AsAction)
}

// isSacrifice reports whether a step costs its actor something.
func isSacrifice(step *deck.Step) bool {
	switch step.Verb {
	case deck.Discard, deck.DiscardHand, deck.DiscardAtRandom, deck.DiscardAll, deck.LosePoints, deck.SkipTurns, deck.RevealHand:
		return true
	}
	return step.Verb.Removes() && step.Things == deck.AllYours
}

// gains returns the most points of a stat that one of a card's steps gives its player.
func (f *face) gains(stat int) (most int) {
	for i := range f.abilities {
		for _, step := range f.abilities[i].Steps {
			if (step.Verb == deck.GainPoints || step.Verb == deck.StealPoints) && step.Stat == stat && step.Players == deck.You {
				most = max(most, step.Number)
			}
		}
	}
	return most
}

func roleOf(a *ability) role {
	switch {
	case a.crowns:
		return ender
	case a.wins || a.mayWin || a.claims != noCard:
		return claimer
	case len(a.Steps) == 0:
		return plain
	case a.Plays != deck.None:
		// It is of no use without the card that it plays.
		return helper
	}
	switch step := &a.Steps[0]; {
	case step.Verb == deck.Negate:
		return negater
	case a.Target.Removed() && a.Target.Aim != deck.YourThing && a.When != deck.AsAnyonesAction:
		return destroyer
	case step.Players != deck.You:
	case a.compound:
		// Its worth depends on the table, so it is judged when it can be played.
		if a.When >= deck.TurnStart && !isSacrifice(step) {
			return helper
		}
	case step.Verb == deck.Recover:
		return recoverer
	case step.Verb == deck.Draw || step.Verb == deck.Steal || step.Verb == deck.Fetch:
		return drawer
	case step.Verb == deck.AddCounters && a.When >= deck.YourDraw:
		return helper
	}
	return nuisance
}
