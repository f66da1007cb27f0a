package stats

import (
	"maps"
	"math"
	"slices"
)

// A Spread counts games by a value. Values are kept in hundredths and to three
// significant figures, so its size does not grow with the number of games.
type Spread map[int64]int

// Add counts one game.
func (s Spread) Add(value float64) {
	hundredths, unit := int64(math.Round(max(min(value, 1e15), -1e15)*100)), int64(1)
	for size := max(hundredths, -hundredths); size >= 1000; size /= 10 {
		unit *= 10
	}
	s[int64(math.Round(float64(hundredths)/float64(unit)))*unit]++
}

// Merge counts other games too.
func (s Spread) Merge(other Spread) {
	for value, games := range other {
		s[value] += games
	}
}

// A Bin is the games whose values lie from From up to, but not including, To.
type Bin struct {
	From, To float64
	Games    int
}

// Quantile returns the value below which a part of the games lie, with the 95%
// interval that the games' order alone gives.
func (s Spread) Quantile(part float64) Estimate {
	values, games := slices.Sorted(maps.Keys(s)), 0
	for _, n := range s {
		games += n
	}
	at := func(rank float64) (value float64) {
		for _, hundredths := range values {
			value = float64(hundredths) / 100
			if rank -= float64(s[hundredths]); rank <= 0 {
				break
			}
		}
		return value
	}
	rank, margin := part*float64(games), 1.96*math.Sqrt(float64(games)*part*(1-part))
	return Estimate{Mean: at(rank), Low: at(math.Floor(rank - margin)), High: at(rank + margin + 1), Games: games}
}

// Bins returns about that many bins of one round width, or fewer.
func (s Spread) Bins(about int) []Bin {
	values := slices.Sorted(maps.Keys(s))
	if len(values) == 0 {
		return nil
	}
	least, most := values[0], values[len(values)-1]
	width := int64(100)
	if slices.ContainsFunc(values, func(hundredths int64) bool { return hundredths%100 != 0 }) {
		width = 1
	}
	for turn := 0; (most-least)/width >= int64(about); turn++ {
		width = width * [...]int64{4, 5, 4}[turn%3] / 2 // 1, 2, 5, 10 and so on
	}
	start := int64(math.Floor(float64(least)/float64(width))) * width
	bins := make([]Bin, (most-start)/width+1)
	for i := range bins {
		from := start + int64(i)*width
		bins[i] = Bin{From: float64(from) / 100, To: float64(from+width) / 100}
	}
	for _, value := range values {
		bins[(value-start)/width].Games += s[value]
	}
	return bins
}
