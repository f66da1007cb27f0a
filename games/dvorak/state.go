package dvorak

import (
	"errors"
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

type state struct {
	rules *rules

	drawPile, discards []int16 // copies of each card
	hands              [maxPlayers]hand
	table              []thing // by controller, then by card, then oldest first
	stack              []play
	course
}

// course is all of a state that is not a list of cards.
type course struct {
	drawPileSize, discardsSize int
	lastDiscard                card
	lastThing                  thingID
	holders                    [deck.MaxTitles]game.Seat // by rank
	standing

	turn     int // from 1
	active   game.Seat
	phase    phase
	spent    spent
	triggers bool // some may be due
	question question
	decider  game.Seat
	left     int // cards or Things still to be chosen, drawn or paid
	passes   int // players who have not answered the top of the stack, or the end of the turn

	plan     plan
	task     task
	rescue   rescue
	turnedUp card    // drawn, and waiting to be played or discarded
	newcomer thingID // just played, and waiting for the Things that it needs

	ending  ending
	winner  game.Seat
	endedBy card
}

// A question is what the decider is asked.
type question uint8

const (
	askNothing question = iota
	askDraw
	askPlay
	askAnswer
	askTarget
	askPayment
	askDiscard
	askAssign
	askAtOnce
	askBuyOff
	askRecover
	askPick
	askCount
	askRescue
)

func (r *rules) NewState() game.State {
	s := &state{
		rules:    r,
		drawPile: make([]int16, r.cards),
		discards: make([]int16, r.cards),
		table:    make([]thing, 0, r.total+r.titles()),
		stack:    make([]play, 0, mostPlaysInATurn+1),
	}
	for seat := range r.players {
		s.hands[seat] = make(hand, 0, r.total)
	}
	return s
}

func (s *state) CopyFrom(other game.State) {
	o := other.(*state)
	s.course = o.course
	copy(s.drawPile, o.drawPile)
	copy(s.discards, o.discards)
	for seat := range s.rules.players {
		s.hands[seat] = append(s.hands[seat][:0], o.hands[seat]...)
	}
	s.table = append(s.table[:0], o.table...)
	s.stack = append(s.stack[:0], o.stack...)
}

func (s *state) Decider() game.Seat { return s.decider }

func (s *state) ask(seat game.Seat, q question) { s.decider, s.question = seat, q }

func (s *state) Decision() game.Decision {
	q := s.question
	return game.Decision{
		Midway:    s.plan.ability != noAbility || s.newcomer != 0,
		Veiled:    q == askPlay || q == askAnswer || q == askDiscard,
		Unsettled: q != askPlay && q != askDraw,
	}
}

func (s *state) face(c card) *face { return &s.rules.faces[c] }

// advance plays on until somebody must choose. What is most urgent comes first.
func (s *state) advance(luck *game.Luck, log *game.Log) {
	for s.question == askNothing && s.ending == running {
		switch {
		case s.plan.ability != noAbility:
			s.announce(log)
		case s.rescue.open:
			s.offerRescue(log)
		case s.short:
			s.meetNeeds(log)
		case s.task.ability != noAbility:
			s.carryOut(luck, log)
		case len(s.stack) > 0:
			s.seekAnswers(log)
		default:
			s.continueTurn(log)
		}
	}
}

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
