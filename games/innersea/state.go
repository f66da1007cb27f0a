package innersea

import "lusory.example/game"

// What disks on land amount to.
const (
	camp = 1 + iota
	settlement
	city
)

// A step is the kind of choice that the game is waiting for.
type step uint8

const (
	growing step = iota
	playingCards
	payingForWonder
	committing
	invokingTemple
	choosingTarget
	takingLoss
	trimmingHand
	spendingLoot
	over
)

type player struct {
	civilization civilization
	// The areas with at least one, two and three of the player's disks.
	occupies, pairs, triples areaSet
	fought                   areaSet // where it has competed this turn

	hand          cards
	talents, loot int16
	lootToSpend   int16 // the talents that were loot this turn, while they may still buy cards
	points        [sourceCount]int16

	supply       int16 // disks that are neither on the map nor gained
	toPlace      int16 // disks gained and not yet placed
	toPlaceAtSea int16 // more of them, for seas only

	passed, hasBuilt bool // in this Cards phase
}

func (p *player) cities() areaSet      { return p.triples & lands }
func (p *player) settlements() areaSet { return p.pairs &^ p.triples & lands }
func (p *player) camps() areaSet       { return p.occupies &^ p.pairs & lands }

// reserves counts what the player could pay in place of disks.
func (p *player) reserves() int { return int(p.talents + p.hand.size) }

type state struct {
	rules   *rules
	disks   [areaCount][maxPlayers]uint8
	players [maxPlayers]player
	order   [maxPlayers]int8 // the seats in turn order

	pile, discards cards
	played         cards // the events of this Cards phase

	wonders       [maxWonders]site
	templeCharges int8
	owing         int8 // what is still to pay for the wonder being built

	turn     int // from 0
	step     step
	place    int // in turn order, of whoever is growing, playing cards or trimming a hand
	decider  game.Seat
	midway   bool // the decider has begun to grow, commit or trim
	placing  bool // and has placed a disk, so that camps stay where they are
	fight    competition
	lessonAt int // counts the tutorial's pages from 1, and is 0 when there is no lesson
}

func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }

func (s *state) Decider() game.Seat {
	if s.lessonAt > 0 {
		return learner
	}
	return s.decider
}

func (s *state) Decision() game.Decision {
	if s.lessonAt > 0 {
		return game.Decision{Unsettled: true}
	}
	return game.Decision{
		Midway: s.midway || s.step == payingForWonder,
		Veiled: s.step == playingCards || s.step == payingForWonder || s.step == committing || s.step == trimmingHand,
		// Only the fights show what the cards before them were worth.
		Unsettled: s.step != growing,
	}
}

// ask makes the game wait for a new decision.
func (s *state) ask(seat game.Seat, step step) {
	s.decider, s.step, s.midway, s.placing = seat, step, false, false
}

func (s *state) seats() game.Seat           { return game.Seat(s.rules.players) }
func (s *state) seatAt(place int) game.Seat { return game.Seat(s.order[place]) }

// firstOf returns the earliest in turn order of some seats, or None.
func (s *state) firstOf(seats game.Seats) game.Seat {
	for place := range s.rules.players {
		if seat := s.seatAt(place); seats.Has(seat) {
			return seat
		}
	}
	return game.None
}

func (s *state) disksOf(seat game.Seat, a area) int { return int(s.disks[a][seat]) }

// shift changes a stack without accounting for where the disks come from.
func (s *state) shift(seat game.Seat, a area, change int) {
	p, n := &s.players[seat], s.disksOf(seat, a)+change
	s.disks[a][seat] = uint8(n)
	p.occupies = p.occupies.withIf(a, n >= camp)
	p.pairs = p.pairs.withIf(a, n >= settlement)
	p.triples = p.triples.withIf(a, n >= city)
}

// addDisks puts as many of n disks on the map as the supply holds, and returns how many.
func (s *state) addDisks(seat game.Seat, a area, n int) int {
	n = min(n, int(s.players[seat].supply))
	s.players[seat].supply -= int16(n)
	s.shift(seat, a, n)
	return n
}

// removeDisks returns up to n disks to the supply, and says how many.
func (s *state) removeDisks(seat game.Seat, a area, n int) int {
	n = min(n, s.disksOf(seat, a))
	s.players[seat].supply += int16(n)
	s.shift(seat, a, -n)
	return n
}

// rivalAreas returns where anyone but seat has a disk.
func (s *state) rivalAreas(seat game.Seat) (areas areaSet) {
	for other := range s.seats() {
		if other != seat {
			areas |= s.players[other].occupies
		}
	}
	return areas
}

func (s *state) heldAlone(seat game.Seat) areaSet {
	return s.players[seat].occupies &^ s.rivalAreas(seat)
}

// contested returns the areas with two or more colours, one of them with two or
// more disks.
func (s *state) contested() areaSet {
	var occupied, shared, pairs areaSet
	for seat := range s.seats() {
		p := &s.players[seat]
		shared |= occupied & p.occupies
		occupied |= p.occupies
		pairs |= p.pairs
	}
	return shared & pairs
}
