package karradoc

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// A token is a kind of token. The first five are the uses that the rules know, whichever
// rows of the sheet have them. A designer's other rows follow.
type token int

const (
	captureToken token = iota
	dieToken
	rescueToken
	shieldToken
	mageToken
	tokenKinds

	maxTokenKinds = 12 // as many as size adds up
)

var tokenKeys = [tokenKinds]string{"capture", "die", "rescue", "shield", "mage"}

// tokens counts a hand or a pile by kind.
type tokens [maxTokenKinds]uint8

// size has no loop, since it is called several times a turn.
func (t *tokens) size() int {
	return int(t[0]) + int(t[1]) + int(t[2]) + int(t[3]) + int(t[4]) + int(t[5]) +
		int(t[6]) + int(t[7]) + int(t[8]) + int(t[9]) + int(t[10]) + int(t[11])
}

// keys names each token of the five uses.
func (t *tokens) keys() []string {
	keys := []string{}
	for _, kind := range gamekit.List[token](t[:tokenKinds]) {
		keys = append(keys, tokenKeys[kind])
	}
	return keys
}

func (d *side) holds(kind token) bool { return d.hand[kind] > 0 }

func (s *state) spend(seat game.Seat, kind token) {
	s.sides[seat].hand[kind]--
	s.used[kind]++
}

// refill fills both hands while the pile lasts, the mover's first.
func (s *state) refill(luck *game.Luck, log *game.Log) {
	for _, seat := range [...]game.Seat{s.mover, 1 - s.mover} {
		hand := &s.sides[seat].hand
		for range s.rules.handSize - hand.size() {
			left := s.pile.size()
			if left == 0 {
				return
			}
			kind := game.Draw(luck, s.rules.pile, s.pile[:len(s.rules.kinds)], left, game.Only(seat))
			hand[kind]++
			log.TellTo(game.Only(seat), drawEvent, seat, kind)
		}
	}
}

func (r *rules) roll(luck *game.Luck) int { return r.faces[luck.Roll(r.die)] }

// facesFrom counts the faces that show at least a number.
func (r *rules) facesFrom(least int) int {
	count := 0
	for _, face := range r.faces {
		if face >= least {
			count++
		}
	}
	return count
}
