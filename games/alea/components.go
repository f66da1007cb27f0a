package alea

import (
	"encoding/binary"
	"math/bits"

	"lusory.example/game"
)

const (
	colours = 6
	wild    = colours // the colour of a province that takes anyone
)

// The limits of the sheets.
const (
	maxProvinces         = 6*maxProvincesAColour + mostWild
	maxProvincesAColour  = 8
	maxPatricians        = colours * 2 * maxPatriciansASex
	maxPatriciansASex    = 5 // of one colour
	maxProvinceValue     = 20
	maxPatricianValue    = 9
	maxFortunaValue      = 6
	maxFortunas          = 200
	patricianValueDigits = 4 // in binary
)

var colourNames = [colours + 1]string{"red", "yellow", "green", "blue", "purple", "grey", "wild"}

const (
	man = iota
	woman
)

var sexNames = [2]string{"man", "woman"}

// A province or a patrician is one tile. They are numbered by colour, then by sex, and
// then by rising value.
type (
	province  uint8
	patrician uint8
)

// A face is what is printed on a tile.
type face struct {
	colour, sex, value uint8
	step               uint16 // how far it moves its colour's holding on: see districtTables
}

// components are the tiles and cards that the sheets describe.
type components struct {
	lands, people [64]face
	senate        []printedCard
	allFortunas   fortunas

	provincesOf  [colours + 1]tiles[province]
	patriciansOf [colours][2]tiles[patrician]
	ofSex        [2]tiles[patrician]
	ofValue      [maxPatricianValue + 1]tiles[patrician]
	valueDigits  [patricianValueDigits]tiles[patrician] // those whose value has each bit
	topValue     int                                    // of any patrician
	homeCards    []card                                 // those that open or add a home
	districts    [colours]districtTables

	provinceBag, patricianBag, senateBag *game.Chance
}

func (c *components) land(p province) face    { return c.lands[p&63] }
func (c *components) person(p patrician) face { return c.people[p&63] }

// valueOf adds up patricians' values.
func (c *components) valueOf(people tiles[patrician]) int {
	digits := &c.valueDigits
	value := (people & digits[0]).size() + 2*(people&digits[1]).size()
	if c.topValue > 3 {
		value += 4*(people&digits[2]).size() + 8*(people&digits[3]).size()
	}
	return value
}

// tiles is a set of provinces or of patricians.
type tiles[T province | patrician] uint64

func (t tiles[T]) with(tile T) tiles[T]    { return t | 1<<(tile&63) }
func (t tiles[T]) without(tile T) tiles[T] { return t &^ (1 << (tile & 63)) }
func (t tiles[T]) size() int               { return bits.OnesCount64(uint64(t)) }
func (t tiles[T]) first() T                { return T(bits.TrailingZeros64(uint64(t))) }
func (t tiles[T]) last() T                 { return T(bits.Len64(uint64(t)) - 1) }

// rest returns the set without its first tile.
func (t tiles[T]) rest() tiles[T] { return t & (t - 1) }

// sumOfBytes adds eight counts that come to less than 256: the product gathers them in its top byte.
func sumOfBytes(counts uint64) int { return int(counts * 0x0101010101010101 >> 56) }

// fortunas counts Fortuna tiles by their value, less one. It fills one word.
type fortunas [8]uint8

func (f fortunas) word() uint64 { return binary.LittleEndian.Uint64(f[:]) }

func fortunasOf(word uint64) (f fortunas) {
	binary.LittleEndian.PutUint64(f[:], word)
	return f
}

// bag returns the counts that tiles are drawn from.
func (f *fortunas) bag() []uint8 { return f[:maxFortunaValue] }

func (f fortunas) size() int { return sumOfBytes(f.word()) }

// value counts each tile once for every value up to its own.
func (f fortunas) value() int {
	value := 0
	for counts := f.word(); counts != 0; counts >>= 8 {
		value += sumOfBytes(counts)
	}
	return value
}

func (f fortunas) plus(other fortunas) fortunas  { return fortunasOf(f.word() + other.word()) }
func (f fortunas) minus(other fortunas) fortunas { return fortunasOf(f.word() - other.word()) }

// best returns the n highest tiles, or all if there are fewer.
func (f fortunas) best(n int) fortunas {
	var kept uint64
	for left := f.word(); left != 0 && n > 0; {
		shift := uint(bits.Len64(left)-1) & 56
		taken := min(int(left>>shift), n)
		kept, left, n = kept|uint64(taken)<<shift, left&(1<<shift-1), n-taken
	}
	return fortunasOf(kept)
}

// list returns the values, highest first.
func (f fortunas) list() []int {
	list := make([]int, 0, f.size())
	for value := len(f); value > 0; value-- {
		for range f[value-1] {
			list = append(list, value)
		}
	}
	return list
}

// args returns the counts as an event holds them.
func (f fortunas) args() (args [maxFortunaValue]int) {
	for i := range args {
		args[i] = int(f[i])
	}
	return args
}

var fortunaBag = game.Numbered("draw fortuna", 1, maxFortunaValue)
