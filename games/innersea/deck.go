package innersea

import (
	"math/bits"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// A card is a row of the sheet. A side's Competition cards resolve in that order.
type card int8

const maxCardKinds card = 32

// A cardSet is some kinds of card. It combines with others by the operator &.
type cardSet uint32

const allCards = ^cardSet(0)

func (s cardSet) has(c card) bool { return s>>uint(c)&1 != 0 }
func (s cardSet) first() card     { return card(bits.TrailingZeros32(uint32(s))) }

func (s cardSet) each(yield func(card) bool) {
	for ; s != 0 && yield(s.first()); s &= s - 1 {
	}
}

// cards is a hand or a pile, in no order.
type cards struct {
	copies [maxCardKinds]uint8
	size   int16
	kinds  cardSet // those with a copy here
}

func cardsOf(list ...card) (c cards) {
	for _, kind := range list {
		c.add(kind, 1)
	}
	return c
}

// add takes copies away when n is negative.
func (c *cards) add(kind card, n int) {
	c.copies[kind] += uint8(n)
	c.size += int16(n)
	c.kinds &^= 1 << uint(kind)
	if c.copies[kind] > 0 {
		c.kinds |= 1 << uint(kind)
	}
}

func (c *cards) give(kind card, to *cards) {
	c.add(kind, -1)
	to.add(kind, 1)
}

func (c *cards) giveAll(to *cards) {
	for kind := range c.kinds.each {
		to.add(kind, int(c.copies[kind]))
	}
	*c = cards{}
}

func (c *cards) list() []int { return gamekit.List[int](c.copies[:]) }

// among counts the cards of some kinds.
func (c *cards) among(kinds cardSet) (n int) {
	for kind := range (c.kinds & kinds).each {
		n += int(c.copies[kind])
	}
	return n
}

func (s *state) canDraw() bool { return s.pile.size+s.discards.size > 0 }

// drawCards draws as many of n cards as the pile and the discards still hold.
func (s *state) drawCards(seat game.Seat, n int, luck *game.Luck, log *game.Log) {
	drawn := 0
	for ; drawn < n && s.canDraw(); drawn++ {
		if s.pile.size == 0 {
			s.discards.giveAll(&s.pile)
			log.Tell(reshuffleEvent, game.None)
		}
		counts := s.pile.copies
		kind := card(game.Draw(luck, s.rules.drawChance, counts[:len(s.rules.deck)], int(s.pile.size), game.Only(seat)))
		s.pile.give(kind, &s.players[seat].hand)
		log.TellTo(game.Only(seat), drawEvent, seat, int(kind))
	}
	if drawn > 0 {
		log.TellTo(game.AllBut(seat), dealEvent, seat, drawn)
	}
}

// discard turns a card from a hand face up on the discards, and tells why.
func (s *state) discard(seat game.Seat, kind card, why string, log *game.Log) {
	s.players[seat].hand.give(kind, &s.discards)
	log.Reveal(game.Everyone, why, seat, int(kind))
}
