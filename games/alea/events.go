package alea

import (
	"fmt"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// The kinds of event, with their arguments. A handful of dice is one argument, and
// Fortuna tiles are one for each value: how many ones, twos and so on.
const (
	roundEvent       = "round"        // its number; the seat starts it
	rollEvent        = "roll"         // the dice
	rerollEvent      = "reroll"       // the dice before, and after
	templumEvent     = "templum"      // the dice added, the whole group, how many tiles are drawn
	peekEvent        = "peek"         // the tiles drawn
	senatusEvent     = "senatus"      // the dice added, the whole straight
	castrumEvent     = "castrum"      // the dice added, the whole group
	forumEvent       = "forum"        // the dice
	latrinaEvent     = "latrina"      // none
	closingEvent     = "closing"      // none
	scoringEvent     = "scoring"      // the round
	lostEvent        = "lost"         // the building, and the size and face of the claim
	fortunaEvent     = "fortuna"      // the tiles kept
	offerEvent       = "offer"        // how many cards, then each
	hiddenOfferEvent = "hidden_offer" // how many cards
	keepEvent        = "keep"         // the card
	hiddenKeepEvent  = "hidden_keep"  // none
	provinceEvent    = "province"     // the tile, the face of the group that won it
	patricianEvent   = "patrician"    // the tile, the column that won it
	chipsEvent       = "chips"        // how many
	showEvent        = "show"         // the card
	finalEvent       = "final"        // the score, the value of the unhoused patricians
)

func (r *rules) Narrate(e game.Event, names []string) string {
	switch e.Kind {
	case roundEvent:
		return fmt.Sprintf("Round %d of %d begins with %s.", e.Arg(0), r.rounds, names[e.Seat])
	case scoringEvent:
		return fmt.Sprintf("Round %d is scored.", e.Arg(0))
	case lostEvent:
		return names[e.Seat] + "’s " + tellLoss(action(e.Arg(0)), newClaim(e.Seat, e.Arg(1), e.Arg(2)))
	}
	return names[e.Seat] + " " + r.tellDeed(e) + "."
}

func tellLoss(building action, c claim) string {
	switch building {
	case toForum:
		return fmt.Sprintf("%d is pushed out of the Forum into the Latrina.", c.face)
	case toSenatus:
		return dashed(c.straight()) + " wins no Senate card and goes to the Latrina."
	}
	return dashed(c.group()) + " wins no province and goes to the Latrina."
}

func (r *rules) tellDeed(e game.Event) string {
	first, second := dice(e.Arg(0)), dice(e.Arg(1))
	var tiles fortunas
	for i := range tiles.bag() {
		tiles[i] = uint8(e.Arg(i))
	}
	switch e.Kind {
	case rollEvent:
		return "rolls " + thrown(first)
	case rerollEvent:
		return "spends a chip to re-roll " + thrown(first) + " and gets " + thrown(second)
	case templumEvent:
		return tellPlacing(first, second, toTemplum) + ", and draws " + english.Some(e.Arg(2), "Fortuna tile")
	case peekEvent:
		return "secretly sees " + tellFortunas(tiles)
	case senatusEvent:
		return tellPlacing(first, second, toSenatus)
	case castrumEvent:
		return tellPlacing(first, second, toCastrum)
	case forumEvent:
		return tellPlacing(first, first, toForum)
	case latrinaEvent:
		if r.freeLatrina {
			return "drops a die in the Latrina"
		}
		return "can place nothing, and drops a die in the Latrina"
	case closingEvent:
		return "is out of dice, so this lap of turns is the round’s last"
	case fortunaEvent:
		return "keeps " + tellFortunas(tiles)
	case offerEvent:
		var offer []string
		for i := range e.Arg(0) {
			offer = append(offer, r.senate[e.Arg(1+i)].name)
		}
		return "secretly looks at " + english.List(offer)
	case hiddenOfferEvent:
		return "looks at " + english.Some(e.Arg(0), "Senate card")
	case keepEvent:
		return "secretly keeps " + r.senate[e.Arg(0)].name
	case hiddenKeepEvent:
		return "keeps a Senate card"
	case provinceEvent:
		return "takes " + r.provinceInWords(province(e.Arg(0)))
	case patricianEvent:
		return "takes " + r.patricianInWords(patrician(e.Arg(0)))
	case chipsEvent:
		return "gets " + english.Some(e.Arg(0), "chip") + " from the Latrina"
	case showEvent:
		return "reveals " + r.senate[e.Arg(0)].name
	}
	return fmt.Sprintf("ends with %d prestige", e.Arg(0))
}

func tellPlacing(added, whole dice, building action) string {
	if added == whole {
		return "places " + inWords(added) + " in the " + buildingNames[building]
	}
	return "adds " + inWords(added) + " in the " + buildingNames[building] + " to make " + dashed(whole)
}

func tellFortunas(tiles fortunas) string {
	if tiles.size() == 1 {
		return fmt.Sprintf("a Fortuna tile worth %d", tiles.value())
	}
	return "Fortuna tiles worth " + english.List(numerals(tiles.list()))
}
