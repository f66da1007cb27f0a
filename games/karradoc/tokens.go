package karradoc

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

type token int

const (
	captureToken token = iota
	dieToken
	rescueToken
	shieldToken
	mageToken
	tokenKinds
)

var (
	tokenKeys = [tokenKinds]string{"capture", "die", "rescue", "shield", "mage"}
	tokenPile = &game.Chance{Verb: "draw", Names: []string{"Capture", "Die", "Rescue", "Shield", "Dragon Mage"}}
)

// tokens counts a hand or a pile by kind.
type tokens [tokenKinds]uint8

func (t *tokens) size() int {
	return int(t[captureToken]) + int(t[dieToken]) + int(t[rescueToken]) + int(t[shieldToken]) + int(t[mageToken])
}

// keys names each token.
func (t *tokens) keys() []string {
	keys := []string{}
	for _, kind := range gamekit.List[token](t[:]) {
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
		for hand.size() < s.rules.handSize && s.pile.size() > 0 {
			kind := game.Draw(luck, tokenPile, s.pile[:], s.pile.size(), game.Only(seat))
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
