package innersea

import "lusory.example/game"

// A stage is how far a Competition has come.
type stage uint8

const (
	committingCards stage = iota
	atTheTemple
	revealingCards
	resolvingCards
	inRounds
)

// byTemple stands in for a card when the blow is the Grand Temple's.
const byTemple card = -1

// A blow is a card, or the Temple, being resolved.
type blow struct {
	landing         bool
	card            card
	striker, victim int8 // the victim is None until it is chosen, or if there is none
	owed            int8 // losses that the victim has yet to take or pay for
}

func (r *rules) effectOf(kind card) *effect {
	if kind == byTemple {
		return &r.templeEffect
	}
	return &r.deck[kind].effect
}

type side struct {
	white     int16
	began     uint8
	armor     uint8 // the rounds in which it loses nothing
	committed cards // face down until the reveal, and gone once resolved
}

type competition struct {
	area  area
	stage stage
	sides game.Seats
	side  [maxPlayers]side
	blow  blow

	round int16
	// waiting holds the sides that have yet to commit, or to take this round's
	// loss. Of the equal sides whose loss is due, deciding have yet to say whether
	// they pay, and falling have declined to.
	waiting, deciding, falling game.Seats
}

var noCompetition = competition{area: nowhere}

// strength counts a side's disks, white ones too.
func (s *state) strength(seat game.Seat) int {
	return s.disksOf(seat, s.fight.area) + int(s.fight.side[seat].white)
}

// compete plays the Competition phase up to the next choice, or on to what follows it.
func (s *state) compete(luck *game.Luck, log *game.Log) {
	for s.fight.area != nowhere || s.openNextCompetition(log) {
		if s.carryOn(log) {
			return
		}
		if s.rules.scenario != campaign {
			s.finish()
			return
		}
	}
	for seat := range s.seats() {
		p := &s.players[seat]
		p.talents, p.lootToSpend, p.loot, p.fought = p.talents+p.loot, p.loot, 0, 0
	}
	s.captureWonders(log)
	s.nextToSpendLoot(luck, log)
}

// openNextCompetition needs no memory of the last, which left its area uncontested.
func (s *state) openNextCompetition(log *game.Log) bool {
	contested := s.contested()
	if contested == 0 {
		return false
	}
	a := contested.easternmost()
	s.fight.area = a
	log.Tell(openEvent, game.None, int(a))
	for place := range s.rules.players {
		if seat := s.seatAt(place); s.disksOf(seat, a) > 0 {
			p := &s.players[seat]
			s.join(seat, s.allies(p, a, p.fought), log)
		}
	}
	return true
}

func (s *state) join(seat game.Seat, white int, log *game.Log) {
	c, p := &s.fight, &s.players[seat]
	c.sides, c.waiting = c.sides.With(seat), c.waiting.With(seat)
	c.side[seat].began, c.side[seat].white = s.disks[c.area][seat], int16(white)
	p.fought = p.fought.with(c.area)
	s.tellStack(joinEvent, seat, 0, 0, log)
}

// tellStack tells an event with the side's disks after it, so that a board can
// retell a Competition without its rules.
func (s *state) tellStack(kind string, seat game.Seat, coloured, white int, log *game.Log) {
	if log != nil {
		log.Tell(kind, seat, s.disksOf(seat, s.fight.area), int(s.fight.side[seat].white), coloured, white)
	}
}

// carryOn plays the open Competition until someone must choose, which it reports,
// or to its end.
func (s *state) carryOn(log *game.Log) (asked bool) {
	for c := &s.fight; ; {
		if c.blow.landing && s.landBlow(log) {
			return true
		}
		switch c.stage {
		case committingCards:
			if s.askToCommit() {
				return true
			}
			c.stage = atTheTemple
		case atTheTemple:
			c.stage = revealingCards
			if temple := s.templeSite(); temple.area == c.area && s.templeCharges > 0 && c.sides.Has(game.Seat(temple.owner)) {
				s.ask(game.Seat(temple.owner), invokingTemple)
				return true
			}
		case revealingCards:
			s.revealCards(log)
			c.stage = resolvingCards
		case resolvingCards:
			if s.resolveNextCard(log) {
				return true
			}
		case inRounds:
			if s.fightRounds(log) {
				return true
			}
			s.closeCompetition(log)
			return false
		}
	}
}

// askToCommit asks the next side with any card in hand, useful or not, so that
// being asked gives nothing away.
func (s *state) askToCommit() bool {
	for c := &s.fight; c.waiting != 0; {
		seat := s.firstOf(c.waiting)
		c.waiting = c.waiting.Without(seat)
		if s.players[seat].hand.size > 0 {
			s.ask(seat, committing)
			return true
		}
	}
	return false
}

