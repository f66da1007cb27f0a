package alea

import (
	"errors"
	"fmt"

	"lusory.example/game"
)

// A phase is the kind of choice that the game waits for.
type phase uint8

const (
	rolling   phase = iota // the roll is a move of its own, so a placement holds no luck
	placing                // or spending a chip
	rerolling              // choosing the dice that a chip re-rolls
	keepingCard
	pickingProvince
	pickingPatrician
	over
)

// An estate is all that a player has won.
type estate struct {
	provinces  tiles[province]
	patricians tiles[patrician]
	cards      cards // secret until the end
	fortunas   fortunas
	chips      uint8
}

type player struct {
	estate
	hand     uint8    // dice not yet placed
	latrina  uint8    // dice there
	drawn    fortunas // this round's, which only the player has seen
	offering dice     // in the Templum
}

type state struct {
	rules *rules

	phase       phase
	round       uint8 // from 1
	closing     bool  // someone has placed their last die
	served      uint8 // claims that have picked, in the building being scored
	winners     game.Seats
	start, turn game.Seat
	roll        dice // the decider's, once rolled

	players                 [maxPlayers]player
	templumLeader           game.Seat
	senatus, castrum, forum queue

	provinces  tiles[province]  // face up
	patricians tiles[patrician] // face up
	offer      cards            // that a Senate winner chooses from

	provincePile  [provinceTiles]uint8
	patricianPile [patricianTiles]uint8
	fortunaPile   fortunas
	deck          cards
}

func (s *state) Decider() game.Seat        { return s.turn }
func (s *state) Winners() game.Seats       { return s.winners }
func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }

func (s *state) seated() []player { return s.players[:s.rules.players] }
func (s *state) decider() *player { return &s.players[s.turn] }

func (s *state) Decision() game.Decision {
	return game.Decision{
		Midway:    s.phase == rerolling,
		Veiled:    s.phase == keepingCard,
		Unsettled: s.phase == placing,
	}
}

// Guess deals the others' Fortuna tiles and Senate cards afresh. It does not use what
// seat may remember of the cards that it passed on or put back in earlier rounds.
func (s *state) Guess(seat game.Seat, luck *game.Luck) {
	if s.phase == over {
		return
	}
	var tilesHeld, cardsHeld [maxPlayers]int
	for other := range s.seated() {
		if p := &s.players[other]; game.Seat(other) != seat {
			tilesHeld[other], cardsHeld[other] = p.drawn.size(), p.cards.moveTo(&s.deck)
			s.fortunaPile, p.drawn = s.fortunaPile.plus(p.drawn), fortunas{}
		}
	}
	offered := 0
	if s.phase == keepingCard && !s.hasSeenOffer(seat) {
		offered = s.offer.moveTo(&s.deck)
	}
	deck := s.deck.size()
	deal := func(to *cards, n int) {
		for ; n > 0; n, deck = n-1, deck-1 {
			to[game.Draw(luck, senateBag, s.deck[:], deck, game.Nobody)]++
		}
	}
	deal(&s.offer, offered)
	for other := range s.seated() {
		p := &s.players[other]
		deal(&p.cards, cardsHeld[other])
		for range tilesHeld[other] {
			p.drawn[game.Draw(luck, fortunaBag, s.fortunaPile[:], s.fortunaPile.size(), game.Nobody)]++
		}
	}
}

// Check finds a piece that has appeared or vanished, or a building out of order.
func (s *state) Check() error {
	return errors.Join(s.checkDice(), s.checkQueues(), s.checkPiles())
}

func (s *state) checkDice() error {
	var placed [maxPlayers]int
	for _, q := range []*queue{&s.senatus, &s.castrum, &s.forum} {
		for _, c := range q.all() {
			placed[c.owner] += int(c.size)
		}
	}
	for seat, p := range s.seated() {
		if n := placed[seat] + p.offering.size() + int(p.hand+p.latrina); n != s.rules.dice {
			return fmt.Errorf("seat %d has %d dice, not %d", seat, n, s.rules.dice)
		}
	}
	rolled := 0
	if s.phase == placing || s.phase == rerolling {
		rolled = int(s.decider().hand)
	}
	if s.roll.size() != rolled {
		return fmt.Errorf("%d dice are rolled, not %d", s.roll.size(), rolled)
	}
	return nil
}

func (s *state) checkQueues() error {
	for _, claims := range [][]claim{s.senatus.all(), s.castrum.all()} {
		for i := 1; i < len(claims); i++ {
			if !claims[i-1].outranks(claims[i]) {
				return fmt.Errorf("the claims %v are not in strict rank order", claims)
			}
		}
	}
	row := s.forum.all()
	for i := 1; i < len(row); i++ {
		if row[i-1].face > row[i].face || i >= s.rules.columns {
			return fmt.Errorf("the Forum cannot hold %v", row)
		}
	}
	return nil
}

func (s *state) checkPiles() error {
	fortunas, deck, offer := s.fortunaPile, s.deck, s.offer
	provinces, patricians := s.provincePile, s.patricianPile
	offer.moveTo(&deck)
	once := addOnce(provinces[:], s.provinces) && addOnce(patricians[:], s.patricians)
	for _, p := range s.seated() {
		fortunas = fortunas.plus(p.fortunas).plus(p.drawn)
		p.cards.moveTo(&deck)
		once = once && addOnce(provinces[:], p.provinces) && addOnce(patricians[:], p.patricians)
	}
	switch {
	case fortunas != allFortunas:
		return fmt.Errorf("the Fortuna tiles come to %v", fortunas)
	case deck != s.rules.deck:
		return fmt.Errorf("the Senate cards come to %v", deck)
	case !once:
		return errors.New("a province or a patrician is in two places")
	}
	return nil
}

// addOnce counts tiles in, and reports whether none had been counted before.
func addOnce[T province | patrician](counts []uint8, set tiles[T]) bool {
	for ; set != 0; set = set.rest() {
		if counts[set.first()]++; counts[set.first()] > 1 {
			return false
		}
	}
	return true
}
