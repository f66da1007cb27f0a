package engine

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// A dealer shuffles the faces within each of a viewer's pools. A piece's number fixes its
// row, so that renumbers the pieces and all references to them. Only a piece that the viewer
// knows, and that has no twin, is sure to keep its number.
//
// Places are visited in an order that depends on nothing hidden, and each takes the lowest
// free number of its new face. States that look alike therefore end up equal.
type dealer struct {
	*State
	viewer game.Seat
	luck   *game.Luck
	refs   []*script.Value // where the script holds pieces
	// Each has an entry for every piece.
	faces      []uint16 // the pools, one after another
	renumbered []uint16
	used       []uint16 // of a group, how many numbers
	waiting    []uint16 // 1 until it has its place in the order
	inLists    bool     // some that may be renumbered lie in lists
}

type poolSpan struct{ start, end uint16 }

func (s *State) redeal(viewer game.Seat, luck *game.Luck) {
	if s.machine.Active() && !s.collected {
		s.machine.Collect()
	}
	n := len(s.pieces)
	buffer := slices.Grow(s.numbers[:0], 5*n)[:5*n]
	d := dealer{
		State: s, viewer: viewer, luck: luck, refs: s.machine.AppendValues(s.references, tagAttached),
		faces: buffer[:n], renumbered: buffer[n : 2*n], used: buffer[2*n : 3*n], waiting: buffer[3*n : 4*n],
	}
	chosen := d.chooseAgain(buffer[4*n:4*n], d.renumbered)
	if !s.isPack() || !d.dealPack(chosen) {
		d.dealAny(chosen, buffer[4*n:4*n])
	}
	s.numbers, s.references, s.collected = buffer[:0], d.refs[:0], true
}

// dealAny deals the pieces of any game. The first references are those that chooseAgain
// added, and order is a buffer.
func (d *dealer) dealAny(chosen int, order []uint16) {
	var pools [256]poolSpan
	d.sortIntoPools(&pools)
	d.deal(d.placesInOrder(order), &pools)
	if d.inLists {
		d.relink(d.renumbered)
	}
	for _, v := range d.refs[chosen:] {
		*v = script.Make(v.Tag(), int(d.renumbered[v.Payload()]), v.Extra())
	}
	d.markChosenAgain(chosen)
}

func (d *dealer) markChosenAgain(chosen int) {
	for _, ref := range d.refs[:chosen] {
		d.pieces[ref.Payload()].unsure = ^game.Seats(0)
	}
}

// ownPools returns the masks that leave a piece with one viewer's pool alone.
func ownPools(viewer game.Seat) (pools uint64, public uint8) {
	if viewer == game.None {
		return 0, 0xff
	}
	return seatBytes[game.SeatsOf(viewer)], 0
}

// chooseAgain is for the pieces that were chosen in a hand, and that the script still holds.
// A viewer who did not see the choice gets any piece of that hand in their place. It puts a
// reference to each before the others, and returns how many. Hand and free are buffers.
func (d *dealer) chooseAgain(hand, free []uint16) (chosen int) {
	for i := 0; i < len(d.refs); i++ {
		was := *d.refs[i]
		p := &d.pieces[was.Payload()]
		if p.unsure == 0 || was.Tag() != tagPiece || chosen > 0 && free[was.Payload()] == 0 {
			continue
		}
		z := d.rules.info(int(p.zone))
		if d.viewer == z.owner || d.viewer != game.None && !p.unsure.Has(d.viewer) {
			continue
		}
		for id := 0; chosen == 0 && id < len(free); id++ {
			free[id] = 1
		}
		hand = d.set(z).appendMarked(hand[:0], free)
		d.sortByKnowledge(hand, d.viewer)
		now := pieceValue(int(hand[d.luck.Intn(len(hand))]))
		q := &d.pieces[now.Payload()]
		free[now.Payload()], q.unsure, p.unsure = 0, p.unsure, q.unsure
		for _, v := range d.refs {
			if *v == was || *v == now {
				*v ^= was ^ now
			}
		}
		d.refs = slices.Insert(d.refs, chosen, d.refs[i])
		i, chosen = i+1, chosen+1
	}
	return chosen
}

