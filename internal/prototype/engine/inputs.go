package engine

import (
	"cmp"
	"math/bits"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
	"lusory.example/internal/prototype/design"
)

// What follows a zone's or a variable's key. These numbers are part of every trained model.
const (
	ofCount = 1<<20 + iota
	ofFaceDown
	ofLead
	ofHost
	ofRank
	ofCorners
	ofSides
	ofOwner
	ofPlace
	ofJourney
)

var (
	scoreKey  = keyOfName("score")
	promptKey = keyOfName("prompt")
	picksKey  = keyOfName("picks")
	movesKey  = keyOfName("moves")
	turnKey   = keyOfName("turn")
)

// An observer describes one position to a model.
type observer struct {
	*State
	*traits
	in *game.Inputs

	sums  [mostTraits]int32
	added [mostTraits / 64]uint64 // which of them are in use
}

// Observe describes the position from the declarations alone: scores, counters, the pieces
// of each zone with the sums of their columns, the open choice and the live variables.
func (s *State) Observe(in *game.Inputs) {
	o := observer{State: s, traits: s.rules.traits(), in: in}
	o.observeScores()
	o.observeCounters()
	r := s.rules
	for zone := 0; zone < len(r.zones); zone += 1 + r.zones[zone].size() {
		z, key := &r.zones[zone], o.traits.zones[zone]
		if z.order == inPile && z.owner == game.None {
			gamekit.Amount(in, game.None, key.number(), int(s.zones[zone].count+1)/2)
			continue
		}
		if s.numbers = s.appendPieces(s.numbers[:0], zone); z.owner != game.None {
			o.observePieces(key, z.owner, s.numbers)
		} else {
			o.observeByOwner(key, s.numbers)
		}
		if z.order == onBoard {
			o.observeSpaces(zone, s.numbers)
		}
	}
	for zone := len(r.zones); zone < len(s.zones); zone++ {
		if s.zones[zone].count > 0 {
			o.observeAttached(zone)
		}
	}
	s.numbers = s.numbers[:0]
	o.observeChoice()
}

// CanObserve is false only in the middle of choose_all, so that every seat judges its answer by
// the effect, and not only the seat that is asked last. Elsewhere the variables tell of what is under way.
func (s *State) CanObserve() bool { return !s.answered }

func (o *observer) flag(seat game.Seat, key inputKey) { o.in.Flag(seat, key.number()) }

func (o *observer) observeScores() {
	scores, sign := o.State.counters[:o.rules.players], 1
	if o.rules.design.Wins == design.Lowest {
		sign = -1
	}
	for seat, score := range scores {
		gamekit.Amount(o.in, game.Seat(seat), scoreKey.number(), int(score))
		lead := 1 << 30
		for rival, other := range scores {
			if rival != seat {
				lead = min(lead, sign*(int(score)-int(other)))
			}
		}
		if len(scores) > 1 {
			gamekit.Amount(o.in, game.Seat(seat), scoreKey.with(ofLead).number(), lead)
		}
	}
}

func (o *observer) observeCounters() {
	r, values := o.rules, o.State.counters
	for i, c := range r.counters {
		switch key := o.traits.counters[i]; c.Each {
		case design.OfTable:
			gamekit.Amount(o.in, game.None, key.number(), int(values[c.first]))
		case design.OfPlayer:
			for seat, n := range values[c.first:][:r.players] {
				if n == 1 {
					o.in.Flag(game.Seat(seat), key.number()+1)
				} else {
					gamekit.Amount(o.in, game.Seat(seat), key.number(), int(n))
				}
			}
		case design.OfSpace:
			for space, n := range values[c.first:][:r.spaces] {
				if n != 0 {
					o.flag(game.None, key.with(small(n)))
					o.flag(game.None, key.with(ofPlace).with(space).with(small(n)))
				}
			}
		}
	}
}

// small keeps a number exact up to 8, and beyond that tells only its size.
func small(n int32) int {
	if n < 0 {
		return -small(-(n + 1)) - 1
	}
	return min(int(n), 4+bits.Len32(uint32(n)))
}

// observeByOwner describes the pieces of a zone of the table, each as its owner's.
func (o *observer) observeByOwner(key inputKey, pieces []uint16) {
	if o.rules.stride == 1 {
		o.observePieces(key, game.None, pieces)
		return
	}
	insertionSort(pieces, func(id int) int { return int(o.pieces[id].ownerNow()) })
	for len(pieces) > 0 {
		owner, own := o.firstOwners(pieces)
		o.observePieces(key.with(ofOwner+int(min(owner, 0))<<8), owner, own)
		pieces = pieces[len(own):]
	}
}

// firstOwners returns the pieces at the start of a list that have one owner.
func (o *observer) firstOwners(pieces []uint16) (game.Seat, []uint16) {
	owner, n := o.pieces[pieces[0]].ownerNow(), 1
	for n < len(pieces) && o.pieces[pieces[n]].ownerNow() == owner {
		n++
	}
	return owner, pieces[:n]
}

// observePieces describes some pieces together: how many they are, which, and their traits' sums.
func (o *observer) observePieces(key inputKey, seat game.Seat, pieces []uint16) {
	if len(pieces) == 0 {
		return
	}
	o.flag(seat, key.with(ofCount).with(min(len(pieces), 16+bits.Len(uint(len(pieces))))))
	for _, id := range pieces {
		o.addPiece(key, seat, int(id))
	}
	o.observeSums(key, seat)
}

