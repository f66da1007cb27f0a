package karradoc

import "lusory.example/game"

type phase uint8

const (
	mustering phase = iota // the sides choose and lay out their armies
	picking                // the mover picks a piece, rescues or passes
	moving                 // the picked piece needs a square
	rescuing               // the rescued piece needs a square
	defending              // the other side answers an attack
	over
)

type piece struct {
	at    square
	value int8
	id    int8 // it stays with the piece, so that a board can show it travel
}

type side struct {
	army     army // as first chosen
	pieces   [maxBoardSize]piece
	count    int8 // of pieces, with those in slots
	points   int8
	captured army // its pieces that the enemy holds
	hand     tokens
	truce    int8 // it cannot attack until this many of its turns have ended
}

type state struct {
	rules *rules

	held     [players]region // the squares of each side's pieces
	occupied region
	sides    [players]side
	slots    [slotCount]slot
	pile     tokens
	used     tokens

	phase      phase
	mover      game.Seat
	laid       [players]int8 // each seat's steps of the setup so far
	turns      int32
	lastAttack int32 // the number of the last turn with one, counted from 1
	ending     ending

	underWay
}

// underWay is the part of a turn that has been made.
type underWay struct {
	picked  int8 // an index into the mover's pieces
	speed   int8 // what a token has added to its steps
	rescued int8 // the value of the piece that is coming back
	target  square
}

func (d *side) inPlay() []piece { return d.pieces[:d.count] }

// find returns the index of the piece on a square, or -1.
func (d *side) find(sq square) int {
	for i, p := range d.inPlay() {
		if p.at == sq {
			return i
		}
	}
	return -1
}

func (s *state) me() *side           { return &s.sides[s.mover] }
func (s *state) enemy() *side        { return &s.sides[1-s.mover] }
func (s *state) pickedPiece() *piece { return &s.me().pieces[s.picked] }

// enter brings a new piece onto the board.
func (s *state) enter(seat game.Seat, value int, sq square) {
	d := &s.sides[seat]
	var taken uint32
	for _, p := range d.inPlay() {
		taken |= 1 << p.id
	}
	id := int8(0)
	for taken>>id&1 != 0 {
		id++
	}
	d.pieces[d.count] = piece{value: int8(value), id: id}
	s.put(seat, &d.pieces[d.count], sq)
	d.count++
	d.points += int8(value)
}

func (s *state) put(seat game.Seat, p *piece, sq square) {
	p.at = sq
	if sq.isSlot() {
		s.slots[sq-firstSlot] = slot{owner: int8(seat), turnsLeft: int8(s.rules.shieldTurns)}
		return
	}
	s.held[seat].add(sq)
	s.occupied.add(sq)
}

func (s *state) lift(seat game.Seat, p *piece) {
	if p.at.isSlot() {
		s.slots[p.at-firstSlot] = slot{}
		return
	}
	s.held[seat].remove(p.at)
	s.occupied.remove(p.at)
}

func (s *state) relocate(seat game.Seat, p *piece, sq square) {
	s.lift(seat, p)
	s.put(seat, p, sq)
}

func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }

func (s *state) Decider() game.Seat {
	switch s.phase {
	case over:
		return game.None
	case defending:
		return 1 - s.mover
	}
	return s.mover
}

// Decision veils every choice but a rescued piece's square, since the others all
// depend on a secret army or hand.
func (s *state) Decision() game.Decision {
	return game.Decision{
		Midway:    s.phase == moving || s.phase == rescuing || s.phase == mustering && s.laid[s.mover] > 0,
		Veiled:    s.phase != rescuing,
		Sealed:    s.phase == mustering,
		Unsettled: s.phase == defending || s.phase == mustering,
	}
}
