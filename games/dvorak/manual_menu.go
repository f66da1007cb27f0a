package dvorak

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A menu gathers the ready-made requests of one seat.
type menu struct {
	*manualState
	seat  game.Seat
	piece string // that the next requests belong to
	list  []game.MoveInfo
}

func (m *menu) add(text, label string) {
	m.list = append(m.list, game.MoveInfo{Text: text, Label: label, Detail: detail{Piece: m.piece}})
}

// addFor adds a request whose label ends in a player, for whom a board puts a name.
func (m *menu) addFor(seat game.Seat, text, label string) {
	m.list = append(m.list, game.MoveInfo{
		Text: text, Label: fmt.Sprintf("%s Player %d", label, seat+1), Detail: detail{Piece: m.piece, Seat: new(int(seat))},
	})
}

// Requests leaves out proposals, shared wins and changes of several counters at once.
func (s *manualState) Requests(seat game.Seat) []game.MoveInfo {
	m := &menu{manualState: s, seat: seat}
	m.offerTalk()
	m.offerPiles()
	for _, c := range slices.Compact(slices.Clone(s.seats[seat].hand)) {
		key := s.box.faces[c].Key
		m.piece = fmt.Sprint("hand.", c)
		m.add("play "+key, "Play "+s.name(c))
		m.add("show all "+key, "Show "+s.name(c)+" to everyone")
		m.offerMoves(c, place{inHand, seat}, "hand", key)
	}
	for _, l := range s.inPlay {
		m.piece = fmt.Sprint("thing.", l.id)
		m.add(fmt.Sprintf("counters #%d +1", l.id), "Add a counter to "+s.name(l.card))
		if l.counters > 0 {
			m.add(fmt.Sprintf("counters #%d -1", l.id), "Remove a counter from "+s.name(l.card))
		}
		m.offerMoves(l.card, place{onTable, l.seat}, fmt.Sprint("#", l.id), "")
	}
	for _, c := range slices.Compact(slices.Sorted(slices.Values(s.discards))) {
		m.piece = fmt.Sprint("discard.", c)
		m.offerMoves(c, place{inDiscards, game.None}, "discards", s.box.faces[c].Key)
	}
	for other := range game.Seat(s.rules.players) {
		m.offerPlayer(other)
	}
	for _, key := range slices.Sorted(maps.Keys(s.box.byKey)) {
		if c := s.box.byKey[key]; s.box.faces[c].Type == deck.Title {
			m.offerTitle(c)
		} else if s.box.faces[c].Copies > 0 {
			m.piece = "search"
			m.add("search "+key, "Search the draw pile for "+s.name(c))
		}
	}
	m.piece = "win"
	for winner := range game.Seat(s.rules.players) {
		m.addFor(winner, fmt.Sprint("win ", winner), "Declare the game won by")
	}
	m.add("win nobody", "Declare that nobody wins")
	return m.list
}

func (m *menu) offerTalk() {
	if p := m.proposal; p != nil && p.by == m.seat {
		m.add("withdraw", "Withdraw the card")
	} else if p != nil && !(p.yes | p.no).Has(m.seat) {
		m.list = append(m.list, ownMoves[moveYes], ownMoves[moveNo])
	}
	switch {
	case m.floor != m.seat:
		m.add("ask", "Ask for the floor")
	case m.active != m.seat:
		m.list = append(m.list, ownMoves[moveYield])
	default:
		m.list = append(m.list, ownMoves[moveEnd])
	}
	m.piece = "die"
	m.add("roll", "Roll a die")
}

func (m *menu) offerPiles() {
	if m.piece = "pile"; m.pileSize()+len(m.discards) > 0 {
		m.add("draw", "Draw a card")
		m.add("flip", "Turn up the top card")
	}
	if len(m.discards) > 0 {
		m.add("shuffle", "Shuffle the discard pile in")
	}
}

// offerMoves adds a request for every other place that a card could go to.
func (m *menu) offerMoves(c card, from place, source, key string) {
	name := m.name(c)
	offer := func(to place, label string) {
		text := strings.TrimSpace("move " + source + " " + to.String() + " " + key)
		switch {
		case to == from:
		case to.seat == game.None || to.seat == m.seat:
			m.add(text, label)
		default:
			m.addFor(to.seat, text, label)
		}
	}
	if from.zone == onTable {
		offer(place{inDiscards, game.None}, "Destroy "+name)
	} else {
		offer(place{inDiscards, game.None}, "Discard "+name)
	}
	offer(place{inHand, m.seat}, "Take "+name+" into your hand")
	offer(place{onTable, m.seat}, "Put "+name+" in front of you")
	offer(place{inPile, game.None}, "Shuffle "+name+" into the draw pile")
	for other := range game.Seat(m.rules.players) {
		if other != m.seat {
			offer(place{inHand, other}, "Hand "+name+" to")
			offer(place{onTable, other}, "Put "+name+" in front of")
		}
	}
}

func (m *menu) offerPlayer(seat game.Seat) {
	m.piece = fmt.Sprint("seat.", seat)
	m.addFor(seat, fmt.Sprintf("counters %d +1", seat), "Give a counter to")
	m.addFor(seat, fmt.Sprintf("counters %d -1", seat), "Take a counter from")
	holding := len(m.seats[m.seat].hand) > 0
	if seat == m.seat && holding {
		m.add("show all", "Show everyone your hand")
		m.add(fmt.Sprint("steal ", seat), "Discard a card at random")
	}
	if seat != m.seat && holding {
		m.addFor(seat, fmt.Sprint("show ", seat), "Show your hand to")
	}
	if seat != m.seat && len(m.seats[seat].hand) > 0 {
		m.addFor(seat, fmt.Sprint("steal ", seat), "Take a card at random from")
	}
	if seat != m.seat && seat != m.floor {
		m.addFor(seat, fmt.Sprint("floor ", seat), "Give the floor to")
	}
	m.addFor(seat, fmt.Sprint("turn ", seat), "Start a turn for")
}

func (m *menu) offerTitle(title card) {
	m.piece = fmt.Sprint("title.", title)
	key := m.box.faces[title].Key
	for seat := range game.Seat(m.rules.players) {
		if seat != m.holders[title] {
			m.addFor(seat, fmt.Sprintf("title %d %s", seat, key), "Give "+m.name(title)+" to")
		}
	}
	if m.holders[title] != game.None {
		m.add("title nobody "+key, "Set "+m.name(title)+" aside")
	}
}
