package emdice

import (
	"fmt"

	"lusory.example/game"

	"lusory.example/internal/english"
)

// The kinds of event, with their arguments.
const (
	drawn      = "draw"     // planet
	dealt      = "deal"     // planet
	rolled     = "roll"     // how many dice came up with each face
	roundBegun = "round"    // round
	led        = "lead"     // role, dice used, 1 or 2 for the turn's first or second role
	followed   = "follow"   // role, dice used
	dissented  = "dissent"  // dice, phase
	kept       = "keep"     // a dissent with no dice
	pickedUp   = "add"      // dice
	turned     = "set"      // old face, new face
	surveyed   = "survey"   // planet, price
	recruited  = "recruit"  // fighters taken, fighters now held
	attacked   = "attack"   // planet, fighters spent
	colonized  = "colonize" // planet
	produced   = "produce"  // resources
	traded     = "trade"    // resources, fighters
	researched = "research" // track, marker
	rewarded   = "reward"   // role
	triggered  = "end"      // ending
)

func (r *rules) Narrate(e game.Event, names []string) string {
	switch e.Kind {
	case drawn:
		return ""
	case roundBegun:
		return fmt.Sprintf("Round %d begins with %s.", e.Arg(0), names[e.Seat])
	case triggered:
		why := english.Capital(endingPhrases[e.Arg(0)])
		if r.finishRound && ending(e.Arg(0)) != outOfRounds {
			return why + ", so this round is the last."
		}
		return why + ", so the game is over."
	}
	if deed := r.effectDeed(e); deed != "" {
		return names[e.Seat] + " " + deed + "."
	}
	return names[e.Seat] + " " + diceDeed(e) + "."
}

// effectDeed tells what an event did to planets, tokens or markers.
func (r *rules) effectDeed(e game.Event) string {
	switch e.Kind {
	case dealt:
		return "is dealt the " + r.planetPhrase(planet(e.Arg(0)))
	case surveyed:
		return fmt.Sprintf("surveys the %s for %d", r.planetPhrase(planet(e.Arg(0))), e.Arg(1))
	case recruited:
		return fmt.Sprintf("takes %s, and has %d", english.Count(e.Arg(0), "fighter"), e.Arg(1))
	case attacked:
		return "conquers the " + r.planetPhrase(planet(e.Arg(0))) + " with " + english.Count(e.Arg(1), "fighter")
	case colonized:
		return "settles the " + r.planetPhrase(planet(e.Arg(0)))
	case produced:
		return "produces " + english.Count(e.Arg(0), "resource")
	case traded:
		return fmt.Sprintf("trades %s for %d Influence", goodsPhrase(e.Arg(0), e.Arg(1)), e.Arg(0)+e.Arg(1))
	case researched:
		return "advances to " + r.spacePhrase(track(e.Arg(0)), e.Arg(1))
	case rewarded:
		return "earns 1 Influence by technology for " + roleTitles[e.Arg(0)]
	}
	return ""
}

// diceDeed tells what an event did with dice.
func diceDeed(e game.Event) string {
	switch e.Kind {
	case led, followed:
		deed := e.Kind + "s " + roleTitles[e.Arg(0)]
		if e.Arg(2) == 2 {
			deed += " as a second role"
		}
		if e.Arg(1) > 0 {
			deed += " with " + english.Count(e.Arg(1), "die")
		}
		return deed
	case rolled:
		var d dice
		for face := range roles {
			d += dice(e.Args[face]) * die(face)
		}
		return "rolls " + d.phrase()
	case dissented:
		when := map[phase]string{repeating: " again", dissenting: " to end the turn"}[phase(e.Arg(1))]
		return "dissents" + when + ", picking up " + dice(e.Arg(0)).phrase()
	case pickedUp:
		return "adds " + dice(e.Arg(0)).phrase() + " to the re-roll"
	case turned:
		return "turns a die from " + roleTitles[e.Arg(0)] + " to " + roleTitles[e.Arg(1)]
	}
	return "dissents, and keeps every die"
}