func (s *state) commitMoves(buf []game.Move) []game.Move {
	for kind := range (s.players[s.decider].hand.kinds & s.rules.worksOn[s.fight.area.terrain()]).each {
		buf = append(buf, move{action: commitCard, card: kind}.pack())
	}
	return append(buf, move{action: endCommitting}.pack())
}

func (s *state) commitCard(kind card, log *game.Log) {
	s.players[s.decider].hand.give(kind, &s.fight.side[s.decider].committed)
	s.midway = true
	log.TellTo(game.Only(s.decider), commitEvent, s.decider, int(kind))
}

// opponents returns the other sides that have a disk to lose.
func (s *state) opponents(seat game.Seat) (seats game.Seats) {
	for other := range s.seats() {
		if other != seat && s.strength(other) > 0 {
			seats = seats.With(other)
		}
	}
	return seats
}

func (s *state) aimingMoves(act action, buf []game.Move) []game.Move {
	opponents := s.opponents(s.decider)
	for seat := range s.seats() {
		if opponents.Has(seat) {
			buf = append(buf, move{action: act, rival: int8(seat)}.pack())
		}
	}
	return buf
}

func (s *state) invokeTemple(victim game.Seat, log *game.Log) {
	s.templeCharges--
	s.fight.blow = blow{landing: true, card: byTemple, striker: int8(s.decider)}
	s.aim(victim, log)
}

func (s *state) revealCards(log *game.Log) {
	if log == nil {
		return
	}
	for place := range s.rules.players {
		seat := s.seatAt(place)
		committed := &s.fight.side[seat].committed
		for kind := range committed.kinds.each {
			for range committed.copies[kind] {
				log.Reveal(game.Everyone, revealEvent, seat, int(kind))
			}
		}
	}
}

// resolveNextCard starts the next card's blow, and reports whether its player must
// pick a target. After the last card it goes on to the rounds.
func (s *state) resolveNextCard(log *game.Log) (asked bool) {
	c := &s.fight
	for place := range s.rules.players {
		seat := s.seatAt(place)
		side := &c.side[seat]
		if side.committed.size == 0 {
			continue
		}
		kind := side.committed.kinds.first()
		side.committed.give(kind, &s.discards)
		side.armor = max(side.armor, uint8(s.rules.deck[kind].armor))
		c.blow = blow{landing: true, card: kind, striker: int8(seat), victim: int8(game.None)}
		var targets game.Seats
		if s.rules.deck[kind].losses > 0 {
			targets = s.opponents(seat)
		}
		if targets.Len() > 1 {
			s.ask(seat, choosingTarget)
			return true
		}
		s.aim(s.firstOf(targets), log)
		return false
	}
	for seat := range s.seats() {
		if side := &c.side[seat]; side.white > 0 && s.disksOf(seat, c.area) == 0 {
			side.white = 0
			s.tellStack(desertEvent, seat, 0, 0, log)
		}
	}
	c.stage = inRounds
	return false
}

func (s *state) aim(victim game.Seat, log *game.Log) {
	b := &s.fight.blow
	b.victim = int8(victim)
	if victim != game.None {
		b.owed = int8(s.rules.effectOf(b.card).losses)
	}
	log.Tell(strikeEvent, game.Seat(b.striker), int(b.card), int(victim))
}

// landBlow takes the victim's losses one at a time, unless it must be asked, and
// then adds the striker's disks.
func (s *state) landBlow(log *game.Log) (asked bool) {
	b := &s.fight.blow
	for victim := game.Seat(b.victim); b.owed > 0 && s.strength(victim) > 0; b.owed-- {
		if s.askAboutLoss(victim) {
			return true
		}
		s.loseDisk(victim, log)
	}
	striker, effect := game.Seat(b.striker), s.rules.effectOf(b.card)
	added := s.addDisks(striker, s.fight.area, effect.disks)
	s.fight.side[striker].white += int16(effect.white)
	if added+effect.white > 0 {
		s.tellStack(reinforceEvent, striker, added, effect.white, log)
	}
	*b = blow{}
	return false
}

// closeCompetition sends the white disks away and awards the loot.
func (s *state) closeCompetition(log *game.Log) {
	c, victor := &s.fight, game.None
	if left := s.opponents(game.None); left.Len() == 1 {
		victor = s.firstOf(left)
	}
	kept, plundered := 0, false
	if victor != game.None {
		kept = s.disksOf(victor, c.area)
		for seat := range s.seats() {
			plundered = plundered || seat != victor && int(c.side[seat].began) >= s.rules.lootLosses
		}
	}
	log.Tell(closeEvent, victor, int(c.area), int(c.round), kept, s.opponents(game.None).Len())
	if plundered && c.area.terrain() == land && s.rules.loot > 0 {
		p, loot := &s.players[victor], s.rules.loot
		if p.fought.count() == 1 {
			loot += loot * s.peopleOf(p).lootBonus
		}
		p.loot += int16(loot)
		log.Tell(lootEvent, victor, loot)
	}
	*c = noCompetition
}
