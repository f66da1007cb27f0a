package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

type state struct {
	rules *rules

	drawPile, discards []int16 // copies of each card
	hands              [maxPlayers]hand
	table              []thing // by controller, then by card, then oldest first
	stack              []play

	// These stay empty unless the deck has effects that need them.
	top          []held // the draw pile's cards that somebody has seen or placed, the topmost last
	found        []held // taken out of the draw pile while it is searched
	discardOrder []card // the topmost last
	queued       []play // triggered, and waiting for the task to finish

	course
}

// course is all of a state that is not a list of cards.
type course struct {
	drawPileSize, discardsSize int
	lastDiscard                card
	lastThing                  thingID
	holders                    [deck.MaxTitles]game.Seat        // by rank
	points                     [maxPlayers][deck.MaxStats]int16 // that no Thing carries
	standing

	turnsOwed   [maxPlayers]int8 // extra turns, or below 0 turns to skip
	interrupted game.Seat        // whose usual turn came last, during extra turns
	reversed    bool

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
	askMay
	askName
	askCopy
	askSearch
	askFromTop
	askFromHand
	askFromRival
)

// isSecret reports whether the answer is a card that the other players do not see.
func (q question) isSecret() bool { return q >= askSearch }

func (r *rules) NewState() game.State {
	s := &state{
		rules:    r,
		drawPile: make([]int16, r.cards),
		discards: make([]int16, r.cards),
		table:    make([]thing, 0, r.total+r.titles()),
		stack:    make([]play, 0, mostPlaysInATurn+1),
	}
	if r.keepsLists {
		s.top, s.found = make([]held, 0, r.total), make([]held, 0, r.cards)
		s.discardOrder, s.queued = make([]card, 0, r.total), make([]play, 0, mostEffectsInATurn)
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
	if s.rules.keepsLists {
		s.top, s.found = append(s.top[:0], o.top...), append(s.found[:0], o.found...)
		s.discardOrder, s.queued = append(s.discardOrder[:0], o.discardOrder...), append(s.queued[:0], o.queued...)
	}
}

func (s *state) Decider() game.Seat { return s.decider }

func (s *state) ask(seat game.Seat, q question) { s.decider, s.question = seat, q }

func (s *state) Decision() game.Decision {
	q := s.question
	return game.Decision{
		Midway:    s.plan.ability != noAbility && !s.plan.imposed || s.newcomer != 0,
		Veiled:    q == askPlay || q == askAnswer || q == askDiscard || q.isSecret(),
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
		case s.parted:
			s.followBearer(log)
		case s.short:
			s.meetNeeds(log)
		case s.task.ability != noAbility:
			s.carryOut(luck, log)
		case s.mayFireQueued():
			s.fireQueued(log)
		case len(s.stack) > 0:
			s.seekAnswers(log)
		case s.rules.limitsUses && s.fireOnConditions(log):
		default:
			s.continueTurn(log)
		}
	}
	if has(s.lasting, deck.Reveals) {
		s.revealOpenHands(log)
	}
}
