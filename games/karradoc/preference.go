package karradoc

import (
	"math"
	"math/bits"
)

// The bots narrow a region down by what they would like, and then pick a square of it.

// prefer keeps the squares that are in another region too, if there are any.
func (g *region) prefer(other *region) bool {
	found := g.meets(other)
	if found {
		g.keep(other)
	}
	return found
}

// avoid drops the squares that are in another region, unless that is all of them.
func (g *region) avoid(other *region) {
	if g.exceeds(other) {
		g.exclude(other)
	}
}

func (g *geometry) nearest(among *region, to square) square    { return g.extreme(among, to, 1) }
func (g *geometry) furthest(among *region, from square) square { return g.extreme(among, from, -1) }

// extreme returns the square whose distance to another, times a sign, is least. Ties
// go to the middle of the board, so that they favour neither side of it.
func (g *geometry) extreme(among *region, to square, sign int) square {
	toFile, toRank := g.at(to)
	west := uint32(1)<<max(toFile, 0) - 1
	// A score holds the distance, then the distance from the middle, then the square,
	// so that min picks by all three.
	const middleBits, squareBits = 10, 9
	least, last := math.MaxInt, g.size-1
	score := func(file, rank int) int {
		files, ranks := file-toFile, rank-toRank
		x, y := 2*file-last, 2*rank-last
		return (sign*(files*files+ranks*ranks)<<middleBits+x*x+y*y)<<squareBits + int(squareAt(file, rank))
	}
	for i, word := range among {
		for rank := i * ranksPerWord; word != 0; rank, word = rank+1, word>>rankStride {
			// Only two squares of a rank can be the nearest or the furthest.
			low := uint32(word) & (1<<maxBoardSize - 1)
			high := low
			if sign > 0 {
				low, high = low&^west, high&west
			}
			if low != 0 {
				least = min(least, score(bits.TrailingZeros32(low), rank))
			}
			if high != 0 {
				least = min(least, score(bits.Len32(high)-1, rank))
			}
		}
	}
	return square(least & (1<<squareBits - 1))
}
