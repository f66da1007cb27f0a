package stats

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"
	"gonum.org/v1/gonum/stat/distuv"
)

// A Difference is one estimate less another, from independent games.
type Difference struct {
	Estimate, Low, High float64
	// P is the chance of a gap this wide if there is none in truth.
	P float64
}

// Subtract returns a less b, with an interval that misses with the chance alpha.
// The interval is Newcombe's, so it has a width even if a share was never seen.
func Subtract(a, b Estimate, alpha float64) Difference {
	aLow, aHigh := a.Interval(alpha)
	bLow, bHigh := b.Interval(alpha)
	gap := a.Mean - b.Mean
	return Difference{
		Estimate: gap,
		Low:      gap - math.Hypot(a.Mean-aLow, bHigh-b.Mean),
		High:     gap + math.Hypot(aHigh-a.Mean, b.Mean-bLow),
		P:        welch(a, b),
	}
}

// welch is Welch's test, held back where a few games that happen to agree would
// look certain: no result is rarer than the one that parts the two sides' games cleanly.
func welch(a, b Estimate) float64 {
	gap, fewest := math.Abs(a.Mean-b.Mean), min(a.Games, b.Games)
	if fewest < 2 || gap <= 1e-9*math.Abs(a.Mean) {
		return 1
	}
	floor := 2 * math.Exp(-combin.LogGeneralizedBinomial(float64(a.Games+b.Games), float64(fewest)))
	va, vb := a.variance(), b.variance()
	if va+vb == 0 {
		return floor
	}
	freedom := (va + vb) * (va + vb) / (va*va/float64(a.Games-1) + vb*vb/float64(b.Games-1))
	return max(2*student(freedom).Survival(gap/math.Sqrt(va+vb)), floor)
}

// variance is the squared standard error. A share gets about one more yes and one
// more no (Agresti and Caffo), since it may be rare. Where a game has many
// observations, those are two of the trials that the games are worth.
func (e Estimate) variance() float64 {
	if !e.Share {
		return e.SE * e.SE
	}
	n := max(float64(e.Games), e.trials())
	return e.SE*e.SE + 1/((n+2)*(n+2))
}

// Against returns the chance of a share this far from an exact value, if that value
// is the truth. It is the score test, which agrees with Wilson's interval, but
// no result is rarer than winning or losing every game.
func (e Estimate) Against(exact float64) float64 {
	if e.Games < 2 {
		return 1
	}
	z := math.Abs(e.Mean-exact) / math.Sqrt(exact*(1-exact)/e.trials())
	each := exact
	if e.Mean < exact {
		each = 1 - exact
	}
	return min(2*max(distuv.UnitNormal.Survival(z), math.Pow(each, float64(e.Games))), 1)
}

// Alike returns the chance of estimates this far apart, if all have one true value.
// It holds the highest against the lowest and corrects for the number of pairs,
// which stays sound when some of them saw a thing rarely or never.
func Alike(estimates []Estimate) float64 {
	if len(estimates) < 2 {
		return 1
	}
	byMean := func(a, b Estimate) int { return cmp.Compare(a.Mean, b.Mean) }
	pairs := float64(len(estimates) * (len(estimates) - 1) / 2)
	return min(pairs*welch(slices.MaxFunc(estimates, byMean), slices.MinFunc(estimates, byMean)), 1)
}

// Holm says which of several tests are significant, so that the chance of even one
// false finding among them is at most Alpha.
func Holm(p []float64) []bool {
	order := make([]int, len(p))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p[a], p[b]) })
	significant := make([]bool, len(p))
	for rank, i := range order {
		if p[i] > Alpha/float64(len(p)-rank) {
			break
		}
		significant[i] = true
	}
	return significant
}
