package model

import "math"

// ToChances turns the seats' strengths, which are log-odds, into their shares of the win. In
// a game that is won together, each gets the chance of the common win.
func ToChances(strength []float64, together bool) {
	if !together {
		softmax(strength)
		return
	}
	var winOrLose [2]float64
	for _, one := range strength {
		winOrLose[0] += one / float64(len(strength))
	}
	softmax(winOrLose[:])
	for seat := range strength {
		strength[seat] = winOrLose[0]
	}
}

func softmax(strength []float64) {
	top, sum := strength[0], 0.0
	for _, s := range strength[1:] {
		if s > top {
			top = s
		}
	}
	for i, s := range strength {
		strength[i] = exp(s - top)
		sum += strength[i]
	}
	for i := range strength {
		strength[i] /= sum
	}
}

// exp returns e to the x, for x of 0 or less, to about seven digits. The standard library's
// differs in its last bits between processors, and so may x*y+z unless the product is
// converted first. One differing bit can change a move.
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