func (o *observer) addPiece(key inputKey, seat game.Seat, id int) {
	row, p := &o.rows[o.rules.rowOf[id]], &o.pieces[id]
	if !row.tally {
		o.flag(seat, key.and(row.key))
	}
	for _, v := range row.values {
		o.sums[v.trait&(mostTraits-1)] += v.n
	}
	o.added[0] |= row.has[0]
	o.added[1] |= row.has[1]
	if row.sides != nil && row.sides[p.side] >= 0 {
		o.sums[row.sides[p.side]]++
		set(o.added[:]).add(int(row.sides[p.side]))
	}
	if row.journey != nil && seat != game.None {
		o.observeJourney(key, seat, row)
	}
	if p.faceDown {
		o.flag(seat, key.with(ofFaceDown))
	}
	if o.rules.perPiece > 0 {
		for i, c := range o.rules.counters {
			if c.Each == design.OfPiece && o.pieceCounters(id)[c.first] != 0 {
				o.flag(seat, key.and(o.traits.counters[i]).with(small(o.pieceCounters(id)[c.first])))
			}
		}
	}
}

// observeSums describes the traits that have been added up, and clears them.
func (o *observer) observeSums(key inputKey, seat game.Seat) {
	for w, word := range o.added {
		for ; word != 0; word &= word - 1 {
			i := w<<6 + bits.TrailingZeros64(word)
			t, n := o.list[i], o.sums[i]
			switch key := key.and(t.key); {
			case t.unit != 0:
				o.in.Add(seat, key.number(), float64(n)*t.unit)
			case n == 1:
				o.in.Add(seat, key.number(), 0.5)
			default:
				o.in.Add(seat, key.number(), float64(n)/2)
				o.flag(seat, key.with(small(n)))
			}
			o.sums[i] = 0
		}
		o.added[w] = 0
	}
}

// observeSpaces describes where the pieces of a board stand.
func (o *observer) observeSpaces(board int, pieces []uint16) {
	r, boardKey := o.rules, o.traits.zones[board]
	for _, id := range pieces {
		p := &o.pieces[id]
		space, owner, rowKey := &r.zones[p.zone], p.ownerNow(), o.rows[r.rowOf[id]].key
		key := o.traits.zones[p.zone].and(rowKey).with(int(min(owner, 0)))
		if space.declared.Kind == design.Grid || space.declared.Kind == design.Hexes {
			// Seats often face different ways, so each learns the board for itself.
			key, rowKey = key.with(int(owner)), boardKey.and(rowKey).with(int(owner))
			o.flag(owner, rowKey.with(ofRank).with(space.row))
			if owner == o.decider {
				rowKey = rowKey.with(ofOwner)
			}
			o.flag(owner, rowKey.with(ofCorners).with(o.around(space, owner, &[4][2]int{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})))
			o.flag(owner, rowKey.with(ofSides).with(o.around(space, owner, &[4][2]int{{0, -1}, {-1, 0}, {1, 0}, {0, 1}})))
		}
		o.flag(owner, key)
		if o.State.zones[p.zone].count > 1 && owner != game.None {
			o.flag(owner, boardKey.with(ofLead).with(o.lead(int(p.zone), owner)))
		}
		for i, c := range r.counters {
			if c.Each == design.OfSpace {
				o.flag(owner, boardKey.and(o.traits.counters[i]).with(small(o.State.counters[c.first+space.space])))
			}
		}
	}
}

// around returns which of four spaces near one are empty, an owner's, another's or off the board.
func (o *observer) around(space *zoneInfo, owner game.Seat, steps *[4][2]int) (pattern int) {
	for _, step := range steps {
		pattern <<= 2
		if zone := space.spaceAt(space.board, space.column+step[0], space.row+step[1]); zone < 0 {
			pattern |= 3
		} else if first := o.State.zones[zone].first; first != nothing && o.pieces[first].ownerNow() == owner {
			pattern |= 1
		} else if first != nothing {
			pattern |= 2
		}
	}
	return pattern
}

// lead returns how many more pieces a seat has in a zone than any other, from -2 to 2. Most
// fights for a space or a card are decided by that.
func (o *observer) lead(zone int, seat game.Seat) int {
	const mostCounted = 32
	var counts [1 + game.MaxSeats]int
	for id, n := o.State.zones[zone].first, 0; id != nothing && n < mostCounted; id, n = o.pieces[id].next, n+1 {
		counts[o.pieces[id].ownerNow()+1]++
	}
	lead := 2
	for rival := range game.Seat(o.rules.players) {
		if rival != seat {
			lead = min(lead, counts[seat+1]-counts[rival+1])
		}
	}
	return max(lead, -2)
}

// observeAttached describes the pieces on another, and to each of their owners that other.
func (o *observer) observeAttached(zone int) {
	r := o.rules
	host := r.hostOf(zone)
	key := o.traits.zones[len(r.zones)+zone-r.attachedZone(host, 0)].and(o.zoneKey(host))
	pieces := o.appendPieces(o.numbers[:0], zone)
	insertionSort(pieces, func(id int) int { return int(o.pieces[id].ownerNow()) })
	for len(pieces) > 0 {
		owner, own := o.firstOwners(pieces)
		key := key.with(ofLead).with(o.lead(zone, owner))
		if owner == game.None {
			owner = r.info(int(o.pieces[host].zone)).owner
			key = key.with(ofOwner).with(cmp.Compare(owner, game.None))
		}
		o.observePieces(key, owner, own)
		o.addPiece(key.with(ofHost), owner, host)
		o.observeSums(key.with(ofHost), owner)
		pieces = pieces[len(own):]
	}
}

// zoneKey returns the key of the zone that a piece is in.
func (o *observer) zoneKey(id int) inputKey {
	if zone := int(o.pieces[id].zone); zone < len(o.rules.zones) {
		return o.traits.zones[zone]
	}
	return ofHost
}
