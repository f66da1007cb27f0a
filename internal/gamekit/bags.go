package gamekit

import "lusory.example/game"

// List returns the kind of each piece in a bag of counts, in rising order. It is never nil.
func List[K ~int | ~uint8](bag []uint8) []K {
	list := []K{}
	for kind, n := range bag {
		for range n {
			list = append(list, K(kind))
		}
	}
	return list
}

// Pour empties one bag into another, and returns how many pieces that was.
func Pour(from, to []uint8) (pieces int) {
	for kind, n := range from {
		to[kind] += n
		pieces += int(n)
	}
	clear(from)
	return pieces
}

// Deal draws n pieces for a hand out of a bag that holds size, which is at least n.
func Deal(luck *game.Luck, chance *game.Chance, bag []uint8, size int, hand []uint8, n int, audience game.Audience) {
	for dealt := range n {
		hand[game.Draw(luck, chance, bag, size-dealt, audience)]++
	}
}
