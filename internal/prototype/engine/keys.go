package engine

import (
	"math/bits"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// A key identifies a choice by its parts, as the decider sees them. It holds no piece's
// number and no place in a list of choices, so it is the same in every guess.
type key struct {
	hash   uint64
	secret bool // it names a face in a hand
	// blind is set if it has a piece of a hand that the decider cannot see, to those who can.
	blind game.Audience
	parts uint8 // of a tuple
}

func mix(h, x uint64) uint64 {
	hi, lo := bits.Mul64(h^0xa0761d6478bd642f, x^0xe7037ed1a0b428db)
	return hi ^ lo
}

const (
	deepestChoice = 3  // tuples within tuples
	longestChoice = 16 // parts in all
)

func (s *State) keyOf(v script.Value, depth int) key {
	m := &s.machine
	switch tag := v.Tag(); {
	case tag == tagPiece:
		return s.pieceKey(v.Payload())
	case v.IsInterned():
		return key{hash: mix(1, s.rules.wordHashes[v.Payload()])}
	case v.IsInt(), tag == tagZone, tag == tagPlayer, tag == tagRow, v.IsBool(), v == script.None:
		return key{hash: mix(2, uint64(v))}
	case tag == tagAttached:
		return key{hash: mix(3, s.zoneHash(s.rules.zoneOf(v)))}
	case v.IsString():
		s.work(m.Len(v) / 2)
		return key{hash: mix(1, hashText(m.String(v)))}
	case !v.IsSequence():
		m.Failf("%s cannot be a choice: those are pieces, zones, rows, players, numbers and words, or tuples of these", m.Phrase(v))
	}
	items := m.Items(v)
	if depth == deepestChoice || len(items) > longestChoice {
		s.failLongChoice()
	}
	s.work(2 * len(items))
	k := key{hash: 4}
	for _, item := range items {
		part := s.keyOf(item, depth+1)
		k = key{mix(k.hash, part.hash), k.secret || part.secret, k.blind | part.blind, min(k.parts+max(part.parts, 1), longestChoice+1)}
	}
	if k.parts > longestChoice {
		s.failLongChoice()
	}
	return k
}

func (s *State) failLongChoice() {
	s.machine.Failf("a choice may be a tuple of up to %d parts, nested %d deep", longestChoice, deepestChoice)
}

func (s *State) pieceKey(id int) key {
	p := &s.pieces[id]
	plain := s.rules.plainMoves[id] != done && !p.faceDown
	switch z := s.rules.info(int(p.zone)); {
	case z.order == inLine && plain:
		return key{hash: plainHash(id)}
	case z.order == inLine:
		return key{hash: s.openPieceHash(id)}
	case z.order == inPile:
		s.machine.Failf("a piece in the pile %s cannot be a choice: deal it to a hand first", z.name)
	}
	if s.luck != nil {
		s.readSecret(p.seen)
	}
	if !p.seen.Includes(s.decider) {
		return key{hash: mix(5<<32|uint64(p.zone), uint64(s.back(id))), blind: s.rules.info(int(p.zone)).seen}
	}
	if plain {
		return key{hash: plainHash(id), secret: true}
	}
	return key{hash: mix(6<<32|uint64(p.zone), uint64(s.look(id))), secret: true}
}

func moveOf(hash uint64) game.Move { return game.Move(hash>>33) | 1 }

// plainHash identifies a piece that is like no other, wherever it is. Its number is fixed
// by its face.
func plainHash(id int) uint64 { return uint64(id+1)*0x9e3779b1&(1<<30-1)<<34 | 8 }

// findPlainPieces notes the move of each piece whose face no other can have.
func (r *Rules) findPlainPieces() {
	r.plainMoves = make([]game.Move, len(r.rowOf))
	for id, group := range r.groupOf {
		if int(group) == id && (id+1 == len(r.groupOf) || r.groupOf[id+1] != group) {
			r.plainMoves[id] = moveOf(plainHash(id))
		}
	}
}

// openPieceHash identifies a piece of an open zone. One that is face down, or that has
// others attached, is like no other and goes by its place.
func (s *State) openPieceHash(id int) uint64 {
	p := &s.pieces[id]
	h := s.zoneHash(int(p.zone))
	if p.faceDown || len(s.rules.attached) > 0 && s.hasAttached(id) {
		s.work(int(s.zones[p.zone].count) / 2)
		return mix(h, 1<<63|uint64(s.placeOf(id)))
	}
	h = mix(h, uint64(s.look(id)))
	if s.rules.perPiece > 0 {
		for _, n := range s.pieceCounters(id) {
			h = mix(h, uint64(n))
		}
	}
	return h
}

func (s *State) zoneHash(zone int) uint64 {
	host := s.rules.hostOf(zone)
	if host < 0 {
		return 7<<32 | uint64(zone)
	}
	return mix(s.pieceKey(host).hash, uint64(zone-s.rules.attachedZone(host, 0)))
}

// eachPart visits the parts of a choice, those of tuples within it too.
func (s *State) eachPart(v script.Value, visit func(part script.Value)) {
	if !v.IsSequence() {
		visit(v)
		return
	}
	for _, item := range s.machine.Items(v) {
		s.eachPart(item, visit)
	}
}

// choiceOf returns the value that a legal move stands for, or Unset for done.
func (s *State) choiceOf(m game.Move) script.Value {
	for i, move := range s.moves {
		if move == m && m != done {
			return s.machine.Items(s.machine.Held[heldChoices])[s.places[i]]
		}
	}
	return script.Unset
}