// sortIntoPools fills faces with the pieces of each of the viewer's pools, in order of kind.
// It also drops what the others know, since that may rest on secrets.
func (d *dealer) sortIntoPools(pools *[256]poolSpan) {
	r, pieces, viewer, mine := d.rules, d.pieces, d.viewer, only(d.viewer)
	own, public := ownPools(viewer)
	highest, pooled, links := uint8(0), d.used[:0], uint16(0)
	renumbered, waiting, plain := d.renumbered[:len(pieces)], d.waiting[:len(pieces)], r.plainMoves[:len(pieces)]
	for id := range pieces {
		p := &pieces[id]
		renumbered[id], waiting[id] = uint16(id), 0
		pool := uint8(0)
		if p.seen != game.Everyone {
			pool = p.pool(viewer)
			p.pools, p.publicPool = p.pools&own, p.publicPool&public
			p.seen = p.seen&mine | arrival{faceDown: p.faceDown}.sight(r.info(int(p.zone)))
		}
		if p.unsure = 0; pool != 0 {
			pools[pool].end++
			highest, pooled = max(highest, pool), append(pooled, uint16(id))
		} else if plain[id] != done && !r.hasDice {
			continue
		}
		waiting[id], links = 1, links|p.next|p.prev
	}
	d.inLists = links != 0
	at := uint16(0)
	for i := range int(highest) + 1 {
		pools[i], at = poolSpan{at, at}, at+pools[i].end
	}
	for _, id := range pooled {
		pool := &pools[pieces[id].pool(viewer)]
		d.faces[pool.end] = id
		pool.end++
	}
	if r.ownersChange {
		for _, pool := range pools[1 : int(highest)+1] {
			insertionSort(d.faces[pool.start:pool.end], d.kind)
		}
	}
}

// placesInOrder lists the waiting pieces: first those to which the script refers, then the
// rest zone by zone.
func (d *dealer) placesInOrder(order []uint16) []uint16 {
	for _, v := range d.refs {
		if id := v.Payload(); d.waiting[id] != 0 {
			order, d.waiting[id] = append(order, uint16(id)), 0
		}
	}
	for zone := range d.rules.zones {
		if d.zones[zone].count > 0 {
			order = d.appendWaiting(order, zone)
		}
	}
	return order
}

func (d *dealer) appendWaiting(order []uint16, zone int) []uint16 {
	for id := d.zones[zone].first; d.inLists && id != nothing; id = d.pieces[id].next {
		if d.waiting[id] != 0 {
			order = append(order, id)
		}
		for i := range d.rules.attached {
			order = d.appendWaiting(order, d.rules.attachedZone(int(id), i))
		}
	}
	z := d.rules.info(zone)
	if z.order == inLine {
		return order
	}
	start := len(order)
	order = d.set(z).appendMarked(order, d.waiting)
	if z.order == inHand {
		d.sortByKnowledge(order[start:], d.viewer)
	}
	return order
}

