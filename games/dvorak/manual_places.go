package dvorak

import (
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
		s.lastID++
		s.inPlay = append(s.inPlay, laid{s.lastID, c, to.seat, counters})
	case inDiscards:
		s.discards = append(s.discards, c)
	case inPile:
		s.pile[c]++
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
