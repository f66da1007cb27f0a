package alea

import (
	"fmt"
	"math/bits"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

const (
	colours           = 6
	provinceValues    = 4
	patricianValues   = 3
	patriciansAColour = 2 * patricianValues
	provinceTiles     = provinceValues*colours + 1
	patricianTiles    = patriciansAColour * colours
)

// The wild province has the colour after the six.
var colourNames = [colours + 1]string{"red", "yellow", "green", "blue", "purple", "grey", "wild"}

// A province is one of the 25 tiles: values 1 to 4 in each colour, then the wild one.
type province uint8

const wildProvince province = provinceTiles - 1

func (p province) colour() int { return int(p / provinceValues) }

func (p province) value() int {
	if p == wildProvince {
		return 0
	}
	return int(p%provinceValues) + 1
}

func (p province) String() string { return fmt.Sprintf("%s %d", colourNames[p.colour()], p.value()) }

const (
	man = iota
	woman
)

var sexNames = [2]string{"man", "woman"}

// A patrician is one of the 36 tiles: in each colour, men of values 1 to 3 and then
// women.
type patrician uint8

func (p patrician) colour() int { return int(p / patriciansAColour) }
func (p patrician) sex() int    { return int(p / patricianValues % 2) }
func (p patrician) value() int  { return int(p%patricianValues) + 1 }

func (p patrician) String() string {
	return fmt.Sprintf("%s %s %d", colourNames[p.colour()], sexNames[p.sex()], p.value())
}

// tiles is a set of provinces or of patricians.
type tiles[T province | patrician] uint64

func (t tiles[T]) with(tile T) tiles[T]    { return t | 1<<(tile&63) }
func (t tiles[T]) without(tile T) tiles[T] { return t &^ (1 << (tile & 63)) }
func (t tiles[T]) has(tile T) bool         { return t>>(tile&63)&1 != 0 }
func (t tiles[T]) size() int               { return bits.OnesCount64(uint64(t)) }
func (t tiles[T]) first() T                { return T(bits.TrailingZeros64(uint64(t))) }
func (t tiles[T]) last() T                 { return T(bits.Len64(uint64(t)) - 1) }

// rest returns the set without its first tile.
func (t tiles[T]) rest() tiles[T] { return t & (t - 1) }

func provincesOf(colour int) tiles[province] {
	return (1<<provinceValues - 1) << uint(provinceValues*colour)
}

func patriciansOf(colour, sex int) tiles[patrician] {
	return (1<<patricianValues - 1) << uint(patriciansAColour*colour+patricianValues*sex)
}

// fortunas counts Fortuna tiles by their value, less one.
type fortunas [3]uint8

var allFortunas = fortunas{8, 14, 8}

func (f fortunas) size() int  { return int(f[0] + f[1] + f[2]) }
func (f fortunas) value() int { return int(f[0] + 2*f[1] + 3*f[2]) }

func (f fortunas) plus(other fortunas) fortunas {
	return fortunas{f[0] + other[0], f[1] + other[1], f[2] + other[2]}
}

func (f fortunas) minus(other fortunas) fortunas {
	return fortunas{f[0] - other[0], f[1] - other[1], f[2] - other[2]}
}

// best returns the n highest tiles, or all if there are fewer.
func (f fortunas) best(n int) fortunas {
	threes := min(f[2], uint8(n))
	twos := min(f[1], uint8(n)-threes)
	return fortunas{min(f[0], uint8(n)-threes-twos), twos, threes}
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

var (
	provinceBag  = gamekit.Chance[province]("draw province", provinceTiles)
	patricianBag = gamekit.Chance[patrician]("draw patrician", patricianTiles)
	fortunaBag   = game.Numbered("draw fortuna", 1, len(allFortunas))
	senateBag    = gamekit.Chance("draw", cardKinds)
)
