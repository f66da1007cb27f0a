package karradoc

import (
	"strconv"
	"sync"

	"lusory.example/game"
)

const (
	minBoardSize = 6
	maxBoardSize = 20
	slotCount    = 4

	// Each rank has a spare place at its end, so that a step off one side of the
	// board does not come back on the other.
	rankStride   = maxBoardSize + 1
	ranksPerWord = 3
	wordStride   = ranksPerWord * rankStride
)

// A square is a place on the grid, or one of the shield slots beside it.
type square uint16

const (
	firstSlot square = maxBoardSize * rankStride
	nowhere          = firstSlot + slotCount
)

func squareAt(file, rank int) square { return square(rank*rankStride + file) }

type place struct{ file, rank int8 }

// gridPlaces holds each square's file and rank, from 0.
var gridPlaces = func() (table [nowhere]place) {
	for sq := range firstSlot {
		table[sq] = place{int8(sq % rankStride), int8(sq / rankStride)}
	}
	return table
}()

// file and rank are for squares of the grid. A slot's depend on the board: see [geometry.at].
func (sq square) file() int    { return int(gridPlaces[sq].file) }
func (sq square) rank() int    { return int(gridPlaces[sq].rank) }
func (sq square) isSlot() bool { return sq >= firstSlot }

// number is a square as views and events give it: 0 to 399 from a1 along each rank
// to t20, then the two west and the two east slots. A smaller board skips the squares
// that it lacks.
func (sq square) number() int {
	if sq.isSlot() {
		return maxBoardSize*maxBoardSize + int(sq-firstSlot)
	}
	return sq.rank()*maxBoardSize + sq.file()
}

func numbered(number int) square {
	if slot := number - maxBoardSize*maxBoardSize; slot >= 0 {
		return firstSlot + square(slot)
	}
	return squareAt(number%maxBoardSize, number/maxBoardSize)
}

// edge returns the side of the board that a slot is on.
func (sq square) edge() string { return [...]string{"west", "east"}[(sq-firstSlot)/2] }

// A geometry is the empty board: its size, and whether steps may be diagonal.
type geometry struct {
	size int
	grid region
	// Slots lie on the files just outside the grid.
	places [nowhere]place
	names  [nowhere]string
	// within holds, for a number of steps and a place, the other squares that near.
	// It goes two steps beyond the fastest piece, since the bots allow for a roll.
	within [maxValue + 3][nowhere]region
	// between holds the steps from one place to another.
	between [nowhere][nowhere]uint8
}

// geometries makes each board once, by its size and by whether it has diagonals.
var geometries = func() (all [maxBoardSize + 1]map[bool]func() *geometry) {
	for size := range all {
		all[size] = map[bool]func() *geometry{
			false: sync.OnceValue(func() *geometry { return newGeometry(size, false) }),
			true:  sync.OnceValue(func() *geometry { return newGeometry(size, true) }),
		}
	}
	return all
}()

func newGeometry(size int, diagonals bool) *geometry {
	g := &geometry{size: size, places: gridPlaces}
	for i := range size * size {
		g.grid.add(squareAt(i%size, i/size))
	}
	for slot := range slotCount {
		g.places[firstSlot+square(slot)] = place{int8(slot/2*(size+1) - 1), int8(g.rankFromHome(game.Seat(slot%2), size/2-1))}
	}
	for from := range nowhere {
		file, rank := g.at(from)
		g.names[from] = string(rune('a'+file)) + strconv.Itoa(rank+1)
		if from.isSlot() {
			g.names[from] = from.edge() + strconv.Itoa(rank+1)
		}
		for to := range nowhere {
			files, ranks := g.apart(from, to)
			steps := files + ranks
			if diagonals {
				steps = max(files, ranks)
			}
			g.between[from][to] = uint8(steps)
			for ; steps < len(g.within) && to != from && g.grid.has(to); steps++ {
				g.within[steps][from].add(to)
			}
		}
	}
	return g
}

func (g *geometry) at(sq square) (file, rank int) {
	return int(g.places[sq].file), int(g.places[sq].rank)
}
func (g *geometry) distance(a, b square) int { return int(g.between[a][b]) }

// inWords names a square in a sentence.
func (g *geometry) inWords(sq square) string {
	if _, rank := g.at(sq); sq.isSlot() {
		return "the " + sq.edge() + " slot by rank " + strconv.Itoa(rank+1)
	}
	return g.names[sq]
}

// apart returns how many files and ranks lie between two squares.
func (g *geometry) apart(a, b square) (files, ranks int) {
	files, ranks = int(g.places[a].file-g.places[b].file), int(g.places[a].rank-g.places[b].rank)
	return max(files, -files), max(ranks, -ranks)
}

// rankFromHome returns the rank that lies some rows in front of a seat's home row.
func (g *geometry) rankFromHome(seat game.Seat, rows int) int {
	if seat == 0 {
		return rows
	}
	return g.size - 1 - rows
}
