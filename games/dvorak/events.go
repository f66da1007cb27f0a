package dvorak

import (
	"fmt"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/english"
)

// The kinds of event, with their arguments. A card is -1 where it is hidden.
const (
	dealtEvent         = "dealt" // card
	beginEvent         = "begin"
	turnEvent          = "turn"    // its number
	drawEvent          = "draw"    // card
	turnUpEvent        = "turn_up" // card
	declineEvent       = "decline" // card
	nothingToDrawEvent = "nothing_to_draw"
	shuffleEvent       = "shuffle"
	playEvent          = "play"         // card, ability, the seat and the card that it aims at
	triggerEvent       = "trigger"      // card
	musterEvent        = "muster"       // card
	spendEvent         = "spend"        // card, controller
	spendSourceEvent   = "spend_source" // card, controller
	discardEvent       = "discard"      // card
	negateEvent        = "negate"       // card
	fizzleEvent        = "fizzle"       // card
	buyOffEvent        = "buy_off"      // card
	destroyEvent       = "destroy"      // card, controller
	lapseEvent         = "lapse"        // card, controller
	saveEvent          = "save"         // the card spent, the card saved, its controller
	returnEvent        = "return"       // card
	changeSidesEvent   = "change_sides" // card, former controller
	shareEvent         = "share"        // card, controller
	assignEvent        = "assign"       // card, host
	countersEvent      = "counters"     // card, change, new count
	lookEvent          = "look"         // holder, how many cards
	seeEvent           = "see"          // holder, then up to five cards, each 1 higher
	passHandsEvent     = "pass_hands"
	receiveEvent       = "receive"    // as seeEvent
	stealEvent         = "steal"      // card, victim
	recoverEvent       = "recover"    // card
	fetchEvent         = "fetch"      // card
	fetchNoneEvent     = "fetch_none" // card
	claimEvent         = "claim"      // title, former holder
	endEvent           = "end"        // ending, card

	pointsEvent      = "points"      // stat, change, new total
	diceEvent        = "dice"        // sum, dice
	flipEvent        = "flip"        // 1 for heads
	attachEvent      = "attach"      // card, bearer
	nameEvent        = "name"        // card
	revealEvent      = "reveal"      // as seeEvent
	giveEvent        = "give"        // card, giver
	swapHandsEvent   = "swap_hands"  // the other player
	lookAtTopEvent   = "look_at_top" // how many cards
	rearrangeEvent   = "rearrange"   // how many cards
	searchEvent      = "search"
	findNothingEvent = "find_nothing"
	selectEvent      = "select"     // card
	putOnTopEvent    = "put_on_top" // card
	millEvent        = "mill"       // card
	shufflePileEvent = "shuffle_pile"
	cannotDrawEvent  = "cannot_draw"
	turnsOwedEvent   = "turns_owed" // change
	skipEvent        = "skip"
	reverseEvent     = "reverse"
)

// sentences holds the events that are told with a player's name and a card's.
var sentences = map[string]string{
	turnUpEvent:    "%s draws %s.",
	declineEvent:   "%s discards %s and draws again.",
	triggerEvent:   "%[2]s works for %[1]s.",
	musterEvent:    "%s must play %s.",
	spendEvent:     "%s spends %s.",
	discardEvent:   "%s discards %s.",
	buyOffEvent:    "%s pays to stop %s.",
	lapseEvent:     "%s gives up %s.",
	returnEvent:    "%[2]s goes back to %[1]s's hand.",
	recoverEvent:   "%s takes %s from the discard pile.",
	fetchEvent:     "%s takes %s from the draw pile.",
	fetchNoneEvent: "%s finds no copy of %s.",
	nameEvent:      "%s names %s.",
	selectEvent:    "%s takes %s from the draw pile.",
	putOnTopEvent:  "%s puts %s on top of the draw pile.",
	millEvent:      "%s discards %s from the draw pile.",
}

// predicates holds the events that are told with a player's name alone.
var predicates = map[string]string{
	searchEvent:      " searches the draw pile.",
	findNothingEvent: " finds nothing.",
	shufflePileEvent: " shuffles the draw pile.",
	cannotDrawEvent:  " cannot draw.",
	skipEvent:        " misses a turn.",
	reverseEvent:     " reverses the direction of play.",
}