// deal gives each place a face from its pool.
func (d *dealer) deal(order []uint16, pools *[256]poolSpan) {
	r, pieces, faces, used, viewer, luck := d.rules, d.pieces, d.faces, d.used, d.viewer, *d.luck
	d.oldPieces = append(d.oldPieces[:0], pieces...)
	old := d.oldPieces
	clear(used)
	for _, id := range order {
		face := id
		if pool := old[id].pool(viewer); pool != 0 {
			left := &pools[pool]
			at := left.start + uint16(luck.Intn(int(left.end-left.start)))
			face, faces[at] = faces[at], faces[left.start]
			left.start++
		}
		number := face
		if r.hasTwins {
			group := r.groupOf[face]
			number = group + used[group]
			used[group]++
		}
		d.renumbered[id], pieces[number] = number, old[id]
		pieces[number].owner = old[face].owner
		// Each number leaves one set and enters one, in either order.
		if was := &old[id]; was.inSet() {
			words := d.sets[r.info(int(was.zone)).set*r.words:]
			words[id>>6] ^= 1 << (id & 63)
			words[number>>6] ^= 1 << (number & 63)
		}
	}
	*d.luck, d.oldPieces = luck, old[:0]
	for i := 0; r.hasDice && i < len(order); i++ {
		if id := int(d.renumbered[order[i]]); !pieces[id].inSet() || r.info(int(pieces[id].zone)).order == inHand {
			d.guessSide(id, viewer, d.luck)
		}
	}
}

// knowsSide reports whether a viewer knows that a piece is a die, and which side is up.
func (s *State) knowsSide(id int, viewer game.Seat) bool {
	p := &s.pieces[id]
	return p.pool(viewer) == 0 && p.sideKnown.Includes(viewer) && s.rules.row(id).die != nil
}

func (s *State) guessSide(id int, viewer game.Seat, luck *game.Luck) {
	p, row := &s.pieces[id], s.rules.row(id)
	if s.knowsSide(id, viewer) {
		p.sideKnown = p.seen | only(viewer)
		return
	}
	if p.side, p.sideKnown = 0, p.seen; row.die != nil {
		p.side = row.firstSideLike(luck.Intn(len(row.sides)))
	}
}

// sortByKnowledge sorts the pieces of a hand by all that a viewer can tell them apart by,
// other than the rows that it knows, which their numbers have in order already.
func (s *State) sortByKnowledge(hand []uint16, viewer game.Seat) {
	mine := only(viewer)
	key := func(id int) int {
		p := &s.pieces[id]
		k := int(p.pool(viewer))<<4 | int(p.mark)
		if k <<= 16; s.knowsSide(id, viewer) {
			k |= 1<<8 | int(p.side)
		}
		if k <<= 8; p.pool(viewer) == 0 {
			k |= int(p.owner+1) << 4
		}
		if p.seen == game.Everyone {
			return k | 2
		}
		return k | int(min(p.seen&mine, 1))
	}
	for i := 1; i < len(hand); i++ {
		// Most hands are all alike to the viewer, and this finds that out quickly.
		p, q := &s.pieces[hand[i-1]], &s.pieces[hand[i]]
		if p.pool(viewer) != q.pool(viewer) || p.seen != q.seen || p.mark != q.mark || p.owner != q.owner || s.rules.hasDice {
			insertionSort(hand, key)
			return
		}
	}
}

// relink brings the lists, the attached zones and the pieces' counters to the new numbers.
func (s *State) relink(renumbered []uint16) {
	r := s.rules
	if k := len(r.attached); k > 0 {
		s.oldZones = append(s.oldZones, s.zones[len(r.zones):]...)
		for id, number := range renumbered {
			copy(s.zones[r.attachedZone(int(number), 0):], s.oldZones[id*k:][:k])
		}
		s.oldZones = s.oldZones[:0]
	}
	if k := r.perPiece; k > 0 {
		s.oldCounts = append(s.oldCounts, s.counters[r.fixedCounters:]...)
		for id, number := range renumbered {
			copy(s.pieceCounters(int(number)), s.oldCounts[id*k:])
		}
		s.oldCounts = s.oldCounts[:0]
	}
	for i := range s.zones {
		z := &s.zones[i]
		if z.first == nothing {
			continue
		}
		z.first = renumbered[z.first]
		for id, prev := z.first, uint16(nothing); id != nothing; {
			p := &s.pieces[id]
			if p.zone, p.prev, z.last = uint16(i), prev, id; p.next != nothing {
				p.next = renumbered[p.next]
			}
			id, prev = p.next, id
		}
	}
}
