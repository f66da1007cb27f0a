package engine

import (
	"math/bits"

	"lusory.example/game"
)

// nothing ends a linked list.
const nothing = 0xffff

type piece struct {
	// For each seat a byte, and publicPool for spectators: the piece's pool in that
	// viewer's knowledge, or 0 if the viewer knows the face.
	pools      uint64
	zone       uint16
	next, prev uint16
	seen       game.Audience // who can look at its face now
	sideKnown  game.Audience // who knows which side of a die is up
	publicPool uint8
	side       uint8
	owner      int8
	// mark is an owner+2 that was assigned while the piece was hidden. Unlike the face it
	// is open, so it stays in place in a guess, and is lost in a shuffle.
	mark     int8
	faceDown bool
	// unsure is set on a piece that was chosen and is still in its hand: those who do not
	// know that it was this one. Spectators are among them if anyone is.
	unsure game.Seats
}

type zone struct {
	first, last uint16 // of its list
	count       uint16
	listed      uint16 // of a pile: how many are in its list, and not in its bag
	above       uint16 // of those, how many are on top. They come first, topmost first
}

// inSet reports whether a piece is in a hand or a bag. It then has no links, and a piece
// of a list never has one piece on both sides.
func (p *piece) inSet() bool { return p.next|p.prev == 0 }

func (p *piece) ownerNow() game.Seat {
	if p.mark != 0 {
		return game.Seat(p.mark - 2)
	}
	return game.Seat(p.owner)
}

func (s *State) kind(id int) int {
	return int(s.rules.rowOf[id])*s.rules.stride + int(s.pieces[id].owner+1)
}

// look orders pieces by all that their faces show.
func (s *State) look(id int) int {
	p := &s.pieces[id]
	return (s.kind(id)<<4|int(p.mark))<<8 | int(p.side)
}

// A set has a bit for each piece.
type set []uint64

func (b set) add(id int)      { b[id>>6] |= 1 << (id & 63) }
func (b set) remove(id int)   { b[id>>6] &^= 1 << (id & 63) }
func (b set) has(id int) bool { return b[id>>6]>>(id&63)&1 != 0 }

// from returns the first piece at or after id, or -1.
func (b set) from(id int) int {
	for w, skip := id>>6, id&63; w < len(b); w, skip = w+1, 0 {
		if word := b[w] >> skip << skip; word != 0 {
			return w<<6 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// all visits the pieces in order.
func (b set) all(yield func(id int) bool) {
	for w, word := range b {
		for ; word != 0; word &= word - 1 {
			if !yield(w<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// nth returns a piece by its place, counted from 0.
func (b set) nth(n int) int {
	w := 0
	for ; n >= bits.OnesCount64(b[w]); w++ {
		n -= bits.OnesCount64(b[w])
	}
	// Each byte of sums has the number of bits up to and including that byte.
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	word := b[w]
	sums := word - word>>1&0x5555555555555555
	sums = sums&0x3333333333333333 + sums>>2&0x3333333333333333
	sums = (sums + sums>>4) & 0x0f0f0f0f0f0f0f0f * ones
	shift := bits.TrailingZeros64((sums+uint64(127-n)*ones)&tops) & 56
	return w<<6 + shift + int(nthInByte[uint8(word>>shift)][(n-int(uint8(sums<<8>>shift)))&7])
}

var nthInByte = func() (table [256][8]uint8) {
	for b := range table {
		for n, rest := 0, uint8(b); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[b][n] = uint8(bits.TrailingZeros8(rest))
		}
	}
	return table
}()

// set returns the pieces of a hand, or of a pile's bag.
func (s *State) set(z *zoneInfo) set { return s.sets[z.set*s.rules.words:][:s.rules.words] }

// link puts a piece in a zone's list, before another or at the end.
func (s *State) link(id int, z *zone, before uint16) {
	p := &s.pieces[id]
	if p.next = before; before == nothing {
		p.prev, z.last = z.last, uint16(id)
	} else {
		p.prev, s.pieces[before].prev = s.pieces[before].prev, uint16(id)
	}
	if p.prev == nothing {
		z.first = uint16(id)
	} else {
		s.pieces[p.prev].next = uint16(id)
	}
}

func (s *State) unlink(id int, z *zone) {
	p := &s.pieces[id]
	if p.prev == nothing {
		z.first = p.next
	} else {
		s.pieces[p.prev].next = p.next
	}
	if p.next == nothing {
		z.last = p.prev
	} else {
		s.pieces[p.next].prev = p.prev
	}
}

// placeOf returns how many pieces come before one in its zone's list.
func (s *State) placeOf(id int) (place int) {
	for at := s.pieces[id].prev; at != nothing; at = s.pieces[at].prev {
		place++
	}
	return place
}

// count returns how many pieces a zone or a whole board holds.
func (s *State) count(zone int) int {
	n := int(s.zones[zone].count)
	if z := s.rules.info(zone); z.order == onBoard {
		for _, space := range s.zones[zone+1:][:z.size()] {
			n += int(space.count)
		}
	}
	return n
}

// appendPieces appends a zone's pieces: those of its list, then those of its set.
func (s *State) appendPieces(list []uint16, zone int) []uint16 {
	z := s.rules.info(zone)
	if z.order == onBoard {
		for i := range z.size() {
			list = s.appendPieces(list, zone+1+i)
		}
		return list
	}
	for id := s.zones[zone].first; id != nothing; id = s.pieces[id].next {
		list = append(list, id)
	}
	if z.order == inLine {
		return list
	}
	start := len(list)
	for w, word := range s.set(z) {
		for ; word != 0; word &= word - 1 {
			list = append(list, uint16(w<<6+bits.TrailingZeros64(word)))
		}
	}
	if z.order == inHand && (s.rules.hasDice || s.rules.ownersChange) {
		insertionSort(list[start:], s.look)
	}
	return list
}

// insertionSort is stable, and quick for the short and nearly sorted lists that hands are.
func insertionSort(ids []uint16, key func(id int) int) {
	for i := 1; i < len(ids); i++ {
		id, j := ids[i], i
		for k := key(int(id)); j > 0 && key(int(ids[j-1])) > k; j-- {
			ids[j] = ids[j-1]
		}
		ids[j] = id
	}
}

func (s *State) pieceCounters(id int) []int32 {
	return s.counters[s.rules.fixedCounters+id*s.rules.perPiece:][:s.rules.perPiece]
}

func (s *State) hasAttached(id int) bool {
	for i := range s.rules.attached {
		if s.zones[s.rules.attachedZone(id, i)].count > 0 {
			return true
		}
	}
	return false
}

// appendMarked appends the pieces whose entry in marks is not 0.
func (b set) appendMarked(list, marks []uint16) []uint16 {
	for w, word := range b {
		for ; word != 0; word &= word - 1 {
			if id := w<<6 + bits.TrailingZeros64(word); marks[id] != 0 {
				list = append(list, uint16(id))
			}
		}
	}
	return list
}
