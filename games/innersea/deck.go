package innersea

import (
	"fmt"
	"math/bits"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/gamekit"
)

// A card is a kind of card. A side's Competition cards resolve in this order.
type card int8

const (
	warMachines card = iota
	mercenaries
	chariots
	armoredInfantry
	rammingSpeed
	fairWinds
	harvest
	migration
	trade
	scribes
	plague
	storm
	revolt
	pirates
	cardKinds

	firstEvent = harvest
)

// An effect is what a Competition card or the Grand Temple does.
type effect struct{ losses, disks, white int }

var deck = [cardKinds]struct {
	name   string
	copies int
	text   string
	effect effect
}{
	warMachines:     {"War Machines", 5, "An opponent loses two disks.", effect{losses: 2}},
	mercenaries:     {"Unreliable Mercenaries", 5, "An opponent loses a disk, and you add a white one.", effect{losses: 1, white: 1}},
	chariots:        {"Chariots", 5, "An opponent loses a disk, and you add one of your colour.", effect{losses: 1, disks: 1}},
	armoredInfantry: {name: "Armored Infantry", copies: 5},
	rammingSpeed:    {"Ramming Speed", 5, "An opponent loses two disks.", effect{losses: 2}},
	fairWinds:       {"Fair Winds", 5, "You add two white disks.", effect{white: 2}},

	harvest:   {name: "Harvest", copies: 3, text: "Add two disks to a land area that you occupy."},
	migration: {name: "Migration", copies: 3, text: "Put two disks in a land area next to yours, where you have none."},
	trade:     {name: "Trade", copies: 3, text: "Take a talent, or two if you occupy a sea."},
	scribes:   {name: "Scribes", copies: 3, text: "Draw two cards."},
	plague:    {name: "Plague", copies: 3, text: "In one land area, each rival loses half its disks, rounded down."},
	storm:     {name: "Storm", copies: 3, text: "In one sea, each rival loses two disks."},
	revolt:    {name: "Revolt", copies: 3, text: "In a city of a rival with more points, swap one disk for one of yours."},
	pirates:   {name: "Pirates", copies: 3, text: "Take a talent from a rival."},
}

func (c card) String() string { return deck[c].name }
func (c card) key() string    { return gamekit.Key(c.String()) }

func (r *rules) cardText(c card) string {
	if c == armoredInfantry {
		return fmt.Sprintf("You skip your loss in the first %s.", english.Count(r.armorRounds, "round"))
	}
	return deck[c].text
}

func deckEntries() []game.Entry {
	entries := make([]game.Entry, cardKinds)
	for c := range cardKinds {
		entries[c] = game.Entry{Name: c.key(), Default: deck[c].copies}
	}
	return entries
}

var drawChance = gamekit.Chance("draw", cardKinds)

// A cardSet is some kinds of card. It combines with others by the operator &.
type cardSet uint16

const (
	allCards   cardSet = 1<<cardKinds - 1
	eventCards         = allCards &^ (1<<firstEvent - 1)
)

// worksOn holds the Competition cards that may be committed on each terrain.
var worksOn = [...]cardSet{
	land: 1<<warMachines | 1<<mercenaries | 1<<chariots | 1<<armoredInfantry,
	sea:  1<<rammingSpeed | 1<<fairWinds,
}

func (s cardSet) has(c card) bool { return s>>uint(c)&1 != 0 }
func (s cardSet) first() card     { return card(bits.TrailingZeros16(uint16(s))) }

func (s cardSet) each(yield func(card) bool) {
	for ; s != 0 && yield(s.first()); s &= s - 1 {
	}
}

// cards is a hand or a pile, in no order.
type cards struct {
	copies [cardKinds]uint8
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
		kind := card(game.Draw(luck, drawChance, counts[:], int(s.pile.size), game.Only(seat)))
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
