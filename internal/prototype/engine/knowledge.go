package engine

import (
	"math/bits"

	"lusory.example/game"
)

// A viewer's knowledge is pools: sets of pieces whose faces it knows only as a whole.
// A shuffle or an unseen exit from a hand joins pools, and a piece that is seen leaves
// its own. Nothing is inferred from what players did.
//
// Backs are open, as on a real table. Each sheet and owner has its own, until it is
// shuffled with another. A pool never spans two backs, so a guess cannot deal a tile
// into a deck of cards.

// only returns the audience of one viewer, without the referee.
func only(viewer game.Seat) game.Audience { return game.Only(viewer) &^ game.Nobody }

// firstViewer returns the lowest viewer of an audience without the referee.
func firstViewer(a game.Audience) game.Seat {
	return game.Referee + game.Seat(bits.TrailingZeros16(uint16(a)))
}

func (p *piece) pool(viewer game.Seat) uint8 {
	if viewer == game.None {
		return p.publicPool
	}
	return uint8(p.pools >> (8 * uint(viewer) & 63))
}

func (p *piece) setPool(viewer game.Seat, pool uint8) {
	if viewer == game.None {
		p.publicPool = pool
		return
	}
	shift := 8 * uint(viewer) & 63
	p.pools = p.pools&^(0xff<<shift) | uint64(pool)<<shift
}

// seatBytes has, for each set of seats, their bytes of a piece's pools.
var seatBytes = func() (table [256]uint64) {
	for seats := range table {
		for _, seat := range game.Seats(seats).List() {
			table[seats] |= 0xff << (8 * seat)
		}
	}
	return table
}()

// learn takes a piece out of its pool for those who see it.
func (s *State) learn(id int, audience game.Audience) {
	p := &s.pieces[id]
	p.pools &^= seatBytes[uint8(audience>>-game.Referee)]
	if p.sideKnown |= audience; audience.Includes(game.None) {
		p.publicPool = 0
	}
}

func (s *State) backIndex(id int) int {
	return s.rules.row(id).sheet.back*(s.rules.players+1) + int(s.pieces[id].owner+1)
}

// back is all that shows of a hidden piece.
func (s *State) back(id int) int { return int(s.backs[s.backIndex(id)])<<4 | int(s.pieces[id].mark) }

// newPool returns the lowest number that none of a viewer's pools has. When they run out,
// the viewer has to do with less knowledge.
func (s *State) newPool(viewer game.Seat, like int) uint8 {
	s.work(len(s.pieces) / 4)
	used := [4]uint64{1}
	for i := range s.pieces {
		set(used[:]).add(int(s.pieces[i].pool(viewer)))
	}
	for w, word := range used {
		if ^word != 0 {
			return uint8(w<<6 + bits.TrailingZeros64(^word))
		}
	}
	s.forget(viewer, false)
	return 1 + s.backs[s.backIndex(like)]
}

// forget leaves a viewer with one pool for each back. With all, it also forgets the
// pieces that it knows but cannot see.
func (s *State) forget(viewer game.Seat, all bool) {
	for id := range s.pieces {
		if p := &s.pieces[id]; p.pool(viewer) != 0 || all && !p.seen.Includes(viewer) {
			p.setPool(viewer, 1+s.backs[s.backIndex(id)])
		}
	}
}

// join puts a piece, and the rest of its pool, in one pool with another piece.
func (s *State) join(viewer game.Seat, id, other int) {
	p, q := &s.pieces[id], &s.pieces[other]
	if p.pool(viewer) == 0 && q.pool(viewer) == 0 {
		q.setPool(viewer, s.newPool(viewer, other))
	}
	switch low, high := min(p.pool(viewer), q.pool(viewer)), max(p.pool(viewer), q.pool(viewer)); {
	case low == 0:
		p.setPool(viewer, high)
		q.setPool(viewer, high)
	case low != high:
		s.work(len(s.pieces) / 4)
		for i := range s.pieces {
			if s.pieces[i].pool(viewer) == high {
				s.pieces[i].setPool(viewer, low)
			}
		}
	}
}

// work charges the script, if one is running.
func (s *State) work(steps int) {
	if s.luck != nil {
		s.machine.Charge(steps)
	}
}

// shuffleIn puts a piece in a bag, all of which is one pool for each viewer.
func (s *State) shuffleIn(id int, bag set) {
	p, other := &s.pieces[id], bag.from(0)
	p.mark, p.side, p.sideKnown = 0, 0, game.Everyone
	bag.add(id)
	if other < 0 {
		for viewers := s.tracked; viewers != 0; viewers &= viewers - 1 {
			s.join(firstViewer(viewers), id, id)
		}
		return
	}
	if a, b := s.backs[s.backIndex(id)], s.backs[s.backIndex(other)]; a != b {
		for i, back := range s.backs {
			if back == max(a, b) {
				s.backs[i] = min(a, b)
			}
		}
	}
	if q := &s.pieces[other]; p.pools == 0 && p.publicPool == 0 {
		p.pools, p.publicPool = q.pools, q.publicPool
		return
	}
	for viewers := s.tracked; viewers != 0; viewers &= viewers - 1 {
		s.join(firstViewer(viewers), id, other)
	}
}

