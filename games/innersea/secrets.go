package innersea

import "lusory.example/game"

// faceDown reports whether the committed cards are still a secret.
func (c *competition) faceDown() bool { return c.stage <= revealingCards }

// Guess deals the other hands and face-down cards again. In a campaign they mix
// with the pile. In a single battle the options say what each side holds, so only
// which cards it committed is unknown.
func (s *state) Guess(seat game.Seat, luck *game.Luck) {
	var hands, faceDown [maxPlayers]int
	var own [maxPlayers]cards
	pool := func(other game.Seat) *cards {
		if s.rules.scenario == campaign {
			return &s.pile
		}
		return &own[other]
	}
	for other := range s.seats() {
		if other == seat {
			continue
		}
		hand := &s.players[other].hand
		hands[other] = int(hand.size)
		hand.giveAll(pool(other))
		if committed := &s.fight.side[other].committed; s.fight.faceDown() {
			faceDown[other] = int(committed.size)
			committed.giveAll(pool(other))
		}
	}
	// Face-down cards go first, since only some kinds can be among them.
	for other := range s.seats() {
		if faceDown[other] > 0 {
			pool(other).deal(faceDown[other], s.rules.worksOn[s.fight.area.terrain()], &s.fight.side[other].committed, luck)
		}
	}
	for other := range s.seats() {
		pool(other).deal(hands[other], allCards, &s.players[other].hand, luck)
	}
}

// deal gives away n random cards of some kinds.
func (c *cards) deal(n int, kinds cardSet, to *cards, luck *game.Luck) {
	if n == 0 {
		return
	}
	for left := c.among(kinds); n > 0; n, left = n-1, left-1 {
		ticket := luck.Intn(left)
		for kind := range (c.kinds & kinds).each {
			if ticket -= int(c.copies[kind]); ticket < 0 {
				c.give(kind, to)
				break
			}
		}
	}
}
