package bot

import (
	"math"
	"math/bits"
	"slices"
)

// The standard library's Exp and Log differ in their last bits between processors,
// and so may x*y+z unless the product is converted first. One differing bit can
// change a move, so the bots use these.

// softmax turns strengths into winning chances, in place.
func softmax(strength []float64) {
	top, sum := slices.Max(strength), 0.0
	for i, s := range strength {
		strength[i] = exp(s - top)
		sum += strength[i]
	}
	for i := range strength {
		strength[i] /= sum
	}
}

// exp returns e to the x, for x of 0 or less, to about seven digits.
func exp(x float64) float64 {
	if x == 0 {
		return 1
	}
	x = max(x, -700)
	twos := math.Floor(float64(x*math.Log2E) + 0.5)
	rest := x - float64(twos*math.Ln2)
	series := 1.0 / 720
	for _, term := range [...]float64{1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1, 1} {
		series = float64(series*rest) + term
	}
	return float64(series * math.Float64frombits(uint64(1023+int(twos))<<52))
}

const logBits = 10

var logTable = func() (table [1 << logBits]float32) {
	sum := 0.0
	for n := 2; n < len(table); n++ {
		// ln(n) - ln(n-1) = 2 artanh(z), by its series.
		z := 1 / float64(2*n-1)
		for k, power := 1.0, z; k < 20; k, power = k+2, float64(float64(power*z)*z) {
			sum += float64(2*power) / k
		}
		table[n] = float32(sum)
	}
	return table
}()

// ln returns the natural logarithm of a count, to about three digits.
func ln(n uint32) float32 {
	shift := max(bits.Len32(n)-logBits, 0)
	return logTable[n>>shift&(1<<logBits-1)] + float32(float32(shift)*math.Ln2)
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
