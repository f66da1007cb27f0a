package engine

import (
	"unsafe"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// shortcut tells the machine where to find an attribute by itself. A name that several
// kinds of value have gets a shortcut for the likeliest.
func (r *Rules) shortcut(name int) script.Shortcut {
	if name >= len(r.attributes) {
		return script.Shortcut{}
	}
	a := &r.attributes[name]
	table := func(tag script.Tag, n int, value func(i int) script.Value) script.Shortcut {
		s := script.Shortcut{Tag: tag, Values: make([]script.Value, n), Guarded: tag == tagPiece}
		for i := range s.Values {
			s.Values[i] = value(i)
		}
		return s
	}
	fixed := host{&State{rules: r}} // for what does not depend on the position
	switch {
	case a.player.isNumber():
		return script.Shortcut{Tag: tagPlayer, Counter: int(a.player.first), Stride: 1, Writable: true}
	case a.table.isNumber():
		return script.Shortcut{Tag: tagTable, Counter: int(a.table.first), Writable: true}
	case a.piece.isNumber():
		return script.Shortcut{Tag: tagPiece, Counter: r.fixedCounters + int(a.piece.first), Stride: r.perPiece}
	case a.builtin == attrScore:
		return script.Shortcut{Tag: tagPlayer, Stride: 1}
	case a.player.is == zoneMember, attrSeat <= a.builtin && a.builtin <= attrPrevious:
		return table(tagPlayer, r.players, func(seat int) script.Value { return fixed.Attr(playerValue(game.Seat(seat)), name) })
	case a.piece.is != noMember || a.space.is != noMember:
	case a.cells != nil && len(r.rowOf) > 0:
		return table(tagPiece, len(r.rowOf), func(id int) script.Value { return a.cells[r.rowOf[id]] })
	case a.builtin == attrColumn, a.builtin == attrRow:
		return table(tagZone, len(r.zones), func(zone int) script.Value { return fixed.zoneAttr(zone, a) })
	}
	return script.Shortcut{}
}

// direct gives the machine the counters, and who sees each piece. It may read a face that
// all the checkpoint's readers see, since [State.readSecret] would then do nothing.
func (s *State) direct() script.Direct {
	const stride = int(unsafe.Sizeof(piece{}) / unsafe.Sizeof(game.Everyone))
	d := script.Direct{Counters: s.counters, MaskStride: stride, Needs: uint16(game.Everyone)}
	if n := len(s.pieces); n > 0 {
		d.Masks = unsafe.Slice((*uint16)(&s.pieces[0].seen), (n-1)*stride+1)
	}
	return d
}

// readers returns those who can see all that the script has read since the checkpoint.
func (s *State) readers() *game.Audience { return (*game.Audience)(&s.machine.Direct.Needs) }
