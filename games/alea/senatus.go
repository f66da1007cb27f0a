package alea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// straightOf returns a seat's claim in the Senatus and its place. With none there,
// the claim is empty and its place is the end of the queue.
func (s *state) straightOf(seat game.Seat) (claim, int) {
	for place, c := range s.senatus.all() {
		if c.seat() == seat {
			return c, place
		}
	}
	return claim{}, int(s.senatus.length)
}

func (c claim) straight() dice { return straight(int(c.face-c.size)+1, int(c.face)) }

func (s *state) senatusMoves(buf []game.Move) []game.Move {
	var taken [faces + 1]uint8 // for each highest face, a bit for each length
	var own dice
	for _, c := range s.senatus.all() {
		taken[c.face] |= 1 << c.size
		if c.seat() == s.turn {
			own = c.straight()
		}
	}
	usable, lastLow, firstHigh := s.roll|own, faces, 1
	if own != 0 {
		lastLow, firstHigh = own.lowest(), own.highest()
	}
	for low := 1; low <= lastLow; low++ {
		for high := low; high <= faces && usable.count(high) > 0; high++ {
			// The player's own straight counts as taken, so every move adds a die.
			if high >= firstHigh && taken[high]>>(high-low+1)&1 == 0 {
				buf = append(buf, toSenatus.with(straight(low, high)-own))
			}
		}
	}
	return buf
}

// straightWith returns the decider's claim once dice are added, and its place before.
func (s *state) straightWith(d dice) (grown claim, from int) {
	own, from := s.straightOf(s.turn)
	return own.extended(s.turn, d), from
}

func (c claim) extended(seat game.Seat, d dice) claim {
	return newClaim(seat, int(c.size)+d.size(), max(int(c.face), d.highest()))
}

func (s *state) placeInSenatus(d dice, log *game.Log) {
	grown, from := s.straightWith(d)
	s.senatus.promote(from, grown)
	log.Tell(senatusEvent, s.turn, int(d), int(grown.straight()))
}

// senatePrizes returns how many straights win a card this round.
func (s *state) senatePrizes() int {
	return min(s.rules.senateWinners, s.deck.size()+s.offer.size())
}

func (s *state) scoreSenatus(luck *game.Luck, log *game.Log) {
	left := s.deck.size()
	s.dismiss(toSenatus, &s.senatus, min(s.rules.senateWinners, left), log)
	if !s.callNext(&s.senatus, keepingCard) {
		s.scoreCastrum(luck, log)
		return
	}
	gamekit.Deal(luck, s.rules.senateBag, s.rules.of(&s.deck), left, s.offer[:], min(s.rules.senateDraw, left), game.Only(s.turn))
	s.showOffer(log)
}

func (s *state) showOffer(log *game.Log) {
	if log == nil {
		return
	}
	args := []int{s.offer.size()}
	log.TellTo(game.AllBut(s.turn), hiddenOfferEvent, s.turn, args...)
	for _, c := range s.offer.list() {
		args = append(args, int(c))
	}
	log.Reveal(game.Only(s.turn), offerEvent, s.turn, args...)
}

func (s *state) keepCard(c card, luck *game.Luck, log *game.Log) {
	s.offer[c]--
	s.decider().cards[c]++
	log.TellTo(game.Only(s.turn), keepEvent, s.turn, int(c))
	log.TellTo(game.AllBut(s.turn), hiddenKeepEvent, s.turn)
	s.served++
	if s.callNext(&s.senatus, keepingCard) {
		s.showOffer(log)
		return
	}
	s.offer.pourInto(&s.deck)
	s.scoreCastrum(luck, log)
}