// leaveHand works out what each viewer knows once a piece has left a hand for a place
// where sight will see it.
func (s *State) leaveHand(id int, sight game.Audience, together bool) passage {
	p := &s.pieces[id]
	from := s.rules.info(int(p.zone))
	witnesses := sight | from.seen
	if together || set(s.justShown).has(id) {
		witnesses |= p.seen
	}
	result := passage{witnesses: witnesses, reveals: witnesses != from.seen}
	if together {
		return result
	}
	if s.rules.hasTwins || s.rules.hasDice {
		s.pickOut(id, witnesses&^from.seen)
	}
	if witnesses != game.Everyone {
		result.reveals = s.mixUp(id, game.Everyone&^witnesses) || result.reveals
	}
	return result
}

// mixUp is for those who did not see which piece left a hand. It might have been any with
// the same back, except that the script cannot have mistaken a piece that has just
// arrived for one that it had listed before. It reports whether the back told them anything.
func (s *State) mixUp(id int, blind game.Audience) (backsDiffer bool) {
	p := &s.pieces[id]
	hand, back, fresh := s.set(s.rules.info(int(p.zone))), s.back(id), set(s.fresh).has(id)
	s.work(int(s.zones[p.zone].count))
	theirs, pooled := seatBytes[uint8(blind>>-game.Referee)], true
	for viewers := blind & s.tracked; viewers != 0; viewers &= viewers - 1 {
		// A pool that is there already comes before a new one, whatever the pieces' order.
		viewer := firstViewer(viewers)
		for other := hand.from(0); other >= 0 && p.pool(viewer) == 0; other = hand.from(other + 1) {
			if s.back(other) == back && set(s.fresh).has(other) == fresh {
				p.setPool(viewer, s.pieces[other].pool(viewer))
			}
		}
		pooled = pooled && p.pool(viewer) != 0
	}
	manyBacks := s.backsShow()
	for other := range hand.all {
		q := &s.pieces[other]
		if manyBacks && s.back(other) != back {
			backsDiffer = true
			continue
		}
		if other == id || set(s.fresh).has(other) != fresh {
			continue
		}
		if q.seen &^= blind; s.rules.hasDice {
			p.sideKnown, q.sideKnown = p.sideKnown&^blind, q.sideKnown&^blind
		}
		if pooled && (p.pools^q.pools)&theirs == 0 && p.publicPool == q.publicPool {
			continue
		}
		for viewers := blind & s.tracked; viewers != 0; viewers &= viewers - 1 {
			if viewer := firstViewer(viewers); p.pool(viewer) != q.pool(viewer) || p.pool(viewer) == 0 {
				s.join(viewer, id, other)
			}
		}
	}
	p.seen &^= blind
	return backsDiffer
}

// pickOut is for those who are about to see a piece of someone else's hand. They must not
// learn which of several alike pieces it is, so it becomes the one that they know best.
func (s *State) pickOut(id int, viewers game.Audience) {
	r, p := s.rules, &s.pieces[id]
	hand := s.set(r.info(int(p.zone)))
	s.work(int(s.zones[p.zone].count))
	for other := hand.from(0); other >= 0; other = hand.from(other + 1) {
		q := &s.pieces[other]
		if other == id {
			continue
		}
		if r.hasDice {
			q.sideKnown &^= viewers &^ q.seen
		}
		if s.look(other) == s.look(id) && !set(s.justShown).has(other) {
			gains := viewers & q.seen &^ p.seen
			p.seen, q.seen = p.seen|gains, q.seen&^gains
		}
	}
	for rest := viewers & s.tracked; rest != 0; rest &= rest - 1 {
		if viewer := firstViewer(rest); p.pool(viewer) != 0 {
			s.pickOutFor(id, hand, viewer)
		}
	}
}

func (s *State) pickOutFor(id int, hand set, viewer game.Seat) {
	r, p := s.rules, &s.pieces[id]
	var holders [4]uint64 // the pools that have such a piece
	for twin := int(r.groupOf[id]); twin < len(s.pieces) && r.groupOf[twin] == r.groupOf[id]; twin++ {
		q := &s.pieces[twin]
		if s.work(1); q.owner != p.owner {
			continue
		}
		if q.pool(viewer) == 0 && hand.has(twin) && q.mark == p.mark && !q.seen.Includes(viewer) {
			q.setPool(viewer, p.pool(viewer))
			p.setPool(viewer, 0)
			return
		}
		set(holders[:]).add(int(q.pool(viewer)))
	}
	for other := hand.from(0); other >= 0; other = hand.from(other + 1) {
		if pool := s.pieces[other].pool(viewer); pool != 0 && set(holders[:]).has(int(pool)) && s.pieces[other].mark == p.mark {
			s.join(viewer, id, other)
		}
	}
}

// show is piece.show.
func (s *State) show(id int, to game.Audience) {
	p := &s.pieces[id]
	z := s.rules.info(int(p.zone))
	s.change()
	if z.order == inPile && s.set(z).has(id) {
		s.machine.Failf("this piece has been shuffled into %s, so it cannot be shown: deal it out first", z.name)
	}
	hidden := p.seen != game.Everyone
	if z.order == inHand {
		if s.rules.hasTwins && !set(s.justShown).has(id) {
			s.pickOut(id, to&^z.seen&^p.seen)
		}
		set(s.justShown).add(id)
		if p.unsure &^= game.Seats((to &^ z.seen) >> -game.Referee); to == game.Everyone {
			p.unsure = 0
		}
	}
	p.seen |= to
	if s.learn(id, to); to == game.Everyone {
		if s.showAll(id); p.faceDown {
			p.faceDown = false
			s.faceDown--
		}
	}
	if hidden || z.order == inHand {
		s.tellShown(id, to)
	}
}
