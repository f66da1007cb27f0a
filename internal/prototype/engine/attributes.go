package engine

import (
	"math/bits"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// host is a state as its script sees it.
type host struct{ *State }

func (s host) Attr(v script.Value, name int) script.Value {
	r := s.rules
	if name >= len(r.attributes) {
		return script.Unset
	}
	a := &r.attributes[name]
	switch v.Tag() {
	case tagPiece:
		id := v.Payload()
		if p := &s.pieces[id]; a.builtin == attrFace && p.seen == game.Everyone && r.row(id).die != nil && a.piece.is == noMember {
			return r.row(id).sides[p.side]
		}
		if a.cells == nil || a.piece.is != noMember || a.cells[r.rowOf[id]] == script.Unset {
			return s.pieceAttr(id, a)
		}
		if seen := s.pieces[id].seen; seen != game.Everyone {
			s.readSecret(seen)
		}
		return a.cells[r.rowOf[id]]
	case tagPlayer:
		if a.player.is != noMember {
			return s.member(&a.player, v.Payload())
		}
		return s.playerAttr(game.Seat(v.Payload()), a.builtin)
	case tagTable:
		return s.member(&a.table, 0)
	case tagOptions:
		if a.option != script.None {
			return a.option
		}
		numbers := r.config.Ints(r.strings.List()[name])
		list, items := s.machine.NewList(len(numbers))
		for i, n := range numbers {
			items[i] = script.Int(n)
		}
		return list
	case tagSheets:
		return s.rowsOf(a.sheet)
	case tagRow:
		if a.cells == nil {
			return script.Unset
		}
		return a.cells[v.Payload()]
	}
	return s.zoneAttr(r.zoneOf(v), a)
}

func (s *State) rowsOf(sheet *sheetInfo) script.Value {
	if sheet == nil {
		return script.Unset
	}
	list, items := s.machine.NewList(len(sheet.Rows))
	for i := range items {
		items[i] = script.Make(tagRow, sheet.firstRow+i, 0)
	}
	return list
}

func (s *State) member(m *member, holder int) script.Value {
	switch at := int(m.first) + holder*int(m.stride); m.is {
	case zoneMember:
		return script.Make(tagZone, at, 0)
	case counterMember:
		s.checkPlaying()
		return m.value(s.counters[at])
	}
	return script.Unset
}

func (s *State) playerAttr(seat game.Seat, which builtinAttribute) script.Value {
	switch players := s.rules.players; which {
	case attrSeat:
		return script.Int(int(seat))
	case attrNext:
		return playerValue(seat.Next(players))
	case attrPrevious:
		return playerValue(game.Seat((int(seat) + players - 1) % players))
	case attrScore:
		s.checkPlaying()
		return script.Int(int(s.counters[seat]))
	}
	return script.Unset
}

func (s *State) pieceAttr(id int, a *attribute) script.Value {
	p := &s.pieces[id]
	switch {
	case a.piece.is == zoneMember:
		return script.Make(tagAttached, id, int(a.piece.first))
	case a.piece.is == counterMember:
		return a.piece.value(s.pieceCounters(id)[a.piece.first])
	case a.builtin == attrZone:
		return s.rules.zoneValue(int(p.zone))
	case a.builtin == attrFaceDown:
		return script.Bool(p.faceDown)
	}
	s.readFace(id)
	switch row := s.rules.row(id); {
	case a.builtin == attrOwner:
		return playerValue(p.ownerNow())
	case a.builtin == attrFace && row.die != nil:
		return row.sides[p.side]
	}
	return script.Unset
}

func (s *State) readFace(id int) {
	if seen := s.pieces[id].seen; seen != game.Everyone {
		s.readSecret(seen)
	}
}

func (s *State) zoneAttr(zone int, a *attribute) script.Value {
	r := s.rules
	z := r.info(zone)
	isSpace, isBoard := z.board >= 0, z.order == onBoard
	switch {
	case isSpace && a.space.is != noMember:
		return s.member(&a.space, z.space)
	case isSpace && a.builtin == attrColumn && z.declared.Kind != design.Map:
		return script.Int(z.column)
	case isSpace && a.builtin == attrRow && z.declared.Kind != design.Map:
		return script.Int(z.row)
	case isSpace && (a.builtin == attrNeighbours || a.builtin == attrNeighbors):
		return s.zoneList(z.neighbours)
	case z.route != nil && a.builtin == attrName:
		return r.zoneNames[zone] // which tells the two of a double route apart
	case z.sheetRow >= 0 && a.cells != nil && a.cells[z.sheetRow] != script.Unset:
		return a.cells[z.sheetRow]
	case a.builtin == attrEnds && z.route != nil:
		return s.zoneList(z.neighbours)
	case a.builtin == attrRoutes && z.route == nil && z.declared.Routes != "":
		return s.zoneList(z.routes)
	case a.builtin == attrOwner && r.hostOf(zone) >= 0:
		return s.pieceAttr(r.hostOf(zone), a)
	case a.builtin == attrOwner:
		return playerValue(z.owner)
	case a.builtin == attrName && zone < len(r.zones):
		return r.zoneNames[zone]
	case a.builtin == attrName:
		return s.machine.NewString(z.name)
	case isSpace && a.builtin == attrColumn:
		return script.Int(z.column)
	case isSpace && a.builtin == attrRow:
		return script.Int(z.row)
	case isBoard && a.builtin == attrSpaces:
		list, items := s.machine.NewList(z.plainSpaces())
		for i := range items {
			items[i] = script.Make(tagZone, zone+1+i, 0)
		}
		return list
	case isBoard && a.builtin == attrColumns:
		return script.Int(z.columns)
	case isBoard && a.builtin == attrRows:
		return script.Int(z.rows)
	}
	return script.Unset
}

func (s host) SetAttr(v script.Value, name int, x script.Value) {
	r := s.rules
	if name < len(r.attributes) {
		switch a, tag := &r.attributes[name], v.Tag(); {
		case tag == tagPlayer && a.player.is == counterMember:
			s.setCounter(&a.player, v.Payload(), int(a.player.first)+v.Payload(), x)
			return
		case tag == tagTable && a.table.is == counterMember:
			s.setCounter(&a.table, 0, int(a.table.first), x)
			return
		case tag == tagZone && a.space.is == counterMember && r.zones[v.Payload()].board >= 0:
			s.setCounter(&a.space, v.Payload(), int(a.space.first)+r.zones[v.Payload()].space, x)
			return
		case tag == tagPiece && s.setPieceAttr(v.Payload(), a, x):
			return
		}
	}
	text := r.strings.List()[name]
	if slices.Contains(s.AttrNames(v), text) {
		s.machine.Failf("%v", cannotAssign(text))
	}
	s.machine.FailAttr(v, text)
}

// setCounter assigns the counter at a place. Its holder is a seat, a space or a piece.
func (s *State) setCounter(m *member, holder, at int, x script.Value) {
	switch c, isNumber := &s.rules.counters[m.index], x.IsInt() || x.IsBool(); {
	case c.Flag && (!isNumber || uint(x.Payload()) > 1):
		s.machine.Failf("the counter %s starts as true or false, so it must be True or False, and not %.40s", c.Name, s.machine.Repr(x))
	case !isNumber:
		s.machine.FailType(x, "the counter "+c.Name, "a number")
	}
	s.change()
	if old := int(s.counters[at]); s.log != nil && old != x.Payload() {
		s.tellCounter(int(m.index), holder, old, x.Payload())
	}
	s.counters[at] = int32(x.Payload())
}

func (s *State) setPieceAttr(id int, a *attribute, x script.Value) bool {
	m, p, r := &s.machine, &s.pieces[id], s.rules
	open := r.info(int(p.zone)).order == inLine
	switch row := r.row(id); {
	case a.piece.is == counterMember:
		if c := &r.counters[a.piece.index]; !open && x != a.piece.value(c.start) {
			m.Failf("counters are open, so a piece in a hand or a pile cannot have %s: play it to a row first", c.Name)
		}
		s.setCounter(&a.piece, id, r.fixedCounters+id*r.perPiece+int(a.piece.first), x)
	case a.builtin == attrFaceDown:
		if down := s.wantFaceDown(x); !open && down {
			m.Failf("only a piece in an open zone can lie face down")
		} else if open && down != p.faceDown {
			s.flip(id, down)
		}
	case a.builtin == attrOwner:
		s.setOwner(id, x)
	case a.builtin == attrFace && row.die != nil:
		side := slices.IndexFunc(row.sides, func(side script.Value) bool { return m.Equal(side, x) })
		if side < 0 {
			m.Failf("%s has no face %.40s%s", row.name, m.Repr(x), script.Suggest(m.Repr(x), slices.Compact(slices.Clone(row.die.Names))))
		}
		s.checkNotInPile(id)
		s.change()
		s.setSide(id, uint8(side), eventTurnDie)
	default:
		return false
	}
	return true
}

func (s *State) flip(id int, down bool) {
	if !down {
		s.show(id, game.Everyone)
		return
	}
	s.change()
	s.tellPiece(game.Everyone, false, eventFlip, game.None, id, 0)
	s.turnOver(id, true)
}

func (s *State) setOwner(id int, x script.Value) {
	owner := game.None
	if x != script.None {
		owner = s.wantPlayer(x, "an owner")
	}
	if !s.rules.ownersChange {
		s.machine.Failf("write this as piece.owner = player")
	}
	s.checkNotInPile(id)
	s.change()
	p := &s.pieces[id]
	if p.seen == game.Everyone {
		p.owner = int8(owner)
	} else {
		p.mark = int8(owner) + 2
	}
	s.tellPiece(p.seen, false, eventOwner, owner, id, 0)
}

func (s *State) checkNotInPile(id int) {
	if z := s.rules.info(int(s.pieces[id].zone)); z.order == inPile {
		s.machine.Failf("this piece is in the pile %s: deal it out first", z.name)
	}
}

// firstSideLike keeps two sides with the same face from being told apart.
func (row *rowInfo) firstSideLike(side int) uint8 {
	return uint8(slices.Index(row.sides, row.sides[side]))
}

func (s *State) setSide(id int, side uint8, event string) {
	p := &s.pieces[id]
	if z := s.rules.info(int(p.zone)); z.order == inHand {
		p.seen = z.seen // it goes back under the cup
	}
	p.side, p.sideKnown = side, p.seen
	if s.log != nil {
		s.tellDie(id, event)
	}
}

func (s host) AttrNames(v script.Value) []string { return s.rules.sampleOf(v).names }

var typeNames = [...]string{"sheets", "row", "table", "options", "player", "zone", "zone", "piece"}

func (s host) TypeName(v script.Value) string { return typeNames[v.Tag()-script.FirstHostTag] }

func (s host) Phrase(v script.Value) string { return s.rules.sampleOf(v).phrase }

func (s host) Len(v script.Value) int {
	zone := s.rules.zoneOf(v)
	if zone < 0 {
		return -1
	}
	s.checkPlaying()
	if z := s.rules.info(zone); z.order == onBoard {
		s.machine.Charge(z.size() / 2)
	}
	return s.count(zone)
}

// readZone returns a zone's pieces in a buffer, for the script to read.
func (s *State) readZone(zone int) []uint16 {
	switch z := s.rules.info(zone); z.order {
	case inPile:
		s.machine.Failf("%s is a pile, which can be counted but not looked through: deal from it to a hand or a row", z.name)
	case inHand:
		s.readSecret(z.seen)
	}
	return s.lookThrough(zone)
}

func (s host) Items(v script.Value) script.Value {
	zone := s.rules.zoneOf(v)
	if zone < 0 {
		return script.Unset
	}
	s.checkPlaying()
	z, state := s.rules.info(zone), &s.zones[zone]
	if z.order == inLine {
		list, items := s.machine.NewList(int(state.count))
		for i, id := 0, state.first; i < len(items); i, id = i+1, s.pieces[id].next {
			items[i] = pieceValue(int(id))
		}
		return list
	}
	if z.order == inHand && !s.rules.hasDice && !s.rules.ownersChange {
		s.readSecret(z.seen)
		list, items := s.machine.NewList(int(state.count))
		i := 0
		for w, word := range s.set(z) {
			for s.fresh[w] &^= word; word != 0; word, i = word&(word-1), i+1 {
				items[i] = pieceValue(w<<6 + bits.TrailingZeros64(word))
			}
		}
		return list
	}
	pieces := s.readZone(zone)
	s.machine.Charge(z.size())
	list, items := s.machine.NewList(len(pieces))
	for i, id := range pieces {
		items[i] = pieceValue(int(id))
	}
	return list
}

func (s host) Index(v script.Value, i int) script.Value {
	zone := s.rules.zoneOf(v)
	if z := &s.zones[zone]; s.rules.info(zone).order == inLine && i == 0 {
		return pieceValue(int(z.first))
	} else if s.rules.info(zone).order == inLine && i == int(z.count)-1 {
		return pieceValue(int(z.last))
	}
	pieces := s.readZone(zone)
	s.machine.Charge(len(pieces) / 2)
	return pieceValue(int(pieces[i]))
}

func (s host) Contains(v, x script.Value) bool {
	if x.Tag() != tagPiece {
		return false
	}
	zone, at := s.rules.zoneOf(v), int(s.pieces[x.Payload()].zone)
	return at == zone || s.rules.info(at).board == zone
}

func (s host) Rank(v script.Value) int {
	if v.Tag() != tagPiece {
		return v.Payload()
	}
	s.readFace(v.Payload())
	return s.look(v.Payload())
}

func (s host) AppendText(text []byte, v script.Value) []byte {
	switch v.Tag() {
	case tagPiece:
		s.readFace(v.Payload())
		return append(text, s.rules.row(v.Payload()).name...)
	case tagRow:
		return append(text, s.rules.rows[v.Payload()].name...)
	case tagPlayer:
		return append(append(text, "Player "...), byte('1'+v.Payload()))
	case tagZone, tagAttached:
		return append(text, s.rules.info(s.rules.zoneOf(v)).label()...)
	}
	return append(text, s.TypeName(v)...)
}
