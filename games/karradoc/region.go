package karradoc

import (
	"iter"
	"math/bits"
)

// A region is a set of squares of the grid, three ranks to a word.
type region [(maxBoardSize + ranksPerWord - 1) / ranksPerWord]uint64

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
func (g *region) step(open, grid *region, diagonals bool) {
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
