package engine

import (
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/escape"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// The words of an event have a mark and a digit in place of a player's name, which is not
// known until they are narrated. Users' text has no control characters, so it has no mark.
const seatMark = "\x01"

func seatWord(seat game.Seat) string { return seatMark + string(rune('0'+seat)) }

func withNames(text string, names []string) string {
	for seat, name := range names {
		text = strings.ReplaceAll(text, seatWord(game.Seat(seat)), printable(name))
	}
	return strings.ReplaceAll(text, seatMark, "")
}

const longestLine = 400 // bytes

func printable(text string) string { return escape.Printable(clip(text)) }

func clip(text string) string {
	if len(text) <= longestLine {
		return text
	}
	return strings.ToValidUTF8(text[:longestLine], "") + "…"
}

// words says what a value is, to a viewer who may not see every face.
func (s *State) words(v script.Value, viewer game.Seat) string {
	budget := 3 * mostNamed
	return clip(s.wordsWithin(v, viewer, &budget))
}

func (s *State) wordsWithin(v script.Value, viewer game.Seat, budget *int) string {
	m := &s.machine
	switch *budget--; {
	case v.Tag() == tagPiece:
		return s.pieceWords(v.Payload(), viewer)
	case v.Tag() == tagRow:
		return s.rules.rows[v.Payload()].name
	case v.Tag() == tagPlayer:
		return seatWord(game.Seat(v.Payload()))
	case s.rules.zoneOf(v) >= 0:
		return s.rules.placeWords(s.placeArg(s.rules.zoneOf(v)), game.None)
	case v.IsInt():
		return strconv.Itoa(v.Payload())
	case v.IsString():
		return printable(m.String(v))
	case v == script.True:
		return "yes"
	case v == script.False:
		return "no"
	case v == script.None, v.IsSequence() && len(m.Items(v)) == 0:
		return "nothing"
	case !v.IsSequence():
		return m.Phrase(v)
	}
	var items []string
	for i, item := range m.Items(v) {
		if *budget <= 0 {
			items = append(items, strconv.Itoa(len(m.Items(v))-i)+" more")
			break
		}
		items = append(items, s.wordsWithin(item, viewer, budget))
	}
	if s.isPhrase(v) {
		return strings.Join(items, " ")
	}
	return english.List(items)
}

// isPhrase reports whether a value is a tuple that starts with a word, such as ("buy", card).
func (s *State) isPhrase(v script.Value) bool {
	return v.IsTuple() && len(s.machine.Items(v)) > 0 && s.machine.Items(v)[0].IsString()
}

// countedList returns "3 × Salt and Wool".
func countedList(names []string) string {
	counts, items := map[string]int{}, []string{}
	for _, name := range names {
		if counts[name]++; counts[name] == 1 {
			items = append(items, name)
		}
	}
	for i, name := range items {
		if counts[name] > 1 {
			items[i] = strconv.Itoa(counts[name]) + " × " + name
		}
	}
	return english.List(items)
}

func (s *State) pieceWords(id int, viewer game.Seat) string {
	p := &s.pieces[id]
	if !p.seen.Includes(viewer) {
		return s.rules.backWords(s.back(id), 1)
	}
	return s.rules.faceWords(s.faceArg(id), int(p.side))
}

func (r *Rules) faceWords(face, side int) string {
	row := &r.rows[face-1]
	if row.die == nil {
		return row.name
	}
	return row.name + " (" + printable(row.die.Names[side]) + ")"
}

func (r *Rules) backSheet(back int) *sheetInfo { return r.held[back>>4/(r.players+1)] }

// backWords returns "a card" or "3 tiles".
func (r *Rules) backWords(back, count int) string {
	if count == 1 {
		return "a " + string(r.backSheet(back).kind)
	}
	return english.Count(count, string(r.backSheet(back).kind))
}

func (z *zoneInfo) label() string {
	if z.board >= 0 {
		return z.name
	}
	return z.declared.Label
}

// placeWords names a zone of an event, in a sentence about a seat.
func (r *Rules) placeWords(place int, subject game.Seat) string {
	if place < 0 {
		face, which := (-1-place)/design.MaxPieceZones, (-1-place)%design.MaxPieceZones
		if face == 0 {
			return "the " + r.attached[which].label() + " of a hidden piece"
		}
		return "the " + r.attached[which].label() + " of " + r.rows[face-1].name
	}
	z := &r.zones[place]
	name := z.label()
	if z.declared.Kind == design.Track && z.board >= 0 && z.sheetRow < 0 {
		name = z.declared.Label + " space " + name
	}
	switch {
	case z.owner == game.None && z.board >= 0:
		return name
	case z.owner == game.None:
		return "the " + name
	case z.owner == subject:
		return "their " + name
	}
	return seatWord(z.owner) + "’s " + name
}
