package dvorak

import (
	"strconv"
	"strings"

	"lusory.example/game"
)

// The kinds of event that only a manual table has.
const (
	moveEvent        = "move"
	showEvent        = "show"
	showAllEvent     = "show_all"
	rollEvent        = "roll"
	scoreEvent       = "score"
	giveTitleEvent   = "give_title"
	dropTitleEvent   = "drop_title"
	giveTurnEvent    = "give_turn"
	askFloorEvent    = "ask_floor"
	giveFloorEvent   = "give_floor"
	yieldEvent       = "yield"
	proposeEvent     = "propose"
	voteForEvent     = "vote_for"
	voteAgainstEvent = "vote_against"
	withdrawEvent    = "withdraw"
	joinEvent        = "join"
	turnDownEvent    = "turn_down"
	winEvent         = "win"
	noWinnerEvent    = "no_winner"
)

// manualSentences follow the player's name. An event's arguments are {other} and
// {number}, or for a move the seat and the zone of {from} and of {to}.
var manualSentences = map[string]string{
	dealtEvent:       "is dealt {words}",
	turnEvent:        "begins turn {number}",
	drawEvent:        "draws {words}",
	turnUpEvent:      "turns up {words}, onto the discard pile",
	shuffleEvent:     "shuffles the discard pile into the draw pile",
	playEvent:        "plays {words}",
	fetchEvent:       "searches the draw pile, and takes {words}",
	fetchNoneEvent:   "searches the draw pile for {words}, and finds none",
	stealEvent:       "picks a card at random",
	countersEvent:    "sets the counters on {other}'s {words} to {number}",
	claimEvent:       "claims the title {words}",
	moveEvent:        "moves {words} from {from} to {to}",
	showEvent:        "shows {other} {words}",
	showAllEvent:     "shows everyone {words}",
	rollEvent:        "rolls a {number}",
	scoreEvent:       "sets {other}'s counters to {number}",
	giveTitleEvent:   "gives the title {words} to {other}",
	dropTitleEvent:   "sets the title {words} aside",
	giveTurnEvent:    "gives the turn to {other}",
	askFloorEvent:    "asks for the floor",
	giveFloorEvent:   "gives the floor to {other}",
	yieldEvent:       "gives the floor back to {other}",
	proposeEvent:     "proposes {number} × {words}",
	voteForEvent:     "votes for {words}",
	voteAgainstEvent: "votes against {words}",
	withdrawEvent:    "withdraws {words}",
	joinEvent:        "{words} joins the deck, and is shuffled into the draw pile",
	turnDownEvent:    "{words} is turned down",
	winEvent:         "declares that {other} wins",
	noWinnerEvent:    "declares that nobody wins",
}

// Narrate does not read again what it fills in, so a player's words stay words.
func (r *manualRules) Narrate(e game.Event, names []string) string {
	blanks := []string{"{words}", e.Words, "{number}", strconv.Itoa(e.Arg(1))}
	if other := e.Arg(0); other >= 0 {
		blanks = append(blanks, "{other}", names[other])
	}
	if e.Kind == moveEvent {
		from, to := place{zone(e.Arg(1)), game.Seat(e.Arg(0))}, place{zone(e.Arg(3)), game.Seat(e.Arg(2))}
		blanks = append(blanks, "{from}", from.inWords(e.Seat, names), "{to}", to.inWords(e.Seat, names))
	}
	sentence := strings.NewReplacer(blanks...).Replace(manualSentences[e.Kind])
	if e.Seat != game.None {
		sentence = names[e.Seat] + " " + sentence
	}
	if strings.ContainsAny(sentence[len(sentence)-1:], ".!?") {
		return sentence
	}
	return sentence + "."
}

func (p place) inWords(mover game.Seat, names []string) string {
	whose := "their"
	if p.seat != game.None && p.seat != mover {
		whose = names[p.seat] + "'s"
	}
	return []string{inHand: whose + " hand", onTable: whose + " side of the table", inDiscards: "the discard pile", inPile: "the draw pile"}[p.zone]
}
