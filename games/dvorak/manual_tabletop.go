package dvorak

import (
	"cmp"
	"fmt"
	"strconv"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/deck"
)

// What the shared board's requests call the titles that nobody holds, and a card's counters.
const (
	titlesZone   = "titles"
	cardCounters = "counters"
)

// A description is a manual table as the shared board draws it for one viewpoint.
type description struct {
	*manualState
	table tabletop.Table
}

func (s *manualState) describeTable(viewpoint game.Seat) *tabletop.Table {
	d := &description{s, tabletop.Table{Faces: map[string]tabletop.Face{}, ByHand: &tabletop.ByHand{
		Handles: map[string]string{}, Confined: map[string][]string{}, Unordered: true, ScoreLabel: s.box.deck.Counter,
		Counters: []tabletop.HandCounter{{Name: cardCounters, Label: cardCounters, Each: "piece"}},
	}}}
	if !s.over {
		d.table.Turn = new(s.active)
	}
	d.describeMiddle()
	for seat := range game.Seat(s.rules.players) {
		d.table.Players = append(d.table.Players, d.player(seat, viewpoint))
	}
	return &d.table
}

func (d *description) describeMiddle() {
	pile := tabletop.Zone{ID: zoneWords[inPile], Label: "draw pile", Kind: "pile", Count: d.pileSize()}
	if pile.Count > 0 {
		pile.Pieces = []tabletop.Piece{{Kind: "card"}}
	}
	discards := tabletop.Zone{ID: zoneWords[inDiscards], Label: "discard pile", Kind: "stack"}
	for _, c := range d.discards {
		d.lay(&discards, d.piece(c), discards.ID+"/"+d.box.faces[c].Key)
	}
	latest := d.display("latest", "last played")
	if p := d.proposal; p != nil {
		latest.Label, latest.Pieces = "proposed", []tabletop.Piece{d.pieceOf("proposed", printedFace(p.face()))}
		latest.Pieces[0].Mark = "to be voted on"
	} else if d.lastPlayed != noCard {
		latest.Pieces = []tabletop.Piece{d.piece(d.lastPlayed)}
	}
	d.table.Zones = []tabletop.Zone{pile, discards, latest}
	if text := d.box.deck.Goal; text != "" {
		goal := d.display("goal", "goal")
		goal.Pieces = []tabletop.Piece{d.pieceOf("goal", tabletop.Face{Name: "Goal", Text: text, Colour: typeColours[deck.Title]})}
		d.table.Zones = append(d.table.Zones, goal)
	}
	if len(d.box.deck.Titles) > 0 {
		titles := d.display(titlesZone, "titles")
		d.layTitles(&titles, game.None)
		d.table.Zones = append(d.table.Zones, titles)
	}
}

func (d *description) player(seat, viewpoint game.Seat) tabletop.Player {
	at := &d.seats[seat]
	inPlay := tabletop.Zone{ID: place{onTable, seat}.String(), Label: "in play", Kind: "row"}
	d.layTitles(&inPlay, seat)
	for _, l := range d.inPlay {
		if l.seat != seat {
			continue
		}
		piece := d.piece(l.card)
		if l.counters > 0 {
			piece.Counters = []tabletop.Counter{{Label: cardCounters, Value: l.counters}}
		}
		d.lay(&inPlay, piece, fmt.Sprint("#", l.id))
	}
	hand := tabletop.Zone{ID: place{inHand, seat}.String(), Label: "hand", Kind: "hand"}
	for _, c := range at.hand {
		if game.Only(seat).Includes(viewpoint) {
			d.lay(&hand, d.piece(c), hand.ID+"/"+d.box.faces[c].Key)
		} else {
			hand.Pieces = append(hand.Pieces, tabletop.Piece{Kind: "card"})
		}
	}
	player := tabletop.Player{Score: new(at.counters), Zones: []tabletop.Zone{inPlay, hand}}
	if len(at.shown) > 0 && seat != viewpoint && at.shownTo.Includes(viewpoint) {
		shown := d.display(fmt.Sprint("shown.", seat), "showed")
		for _, c := range at.shown {
			shown.Pieces = append(shown.Pieces, d.piece(c))
		}
		player.Zones = append(player.Zones, shown)
	}
	return player
}

// layTitles lays out the titles of one holder. A title goes only in front of a player, or aside.
func (d *description) layTitles(zone *tabletop.Zone, holder game.Seat) {
	homes := []string{titlesZone}
	for seat := range game.Seat(d.rules.players) {
		homes = append(homes, place{onTable, seat}.String())
	}
	for i := range d.box.faces {
		if f := &d.box.faces[i]; f.Type == deck.Title && d.holders[i] == holder {
			handle := titlesZone + "/" + f.Key
			d.lay(zone, d.piece(card(i)), handle)
			d.table.ByHand.Confined[handle] = homes
		}
	}
}

func (d *description) display(id, label string) tabletop.Zone {
	d.table.ByHand.Displays = append(d.table.ByHand.Displays, id)
	return tabletop.Zone{ID: id, Label: label, Kind: "row"}
}

func (d *description) lay(zone *tabletop.Zone, piece tabletop.Piece, handle string) {
	d.table.ByHand.Handles[zone.ID+":"+strconv.Itoa(len(zone.Pieces))] = handle
	zone.Pieces = append(zone.Pieces, piece)
}

func (d *description) piece(c card) tabletop.Piece {
	return d.pieceOf(strconv.Itoa(int(c)), printedFace(&d.box.faces[c]))
}

func (d *description) pieceOf(key string, face tabletop.Face) tabletop.Piece {
	d.table.Faces[key] = face
	return tabletop.Piece{Kind: "card", Face: key}
}

var typeColours = map[string]string{deck.Thing: "#3a67a5", deck.Action: "#b5442e", deck.Title: "#c2921f"}

func printedFace(f *deck.Face) tabletop.Face {
	face := tabletop.Face{Name: f.Name, Type: f.TypeLine(), Text: f.FullText(), Colour: cmp.Or(typeColours[f.Type], typeColours[deck.Thing])}
	if f.Flavour != "" {
		face.Fields = []tabletop.Field{{Label: "Flavour", Value: f.Flavour}}
	}
	return face
}
