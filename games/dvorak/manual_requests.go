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
	for _, form := range boardRequests {
		if match := form.pattern.FindStringSubmatch(text); match != nil {
			return form.do(q, match[1:])
		}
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
	q.log.Tell(rollEvent, q.seat, 0, q.luck.Roll(manualDie)+1)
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
	q.log.Tell(giveTurnEvent, q.seat, int(to))
	q.beginTurn(to, q.log)
	return nil
}

func (q *request) askForFloor() error {
	if q.floor == q.seat {
		return errors.New("you have the floor already")
	}
	q.floor = q.seat
	q.log.Tell(askFloorEvent, q.seat)
	return nil
}

func (q *request) giveFloor(words string) error {
	to, err := q.readSeat(words)
	if err != nil {
		return err
	}
	q.floor = to
	q.log.Tell(giveFloorEvent, q.seat, int(to))
	return nil
}

func (q *request) yield() error {
	if q.floor != q.seat || q.seat == q.active {
		return errors.New("you have no floor to give back")
	}
	q.floor = q.active
	q.log.Tell(yieldEvent, q.seat, int(q.active))
	return nil
}

// addCounters reads a card in play or a seat, and then a change: "#7 +1", "0 -3".
func (q *request) addCounters(words string) error {
	on, number, _ := strings.Cut(words, " ")
	var counters *int
	var owner game.Seat
	kind, name, least := scoreEvent, "", -mostCounters
	if strings.HasPrefix(on, "#") {
		i, err := q.readLaid(on)
		if err != nil {
			return err
		}
		l := &q.inPlay[i]
		counters, owner, kind, name, least = &l.counters, l.seat, countersEvent, q.name(l.card), 0
	} else {
		var err error
		if owner, err = q.readSeat(on); err != nil {
			return err
		}
		counters = &q.seats[owner].counters
	}
	change, err := strconv.ParseInt(number, 10, 16)
	total := *counters + int(change)
	if err != nil || total < least || total > mostCounters {
		return fmt.Errorf("%.40q must be a change such as +1 that leaves %d to %d counters", number, least, mostCounters)
	}
	*counters = total
	q.log.Quote(game.Everyone, kind, q.seat, name, int(owner), total)
	return nil
}

// giveTitle reads a seat or "nobody", and then a title.
func (q *request) giveTitle(words string) error {
	whom, key, _ := strings.Cut(words, " ")
	title, err := q.readCard(key, true)
	to, kind := game.None, dropTitleEvent
	if err == nil && whom != "nobody" {
		to, err = q.readSeat(whom)
		kind = giveTitleEvent
	}
	if err != nil {
		return err
	}
	if q.holders[title] = to; to == q.seat {
		kind = claimEvent
	}
	q.log.Quote(game.Everyone, kind, q.seat, q.name(title), int(to))
	return nil
}

// declare ends the game. It reads the winners' seats, or "nobody".
func (q *request) declare(words string) error {
	var winners game.Seats
	if words != "nobody" {
		for word := range strings.SplitSeq(words, " ") {
			winner, err := q.readSeat(word)
			if err != nil {
				return err
			}
			winners = winners.With(winner)
		}
	}
	q.over, q.winners, q.proposal = true, winners, nil
	for _, winner := range winners.List() {
		q.log.Tell(winEvent, q.seat, int(winner))
	}
	if winners == 0 {
		q.log.Tell(noWinnerEvent, q.seat)
	}
	return nil
}
