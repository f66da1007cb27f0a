package dvorak

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

func (q *request) playCard(key string) error {
	c, err := q.readCard(key, false)
	if err != nil {
		return err
	}
	if !pull(&q.seats[q.seat].hand, c) {
		return fmt.Errorf("you do not hold %s", q.name(c))
	}
	if q.lastPlayed = c; q.box.faces[c].Type != deck.Action {
		q.put(c, place{onTable, q.seat}, 0)
	} else {
		q.put(c, place{inDiscards, game.None}, 0)
	}
	q.log.Quote(game.Everyone, playEvent, q.seat, q.name(c))
	return nil
}

// moveCard reads "FROM TO CARD", where FROM is "hand" or "discards", or "#7 TO".
func (q *request) moveCard(words string) error {
	source, words, _ := strings.Cut(words, " ")
	destination, key, _ := strings.Cut(words, " ")
	to, err := q.readPlace(destination)
	if err != nil {
		return err
	}
	if strings.HasPrefix(source, "#") {
		i, err := q.readLaid(source)
		if err != nil {
			return err
		}
		l := q.inPlay[i]
		q.inPlay = slices.Delete(q.inPlay, i, i+1)
		q.put(l.card, to, l.counters)
		q.tellMove(game.Everyone, q.name(l.card), place{onTable, l.seat}, to)
		return nil
	}
	from, cards := place{inHand, q.seat}, &q.seats[q.seat].hand
	if source == "discards" {
		from, cards = place{inDiscards, game.None}, &q.discards
	} else if source != "hand" {
		return fmt.Errorf("a card cannot be moved from %.40q: write hand, discards or a number in play such as #1", source)
	}
	c, err := q.readCard(key, false)
	if err != nil {
		return err
	}
	if !pull(cards, c) {
		return fmt.Errorf("%s is not there", q.name(c))
	}
	q.put(c, to, 0)
	q.tellMove(q.witnesses(from, to), q.name(c), from, to)
	return nil
}

// witnesses returns who sees which card goes from one place to another.
func (q *request) witnesses(from, to place) game.Audience {
	return holdersOf(from, to) | game.Only(q.seat)
}

// holdersOf returns who sees the card without having moved it.
func holdersOf(from, to place) game.Audience {
	if !from.hidden() || !to.hidden() {
		return game.Everyone
	}
	audience := game.Nobody
	for _, p := range []place{from, to} {
		if p.zone == inHand {
			audience |= game.Only(p.seat)
		}
	}
	return audience
}

func (q *request) tellMove(audience game.Audience, name string, from, to place) {
	args := []int{int(from.seat), int(from.zone), int(to.seat), int(to.zone)}
	q.log.Quote(audience, moveEvent, q.seat, name, args...)
	if audience != game.Everyone {
		q.markReveal()
		q.log.Quote(game.Everyone&^audience, moveEvent, q.seat, "a card", args...)
	}
}

// markReveal says of the last event that it brought a secret out.
func (q *request) markReveal() {
	if q.log != nil {
		q.log.Events[len(q.log.Events)-1].Reveals = true
	}
}

func (q *request) takeTop(audience game.Audience) (card, error) {
	if q.pileSize() == 0 && q.shuffleIn() != nil {
		return noCard, errors.New("both piles are empty")
	}
	return card(game.Draw(q.luck, q.box.draw, q.pile, q.pileSize(), audience)), nil
}

func (q *request) drawCard() error {
	c, err := q.takeTop(game.Only(q.seat))
	if err != nil {
		return err
	}
	q.put(c, place{inHand, q.seat}, 0)
	q.drawn = q.drawn || q.seat == q.active
	q.log.Quote(game.Only(q.seat), drawEvent, q.seat, q.name(c))
	q.log.Quote(game.AllBut(q.seat), drawEvent, q.seat, "a card")
	return nil
}

func (q *request) turnUp() error {
	c, err := q.takeTop(game.Everyone)
	if err != nil {
		return err
	}
	q.put(c, place{inDiscards, game.None}, 0)
	q.log.Quote(game.Everyone, turnUpEvent, q.seat, q.name(c))
	return nil
}

func (q *request) shuffleIn() error {
	if len(q.discards) == 0 {
		return errors.New("the discard pile is empty")
	}
	for _, c := range q.discards {
		q.pile[c]++
	}
	q.discards = nil
	q.log.Tell(shuffleEvent, q.seat)
	return nil
}

// search is never refused for want of the card, since a refusal is not in the log.
func (q *request) search(key string) error {
	c, err := q.readCard(key, false)
	if err != nil {
		return err
	}
	kind := fetchNoneEvent
	if q.pile[c] > 0 {
		q.pile[c]--
		q.put(c, place{inHand, q.seat}, 0)
		kind = fetchEvent
	}
	q.log.Quote(game.Everyone, kind, q.seat, q.name(c))
	q.markReveal()
	return nil
}

func (q *request) steal(words string) error {
	victim, err := q.readSeat(words)
	if err != nil {
		return err
	}
	if len(q.seats[victim].hand) == 0 {
		return errors.New("that hand is empty")
	}
	from, to := place{inHand, victim}, place{inHand, q.seat}
	if victim == q.seat {
		to = place{inDiscards, game.None}
	}
	c := q.pickFromHand(victim, q.witnesses(from, to))
	q.put(c, to, 0)
	q.log.Tell(stealEvent, q.seat)
	q.tellMove(q.witnesses(from, to), q.name(c), from, to)
	return nil
}

// pickFromHand takes a card out of a hand at random.
func (q *request) pickFromHand(seat game.Seat, audience game.Audience) card {
	hand, counts := &q.seats[seat].hand, make([]int, len(q.pile))
	for _, c := range *hand {
		counts[c]++
	}
	c := card(game.Draw(q.luck, q.box.pick, counts, len(*hand), audience))
	pull(hand, c)
	return c
}

// show reads "all" or a seat, and then a card unless the whole hand is shown.
func (q *request) show(words string) error {
	whom, key, one := strings.Cut(words, " ")
	audience, to, kind := game.Everyone, game.None, showAllEvent
	if whom != "all" {
		var err error
		if to, err = q.readSeat(whom); err != nil {
			return err
		}
		audience, kind = game.Only(q.seat)|game.Only(to), showEvent
	}
	at := &q.seats[q.seat]
	cards, what := slices.Clone(at.hand), "their hand"
	if one {
		c, err := q.readCard(key, false)
		if err != nil {
			return err
		}
		if !slices.Contains(cards, c) {
			return fmt.Errorf("you do not hold %s", q.name(c))
		}
		cards, what = []card{c}, "a card"
	}
	if len(cards) == 0 {
		return errors.New("your hand is empty")
	}
	at.shown, at.shownTo = cards, audience
	q.log.Quote(audience, kind, q.seat, what+": "+q.nameAll(cards), int(to))
	q.markReveal()
	if audience != game.Everyone {
		q.log.Quote(game.Everyone&^audience, kind, q.seat, what, int(to))
	}
	return nil
}

// nameAll keeps a log line short, however large the hand. The view has it in full.
func (s *manualState) nameAll(cards []card) string {
	const mostNamed = 30
	var names []string
	for _, c := range cards {
		names = append(names, s.name(c))
	}
	return firstFew(names, mostNamed)
}
