package dvorak

import (
	"cmp"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// The draw pile is a bag with no order, under the few cards that somebody has seen or
// placed: state.top. Who knows each of those is public.

func (s *state) cardsToDraw() int { return s.drawPileSize + len(s.top) + len(s.found) }

// takeTop takes the top card off a pile that is not empty. Only the audience learns
// a card that nobody knew.
func (s *state) takeTop(audience game.Audience, luck *game.Luck) held {
	if last := len(s.top) - 1; last >= 0 {
		h := s.top[last]
		s.top, s.task.depth = s.top[:last], max(s.task.depth-1, 0)
		return h
	}
	s.drawPileSize--
	return held{card: card(game.Draw(luck, s.rules.drawChance, s.drawPile, s.drawPileSize+1, audience))}
}

// shuffle puts the known top cards back into the bag.
func (s *state) shuffle() {
	for _, h := range s.top {
		s.drawPile[h.card]++
	}
	s.drawPileSize += len(s.top)
	s.top = s.top[:0]
}

// lookAtTop shows a player the top cards, and returns how many there are. If the player
// goes on to move them, the others no longer know which lies where.
func (s *state) lookAtTop(cards int, looker game.Seat, moves bool, luck *game.Luck, log *game.Log) int {
	cards = min(cards, s.cardsToDraw())
	for len(s.top) < cards {
		c := game.Draw(luck, s.rules.drawChance, s.drawPile, s.drawPileSize, game.Only(looker))
		s.drawPileSize--
		s.top = slices.Insert(s.top, 0, held{card: card(c)})
	}
	s.spent.effects += int32(cards)
	seen := s.top[len(s.top)-cards:]
	for i := range seen {
		if seen[i].known |= knower(looker); moves {
			seen[i].known = knower(looker)
		}
	}
	if log != nil {
		log.Tell(lookAtTopEvent, looker, cards)
		seen = slices.Clone(seen)
		slices.Reverse(seen)
		revealCards(seen, looker, looker, seeEvent, log)
	}
	return cards
}

// chooseFromTop carries out a step that orders the top cards, or takes some of them.
func (s *state) chooseFromTop(step *deck.Step, actor game.Seat, luck *game.Luck, log *game.Log) (done bool) {
	t := &s.task
	if !t.opened {
		t.opened, t.depth = true, int16(s.lookAtTop(cmp.Or(step.Depth, int(t.number)), actor, true, luck, log))
		s.left = min(s.left, int(t.depth))
	}
	if step.Verb == deck.TakeFromTop {
		return s.drawReplacement(actor, luck, log) && s.askIf(s.left > 0 && t.depth > 0, actor, askFromTop)
	}
	if s.left <= 1 && t.depth > 1 {
		log.Tell(rearrangeEvent, actor, int(t.depth))
	}
	return s.askIf(s.left > 1, actor, askFromTop)
}

// openCards returns the top cards that are still to be ordered, or may be taken.
func (s *state) openCards() []held {
	open := s.top[len(s.top)-int(s.task.depth):]
	if s.step().Verb == deck.OrderTop {
		return open[:s.left]
	}
	return open
}

// selectFromTop puts a card above the others that are still to be ordered, or takes it.
func (s *state) selectFromTop(seat game.Seat, c card, log *game.Log) {
	open := s.openCards()
	i := len(open) - 1
	for open[i].card != c {
		i--
	}
	copy(open[i:], open[i+1:])
	open[len(open)-1] = held{c, knower(seat)}
	if s.step().Verb == deck.OrderTop {
		s.left--
		return
	}
	s.takeTop(game.Nobody, nil)
	s.receiveFromPile(seat, c, log)
}

func (s *state) receiveFromPile(seat game.Seat, c card, log *game.Log) {
	seenBy := knower(seat)
	switch {
	case s.rules.countsAsDrawn(c):
		log.Reveal(game.Everyone, fetchEvent, seat, int(c))
	case s.step().Open:
		seenBy = everybody
		log.Reveal(game.Everyone, selectEvent, seat, int(c))
	default:
		log.TellTo(game.Only(seat), selectEvent, seat, int(c))
		log.TellTo(game.AllBut(seat), selectEvent, seat, int(noCard))
	}
	s.receive(seat, c, seenBy, log)
}

// search shows a player which names of a kind the draw pile holds, and asks for one. It
// asks even if there is none, since that is a secret until the player says so.
func (s *state) search(kind *deck.Kind, seat game.Seat, luck *game.Luck, log *game.Log) (done bool) {
	if !s.drawReplacement(seat, luck, log) || s.left == 0 {
		return s.question == askNothing
	}
	s.shuffle()
	s.findInPile(kind)
	log.Tell(searchEvent, seat)
	revealCards(s.found, seat, seat, seeEvent, log)
	s.ask(seat, askSearch)
	return false
}

// findInPile sets one copy of each fitting name aside, where the searcher's guesses leave it.
func (s *state) findInPile(kind *deck.Kind) {
	for c := range s.drawPile {
		if s.drawPile[c] > 0 && s.fits(kind, card(c)) {
			s.drawPile[c]--
			s.drawPileSize--
			s.found = append(s.found, held{card: card(c)})
		}
	}
}

func (s *state) putFoundBack() {
	for _, h := range s.found {
		s.drawPile[h.card]++
	}
	s.drawPileSize += len(s.found)
	s.found = s.found[:0]
}

func (s *state) selectFound(seat game.Seat, c card, log *game.Log) {
	s.putFoundBack()
	s.drawPile[c]--
	s.drawPileSize--
	s.receiveFromPile(seat, c, log)
}

func (s *state) mill(cards int, seat game.Seat, luck *game.Luck, log *game.Log) {
	for range min(cards, s.cardsToDraw()) {
		c := s.takeTop(game.Everyone, luck).card
		s.toDiscards(c)
		s.spent.effects++
		log.Reveal(game.Everyone, millEvent, seat, int(c))
	}
}

// forgetPile puts back into the bag what a guess must deal again. It reports whether
// that includes the findings of another player's search.
func (s *state) forgetPile(seat game.Seat) (searching bool) {
	for i := range s.top {
		if h := &s.top[i]; h.known&knower(seat) == 0 {
			s.drawPile[h.card]++
			s.drawPileSize++
			h.card = noCard
		}
	}
	if searching = s.question == askSearch && knower(s.decider)&knower(seat) == 0; searching {
		s.putFoundBack()
	}
	return searching
}

func (s *state) guessPile(searching bool, luck *game.Luck) {
	for i := range s.top {
		if h := &s.top[i]; h.card == noCard {
			h.card = card(game.Draw(luck, s.rules.drawChance, s.drawPile, s.drawPileSize, game.Nobody))
			s.drawPileSize--
		}
	}
	if searching {
		s.findInPile(s.step().Kind)
	}
}
