package dvorak

import (
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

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

func (h hand) check(holder game.Seat) error {
	for i, c := range h {
		if c.known&knower(holder) == 0 || c.known&spectators != 0 && c.known != everybody ||
			i > 0 && c.card < h[i-1].card || h.repeats(i) && c.known&^h[i-1].known != 0 {
			return fmt.Errorf("seat %d's hand is out of order, or wrongly known: %v", holder, h)
		}
	}
	return nil
}

// Guess deals again the cards that seat does not know of. It also forgets what the
// others have seen in private, which seat cannot know either.
func (s *state) Guess(seat game.Seat, luck *game.Luck) {
	var unknown [maxPlayers]int
	me, wanted := knower(seat), 0
	for holder := range game.Seat(s.rules.players) {
		kept := s.hands[holder][:0]
		for _, h := range s.hands[holder] {
			switch {
			case h.known == everybody:
				kept = append(kept, h)
			case h.known&me != 0:
				kept = append(kept, held{h.card, me | knower(holder)})
			default:
				s.drawPile[h.card]++
				unknown[holder]++
				wanted++
			}
		}
		s.hands[holder] = kept
	}
	s.drawPileSize += wanted
	s.dealSecretly(&unknown, wanted, luck, nil)
}

// dealSecretly deals each seat so many cards, and none that is played when drawn
// unless there are too few others.
func (s *state) dealSecretly(counts *[maxPlayers]int, total int, luck *game.Luck, log *game.Log) {
	if len(s.rules.atOnce) > 8 {
		var many [deck.MaxCards]int16
		s.dealAround(many[:], counts, total, luck, log)
		return
	}
	// Clearing room for the largest deck would double the time of a guess.
	var few [8]int16
	s.dealAround(few[:], counts, total, luck, log)
}

func (s *state) dealAround(aside []int16, counts *[maxPlayers]int, total int, luck *game.Luck, log *game.Log) {
	pool := s.drawPileSize
	for i, c := range s.rules.atOnce {
		aside[i] = min(s.drawPile[c], int16(pool-total))
		s.drawPile[c] -= aside[i]
		pool -= int(aside[i])
	}
	for seat := range game.Seat(s.rules.players) {
		for range counts[seat] {
			c := game.Draw(luck, s.rules.drawChance, s.drawPile, pool, game.Only(seat))
			pool--
			s.hands[seat].add(card(c), knower(seat))
			log.TellTo(game.Only(seat), evDealt, seat, c)
		}
	}
	for i, c := range s.rules.atOnce {
		s.drawPile[c] += aside[i]
	}
	s.drawPileSize -= total
}

// show lets a player see a whole hand.
func (s *state) show(holder, looker game.Seat, kind string, log *game.Log) {
	h := s.hands[holder]
	for i := range h {
		h[i].known |= knower(looker)
	}
	revealCards(h, holder, looker, kind, log)
}

// cardsInAnEvent is how many arguments are left after the holder's seat.
const cardsInAnEvent = len(game.Event{}.Args) - 1

func revealCards(cards hand, holder, looker game.Seat, kind string, log *game.Log) {
	if log == nil {
		return
	}
	for some := range slices.Chunk(cards, cardsInAnEvent) {
		args := []int{int(holder)}
		for _, h := range some {
			args = append(args, int(h.card)+1)
		}
		log.Reveal(game.Only(holder)|game.Only(looker), kind, looker, args...)
	}
}

// peek lets a player see some cards of a hand, picked at random.
func (s *state) peek(holder, looker game.Seat, number int, luck *game.Luck, log *game.Log) {
	h := s.hands[holder]
	var bag [deck.MaxCards]int16
	var room [deck.MaxNumber]held
	unseen, seen := h.count(bag[:s.rules.cards]), hand(room[:0])
	for len(seen) < number {
		c := card(game.Draw(luck, s.rules.showChance, unseen, len(h)-len(seen), game.Only(holder)|game.Only(looker)))
		seen = append(seen, held{card: c})
	}
	for i := len(h) - 1; i >= 0; i-- {
		if c := h[i].card; unseen[c] > 0 {
			unseen[c]--
		} else {
			h[i].known |= knower(looker)
		}
	}
	if log != nil {
		revealCards(slices.Clone(seen), holder, looker, evSee, log)
	}
}

func (s *state) steal(victim, thief game.Seat, luck *game.Luck, log *game.Log) {
	var bag [deck.MaxCards]int16
	both, h := game.Only(victim)|game.Only(thief), &s.hands[victim]
	c := card(game.Draw(luck, s.rules.showChance, h.count(bag[:s.rules.cards]), len(*h), both))
	h.removeUnseen(c, everybody&^knower(victim)&^knower(thief))
	s.hands[thief].add(c, knower(victim)|knower(thief))
	log.Reveal(both, evSteal, thief, int(c), int(victim))
	log.TellTo(game.Everyone&^both, evSteal, thief, int(noCard), int(victim))
}

// count fills an empty bag with the hand's cards.
func (h hand) count(bag []int16) []int16 {
	for _, c := range h {
		bag[c.card]++
	}
	return bag
}

func (s *state) passHands(log *game.Log) {
	hands := s.hands[:s.rules.players]
	last := hands[len(hands)-1]
	copy(hands[1:], hands)
	hands[0] = last
	log.Tell(evPassHands, game.None)
	for seat := range game.Seat(len(hands)) {
		s.show(seat, seat, evReceive, log)
	}
}
