package alea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// Guess deals the others' Fortuna tiles and Senate cards afresh. It does not use what
// seat may remember of the cards that it passed on or put back in earlier rounds.
func (s *state) Guess(seat game.Seat, luck *game.Luck) {
	if s.phase == over {
		return
	}
	var tilesHeld, cardsHeld [maxPlayers]int
	for other := range s.seated() {
		if p := &s.players[other]; game.Seat(other) != seat {
			tilesHeld[other], cardsHeld[other] = p.drawn.size(), p.cards.pourInto(&s.deck)
			s.fortunaPile, p.drawn = s.fortunaPile.plus(p.drawn), fortunas{}
		}
	}
	offered := 0
	if s.phase == keepingCard && !s.hasSeenOffer(seat) {
		offered = s.offer.pourInto(&s.deck)
	}
	deck := s.deck.size()
	deal := func(hand *cards, n int) {
		gamekit.Deal(luck, s.rules.senateBag, s.rules.of(&s.deck), deck, hand[:], n, game.Nobody)
		deck -= n
	}
	deal(&s.offer, offered)
	for other := range s.seated() {
		p := &s.players[other]
		deal(&p.cards, cardsHeld[other])
		gamekit.Deal(luck, fortunaBag, s.fortunaPile.bag(), s.fortunaPile.size(), p.drawn[:], tilesHeld[other], game.Nobody)
	}
}

// hasSeenOffer reports whether a seat has held the cards that are being chosen from.
func (s *state) hasSeenOffer(seat game.Seat) bool {
	_, place := s.straightOf(seat)
	return place <= int(s.served)
}
