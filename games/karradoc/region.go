package karradoc

import (
	"iter"
	"math/bits"
)

// A region is a set of squares of the grid, three ranks to a word.
type region [7]uint64

var grid = func() (all region) {
	for number := range boardSize * boardSize {
		all.add(numbered(number))
	}
	return all
}()

func (g *region) add(sq square)      { g[sq/wordStride] |= 1 << (sq % wordStride) }
func (g *region) remove(sq square)   { g[sq/wordStride] &^= 1 << (sq % wordStride) }
func (g *region) has(sq square) bool { return g[sq/wordStride]>>(sq%wordStride)&1 != 0 }
func (g *region) isEmpty() bool      { return g[0]|g[1]|g[2]|g[3]|g[4]|g[5]|g[6] == 0 }

func (g *region) include(other *region) {
	for i := range g {
		g[i] |= other[i]
	}
}

func (g *region) keep(other *region) {
	for i := range g {
		g[i] &= other[i]
	}
}

func (g *region) exclude(other *region) {
	for i := range g {
		g[i] &^= other[i]
	}
}

// meets reports whether the regions share a square.
func (g *region) meets(other *region) bool {
	for i := range g {
		if g[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// exceeds reports whether the region has a square that the other lacks.
func (g *region) exceeds(other *region) bool {
	for i := range g {
		if g[i]&^other[i] != 0 {
			return true
		}
	}
	return false
}

func (g *region) all() iter.Seq[square] {
	return func(yield func(square) bool) {
		for i := range g {
			for word := g[i]; word != 0; word &= word - 1 {
				if !yield(square(i*wordStride + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

func (g *region) numbers() []int {
	numbers := []int{}
	for sq := range g.all() {
		numbers = append(numbers, sq.number())
	}
	return numbers
}

// step replaces the region by the neighbours of those of its squares that are open.
func (g *region) step(open *region, diagonals bool) {
	var corners uint64
	if diagonals {
		corners = ^corners
	}
	const lastRank = wordStride - rankStride
	var below, here, sideways uint64
	for i := 0; i <= len(g); i++ {
		var above uint64
		if i < len(g) {
			above = g[i] & open[i]
		}
		aboveSideways := above<<1 | above>>1
		above |= aboveSideways & corners
		if i > 0 {
			g[i-1] = (sideways | here<<rankStride | here>>rankStride | below>>lastRank | above<<lastRank) & grid[i-1]
		}
		below, here, sideways = here, above, aboveSideways
	}
}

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

func (g *region) nearestTo(to square) square    { return g.extreme(to, 1) }
func (g *region) furthestFrom(to square) square { return g.extreme(to, -1) }

// extreme returns the square whose distance to another, times a sign, is least. Ties
// go to the middle of the board, so that they favour neither side of it.
func (g *region) extreme(to square, sign int) square {
	toFile, toRank := to.file(), to.rank()
	west := uint32(1)<<max(toFile, 0) - 1
	least := 1 << 40
	// A score carries its square in its low bits, so that min picks both.
	score := func(file, rank int) int {
		files, ranks := file-toFile, rank-toRank
		x, y := 2*file-(boardSize-1), 2*rank-(boardSize-1)
		return (sign*(files*files+ranks*ranks)<<10+x*x+y*y)<<9 + int(squareAt(file, rank))
	}
	for i, word := range g {
		for rank := i * ranksPerWord; word != 0; rank, word = rank+1, word>>rankStride {
			// Only two squares of a rank can be the nearest or the furthest.
			low := uint32(word) & (1<<boardSize - 1)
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
	return square(least & (1<<9 - 1))
}
