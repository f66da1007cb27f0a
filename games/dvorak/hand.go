package dvorak

import "lusory.example/game"

// knowers is the viewpoints that know a card to be in a hand.
type knowers uint8

const (
	spectators knowers = 1 << 7
	everybody  knowers = 0xff
)

func knower(viewpoint game.Seat) knowers {
	switch viewpoint {
	case game.None:
		return spectators
	case game.Referee:
		return everybody
	}
	return 1 << viewpoint
}

// audience returns the viewpoints of the players among the knowers.
func (k knowers) audience() game.Audience {
	audience := game.Nobody
	for seat := range game.Seat(maxPlayers) {
		if k&knower(seat) != 0 {
			audience |= game.Only(seat)
		}
	}
	return audience
}

type held struct {
	card  card
	known knowers
}

// A hand is sorted by card. A player who knows of at least n copies of a name is
// marked on its first n, so knowledge travels with the hand, and taking the first
// copy away lowers everyone's count by one.
type hand []held

// index returns where the first copy of a card is, or would be.
func (h hand) index(c card) int {
	i := 0
	for i < len(h) && h[i].card < c {
		i++
	}
	return i
}

func (h hand) holds(c card) bool {
	i := h.index(c)
	return i < len(h) && h[i].card == c
}

// repeats reports whether the card at an index is a further copy.
func (h hand) repeats(i int) bool { return i > 0 && h[i-1].card == h[i].card }

// add puts a card in, and raises the count of those who saw it.
func (h *hand) add(c card, seenBy knowers) {
	cards := *h
	i := cards.index(c)
	for ; i < len(cards) && cards[i].card == c; i++ {
		cards[i].known, seenBy = cards[i].known|seenBy, cards[i].known&seenBy
	}
	cards = append(cards, held{})
	for j := len(cards) - 1; j > i; j-- {
		cards[j] = cards[j-1]
	}
	cards[i] = held{c, seenBy}
	*h = cards
}

// remove takes a card out in the open.
func (h *hand) remove(c card) {
	cards := *h
	for i := cards.index(c) + 1; i < len(cards); i++ {
		cards[i-1] = cards[i]
	}
	*h = cards[:len(cards)-1]
}

// removeUnseen takes a card out, and leaves some unsure of every name.
func (h *hand) removeUnseen(c card, unsure knowers) {
	cards := *h
	for i := range cards {
		if cards[i].card == c {
			continue
		}
		cards[i].known &^= unsure
		if i+1 < len(cards) && cards.repeats(i+1) {
			cards[i].known |= cards[i+1].known & unsure
		}
	}
	h.remove(c)
}

// count fills an empty bag with the hand's cards.
func (h hand) count(bag []int16) []int16 {
	for _, c := range h {
		bag[c.card]++
	}
	return bag
}
