package engine

import (
	"math/bits"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// isPack reports whether the pieces are like a pack of playing cards: up to 64 that all
// differ, with nothing on them, and hidden only in hands and bags.
func (s *State) isPack() bool {
	r := s.rules
	if r.words != 1 || r.hasTwins || r.hasDice || r.ownersChange || r.perPiece+len(r.attached)+s.faceDown > 0 {
		return false
	}
	for _, zone := range r.setZones {
		if s.zones[zone].listed > 0 {
			return false
		}
	}
	return true
}

// dealPack does the dealer's work in half the time for a pack, whose pools and zones are each
// one word. It gives up, with no harm done, if the viewer has many pools.
func (d *dealer) dealPack(chosen int) bool {
	const mostPools = 8
	var pools [mostPools]uint64
	r, pieces, viewer, mine := d.rules, d.pieces, d.viewer, only(d.viewer)
	own, public := ownPools(viewer)
	for i, zone := range r.setZones {
		seen := r.zones[zone].seen
		for word := d.sets[i]; word != 0; word &= word - 1 {
			p := &pieces[bits.TrailingZeros64(word)]
			pool := p.pool(viewer)
			if pool >= mostPools {
				return false
			}
			if p.pools, p.publicPool, p.unsure = p.pools&own, p.publicPool&public, 0; p.seen != game.Everyone {
				p.seen = p.seen&mine | seen
			}
			pools[pool] |= word & -word
		}
	}
	// Each pool is shuffled into its own stretch of faces, and dealt from there in order.
	var faces, renumbered [64]uint8
	var next [mostPools]int
	luck, n, hidden := *d.luck, 0, uint64(0)
	for pool := 1; pool < mostPools; pool++ {
		next[pool], hidden = n, hidden|pools[pool]
		for word := pools[pool]; word != 0; word, n = word&(word-1), n+1 {
			at := next[pool] + luck.Intn(n-next[pool]+1)
			faces[n&63] = faces[at&63]
			faces[at&63] = uint8(bits.TrailingZeros64(word))
		}
	}
	*d.luck = luck
	held := uint64(0)
	for _, v := range d.refs[chosen:] {
		id := v.Payload()
		if hidden>>id&1 == 0 {
			continue
		}
		if pool := pieces[id].pool(viewer); held>>id&1 == 0 {
			held, renumbered[id] = held|1<<id, faces[next[pool]]
			next[pool]++
		}
		*v = script.Make(tagPiece, int(renumbered[id]), 0)
	}
	for i, zone := range r.setZones {
		was, now, seen := d.sets[i], d.sets[i]&^hidden, r.zones[zone].seen
		for word := was & held; word != 0; word &= word - 1 {
			now |= 1 << renumbered[bits.TrailingZeros64(word)]
		}
		for pool := 1; pool < mostPools && was&hidden != 0; pool++ {
			count := bits.OnesCount64(was & pools[pool] &^ held)
			for _, face := range faces[next[pool]:][:count] {
				now |= 1 << (face & 63)
			}
			next[pool] += count
		}
		d.sets[i] = now
		for word := now & hidden; word != 0; word &= word - 1 {
			p := &pieces[bits.TrailingZeros64(word)]
			p.zone, p.seen = uint16(zone), seen
		}
	}
	d.markChosenAgain(chosen)
	return true
}
