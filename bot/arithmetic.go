package bot

import (
	"math"
	"math/bits"
)

// The standard library's Log differs in its last bits between processors, and so may
// x*y+z unless the product is converted first. One differing bit can change a move, so the
// bots use these.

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
