package karradoc

import (
	"fmt"

	"lusory.example/game"
)

// The kinds of event, with their arguments. Squares are given by their numbers.
const (
	readyEvent        = "ready"
	armyEvent         = "army"  // how many 1s, 2s, 3s, 4s and 5s
	standEvent        = "stand" // square, value
	drawEvent         = "draw"  // token
	passEvent         = "pass"
	speedEvent        = "speed"         // square, value, roll
	moveEvent         = "move"          // from, to, value
	stayEvent         = "stay"          // square, value
	mageEvent         = "mage"          // the Dragon Mage with a move
	attackEvent       = "attack"        // from, to, value, the victim's value
	strengthEvent     = "strength"      // roll, value, the victim's value
	moreStepsEvent    = "more_steps"    // token, square, value
	moreStrengthEvent = "more_strength" // token, value, the victim's value
	captureEvent      = "capture"       // from, to, value, the victim's value
	shieldEvent       = "shield"        // from, slot, value
	challengeEvent    = "challenge"     // a Die in defence
	duelEvent         = "duel"          // the attacker's roll, the defender's roll
	repelEvent        = "repel"         // from, home, value
	wardEvent         = "ward"          // the Dragon Mage in defence
	rescueEvent       = "rescue"        // the captured value, the returning value
	returnEvent       = "return"        // square, value
	endEvent          = "end"           // ending, each seat's points
)

func (r *rules) Narrate(e game.Event, names []string) string {
	if e.Kind == endEvent {
		return fmt.Sprintf("The game is over: %s. Points left: %s %d, %s %d.",
			endingPhrases[e.Arg(0)], names[0], e.Arg(1), names[1], e.Arg(2))
	}
	who, other := names[e.Seat], names[1-e.Seat]
	place := func(arg int) string { return r.inWords(numbered(e.Arg(arg))) }
	switch e.Kind {
	case readyEvent:
		return who + " is ready."
	case armyEvent:
		return who + " fields " + armyOf(e).inWords() + "."
	case drawEvent:
		return who + " draws " + r.a(token(e.Arg(0))) + " token."
	case passEvent:
		return who + " passes."
	case speedEvent:
		return fmt.Sprintf("%s plays %s for speed and rolls %d: the %d on %s has %d steps.", who, r.a(dieToken), e.Arg(2), e.Arg(1), place(0), e.Arg(1)+e.Arg(2))
	case moveEvent:
		return fmt.Sprintf("%s moves a %d from %s to %s.", who, e.Arg(2), place(0), place(1))
	case stayEvent:
		return fmt.Sprintf("%s cannot move the %d on %s.", who, e.Arg(1), place(0))
	case mageEvent:
		return fmt.Sprintf("%s plays the %s: %s cannot attack next turn.", who, r.name(mageToken), other)
	case attackEvent:
		return fmt.Sprintf("%s attacks the %d on %s with the %d from %s.", who, e.Arg(3), place(1), e.Arg(2), place(0))
	case strengthEvent:
		verdict := "is enough"
		if e.Arg(0)+e.Arg(1) < e.Arg(2) {
			verdict = "falls short"
		}
		return fmt.Sprintf("%s plays %s for strength and rolls %d: %d against %d %s.", who, r.a(dieToken), e.Arg(0), e.Arg(0)+e.Arg(1), e.Arg(2), verdict)
	case moreStepsEvent:
		return fmt.Sprintf("%s plays %s for speed: the %d on %s has %d steps.", who, r.a(token(e.Arg(0))), e.Arg(2), place(1), e.Arg(2)+r.kinds[e.Arg(0)].steps)
	case moreStrengthEvent:
		return fmt.Sprintf("%s plays %s for strength: %d against %d is enough.", who, r.a(token(e.Arg(0))), e.Arg(1)+r.kinds[e.Arg(0)].strength, e.Arg(2))
	case captureEvent:
		return fmt.Sprintf("%s captures the %d on %s.", who, e.Arg(3), place(1))
	case shieldEvent:
		return fmt.Sprintf("%s plays %s: the %d escapes to %s.", who, r.a(shieldToken), e.Arg(2), place(1))
	case challengeEvent:
		return who + " answers with " + r.a(dieToken) + "."
	case duelEvent:
		return fmt.Sprintf("%s rolls %d and %s rolls %d.", who, e.Arg(0), other, e.Arg(1))
	case repelEvent:
		return fmt.Sprintf("%s loses the duel, and the %d goes home to %s.", who, e.Arg(2), place(1))
	case wardEvent:
		return fmt.Sprintf("%s answers with the %s: the attack fails, and %s cannot attack next turn.", who, r.name(mageToken), other)
	case rescueEvent:
		if e.Arg(0) != e.Arg(1) {
			return fmt.Sprintf("%s plays %s, and takes a %d in place of a captured %d.", who, r.a(rescueToken), e.Arg(1), e.Arg(0))
		}
		return fmt.Sprintf("%s plays %s, and takes back a captured %d.", who, r.a(rescueToken), e.Arg(0))
	case returnEvent:
		return fmt.Sprintf("%s sets the %d on %s.", who, e.Arg(1), place(0))
	}
	return ""
}

func armyOf(e game.Event) (a army) {
	for value := 1; value <= maxValue; value++ {
		a[value] = int8(e.Arg(value - 1))
	}
	return a
}
