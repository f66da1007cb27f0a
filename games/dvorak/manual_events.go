package dvorak

import (
	"strconv"
	"strings"

	"lusory.example/game"
)

// The kinds of event that only a manual table has.
const (
	evMove        = "move"
	evShow        = "show"
	evShowAll     = "show_all"
	evRoll        = "roll"
	evScore       = "score"
	evGiveTitle   = "give_title"
	evDropTitle   = "drop_title"
	evGiveTurn    = "give_turn"
	evAskFloor    = "ask_floor"
	evGiveFloor   = "give_floor"
	evYield       = "yield"
	evPropose     = "propose"
	evVoteFor     = "vote_for"
	evVoteAgainst = "vote_against"
	evWithdraw    = "withdraw"
	evJoin        = "join"
	evTurnDown    = "turn_down"
	evWin         = "win"
	evNoWinner    = "no_winner"
)

// manualSentences follow the player's name. An event's arguments are {other} and
// {number}, or for a move the seat and the zone of {from} and of {to}.
var manualSentences = map[string]string{
	evDealt:       "is dealt {words}",
	evTurn:        "begins turn {number}",
	evDraw:        "draws {words}",
	evTurnUp:      "turns up {words}, onto the discard pile",
	evShuffle:     "shuffles the discard pile into the draw pile",
	evPlay:        "plays {words}",
	evFetch:       "searches the draw pile, and takes {words}",
	evFetchNone:   "searches the draw pile for {words}, and finds none",
	evSteal:       "picks a card at random",
	evCounters:    "sets the counters on {other}'s {words} to {number}",
	evClaim:       "claims the title {words}",
	evMove:        "moves {words} from {from} to {to}",
	evShow:        "shows {other} {words}",
	evShowAll:     "shows everyone {words}",
	evRoll:        "rolls a {number}",
	evScore:       "sets {other}'s counters to {number}",
	evGiveTitle:   "gives the title {words} to {other}",
	evDropTitle:   "sets the title {words} aside",
	evGiveTurn:    "gives the turn to {other}",
	evAskFloor:    "asks for the floor",
	evGiveFloor:   "gives the floor to {other}",
	evYield:       "gives the floor back to {other}",
	evPropose:     "proposes {number} × {words}",
	evVoteFor:     "votes for {words}",
	evVoteAgainst: "votes against {words}",
	evWithdraw:    "withdraws {words}",
	evJoin:        "{words} joins the deck, and is shuffled into the draw pile",
	evTurnDown:    "{words} is turned down",
	evWin:         "declares that {other} wins",
	evNoWinner:    "declares that nobody wins",
}

// Narrate does not read again what it fills in, so a player's words stay words.
func (r *manualRules) Narrate(e game.Event, names []string) string {
	blanks := []string{"{words}", e.Words, "{number}", strconv.Itoa(e.Arg(1))}
	if other := e.Arg(0); other >= 0 {
		blanks = append(blanks, "{other}", names[other])
	}
	if e.Kind == evMove {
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