func (r *rules) Narrate(e game.Event, names []string) string {
	name := func(arg int) string {
		if e.Arg(arg) == deck.None {
			return "a card"
		}
		return r.faces[e.Arg(arg)].Name
	}
	owned := func(seat, c int) string { return names[seat] + "'s " + withoutArticle(r.faces[c].Name) }
	var who string
	if e.Seat >= 0 {
		who = names[e.Seat]
	}
	if sentence, ok := sentences[e.Kind]; ok {
		return fmt.Sprintf(sentence, who, name(0))
	}
	if predicate, ok := predicates[e.Kind]; ok {
		return who + predicate
	}
	switch e.Kind {
	case beginEvent:
		return "The cards are dealt, and " + who + " starts."
	case drawEvent:
		return who + " draws " + name(0) + "."
	case nothingToDrawEvent:
		return "There is nothing for " + who + " to draw."
	case shuffleEvent:
		return "The discard pile is shuffled to make a new draw pile."
	case playEvent:
		return who + " " + r.narratePlay(e, names) + "."
	case negateEvent:
		return owned(int(e.Seat), e.Arg(0)) + " is negated."
	case fizzleEvent:
		return owned(int(e.Seat), e.Arg(0)) + " comes to nothing."
	case destroyEvent:
		return owned(e.Arg(1), e.Arg(0)) + " is destroyed."
	case saveEvent:
		return who + " spends " + name(0) + " to save " + owned(e.Arg(2), e.Arg(1)) + "."
	case changeSidesEvent:
		return name(0) + " passes from " + names[e.Arg(1)] + " to " + who + "."
	case shareEvent:
		return who + " now shares the abilities of " + owned(e.Arg(1), e.Arg(0)) + "."
	case assignEvent:
		return who + " assigns " + name(0) + " to " + name(1) + "."
	case countersEvent:
		return owned(int(e.Seat), e.Arg(0)) + " now has " + r.counters(e.Arg(2)) + "."
	case lookEvent:
		return who + " looks at " + english.Count(e.Arg(1), "card") + " in " + names[e.Arg(0)] + "'s hand."
	case seeEvent:
		return who + " sees " + r.listCards(e) + "."
	case passHandsEvent:
		return "Every hand passes to the next player."
	case receiveEvent:
		return who + " receives " + r.listCards(e) + "."
	case stealEvent:
		return who + " steals " + name(0) + " from " + names[e.Arg(1)] + "."
	case claimEvent:
		if e.Arg(1) >= 0 {
			return who + " becomes " + name(0) + " in place of " + names[e.Arg(1)] + "."
		}
		return who + " becomes " + name(0) + "."
	case endEvent:
		return r.narrateEnd(e, who)
	case attachEvent:
		return name(0) + " is attached to " + owned(int(e.Seat), e.Arg(1)) + "."
	case revealEvent:
		return who + " shows " + r.listCards(e) + "."
	case giveEvent:
		return names[e.Arg(1)] + " gives " + name(0) + " to " + who + "."
	case swapHandsEvent:
		return who + " exchanges hands with " + names[e.Arg(0)] + "."
	}
	return r.narrateNumber(e, who)
}

func (r *rules) narrateNumber(e game.Event, who string) string {
	switch n := e.Arg(0); e.Kind {
	case pointsEvent:
		verb, change := "gains", e.Arg(1)
		if change < 0 {
			verb, change = "loses", -change
		}
		return fmt.Sprintf("%s %s %d %s, and has %d.", who, verb, change, r.stats[n].Name, e.Arg(2))
	case diceEvent:
		if e.Arg(1) > 1 {
			return fmt.Sprintf("%s rolls %d with %d dice.", who, n, e.Arg(1))
		}
		return fmt.Sprintf("%s rolls %d.", who, n)
	case flipEvent:
		return who + " flips " + coin.Names[n] + "."
	case lookAtTopEvent:
		return who + " looks at " + english.Count(n, "card") + " on top of the draw pile."
	case rearrangeEvent:
		return who + " puts " + english.Count(n, "card") + " back in a secret order."
	case turnsOwedEvent:
		if n < 0 {
			return who + " will miss " + english.Count(-n, "turn") + "."
		}
		return who + " will take " + english.Count(n, "extra turn") + "."
	}
	return ""
}

func (r *rules) narratePlay(e game.Event, names []string) string {
	a := r.abilities[e.Arg(1)]
	text := "uses " + r.faces[a.owner].Name
	switch {
	case a.isCopy:
		text = "copies " + r.faces[a.owner].Name
	case a.fromHand == a.owner:
		text = "plays " + r.faces[a.owner].Name
	case a.Cost.Self:
		text = "spends " + r.faces[a.owner].Name
	}
	if a.Plays != deck.None {
		text += " to play " + r.faces[a.Plays].Name
	}
	switch aim := a.Target.Aim; {
	case aim.AtPlayer():
		return text + " on " + names[e.Arg(2)]
	case aim.AtPlay():
		return text + " against " + names[e.Arg(2)] + "'s " + withoutArticle(r.faces[e.Arg(3)].Name)
	case aim.AtThing() && e.Arg(2) == int(e.Seat):
		return text + " on their own " + withoutArticle(r.faces[e.Arg(3)].Name)
	case aim.AtThing():
		return text + " on " + names[e.Arg(2)] + "'s " + withoutArticle(r.faces[e.Arg(3)].Name)
	}
	return text
}

func (r *rules) listCards(e game.Event) string {
	var names []string
	for _, c := range e.Args[1:] {
		if c > 0 {
			names = append(names, r.faces[c-1].Name)
		}
	}
	return strings.Join(names, "; ")
}

func (r *rules) narrateEnd(e game.Event, winner string) string {
	switch ending(e.Arg(0)) {
	case wonByTitle:
		return winner + " wins as " + r.faces[e.Arg(1)].Name + "."
	case wonByCard:
		return winner + " wins with " + r.faces[e.Arg(1)].Name + "."
	case nobodyWon:
		return "The game ends with no title held, and nobody wins."
	case looped:
		return fmt.Sprintf("The game stops unfinished: %s goes round in a loop, with over %d plays in one turn.",
			r.faces[e.Arg(1)].Name, mostPlaysInATurn)
	case tooManyEffects:
		return fmt.Sprintf("The game stops unfinished: %s takes this turn past %d effects.", r.faces[e.Arg(1)].Name, mostEffectsInATurn)
	}
	return fmt.Sprintf("The game stops unfinished after %s.", english.Count(r.maxTurns, "turn"))
}
