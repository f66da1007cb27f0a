package dvorak

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// fits reports whether a card is of a kind, which may be the card that the task has named.
func (s *state) fits(kind *deck.Kind, c card) bool {
	return kind == nil || kind.Has[c] && (!kind.Named || c == s.task.named)
}

func (s *state) randomCard(seat game.Seat, audience game.Audience, luck *game.Luck) card {
	var bag [deck.MaxCards]int16
	h := s.hands[seat]
	return card(game.Draw(luck, s.rules.showChance, h.count(bag[:s.rules.cards]), len(h), audience))
}

// discardUnchosen discards a card that no move has made public.
func (s *state) discardUnchosen(seat game.Seat, c card, log *game.Log) {
	s.hands[seat].remove(c)
	s.toDiscards(c)
	s.spent.effects++
	log.Reveal(game.Everyone, discardEvent, seat, int(c))
	s.happen(deck.DiscardsCard, seat, c, 0)
}

func (s *state) discardAll(kind *deck.Kind, seat game.Seat, log *game.Log) {
	for i := len(s.hands[seat]) - 1; i >= 0; i-- {
		if c := s.hands[seat][i].card; s.fits(kind, c) {
			s.discardUnchosen(seat, c, log)
		}
	}
}

// reveal shows everyone a hand, or only the cards of it that not everyone knows.
func (s *state) reveal(seat game.Seat, whole bool, log *game.Log) {
	h := s.hands[seat]
	if log != nil {
		news := slices.DeleteFunc(slices.Clone(h), func(c held) bool { return !whole && c.known == everybody })
		revealTo(game.Everyone, news, seat, seat, revealEvent, log)
	}
	for i := range h {
		h[i].known = everybody
	}
}

// revealOpenHands keeps the hands that lasting abilities lay open known to everyone.
func (s *state) revealOpenHands(log *game.Log) {
	s.eachPower(deck.Reveals, func(source *thing, p *deck.Power) {
		for seat := range game.Seat(s.rules.players) {
			if source.binds(p, seat) {
				s.reveal(seat, false, log)
			}
		}
	})
}

func (s *state) swapHands(one, other game.Seat, log *game.Log) {
	if one == other {
		return
	}
	s.hands[one], s.hands[other] = s.hands[other], s.hands[one]
	log.Tell(swapHandsEvent, one, int(other))
	s.show(one, one, receiveEvent, log)
	s.show(other, other, receiveEvent, log)
}

// handOver moves a card between two hands, unseen by the other players.
func (s *state) handOver(c card, from, to game.Seat, event string, log *game.Log) {
	both := game.Only(from) | game.Only(to)
	s.hands[from].removeUnseen(c, everybody&^knower(from)&^knower(to))
	s.hands[to].add(c, knower(from)|knower(to))
	log.Reveal(both, event, to, int(c), int(from))
	log.TellTo(game.Everyone&^both, event, to, int(noCard), int(from))
}

// selectFromHand gives a card away, or puts it on the draw pile.
func (s *state) selectFromHand(seat game.Seat, c card, log *game.Log) {
	if s.left--; s.step().Verb == deck.GiveCards {
		s.handOver(c, seat, s.task.subject, giveEvent, log)
		return
	}
	s.hands[seat].removeUnseen(c, everybody&^knower(seat))
	s.top = append(s.top, held{c, knower(seat)})
	log.TellTo(game.Only(seat), putOnTopEvent, seat, int(c))
	log.TellTo(game.AllBut(seat), putOnTopEvent, seat, int(noCard))
}
