package dvorak

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A place is where a card can lie. A request spells it "hand.1", "table.0", "discards"
// or "pile".
type place struct {
	zone zone
	seat game.Seat
}

type zone int

const (
	inHand zone = iota
	onTable
	inDiscards
	inPile
)

var zoneWords = []string{"hand", "table", "discards", "pile"}

func (p place) hidden() bool { return p.zone == inHand || p.zone == inPile }

func (p place) String() string {
	if p.zone >= inDiscards {
		return zoneWords[p.zone]
	}
	return zoneWords[p.zone] + "." + strconv.Itoa(int(p.seat))
}

func (s *manualState) readPlace(text string) (place, error) {
	word, number, seated := strings.Cut(text, ".")
	p := place{zone(slices.Index(zoneWords, word)), game.None}
	if p.zone < 0 || seated != (p.zone < inDiscards) {
		return p, fmt.Errorf("%.40q is no place: write hand.SEAT, table.SEAT, discards or pile", text)
	}
	var err error
	if seated {
		p.seat, err = s.readSeat(number)
	}
	return p, err
}

func (s *manualState) readSeat(text string) (game.Seat, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n >= s.rules.players {
		return 0, fmt.Errorf("%.40q is no seat: write 0 to %d", text, s.rules.players-1)
	}
	return game.Seat(n), nil
}

func (s *manualState) readCard(key string, title bool) (card, error) {
	c, known := s.box.byKey[key]
	if known && (s.box.faces[c].Type == deck.Title) == title {
		return c, nil
	}
	if title {
		return noCard, fmt.Errorf("the deck has no title %.100q", key)
	}
	return noCard, fmt.Errorf("the deck has no card %.100q", key)
}

// readLaid returns the index of the card in play that "#7" names.
func (s *manualState) readLaid(text string) (int, error) {
	id, _ := strconv.Atoi(strings.TrimPrefix(text, "#"))
	i := slices.IndexFunc(s.inPlay, func(l laid) bool { return int(l.id) == id })
	if i < 0 {
		return 0, fmt.Errorf("no card in play has the number %.40q", text)
	}
	return i, nil
}

func (s *manualState) put(c card, to place, counters int) {
	switch to.zone {
	case inHand:
		hand := &s.seats[to.seat].hand
		i, _ := slices.BinarySearch(*hand, c)
		*hand = slices.Insert(*hand, i, c)
	case onTable:
		s.inPlay = append(s.inPlay, laid{s.freeID(), c, to.seat, counters})
	case inDiscards:
		s.discards = append(s.discards, c)
	case inPile:
		s.pile[c]++
	}
}

// freeID counts up, and starts again before the type runs out.
func (s *manualState) freeID() thingID {
	for {
		s.lastID = s.lastID%(2*deck.MaxCards) + 1
		if !slices.ContainsFunc(s.inPlay, func(l laid) bool { return l.id == s.lastID }) {
			return s.lastID
		}
	}
}

// pull takes the last copy of a card out of a list, if it has one.
func pull(cards *[]card, c card) bool {
	for i, other := range slices.Backward(*cards) {
		if other == c {
			*cards = slices.Delete(*cards, i, i+1)
			return true
		}
	}
	return false
}

func (q *request) playCard(key string) error {
	c, err := q.readCard(key, false)
	if err != nil {
		return err
	}
	if !pull(&q.seats[q.seat].hand, c) {
		return fmt.Errorf("you do not hold %s", q.name(c))
	}
	if q.lastPlayed = c; q.box.faces[c].Type == deck.Thing {
		q.put(c, place{onTable, q.seat}, 0)
	} else {
		q.put(c, place{inDiscards, game.None}, 0)
	}
	q.log.Quote(game.Everyone, "plays {words}", q.seat, q.name(c))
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
	if !from.hidden() || !to.hidden() {
		return game.Everyone
	}
	audience := game.Only(q.seat)
	for _, p := range []place{from, to} {
		if p.zone == inHand {
			audience |= game.Only(p.seat)
		}
	}
	return audience
}

func (q *request) tellMove(audience game.Audience, name string, from, to place) {
	kind := "moves {words} from " + placeWords(from, "{other}", q.seat) + " to " + placeWords(to, "{third}", q.seat)
	q.log.Quote(audience, kind, q.seat, name, int(from.seat), 0, int(to.seat))
	if audience != game.Everyone {
		q.markReveal()
		q.log.Quote(game.Everyone&^audience, kind, q.seat, "a card", int(from.seat), 0, int(to.seat))
	}
}

func placeWords(p place, whose string, mover game.Seat) string {
	if whose += "'s"; p.seat == mover {
		whose = "their"
	}
	return []string{whose + " hand", whose + " side of the table", "the discard pile", "the draw pile"}[p.zone]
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
	q.log.Quote(game.Only(q.seat), "draws {words}", q.seat, q.name(c))
	q.log.Quote(game.AllBut(q.seat), "draws {words}", q.seat, "a card")
	return nil
}

func (q *request) turnUp() error {
	c, err := q.takeTop(game.Everyone)
	if err != nil {
		return err
	}
	q.put(c, place{inDiscards, game.None}, 0)
	q.log.Quote(game.Everyone, "turns up {words}, onto the discard pile", q.seat, q.name(c))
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
	q.log.Tell("shuffles the discard pile into the draw pile", q.seat)
	return nil
}

// search is never refused for want of the card, since a refusal is not in the log.
func (q *request) search(key string) error {
	c, err := q.readCard(key, false)
	if err != nil {
		return err
	}
	kind := "searches the draw pile for {words}, and finds none"
	if q.pile[c] > 0 {
		q.pile[c]--
		q.put(c, place{inHand, q.seat}, 0)
		kind = "searches the draw pile, and takes {words}"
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
	hand := &q.seats[victim].hand
	if len(*hand) == 0 {
		return errors.New("that hand is empty")
	}
	from, to := place{inHand, victim}, place{inHand, q.seat}
	if victim == q.seat {
		to = place{inDiscards, game.None}
	}
	counts := make([]int, len(q.pile))
	for _, c := range *hand {
		counts[c]++
	}
	c := card(game.Draw(q.luck, q.box.pick, counts, len(*hand), q.witnesses(from, to)))
	pull(hand, c)
	q.put(c, to, 0)
	q.log.Tell("picks a card at random", q.seat)
	q.tellMove(q.witnesses(from, to), q.name(c), from, to)
	return nil
}

// show reads "all" or a seat, and then a card unless the whole hand is shown.
func (q *request) show(words string) error {
	whom, key, one := strings.Cut(words, " ")
	audience, to, kind := game.Everyone, game.None, "shows everyone {words}"
	if whom != "all" {
		var err error
		if to, err = q.readSeat(whom); err != nil {
			return err
		}
		audience, kind = game.Only(q.seat)|game.Only(to), "shows {other} {words}"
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
	for _, c := range cards[:min(len(cards), mostNamed)] {
		names = append(names, s.name(c))
	}
	if len(cards) > mostNamed {
		names = append(names, fmt.Sprintf("and %d more", len(cards)-mostNamed))
	}
	return strings.Join(names, "; ")
}
