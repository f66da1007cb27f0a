package dvorak

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
)

// A request is one seat's act at a manual table. Its methods change nothing before
// they have found it in order.
type request struct {
	*manualState
	seat game.Seat
	luck *game.Luck
	log  *game.Log
}

const mostManualCounters = 9999

var manualDie = game.Numbered("roll", 1, 6)

// The requests, by their first word. docs/decks.md has their forms.
var (
	bareRequests = map[string]func(*request) error{
		"draw": (*request).drawCard, "flip": (*request).turnUp, "shuffle": (*request).shuffleIn, "roll": (*request).roll,
		"end": (*request).endTurn, "ask": (*request).askForFloor, "yield": (*request).yield,
		"yes": (*request).voteFor, "no": (*request).voteAgainst, "withdraw": (*request).withdraw,
	}
	wordedRequests = map[string]func(*request, string) error{
		"play": (*request).playCard, "move": (*request).moveCard, "search": (*request).search, "steal": (*request).steal,
		"show": (*request).show, "counters": (*request).addCounters, "title": (*request).giveTitle,
		"floor": (*request).giveFloor, "turn": (*request).giveTurn, "win": (*request).declare, "propose": (*request).propose,
	}
)

func (s *manualState) Request(seat game.Seat, text string, luck *game.Luck, log *game.Log) error {
	q := &request{s, seat, luck, log}
	if act := bareRequests[text]; act != nil {
		return act(q)
	}
	verb, words, _ := strings.Cut(text, " ")
	if act := wordedRequests[verb]; act != nil {
		return act(q, words)
	}
	known := slices.AppendSeq(slices.Collect(maps.Keys(bareRequests)), maps.Keys(wordedRequests))
	slices.Sort(known)
	return game.Unknown("request", text, known)
}

func (q *request) roll() error {
	q.log.Tell("rolls a {number}", q.seat, 0, q.luck.Roll(manualDie)+1)
	return nil
}

func (q *request) endTurn() error {
	if q.seat != q.active {
		return errors.New("it is not your turn to end")
	}
	q.beginTurn(q.seat.Next(q.rules.players), q.log)
	return nil
}

func (q *request) giveTurn(words string) error {
	to, err := q.readSeat(words)
	if err != nil {
		return err
	}
	q.log.Tell("gives the turn to {other}", q.seat, int(to))
	q.beginTurn(to, q.log)
	return nil
}

func (q *request) askForFloor() error {
	if q.floor == q.seat {
		return errors.New("you have the floor already")
	}
	q.floor = q.seat
	q.log.Tell("asks for the floor", q.seat)
	return nil
}

func (q *request) giveFloor(words string) error {
	to, err := q.readSeat(words)
	if err != nil {
		return err
	}
	q.floor = to
	q.log.Tell("gives the floor to {other}", q.seat, int(to))
	return nil
}

func (q *request) yield() error {
	if q.floor != q.seat || q.seat == q.active {
		return errors.New("you have no floor to give back")
	}
	q.floor = q.active
	q.log.Tell("gives the floor back to {other}", q.seat, int(q.active))
	return nil
}

// addCounters reads a card in play or a seat, and then a change: "#7 +1", "0 -3".
func (q *request) addCounters(words string) error {
	on, number, _ := strings.Cut(words, " ")
	var counters *int
	var owner game.Seat
	kind, name, least := "sets {other}'s counters to {number}", "", -mostManualCounters
	if strings.HasPrefix(on, "#") {
		i, err := q.readLaid(on)
		if err != nil {
			return err
		}
		l := &q.inPlay[i]
		counters, owner, kind, name, least = &l.counters, l.seat, "sets the counters on {other}'s {words} to {number}", q.name(l.card), 0
	} else {
		var err error
		if owner, err = q.readSeat(on); err != nil {
			return err
		}
		counters = &q.seats[owner].counters
	}
	change, err := strconv.ParseInt(number, 10, 16)
	total := *counters + int(change)
	if err != nil || total < least || total > mostManualCounters {
		return fmt.Errorf("%.40q must be a change such as +1 that leaves %d to %d counters", number, least, mostManualCounters)
	}
	*counters = total
	q.log.Quote(game.Everyone, kind, q.seat, name, int(owner), total)
	return nil
}

// giveTitle reads a seat or "nobody", and then a title.
func (q *request) giveTitle(words string) error {
	whom, key, _ := strings.Cut(words, " ")
	title, err := q.readCard(key, true)
	to, kind := game.None, "sets the title {words} aside"
	if err == nil && whom != "nobody" {
		to, err = q.readSeat(whom)
		kind = "gives the title {words} to {other}"
	}
	if err != nil {
		return err
	}
	if q.holders[title] = to; to == q.seat {
		kind = "claims the title {words}"
	}
	q.log.Quote(game.Everyone, kind, q.seat, q.name(title), int(to))
	return nil
}

// declare ends the game. It reads the winners' seats, or "nobody".
func (q *request) declare(words string) error {
	var winners game.Seats
	for word := range strings.SplitSeq(words, " ") {
		if words == "nobody" {
			break
		}
		winner, err := q.readSeat(word)
		if err != nil {
			return err
		}
		winners = winners.With(winner)
	}
	q.over, q.winners, q.proposal = true, winners, nil
	for _, winner := range winners.List() {
		q.log.Tell("declares that {other} wins", q.seat, int(winner))
	}
	if winners == 0 {
		q.log.Tell("declares that nobody wins", q.seat)
	}
	return nil
}

// Narrate fills in a manual event's kind, which is its sentence. Its arguments are
// another seat, a number and a third seat. What is filled in is not read again, so a
// player's words stay words.
func (r *manualRules) Narrate(e game.Event, names []string) string {
	nameOf := func(seat int) string {
		if seat < 0 {
			return ""
		}
		return names[seat]
	}
	sentence := strings.NewReplacer(
		"{words}", e.Words, "{other}", nameOf(e.Arg(0)), "{number}", strconv.Itoa(e.Arg(1)), "{third}", nameOf(e.Arg(2)),
	).Replace(e.Kind)
	if e.Seat != game.None {
		sentence = names[e.Seat] + " " + sentence
	}
	if strings.ContainsAny(sentence[len(sentence)-1:], ".!?") {
		return sentence
	}
	return sentence + "."
}
