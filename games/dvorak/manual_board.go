package dvorak

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// mostAtOnce limits the cards that one request deals to a place, each of which is a line of the log.
const mostAtOnce = 200

// boardRequests are the shared board's forms, which docs/api.md lists. None of them matches a
// request in Dvorak's own words, and "end", "turn" and "win" are the same in both.
var boardRequests = []struct {
	pattern *regexp.Regexp
	do      func(q *request, words []string) error
}{
	{regexp.MustCompile(`^move (#\d+) to (\S+)$`), func(q *request, w []string) error { return q.moveCard(w[0] + " " + w[1]) }},
	{regexp.MustCompile(`^move (hand\.\d|discards)/(.+) to (\S+)$`), (*request).moveNamed},
	{regexp.MustCompile(`^move titles/(.+) to (\S+)$`), (*request).moveTitle},
	{regexp.MustCompile(`^move all from (\S+) to (\S+)$`), (*request).moveAll},
	{regexp.MustCompile(`^deal (\d{1,4}) from (\S+) to (each )?(\S+)$`), (*request).deal},
	{regexp.MustCompile(`^show (hand\.\d)(?:/(.+))? to (\S+)$`), (*request).showNamed},
	{regexp.MustCompile(`^add (\S+) to (?:(\d)\.score|(#\d+)\.counters)$`), func(q *request, w []string) error { return q.addCounters(w[1] + w[2] + " " + w[0]) }},
	{regexp.MustCompile(`^roll d6$`), func(q *request, _ []string) error { return q.roll() }},
}

func (q *request) wantOwnHand(zone string) error {
	if zone != (place{inHand, q.seat}).String() {
		return errors.New("you can name the cards of your own hand only")
	}
	return nil
}

// moveNamed reads a hand or the discard pile, a card there, and a place. To lay a Thing
// from your hand in front of you is to play it.
func (q *request) moveNamed(words []string) error {
	from, key, to := words[0], words[1], words[2]
	if from != zoneWords[inDiscards] {
		if err := q.wantOwnHand(from); err != nil {
			return err
		}
		if c, known := q.box.byKey[key]; known && q.box.faces[c].Type != deck.Action && to == (place{onTable, q.seat}).String() {
			return q.playCard(key)
		}
		from = zoneWords[inHand]
	}
	return q.moveCard(from + " " + to + " " + key)
}

func (q *request) moveTitle(words []string) error {
	if words[1] == titlesZone {
		return q.giveTitle("nobody " + words[0])
	}
	to, err := q.readPlace(words[1])
	if err != nil || to.zone != onTable {
		return errors.New("a title goes in front of a player, or back among the titles")
	}
	return q.giveTitle(fmt.Sprint(int(to.seat), " ", words[0]))
}

func (q *request) showNamed(words []string) error {
	if err := q.wantOwnHand(words[0]); err != nil {
		return err
	}
	whom := words[2]
	if whom == "everyone" {
		whom = "all"
	}
	return q.show(strings.TrimSpace(whom + " " + words[1]))
}

// readRoute reads two different places, of which the first holds a card.
func (q *request) readRoute(source, destination string) (from, to place, err error) {
	if from, err = q.readPlace(source); err != nil {
		return from, to, err
	}
	switch to, err = q.readPlace(destination); {
	case err != nil:
	case from == to:
		err = errors.New("the cards are there already")
	case q.cardsIn(from) == 0:
		err = errors.New("no card is there")
	}
	return from, to, err
}

func (s *manualState) cardsIn(p place) (n int) {
	switch p.zone {
	case inHand:
		return len(s.seats[p.seat].hand)
	case inDiscards:
		return len(s.discards)
	case inPile:
		return s.pileSize()
	default:
		for _, l := range s.inPlay {
			if l.seat == p.seat {
				n++
			}
		}
		return n
	}
}

func (q *request) moveAll(words []string) error {
	from, to, err := q.readRoute(words[0], words[1])
	switch {
	case err != nil:
		return err
	case from.zone == inDiscards && to.zone == inPile:
		return q.shuffleIn()
	}
	return q.dealTo(from, []place{to}, q.cardsIn(from))
}

// deal reads a number, a place, and either another place or "each " and a zone of every player.
func (q *request) deal(words []string) error {
	n, _ := strconv.Atoi(words[0]) // the pattern lets only a number through
	destinations := []string{words[3]}
	if words[2] != "" {
		destinations = nil
		for i := range q.rules.players {
			destinations = append(destinations, fmt.Sprint(words[3], ".", (int(q.active)+i)%q.rules.players))
		}
	}
	var from place
	places := make([]place, len(destinations))
	for i, destination := range destinations {
		var err error
		if from, places[i], err = q.readRoute(words[1], destination); err != nil {
			return err
		}
	}
	return q.dealTo(from, places, n)
}

// dealTo deals n cards to each place in turn, for as long as they last.
func (q *request) dealTo(from place, places []place, n int) error {
	if n < 1 || n > mostAtOnce {
		return fmt.Errorf("%d cards cannot be moved at once: the limit is 1 to %d", n, mostAtOnce)
	}
	if from.zone == inHand && n < q.cardsIn(from) {
		q.log.Tell(stealEvent, q.seat)
	}
	for i := range min(n*len(places), q.cardsIn(from)) {
		if err := q.dealOne(from, places[i%len(places)]); err != nil {
			return err
		}
	}
	return nil
}

// dealOne takes the last card that lies open, or a hidden one at random. A dealer does not
// see what goes from one hidden place to another.
func (q *request) dealOne(from, to place) error {
	switch {
	case from.zone == inPile && to == place{inHand, q.seat}:
		return q.drawCard()
	case from.zone == inPile && to.zone == inDiscards:
		return q.turnUp()
	case from.zone == inDiscards:
		return q.moveCard(fmt.Sprint("discards ", to, " ", q.box.faces[q.discards[len(q.discards)-1]].Key))
	case from.zone == onTable:
		for _, l := range slices.Backward(q.inPlay) {
			if l.seat == from.seat {
				return q.moveCard(fmt.Sprint("#", l.id, " ", to))
			}
		}
	}
	audience := holdersOf(from, to)
	var c card
	if from.zone == inHand {
		c = q.pickFromHand(from.seat, audience)
	} else {
		c = card(game.Draw(q.luck, q.box.draw, q.pile, q.pileSize(), audience))
	}
	q.put(c, to, 0)
	q.tellMove(audience, q.name(c), from, to)
	return nil
}
