package emdice

import (
	"fmt"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// The kinds of event, with their arguments.
const (
	drawEvent     = "draw"     // planet
	dealEvent     = "deal"     // planet
	rollEvent     = "roll"     // how many dice came up with each face
	roundEvent    = "round"    // round
	leadEvent     = "lead"     // role, dice used, 1 or 2 for the turn's first or second role
	followEvent   = "follow"   // role, dice used
	dissentEvent  = "dissent"  // dice, phase
	keepEvent     = "keep"     // a dissent with no dice
	addEvent      = "add"      // dice
	setEvent      = "set"      // old face, new face
	surveyEvent   = "survey"   // planet, price
	recruitEvent  = "recruit"  // fighters taken, fighters now held
	attackEvent   = "attack"   // planet, fighters spent
	colonizeEvent = "colonize" // planet
	produceEvent  = "produce"  // resources
	tradeEvent    = "trade"    // resources, fighters
	researchEvent = "research" // track, marker
	rewardEvent   = "reward"   // role
	endEvent      = "end"      // ending
)

func (r *rules) Narrate(e game.Event, names []string) string {
	switch e.Kind {
	case drawEvent:
		return ""
	case roundEvent:
		return fmt.Sprintf("Round %d begins with %s.", e.Arg(0), names[e.Seat])
	case endEvent:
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
	case dealEvent:
		return "is dealt " + r.planetPhrase(planet(e.Arg(0)))
	case surveyEvent:
		return fmt.Sprintf("surveys %s for %d", r.planetPhrase(planet(e.Arg(0))), e.Arg(1))
	case recruitEvent:
		return fmt.Sprintf("takes %s, and has %d", english.Count(e.Arg(0), "fighter"), e.Arg(1))
	case attackEvent:
		return "conquers " + r.planetPhrase(planet(e.Arg(0))) + " with " + english.Count(e.Arg(1), "fighter")
	case colonizeEvent:
		return "settles " + r.planetPhrase(planet(e.Arg(0)))
	case produceEvent:
		return "produces " + english.Count(e.Arg(0), "resource")
	case tradeEvent:
		return fmt.Sprintf("trades %s for %d Influence", goodsPhrase(e.Arg(0), e.Arg(1)), e.Arg(0)+e.Arg(1))
	case researchEvent:
		return "advances to " + r.spacePhrase(track(e.Arg(0)), e.Arg(1))
	case rewardEvent:
		return "earns 1 Influence by technology for " + roleTitles[e.Arg(0)]
	}
	return ""
}

// diceDeed tells what an event did with dice.
func diceDeed(e game.Event) string {
	switch e.Kind {
	case leadEvent, followEvent:
		deed := e.Kind + "s " + roleTitles[e.Arg(0)]
		if e.Arg(2) == 2 {
			deed += " as a second role"
		}
		if e.Arg(1) > 0 {
			deed += " with " + english.Count(e.Arg(1), "die")
		}
		return deed
	case rollEvent:
		var d dice
		for face := range roles {
			d += dice(e.Args[face]) * die(face)
		}
		return "rolls " + d.phrase()
	case dissentEvent:
		when := map[phase]string{repeating: " again", dissenting: " to end the turn"}[phase(e.Arg(1))]
		return "dissents" + when + ", picking up " + dice(e.Arg(0)).phrase()
	case addEvent:
		return "adds " + dice(e.Arg(0)).phrase() + " to the re-roll"
	case setEvent:
		return "turns a die from " + roleTitles[e.Arg(0)] + " to " + roleTitles[e.Arg(1)]
	}
	return "dissents, and keeps every die"
}
