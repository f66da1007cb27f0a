package engine

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
	"lusory.example/internal/sheet"
)

// The types that the engine adds to the script's. The last two hold a piece's number, so a guess
// renumbers them. A move's hash takes in the tags of players and zones, so a new type goes first.
const (
	tagSheets = script.FirstHostTag + iota
	tagRow
	tagTable
	tagOptions
	tagPlayer
	tagZone
	tagAttached // a zone: its piece, and as extra which of its zones
	tagPiece
)

func pieceValue(id int) script.Value { return script.Make(tagPiece, id, 0) }

func playerValue(seat game.Seat) script.Value {
	if seat == game.None {
		return script.None
	}
	return script.Make(tagPlayer, int(seat), 0)
}

func (l *layout) zoneValue(zone int) script.Value {
	if piece := l.hostOf(zone); piece >= 0 {
		return script.Make(tagAttached, piece, zone-l.attachedZone(piece, 0))
	}
	return script.Make(tagZone, zone, 0)
}

// zoneOf returns the zone that a value is, or -1.
func (l *layout) zoneOf(v script.Value) int {
	switch v.Tag() {
	case tagZone:
		return v.Payload()
	case tagAttached:
		return l.attachedZone(v.Payload(), v.Extra())
	}
	return -1
}

// A vocabulary has the meaning of every name that may follow a dot.
type vocabulary struct {
	strings    *script.Strings
	attributes []attribute // by the name's index in strings
	wordHashes []uint64    // the same
	zoneNames  []script.Value
}

// An attribute is what one name means on each kind of value.
type attribute struct {
	table, player, piece, space member
	builtin                     builtinAttribute
	cells                       []script.Value // by row: a column's value, or Unset
	option                      script.Value   // or Unset
	sheet                       *sheetInfo
}

// A member is a declared zone or counter.
type member struct {
	is     memberKind
	first  int32 // the zone or the counter's place; each further player's is stride later
	stride int32
	index  int32 // of a counter, among the declared ones
	flag   bool  // it is a counter that is True or False
}

func (m *member) isNumber() bool { return m.is == counterMember && !m.flag }

// value returns what a counter's number is to the script.
func (m *member) value(n int32) script.Value {
	if m.flag {
		return script.Bool(n != 0)
	}
	return script.Int(int(n))
}

type memberKind uint8

const (
	noMember memberKind = iota
	zoneMember
	counterMember
)

type builtinAttribute uint8

const (
	attrNone builtinAttribute = iota
	attrSeat
	attrNext
	attrPrevious
	attrScore
	attrZone
	attrOwner
	attrFaceDown
	attrFace
	attrName
	attrColumn
	attrRow
	attrNeighbours
	attrNeighbors
	attrSpaces
	attrColumns
	attrRows
	attrRoutes
	attrEnds
)

var builtinAttributes = [...]string{
	"", "seat", "next", "previous", "score", "zone", "owner", "face_down", "face", "name",
	"column", "row", "neighbours", "neighbors", "spaces", "columns", "rows", "routes", "ends",
}

func (v *vocabulary) attribute(name string) *attribute {
	index := v.strings.Intern(name).Payload()
	for len(v.attributes) <= index {
		v.attributes = append(v.attributes, attribute{option: script.Unset})
	}
	return &v.attributes[index]
}

func (a *attribute) member(each design.Each) *member {
	switch each {
	case design.OfPlayer:
		return &a.player
	case design.OfPiece:
		return &a.piece
	case design.OfSpace:
		return &a.space
	}
	return &a.table
}

// checkColumns bounds the attributes' tables, each of which has an entry for every row or piece of every sheet.
func (r *Rules) checkColumns(problems *design.Problems) {
	const mostEntries = sheet.MaxColumns * sheet.MaxRows
	fields := map[string]bool{}
	for _, s := range r.sheets {
		for _, c := range s.Columns {
			fields[c.Field] = true
		}
	}
	if rows := max(len(r.rows), len(r.rowOf)); len(fields)*rows > mostEntries {
		problems.Errorf("", 0, "the sheets have %d different columns, and with %d rows or pieces the limit is %d: leave out what the game does not use",
			len(fields), rows, mostEntries/rows)
	}
}

