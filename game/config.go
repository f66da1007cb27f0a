package game

import (
	"fmt"
	"maps"
	"strconv"
)

// A Config is a player count and a checked value for every option. Its methods
// panic on a key that the game did not declare with that kind.
type Config struct {
	Players  int
	Revision int // of the rules to play by: Game.Revision, or an older one for an old record
	values   map[string]any
}

// Int returns the value of a Number option. That of a per-seat option has the key
// that [SeatKey] gives.
func (c Config) Int(key string) int { return lookUp[int](c, key) }

// Bool returns a Switch option.
func (c Config) Bool(key string) bool { return lookUp[bool](c, key) }

// Text returns a Choice option, or the content of a Document option.
func (c Config) Text(key string) string { return lookUp[string](c, key) }

// Ints returns a Numbers option.
func (c Config) Ints(key string) []int { return lookUp[[]int](c, key) }

// Entry returns one member of a family of options, if it was given a value.
func (c Config) Entry(family, name string) (value int, given bool) {
	value, given = c.values[family+"."+name].(int)
	return value, given
}

// Values returns every value by its key, with documents in full.
func (c Config) Values() map[string]any { return maps.Clone(c.values) }

// SeatKey returns the key of one seat's value of a per-seat option.
func SeatKey(option string, seat Seat) string { return option + "." + strconv.Itoa(int(seat)) }

func lookUp[T any](c Config, key string) T {
	value, ok := c.values[key].(T)
	if !ok {
		panic(fmt.Sprintf("game: no option %q holds a %T", key, value))
	}
	return value
}
