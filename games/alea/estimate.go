package alea

import (
	"math"
	"math/bits"

	"lusory.example/game"
)

// An outlook is one seat's features, each in sixteenths.
type outlook [featureCount]int

func (s *state) Weights() ([]string, []float64) { return featureNames[:], weights[:] }

func (s *state) Features(seat game.Seat, features []float64) {
	var outlooks [maxPlayers]outlook
	scale := s.lookOut(&outlooks)
	for i, f := range outlooks[seat] {
		features[i] = float64(f) * scale
	}
}

func (s *state) Estimate(strength []float64) {
	var outlooks [maxPlayers]outlook
	scale := s.lookOut(&outlooks)
	// Two sums at a time, since each addition waits for the one before.
	for seat := 0; seat < len(strength); seat += 2 {
		next := min(seat+1, len(strength)-1)
		one, other, sum, nextSum := &outlooks[seat], &outlooks[next], 0.0, 0.0
		for i, weight := range &weights {
			sum += float64(weight * float64(one[i]))
			nextSum += float64(weight * float64(other[i]))
		}
		strength[seat], strength[next] = sum*scale, nextSum*scale
	}
}

// lookOut fills in every seat's features, and returns their scale: a lead counts for
// more as less of the game is left to overturn it.
func (s *state) lookOut(outlooks *[maxPlayers]outlook) float64 {
	var p pace
	p.reckon(s)
	// The shoppers take this round's tiles as they would be picked now.
	var shoppers [maxPlayers]shopper
	for seat := range s.seated() {
		shoppers[seat].enter(s, game.Seat(seat))
		s.lookAtSeat(game.Seat(seat), &shoppers[seat].prospect, &p, &outlooks[seat])
	}
	s.lookAtSenatus(&p, outlooks)
	s.lookAtCastrum(&p, &shoppers, outlooks)
	s.lookAtForum(&p, &shoppers, outlooks)
	r, hope := s.rules, s.hope()
	for seat := range s.seated() {
		o := &outlooks[seat]
		if !r.earnsChips {
			o[chipsToCome] = 0
		}
		o[chipsForRerolls] = (o[chipsForRerolls] + o[chipsToCome]) * hope / whole
		o[chipsToCome] /= r.chipsPerPoint
	}
	const secrets = 0.5 // in rounds, the doubt that is left when the dice are all placed
	left := secrets + float64(s.roundsLeft()) + float64(p.allDice)/float64(whole*r.dice*r.players)
	return 1 / (whole * math.Sqrt(left))
}

func (s *state) lookAtSeat(seat game.Seat, has *prospect, p *pace, o *outlook) {
	me, hope := &s.players[seat], s.hope()
	o[tilePoints] = whole * (has.points + me.fortunas.value())
	for held := me.cards.kinds(); held != 0; held &= held - 1 {
		kind := bits.TrailingZeros32(held)
		sc, n := &s.rules.senate[kind], int(me.cards[kind%maxCardKinds])
		o[cardPoints] += n * whole * sc.pay(s.rules.count(sc, &me.estate, &has.household))
		o[cardsGrowing] += n * sc.growth * s.roundsLeft()
	}
	o[homelessValue] = s.rules.valueOf(has.unhoused) * hope
	o[freeBeds] = has.freeBeds * hope
	o[wildHomes] = (has.wildBeds + has.wildHomes) * hope
	o[chipPoints] = whole * int(me.chips) / s.rules.chipsPerPoint
	o[chipsForRerolls] = whole * int(me.chips)
	o[chipsToCome] = whole * int(me.hand+me.latrina)
	o[diceToPlace], o[turnsToCome] = p.dice[seat], p.turns[seat]
	if me.offering != 0 {
		sure := me.drawn.best(1).value()
		o[fortunaPoints] = whole * sure
		if seat == s.templumLeader {
			more := me.drawn.best(s.rules.templumKeep).value() - sure
			o[fortunaLead] = more * whole * holdsInTemplum(me.offering.size(), p.rivals(seat)) / certain
		}
		o[templumStake] = me.offering.size() * min(p.dice[seat], 2*whole) / 2
	}
}

// waiting returns the place of the first claim in a building that has yet to pick.
func (s *state) waiting(q *queue, pick phase) int {
	switch {
	case s.phase < pick:
		return 0
	case s.phase == pick:
		return int(s.served)
	}
	return int(q.length)
}

func (s *state) lookAtSenatus(p *pace, outlooks *[maxPlayers]outlook) {
	if s.senatus.length == 0 {
		return
	}
	prizes := s.senatePrizes()
	if s.phase == keepingCard {
		prizes = int(s.senatus.length)
	}
	for place := s.waiting(&s.senatus, keepingCard); place < int(s.senatus.length); place++ {
		c := s.senatus.claims[place]
		o, rivals := &outlooks[c.owner], p.rivals(c.seat())
		chance := s.holdsInSenatus(c, place, prizes, rivals)
		o[senateCard] = whole * chance / certain
		o[senateFirst] = whole * s.holdsInSenatus(c, place, min(prizes, 1), rivals) / certain
		o[chipsToCome] += whole * int(c.size) * (certain - chance) / certain
	}
}

func (s *state) lookAtCastrum(p *pace, shoppers *[maxPlayers]shopper, outlooks *[maxPlayers]outlook) {
	left, first := s.provinces, s.waiting(&s.castrum, pickingProvince)
	prizes := left.size()
	for place, c := range s.castrum.all()[first:] {
		o, chance := &outlooks[c.owner], 0
		if left != 0 {
			b := &shoppers[c.owner]
			tile, gain := b.bestProvince(left)
			risk, rivals := c.risk(castrumRisks[:]), p.rivals(c.seat())
			chance = holds(place, prizes, risk, rivals)
			left = left.without(tile)
			if chance > certain/2 {
				b.take(s.rules.land(tile))
			}
			o[provinceWon] += whole * chance / certain
			o[provinceGain] += gain * chance / certain
			o[provinceChoice] += gain * holds(0, 1, risk, rivals) / certain
		}
		o[chipsToCome] += whole * int(c.size) * (certain - chance) / certain
	}
}

func (s *state) lookAtForum(p *pace, shoppers *[maxPlayers]shopper, outlooks *[maxPlayers]outlook) {
	left, first := s.patricians, s.waiting(&s.forum, pickingPatrician)
	prizes := left.size()
	for place, c := range s.forum.all()[first:] {
		o, b := &outlooks[c.owner], &shoppers[c.owner]
		tile, gain := b.bestPatrician(left)
		risk, rivals := forumRisks[c.face-1], p.rivals(c.seat())
		chance := holds(place, prizes, risk, rivals)
		if left != 0 {
			b.take(s.rules.person(tile))
		}
		left = left.without(tile)
		o[patricianWon] += whole * chance / certain
		o[patricianGain] += gain * chance / certain
		o[patricianChoice] += gain * holds(0, 1, risk, rivals) / certain
		o[chipsToCome] += whole * (certain - chance) / certain
	}
}
