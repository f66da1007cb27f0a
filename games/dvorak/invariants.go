package dvorak

import (
	"errors"
	"fmt"
	"slices"

	"lusory.example/game"
)

// Check counts every card, and works out again all that the state keeps for speed.
func (s *state) Check() error {
	r := s.rules
	found := make([]int, len(r.faces))
	inPile, discarded := 0, 0
	for c := range r.cards {
		if s.drawPile[c] < 0 || s.discards[c] < 0 {
			return fmt.Errorf("a pile holds less than no %s", r.faces[c].Name)
		}
		found[c] = int(s.drawPile[c] + s.discards[c])
		inPile, discarded = inPile+int(s.drawPile[c]), discarded+int(s.discards[c])
	}
	if inPile != s.drawPileSize || discarded != s.discardsSize {
		return fmt.Errorf("the piles hold %d and %d cards, not %d and %d", inPile, discarded, s.drawPileSize, s.discardsSize)
	}
	for seat := range game.Seat(r.players) {
		if err := s.hands[seat].check(seat); err != nil {
			return err
		}
		for _, h := range s.hands[seat] {
			found[h.card]++
		}
	}
	for _, h := range slices.Concat(s.top, s.found) {
		found[h.card]++
	}
	if r.ordersDiscards && len(s.discardOrder) != discarded {
		return fmt.Errorf("the order of the discard pile has %d cards, not %d", len(s.discardOrder), discarded)
	}
	for _, t := range s.table {
		found[t.card]++
	}
	for _, c := range s.cardsUnderWay() {
		found[c]++
	}
	for i, n := range found {
		want := r.faces[i].copies
		if r.isTitle(card(i)) && s.holders[r.rank(card(i))] != game.None {
			want = 1
		}
		if n != want {
			return fmt.Errorf("there are %d of %s, and should be %d", n, r.faces[i].Name, want)
		}
	}
	return s.checkTable()
}

// cardsUnderWay returns the cards that are in no pile or hand, and not in play.
func (s *state) cardsUnderWay() []card {
	cards := []card{s.turnedUp}
	for _, p := range append([]play{s.plan.play}, s.stack...) {
		if p.ability != noAbility {
			cards = append(cards, s.rules.abilities[p.ability].fromHand)
		}
	}
	if s.task.ability != noAbility {
		cards = append(cards, s.spentCard(&s.task.play))
	}
	return slices.DeleteFunc(cards, func(c card) bool { return c == noCard })
}

func (s *state) checkTable() error {
	for i, t := range s.table {
		assigned := 0
		for _, other := range s.table {
			if other.host == t.id && other.controller == t.controller {
				assigned++
			}
		}
		f := s.face(t.card)
		switch {
		case i > 0 && !s.table[i-1].before(&t):
			return errors.New("the table is out of order")
		case assigned+int(t.missing) != int(f.needs):
			return fmt.Errorf("%s has %d Things and misses %d, but needs %d", f.Name, assigned, t.missing, f.needs)
		case t.host != 0 && (s.find(t.host) < 0 || s.table[s.find(t.host)].controller != t.controller):
			return fmt.Errorf("%s is assigned to a Thing that its controller does not have", f.Name)
		case s.rules.isTitle(t.card) && s.holders[s.rules.rank(t.card)] != t.controller:
			return fmt.Errorf("%s is not in front of its holder", f.Name)
		case s.parted && (s.question == askPlay || s.question == askAnswer):
			return errors.New("an attached Thing is apart from its bearer while play goes on")
		case t.missing > 0 && (s.question == askPlay || s.question == askAnswer):
			return fmt.Errorf("%s is short of Things while play goes on", f.Name)
		}
	}
	again := state{rules: s.rules, table: slices.Clone(s.table)}
	if again.survey(); again.standing != s.standing || !slices.Equal(again.table, s.table) {
		return errors.New("the lasting abilities are out of date")
	}
	return nil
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