func (r *Rules) nameAttributes() {
	for i, name := range builtinAttributes {
		r.attribute(name).builtin = builtinAttribute(i)
	}
	for id, z := range r.zones {
		if z.board < 0 && z.owner <= 0 {
			*r.attribute(z.name).member(z.declared.Each) = member{is: zoneMember, first: int32(id), stride: int32(1 + z.size())}
		}
	}
	for i, z := range r.attached {
		r.attribute(z.name).piece = member{is: zoneMember, first: int32(i)}
	}
	for i, c := range r.counters {
		*r.attribute(c.Name).member(c.Each) = member{is: counterMember, first: int32(c.first), stride: 1, index: int32(i), flag: c.Flag}
	}
	for _, o := range r.design.Options {
		r.attribute(o.Name)
	}
	for _, s := range r.sheets {
		r.attribute(s.Key).sheet = s
		for _, field := range s.Fields() {
			r.attribute(field)
		}
	}
	// The names are all in, so the strings of the cells make the table no longer.
	for _, o := range r.design.Options {
		value := r.optionValue(o)
		r.attribute(o.Name).option = value
	}
	for _, s := range r.sheets {
		r.nameColumns(s)
	}
	for _, z := range r.zones {
		r.zoneNames = append(r.zoneNames, r.strings.Intern(z.name))
	}
}

// optionValue returns None for a list, which is made when it is asked for.
func (r *Rules) optionValue(o design.Option) script.Value {
	switch o.Kind {
	case game.Number:
		return script.Int(r.config.Int(o.Name))
	case game.Switch:
		return script.Bool(r.config.Bool(o.Name))
	case game.Choice:
		return r.strings.Intern(r.config.Text(o.Name))
	}
	return script.None
}

func (r *Rules) nameColumns(s *sheetInfo) {
	set := func(field string, value func(row *rowInfo) script.Value) {
		a := r.attribute(field)
		if a.cells == nil {
			a.cells = slices.Repeat([]script.Value{script.Unset}, len(r.rows))
		}
		for row := s.firstRow; row < s.firstRow+len(s.Rows); row++ {
			a.cells[row] = value(&r.rows[row])
		}
	}
	set("name", func(row *rowInfo) script.Value { return r.strings.Intern(row.name) })
	for i, c := range s.Columns {
		if slices.Contains(design.Builtin[design.OfPiece], c.Field) && s.back >= 0 || c.Field == "face" && s.kind == design.Die {
			continue
		}
		set(c.Field, func(row *rowInfo) script.Value {
			if c.Role == sheet.Copies {
				return script.Int(row.copies)
			}
			if n, _ := sheet.Number(row.cells[i]); c.Numbers && script.Fits(int64(n)) {
				return script.Int(n)
			}
			return r.strings.Intern(row.cells[i])
		})
	}
}

// constantAttribute returns what the compiler may put in place of v.name.
func (r *Rules) constantAttribute(v script.Value, name int) script.Value {
	if name >= len(r.attributes) {
		return script.Unset
	}
	switch a := &r.attributes[name]; {
	case v.Tag() == tagTable && a.table.is == zoneMember:
		return script.Make(tagZone, int(a.table.first), 0)
	case v.Tag() == tagOptions && a.option != script.None:
		return a.option
	}
	return script.Unset
}

func (v *vocabulary) hashWords() {
	for _, word := range v.strings.List() {
		v.wordHashes = append(v.wordHashes, hashText(word))
	}
}

// hashText is FNV-1a, which hash/fnv cannot give for a string without allocating.
func hashText(text string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(text) {
		h = (h ^ uint64(text[i])) * 1099511628211
	}
	return h
}
