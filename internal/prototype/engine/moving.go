package engine

import (
	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// An arrival says how a piece enters a zone.
type arrival struct {
	faceDown bool
	at       pileEnd
	together bool // all of its zone goes with it, so nobody wonders which piece has left
}

type pileEnd uint8

const (
	shuffledIn pileEnd = iota
	onTop
	atBottom
)

// sight returns who sees a piece that arrives so.
func (a arrival) sight(to *zoneInfo) game.Audience {
	if a.faceDown && to.order == inLine {
		return game.Nobody
	}
	return to.seen
}

// A passage is what one move of a piece showed.
type passage struct {
	witnesses game.Audience // who saw the face on the way
	reveals   bool
}

// move takes a piece from its zone to another.
func (s *State) move(id, to int, how arrival) passage {
	p := &s.pieces[id]
	from, target := s.rules.info(int(p.zone)), s.rules.info(to)
	if len(s.rules.attached) > 0 {
		s.checkAttached(id, to)
	}
	sight := how.sight(target)
	result := passage{witnesses: p.seen | sight, reveals: sight&^p.seen != 0}
	switch z := &s.zones[p.zone]; {
	case from.order == inHand:
		result = s.leaveHand(id, sight, how.together)
		s.set(from).remove(id)
		set(s.fresh).remove(id)
	case from.order == inLine:
		s.unlink(id, z)
	case s.set(from).has(id):
		s.set(from).remove(id)
	default:
		if s.placeOf(id) < int(z.above) {
			z.above--
		}
		s.unlink(id, z)
		z.listed--
	}
	s.zones[p.zone].count--
	if p.faceDown {
		s.faceDown--
	}
	if p.seen == game.Everyone && from.order == inHand {
		p.seen = from.seen
	}
	s.learn(id, result.witnesses)
	s.enter(id, to, how)
	return result
}

func (s *State) checkAttached(id, to int) {
	if s.rules.info(to).order != inLine && s.hasAttached(id) {
		s.machine.Failf("a piece cannot enter a hand or a pile while others are attached to it: move those first")
	}
	for host, depth := s.rules.hostOf(to), 0; host >= 0; host, depth = s.rules.hostOf(int(s.pieces[host].zone)), depth+1 {
		switch {
		case host == id:
			s.machine.Failf("a piece cannot be attached to itself, or to one that is attached to it")
		case s.rules.info(int(s.pieces[host].zone)).order != inLine:
			s.machine.Failf("nothing can be attached to a piece in a hand or a pile")
		case depth == deepestAttachment || depth > 0 && s.hasAttached(id) && s.attachedDepth(id)+depth >= deepestAttachment:
			s.machine.Failf("pieces are attached to each other over %d deep", deepestAttachment)
		}
	}
	if s.rules.hostOf(to) >= 0 && s.attachedDepth(id) >= deepestAttachment {
		s.machine.Failf("pieces are attached to each other over %d deep", deepestAttachment)
	}
}

const deepestAttachment = 8

func (s *State) attachedDepth(id int) (depth int) {
	for i := range s.rules.attached {
		for at := s.zones[s.rules.attachedZone(id, i)].first; at != nothing; at = s.pieces[at].next {
			s.machine.Charge(1)
			depth = max(depth, 1+s.attachedDepth(int(at)))
		}
	}
	return depth
}

// enter puts a piece that is in no zone into one.
func (s *State) enter(id, to int, how arrival) {
	p, z, target := &s.pieces[id], &s.zones[to], s.rules.info(to)
	p.zone, p.next, p.prev, p.faceDown, p.unsure = uint16(to), 0, 0, false, 0
	z.count++
	if target.order == inLine {
		s.link(id, z, nothing)
		s.turnOver(id, how.faceDown)
		return
	}
	if p.seen = target.seen; s.rules.perPiece > 0 {
		s.resetCounters(id)
	}
	switch {
	case target.order == inHand:
		s.set(target).add(id)
		set(s.fresh).add(id)
		set(s.justShown).remove(id)
	case how.at == onTop:
		s.link(id, z, z.first)
		z.listed, z.above = z.listed+1, z.above+1
	case how.at == atBottom:
		s.link(id, z, nothing)
		z.listed++
	default:
		s.shuffleIn(id, s.set(target))
	}
}

// turnOver lays a piece of an open zone face down or up. Whoever saw it in private, such
// as the player who put it there, may go on looking at it.
func (s *State) turnOver(id int, down bool) {
	p := &s.pieces[id]
	if p.faceDown = down; !down {
		s.showAll(id)
		return
	}
	if s.faceDown++; p.seen == game.Everyone {
		p.seen = game.Nobody
	}
}

func (s *State) showAll(id int) {
	p := &s.pieces[id]
	p.seen, p.sideKnown, p.pools, p.publicPool = game.Everyone, game.Everyone, 0, 0
	if p.mark != 0 {
		p.owner, p.mark = p.mark-2, 0
	}
}

func (s *State) resetCounters(id int) {
	for _, c := range s.rules.counters {
		if c.Each == design.OfPiece {
			s.pieceCounters(id)[c.first] = c.start
		}
	}
}

// moveTo is piece.move_to.
func (s *State) moveTo(id, to int, how arrival) {
	s.change()
	if s.log == nil {
		if how.faceDown || !s.playOpenly(id, to) {
			s.move(id, to, how)
		}
		return
	}
	b := s.beginBatch(int(s.pieces[id].zone), to, how)
	b.move(id)
	b.tell()
}

// playOpenly is move for its commonest cases, and reports whether this is one: to an open
// zone, from another or from a hand whose pieces all differ.
func (s *State) playOpenly(id, to int) bool {
	r, p := s.rules, &s.pieces[id]
	if r.info(to).order != inLine || len(r.attached) > 0 || p.faceDown || p.mark != 0 {
		return false
	}
	switch from := r.info(int(p.zone)); {
	case from.order == inLine:
		s.unlink(id, &s.zones[p.zone])
	case from.order == inHand && !r.hasTwins && !r.hasDice:
		s.set(from).remove(id)
		set(s.fresh).remove(id)
		p.seen, p.pools, p.publicPool, p.unsure = game.Everyone, 0, 0, 0
	default:
		return false
	}
	s.zones[p.zone].count--
	s.zones[to].count++
	p.zone = uint16(to)
	s.link(id, &s.zones[to], nothing)
	return true
}

// deal is zone.deal. It moves up to n pieces, and returns them as a list.
func (s *State) deal(from, to, n int, how arrival) script.Value {
	s.change()
	n = min(n, int(s.zones[from].count))
	how.together = n == int(s.zones[from].count) && s.rules.info(to).order != inLine
	s.machine.Charge(n * (8 + s.rules.words))
	s.countEvents(n / 16)
	list, items := s.machine.NewList(n)
	if source, target := s.rules.info(from), s.rules.info(to); s.log == nil && source.order == inPile && target.order == inHand && s.zones[from].listed == 0 {
		s.drawToHand(from, to, items)
		return list
	}
	sight, b := how.sight(s.rules.info(to)), s.beginBatch(from, to, how)
	for i := range items {
		id := s.nextToDeal(from, sight)
		b.move(id)
		items[i] = pieceValue(id)
	}
	b.tell()
	return list
}

// drawToHand is deal for its commonest case, from a bag to a hand with no log.
func (s *State) drawToHand(from, to int, drawn []script.Value) {
	target, total := s.rules.info(to), int(s.zones[from].count)
	bag, hand := s.set(s.rules.info(from)), s.set(target)
	for i := range drawn {
		id := s.draw(bag, total-i, target.seen)
		bag.remove(id)
		hand.add(id)
		set(s.fresh).add(id)
		set(s.justShown).remove(id)
		s.learn(id, target.seen)
		s.pieces[id].zone, s.pieces[id].seen, drawn[i] = uint16(to), target.seen, pieceValue(id)
	}
	s.zones[from].count -= uint16(len(drawn))
	s.zones[to].count += uint16(len(drawn))
}

// joinLines is moveAll between two open zones, with no log and no piece face down.
func (s *State) joinLines(from, to int) {
	source, target := &s.zones[from], &s.zones[to]
	if source.count == 0 {
		return
	}
	for id := source.first; id != nothing; id = s.pieces[id].next {
		s.pieces[id].zone = uint16(to)
	}
	if s.pieces[source.first].prev = target.last; target.count == 0 {
		target.first = source.first
	} else {
		s.pieces[target.last].next = source.first
	}
	target.last, target.count = source.last, target.count+source.count
	*source = zone{first: nothing, last: nothing}
}

func (s *State) nextToDeal(from int, sight game.Audience) int {
	z, info := &s.zones[from], s.rules.info(from)
	switch {
	case info.order == inHand:
		hand := s.lookThrough(from)
		s.machine.Charge(len(hand))
		for _, id := range hand {
			set(s.justShown).remove(int(id)) // a random pick mixes a piece that was shown with the rest
		}
		return int(hand[s.luck.RollFor(sight|info.seen, oneOf(takes, len(hand)))])
	case info.order == inPile && z.above == 0 && z.count > z.listed:
		return s.draw(s.set(info), int(z.count-z.listed), sight)
	case info.declared.Kind == design.Stack:
		return int(z.last)
	}
	return int(z.first)
}

// lookThrough returns a zone's pieces in a buffer. The script may then pick any of them
// in secret, so none is a newcomer any more.
func (s *State) lookThrough(zone int) []uint16 {
	if z := s.rules.info(zone); z.order == inHand {
		for w, word := range s.set(z) {
			s.fresh[w] &^= word
		}
	}
	s.numbers = s.appendPieces(s.numbers[:0], zone)
	return s.numbers
}

// draw picks a piece from a bag. Of pieces that are alike it is always the first, so that
// the kind that a record names decides it.
func (s *State) draw(bag set, total int, sight game.Audience) int {
	r := s.rules
	kind := s.luck.DrawFunc(&r.draws, total, sight, func(ticket int) int {
		id := bag.nth(ticket)
		if !r.ownersChange {
			return s.kind(id)
		}
		// The pieces of a row are in no order of owners, and tickets must be.
		var owners [game.MaxSeats + 1]int
		place := 0
		for at := bag.from(int(r.groupOf[id])); at >= 0 && r.rowOf[at] == r.rowOf[id]; at = bag.from(at + 1) {
			if owners[s.pieces[at].owner+1]++; at < id {
				place++
			}
		}
		owner := 0
		for ; place >= owners[owner]; owner++ {
			place -= owners[owner]
		}
		return int(r.rowOf[id])*r.stride + owner
	}, func(counts []int) {
		for id := bag.from(0); id >= 0; id = bag.from(id + 1) {
			counts[s.kind(id)]++
		}
	})
	if !r.hasTwins && r.stride == 1 {
		return int(r.firstOf[kind])
	}
	if r.stride == 1 {
		return bag.from(int(r.firstOf[kind]))
	}
	id := bag.from(int(r.firstOf[kind/r.stride]))
	for s.kind(id) != kind {
		id = bag.from(id + 1)
	}
	return id
}

// moveAll is zone.move_all.
func (s *State) moveAll(from, to int, how arrival) {
	source, target := s.rules.info(from), s.rules.info(to)
	switch {
	case from == to:
		if source.order == inPile {
			s.shuffle(from)
		}
		return
	case source.order != inLine && source.order != onBoard && (target.order == inLine && (how.faceDown || source.order == inPile) || how.at != shuffledIn):
		// The pieces come to lie in an order, and that must not be the order of their faces.
		s.deal(from, to, MaxPieces, how)
		return
	}
	s.change()
	how.together = true
	s.machine.Charge(8*s.count(from) + source.size())
	s.countEvents(s.count(from) / 16)
	if s.log == nil && source.order == inLine && target.order == inLine && s.faceDown == 0 && !how.faceDown && len(s.rules.attached) == 0 {
		s.joinLines(from, to)
		return
	}
	list, b := s.appendPieces(s.numbers[:0], from), s.beginBatch(from, to, how)
	for _, id := range list {
		b.move(int(id))
	}
	b.tell()
}

// shuffle mixes the pieces on a pile's top and bottom with the rest.
func (s *State) shuffle(pile int) {
	s.change()
	for z := &s.zones[pile]; z.first != nothing; {
		s.machine.Charge(8)
		s.move(int(z.first), pile, arrival{})
	}
	s.tell(game.Everyone, false, eventShuffle, game.None, "", pile)
}
