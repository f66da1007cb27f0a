package engine

import (
	"lusory.example/game"
)

// The flags of a move. Above them is the index from which a single piece left an open zone.
const (
	movedFaceDown = 1 << iota
	movedOnTop
	movedToBottom
	movedUnasked  // from a hand, and its player has not just chosen it
	movedFlagBits = iota
)

// A batch moves pieces from one zone to another, and tells of them in one event.
type batch struct {
	*State
	from, to int
	how      arrival
	passage
	first, count, face, back, index int
	names                           []string
	hash                            uint64 // of all that the witnesses saw, since the names are cut short
	backsHash                       uint64
}

const mostNamed = 15

func (s *State) beginBatch(from, to int, how arrival) batch {
	return batch{State: s, from: from, to: to, how: how, passage: passage{witnesses: game.Everyone}}
}

func (b *batch) move(id int) {
	s := b.State
	if s.log == nil {
		s.move(id, b.to, b.how)
		return
	}
	if b.count++; b.count == 1 {
		b.first, b.face, b.back, b.index = id, s.faceArg(id), s.back(id), s.indexArg(id)
	}
	b.back = min(b.back, s.back(id))
	b.backsHash += mix(1, uint64(s.back(id)))
	b.hash += mix(1, uint64(s.look(id)))
	if b.count <= mostNamed {
		b.names = append(b.names, s.rules.row(id).name)
	}
	moved := s.move(id, b.to, b.how)
	b.witnesses, b.reveals = b.witnesses&moved.witnesses, b.reveals || moved.reveals
}

func (b *batch) tell() {
	if b.count == 0 {
		return
	}
	s := b.State
	flags, words := 0, ""
	if b.how.faceDown && s.rules.info(b.to).order == inLine {
		flags = movedFaceDown
	}
	if flags |= int(b.how.at) << 1; s.isUnasked(b.from, b.count) {
		flags |= movedUnasked
	}
	if b.count == 1 {
		flags |= b.index << movedFlagBits
	} else if b.face = -1; b.count <= mostNamed {
		words = countedList(b.names)
	}
	from, to := s.placeArg(b.from), s.placeArg(b.to)
	mover := s.rules.mover(from, to, s.actor())
	if mover == game.None {
		mover = s.actor()
	}
	s.dropToldAnswer(b)
	if b.reveals && b.witnesses&^game.Nobody != 0 {
		s.tell(b.witnesses, true, eventReveal, game.None, "", int(b.hash>>33))
	}
	if b.reveals && b.count > 1 && s.backsShow() {
		s.tell(game.Everyone&^b.witnesses, true, eventReveal, game.None, "", int(b.backsHash>>33))
	}
	s.tell(b.witnesses, b.reveals, eventMove, mover, words, b.face, from, to, b.count, b.back, flags)
	if b.count == 1 && b.witnesses == game.Everyone {
		if names := s.shareLine(b.names[0], 1, sameWay); len(names) > 1 {
			s.lastEvent().Words = countedList(names)
		}
	}
	s.tell(game.Everyone&^b.witnesses, b.reveals && s.backsShow(), eventMove, mover, "", 0, from, to, b.count, b.back, flags)
}

func sameWay(a, b game.Event) bool {
	return a.Arg(1) == b.Arg(1) && a.Arg(2) == b.Arg(2) && (a.Arg(5)^b.Arg(5))&(1<<movedFlagBits-1) == 0
}

// backsShow reports whether the game has pieces whose backs differ.
func (s *State) backsShow() bool { return len(s.rules.held) > 1 || s.rules.stride > 1 }
