package dvorak

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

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
	searching := s.forgetPile(seat)
	s.dealSecretly(&unknown, wanted, luck, nil)
	s.guessPile(searching, luck)
}

func (s *state) look(step *deck.Step, looker game.Seat, luck *game.Luck, log *game.Log) {
	holder := s.task.subject
	if holder == looker {
		return
	}
	cards, number := len(s.hands[holder]), int(s.task.number)
	if step.Verb == deck.Peek && number < cards {
		log.Tell(lookEvent, looker, int(holder), number)
		s.peek(holder, looker, number, luck, log)
	} else {
		log.Tell(lookEvent, looker, int(holder), cards)
		s.show(holder, looker, seeEvent, log)
	}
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
	revealTo(game.Only(holder)|game.Only(looker), cards, holder, looker, kind, log)
}

func revealTo(audience game.Audience, cards hand, holder, looker game.Seat, kind string, log *game.Log) {
	if log == nil {
		return
	}
	for some := range slices.Chunk(cards, cardsInAnEvent) {
		args := []int{int(holder)}
		for _, h := range some {
			args = append(args, int(h.card)+1)
		}
		log.Reveal(audience, kind, looker, args...)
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
		revealCards(slices.Clone(seen), holder, looker, seeEvent, log)
	}
}

func (s *state) passHands(log *game.Log) {
	hands := s.hands[:s.rules.players]
	last := hands[len(hands)-1]
	copy(hands[1:], hands)
	hands[0] = last
	log.Tell(passHandsEvent, game.None)
	for seat := range game.Seat(len(hands)) {
		s.show(seat, seat, receiveEvent, log)
	}
}
