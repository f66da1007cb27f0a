package karradoc

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// A boost is a token that adds a fixed number of steps or of strength. The built-in
// sheet has none.

func boosted(m game.Move, kind token) game.Move { return m | game.Move(kind)*withBoost }

// speedBoosts appends the ways to give the picked piece more steps without a roll.
func (s *state) speedBoosts(buf []game.Move) []game.Move {
	for _, kind := range s.rules.boosts {
		if s.me().holds(kind) && s.rules.kinds[kind].steps > 0 {
			buf = append(buf, boosted(rollForSpeed.move(), kind))
		}
	}
	return buf
}

// holdsSpeed reports whether the mover could add steps to a piece.
func (s *state) holdsSpeed() bool {
	for _, kind := range s.rules.boosts {
		if s.me().holds(kind) && s.rules.kinds[kind].steps > 0 {
			return true
		}
	}
	return s.me().holds(dieToken)
}

// boostedAttacks appends the attacks on a stronger piece that a boost makes sure of.
func (s *state) boostedAttacks(buf []game.Move, p, victim piece) []game.Move {
	for _, kind := range s.rules.boosts {
		if s.me().holds(kind) && s.rules.kinds[kind].strength >= int(victim.value-p.value) {
			buf = append(buf, boosted(attack.on(victim.at), kind))
		}
	}
	return buf
}

func (s *state) boostSpeed(kind token, log *game.Log) {
	p := s.pickedPiece()
	s.spend(s.mover, kind)
	s.speed = int8(s.rules.kinds[kind].steps)
	log.Reveal(game.Everyone, moreStepsEvent, s.mover, int(kind), p.at.number(), int(p.value))
}

// strengthAfter returns the best way for the mover to make up some strength, once it has
// spent a token on speed. With captureToken it has spent none.
func (s *state) strengthAfter(spent token, short int) try {
	if short <= 0 {
		return try{chance: sure}
	}
	hand := s.me().hand
	if spent != captureToken {
		hand[spent]--
	}
	for _, kind := range s.rules.boosts {
		if hand[kind] > 0 && s.rules.kinds[kind].strength >= short {
			return try{sure, 1}
		}
	}
	if hand[dieToken] > 0 {
		return s.rules.try(short, 0)
	}
	return try{}
}

// bestBoostedGain returns what a piece should win by its best attack with a token for speed,
// or with none for captureToken. The bots count a boost as costly as a Die.
func (s *state) bestBoostedGain(p piece, speed token, own *exchange) (best int) {
	if !s.mayAttack(p) {
		return 0
	}
	for _, victim := range s.enemy().inPlay() {
		beyond := s.rules.distance(p.at, victim.at) - int(p.value)
		if victim.at.isSlot() || !s.rules.covers(beyond-s.rules.kinds[speed].steps) || speed != captureToken && s.rules.covers(beyond) {
			continue
		}
		if t := s.strengthAfter(speed, int(victim.value-p.value)); t.chance > 0 {
			if speed != captureToken {
				t.dice++
			}
			best = max(best, own.weigh(p, victim, t))
		}
	}
	return best
}

// boostedMerit is what the mover's boosts make a piece worth picking.
func (s *state) boostedMerit(p piece, own *exchange) int {
	best := s.bestBoostedGain(p, captureToken, own)
	for _, kind := range s.rules.boosts {
		if s.me().holds(kind) && s.rules.kinds[kind].steps > 0 {
			best = max(best, s.bestBoostedGain(p, kind, own))
		}
	}
	if best > 0 {
		best += sure / 2
	}
	return best
}

// suggestBoost offers a move with a boost if it is worth the token, and returns its gain if it attacks.
func (s *state) suggestBoost(m game.Move, own *exchange, list *gamekit.Ranking) int {
	p, kind := *s.pickedPiece(), boostOf(m)
	switch {
	case m&withMage != 0:
	case actionOf(m) == attack:
		gain := own.weigh(p, *s.pieceOn(1-s.mover, squareOf(m)), try{sure, 1})
		list.Offer(m, gain+sure/4)
		return gain
	case !s.me().holds(captureToken):
		// Spending a token is the only way to draw a Capture token.
		list.Offer(m, sure/4*(int(s.me().hand[kind])-1))
	default:
		if gain := s.bestBoostedGain(p, kind, own); gain > 0 {
			list.Offer(m, gain+sure/8)
		}
	}
	return 0
}
