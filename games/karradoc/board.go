package karradoc

import (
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

// edge returns the side of the board that a slot is on.
func (sq square) edge() string { return [...]string{"west", "east"}[(sq-firstSlot)/2] }

var squareNames = func() (names [nowhere]string) {
	for sq := range nowhere {
		file := string(rune('a' + sq.file()))
		if sq.isSlot() {
			file = sq.edge()
		}
		names[sq] = file + strconv.Itoa(sq.rank()+1)
	}
	return names
}()

func (sq square) String() string { return squareNames[sq] }

// inWords names a square in a sentence.
func (sq square) inWords() string {
	if sq.isSlot() {
		return "the " + sq.edge() + " slot by rank " + strconv.Itoa(sq.rank()+1)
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

// A geometry is the empty board, with or without diagonal steps.
type geometry struct {
	// within holds, for a number of steps and a place, the other squares that near.
	// It goes two steps beyond the fastest piece, since the bots allow for a roll.
	within [maxValue + 3][nowhere]region
	// between holds the steps from one place to another.
	between [nowhere][nowhere]uint8
}

var (
	withDiagonals    = sync.OnceValue(func() *geometry { return newGeometry(true) })
	withoutDiagonals = sync.OnceValue(func() *geometry { return newGeometry(false) })
)

func newGeometry(diagonals bool) *geometry {
	g := new(geometry)
	for from := range nowhere {
		for to := range nowhere {
			files, ranks := apart(from, to)
			steps := files + ranks
			if diagonals {
				steps = max(files, ranks)
			}
			g.between[from][to] = uint8(steps)
			for ; steps < len(g.within) && to != from && grid.has(to); steps++ {
				g.within[steps][from].add(to)
			}
		}
	}
	return g
}

func (g *geometry) distance(a, b square) int { return int(g.between[a][b]) }
