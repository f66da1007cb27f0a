package karradoc

import "lusory.example/game"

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

// guessHands returns the hands that the viewer cannot see to the pile, and deals them again.
func (s *state) guessHands(viewer game.Seat, luck *game.Luck) {
	var sizes [2]int
	for seat := range game.Seat(2) {
		if hand := &s.sides[seat].hand; seat != viewer {
			sizes[seat] = hand.size()
			for kind, n := range hand {
				s.pile[kind] += n
			}
			*hand = tokens{}
		}
	}
	for seat, size := range sizes {
		for range size {
			s.sides[seat].hand[game.Draw(luck, tokenPile, s.pile[:], s.pile.size(), game.Nobody)]++
		}
	}
}
