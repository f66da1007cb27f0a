package karradoc

import (
	"iter"
	"math/bits"
	"strconv"
	"sync"

	"lusory.example/game"
)

const (
	boardSize = 20
	slotCount = 4

	// Each rank has a spare place at its end, so that a step off one side of the
	// board does not come back on the other.
	rankStride   = boardSize + 1
	ranksPerWord = 3
	wordStride   = ranksPerWord * rankStride
)

// A square is a place on the grid, or one of the shield slots beside it.
type square uint16

const (
	firstSlot square = boardSize * rankStride
	nowhere          = firstSlot + slotCount
)

func squareAt(file, rank int) square { return square(rank*rankStride + file) }

// places holds each square's file and rank, from 0. Slots lie on files -1 and 20.
var places = func() (table [nowhere]struct{ file, rank int8 }) {
	for sq := range firstSlot {
		table[sq].file, table[sq].rank = int8(sq%rankStride), int8(sq/rankStride)
	}
	for slot := range square(slotCount) {
		table[firstSlot+slot].file = int8(slot/2)*(boardSize+1) - 1
		table[firstSlot+slot].rank = int8(slot%2) + boardSize/2 - 1
	}
	return table
}()

func (sq square) file() int    { return int(places[sq].file) }
func (sq square) rank() int    { return int(places[sq].rank) }
func (sq square) isSlot() bool { return sq >= firstSlot }

// number is a square as views and events give it: 0 to 399 from a1 along each rank
// to t20, then the slots west10, west11, east10 and east11.
func (sq square) number() int {
	if sq.isSlot() {
		return boardSize*boardSize + int(sq-firstSlot)
	}
	return sq.rank()*boardSize + sq.file()
}

func numbered(number int) square {
	if slot := number - boardSize*boardSize; slot >= 0 {
		return firstSlot + square(slot)
	}
	return squareAt(number%boardSize, number/boardSize)
}

var squareNames = func() (names [nowhere]string) {
	for sq := range nowhere {
		file := string(rune('a' + sq.file()))
		if sq.isSlot() {
			file = [...]string{"west", "east"}[(sq-firstSlot)/2]
		}
		names[sq] = file + strconv.Itoa(sq.rank()+1)
	}
	return names
}()

func (sq square) String() string { return squareNames[sq] }

// inWords names a square in a sentence.
func (sq square) inWords() string {
	if sq.isSlot() {
		return "the " + sq.String()[:4] + " slot by rank " + sq.String()[4:]
	}
	return sq.String()
}

// apart returns how many files and ranks lie between two squares.
func apart(a, b square) (files, ranks int) {
	files, ranks = a.file()-b.file(), a.rank()-b.rank()
	return max(files, -files), max(ranks, -ranks)
}

// rankFromHome returns the rank that lies some rows in front of a seat's home row.
func rankFromHome(seat game.Seat, rows int) int {
	if seat == 0 {
		return rows
	}
	return boardSize - 1 - rows
}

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

// zones holds, for a number of steps and a place, the other squares that lie within
// those steps of it on an empty board.
type zones [maxValue + 3][nowhere]region

var (
	kingZones     = sync.OnceValue(func() *zones { return newZones(true) })
	straightZones = sync.OnceValue(func() *zones { return newZones(false) })
)

func newZones(diagonals bool) *zones {
	z := new(zones)
	for centre := range nowhere {
		var front region
		for sq := range grid.all() {
			if files, ranks := apart(centre, sq); files+ranks == 1 || diagonals && files == 1 && ranks == 1 {
				front.add(sq)
			}
		}
		for steps := 1; steps < len(z); steps++ {
			front.include(&z[steps-1][centre])
			front.remove(centre)
			z[steps][centre] = front
			front.step(&grid, diagonals)
		}
	}
	return z
}
