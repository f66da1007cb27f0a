package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/english"
	"lusory.example/internal/prototype/design"
)

// handleOf returns what a viewer's requests call a piece, or "" if they cannot name it.
func (s *handState) handleOf(id int, viewer game.Seat) string {
	t := s.table
	p, row := &t.pieces[id], t.rules.row(id)
	switch z := t.rules.info(int(p.zone)); {
	case z.order == inLine:
		return "#" + strconv.Itoa(int(*s.serialOf(id)))
	case z.order == inPile || !p.seen.Includes(viewer):
		return ""
	default:
		handle := z.id + "/" + row.key
		if row.die != nil {
			handle += "/" + strconv.Itoa(int(p.side)+1)
		}
		if owner := p.ownerNow(); owner != game.None {
			handle += "/of " + strconv.Itoa(int(owner))
		}
		return handle
	}
}

// View adds to the table what its requests call everything.
func (s *handState) View(seat game.Seat) any {
	t, r := s.table, s.table.rules
	view := t.View(seat).(tabletop.View)
	hand := &tabletop.ByHand{Handles: map[string]string{}, Sides: map[string][]string{}, Secrets: r.hides, Holds: map[string][]string{}, Handfuls: true}
	var visit func(zone int, id string)
	visit = func(zone int, id string) {
		for i, piece := range t.inView(zone, seat) {
			place, handle := pieceID(id, i), s.handleOf(int(piece), seat)
			if handle == "" {
				continue
			}
			if hand.Handles[place] = handle; t.pieces[piece].seen.Includes(seat) && r.row(int(piece)).die != nil {
				hand.Sides[r.row(int(piece)).key] = r.row(int(piece)).die.Names
			}
			for which := 0; which < len(r.attached) && handle[0] == '#'; which++ {
				name := "." + r.attached[which].name
				hand.Handles[place+name] = handle + name
				visit(r.attachedZone(int(piece), which), place+name)
			}
		}
	}
	for zone, z := range r.zones {
		if z.order != onBoard {
			visit(zone, z.id)
		}
		if z.order == inPile && len(z.declared.Holds) > 0 {
			hand.Holds[z.id] = z.declared.Holds
		}
		if z.name != lookingZone {
			continue
		}
		if z.owner == seat {
			hand.Looking = z.id
		}
		if player := &view.Tabletop.Players[z.owner]; t.count(zone) == 0 {
			player.Zones = slices.DeleteFunc(player.Zones, func(shown tabletop.Zone) bool { return shown.ID == z.id })
		}
	}
	for _, c := range r.counters {
		if !c.Hidden {
			hand.Counters = append(hand.Counters, tabletop.HandCounter{Name: c.Name, Label: c.Label, Each: string(c.Each), Flag: c.Flag})
		}
	}
	view.Tabletop.ByHand = hand
	return view
}

// Requests lists the commonest requests. A board offers the rest on the pieces.
func (s *handState) Requests(seat game.Seat) []game.MoveInfo {
	r := s.table.rules
	var list []game.MoveInfo
	for zone, z := range r.zones {
		if z.order != inPile || s.table.count(zone) == 0 || z.owner != game.None && z.owner != seat {
			continue
		}
		if hands := r.hands[seat]; len(hands) > 0 && r.zones[hands[0]].name != lookingZone {
			list = append(list, game.MoveInfo{Text: fmt.Sprintf("deal 1 from %s to %s", z.id, r.zones[hands[0]].id), Label: "Draw from the " + z.label()})
		}
		list = append(list, game.MoveInfo{Text: "shuffle " + z.id, Label: "Shuffle the " + z.label()})
	}
	return append(list, game.MoveInfo{Text: "roll d6", Label: "Roll a die"})
}

// Narrate puts an event into a sentence.
func (h *handRules) Narrate(e game.Event, names []string) string {
	return withNames(english.Capital(h.sentence(e)), names)
}

func (h *handRules) sentence(e game.Event) string {
	if e.Words == toldNext {
		return ""
	}
	who := seatWord(e.Seat)
	switch e.Kind {
	case eventActor:
		return e.Words
	case eventDice:
		if e.Arg(2) == 0 {
			return fmt.Sprintf("%s rolls %s.", who, e.Words)
		}
		return fmt.Sprintf("%s rolls %s: %d in all.", who, e.Words, e.Arg(0))
	case eventTurn:
		return "it is " + who + "’s turn."
	case eventPrivate:
		what, place := h.rules.backWords(e.Arg(3), e.Arg(2)), h.rules.placeWords(e.Arg(1), e.Seat)
		if game.Seat(e.Arg(0)) == e.Seat {
			return fmt.Sprintf("%s looks at %s in %s.", who, what, place)
		}
		return fmt.Sprintf("%s shows %s %s in %s.", who, seatWord(game.Seat(e.Arg(0))), what, place)
	case eventWinners:
		var winners []string
		for _, seat := range game.Seats(e.Arg(0)).List() {
			winners = append(winners, seatWord(seat))
		}
		if len(winners) == 0 {
			return who + " declares that nobody has won."
		}
		return who + " declares the win for " + english.List(winners) + "."
	}
	return h.rules.sentence(e)
}

// BareTable returns the zones of a prototype that declares none: a deck for each sheet, or a
// row for one of dice, a discard pile, a shared row, and a hand and a tableau for each player.
func BareTable(d *design.Design, sheets []string) []design.Zone {
	zone := func(name string, kind design.ZoneKind, each design.Each, holds ...string) design.Zone {
		return design.Zone{Name: name, Label: strings.ReplaceAll(name, "_", " "), Kind: kind, Each: each, Holds: holds}
	}
	var zones []design.Zone
	for _, key := range sheets {
		switch {
		case d.KindOf(key) != design.Card && d.KindOf(key) != design.Tile:
			zones = append(zones, zone(key+"_supply", design.Row, design.OfTable, key))
		case len(sheets) == 1:
			zones = append(zones, zone("deck", design.Pile, design.OfTable, key))
		default:
			zones = append(zones, zone(key+"_deck", design.Pile, design.OfTable, key))
		}
	}
	return append(zones,
		zone("discard_pile", design.Stack, design.OfTable), zone("row", design.Row, design.OfTable),
		zone("hand", design.Hand, design.OfPlayer), zone("tableau", design.Row, design.OfPlayer))
}
