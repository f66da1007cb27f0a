package stats

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"
	"gonum.org/v1/gonum/stat/distuv"
)

// A Difference is one estimate minus another.
type Difference struct {
	Estimate, Low, High float64
	// P is the p-value: the chance of a gap this wide if the true gap is 0.
	P float64
}

// Subtract returns a minus b, from independent games, with an interval that misses with the
// chance alpha. The interval is Newcombe's, so it has a width even if a share was never seen.
func Subtract(a, b Estimate, alpha float64) Difference {
	d := newcombe(a, b, 0, alpha)
	d.P = welch(a, b)
	return d
}

// SubtractPaired is [Subtract] for games that were played in pairs, on the same seeds. The
// more alike the pairs come out, the narrower the interval.
func SubtractPaired(a, b Estimate, covariance, alpha float64) Difference {
	if a.SE == 0 || b.SE == 0 || covariance == 0 {
		return Subtract(a, b, alpha)
	}
	// A few pairs may agree by chance, so the gap keeps the variance of two that do not.
	pairs := float64(min(a.Games, b.Games))
	correlation := max(min(covariance/(a.SE*b.SE), 1), -1) - 2/pairs
	d := newcombe(a, b, max(correlation, -1), alpha)
	variance := a.variance() + b.variance() - float64(2*correlation*a.SE*b.SE)
	if d.P = 1; math.Abs(d.Estimate) > 1e-9*math.Abs(a.Mean) {
		// The floor is the least that a test by swapping the sides of pairs could give.
		d.P = max(2*student(pairs-1).Survival(math.Abs(d.Estimate)/math.Sqrt(variance)), math.Pow(2, 1-pairs))
	}
	return d
}

func newcombe(a, b Estimate, correlation, alpha float64) Difference {
	aLow, aHigh := a.Interval(alpha)
	bLow, bHigh := b.Interval(alpha)
	join := func(x, y float64) float64 {
		return math.Sqrt(max(float64(x*x)+float64(y*y)-float64(2*correlation*x*y), 0))
	}
	gap := a.Mean - b.Mean
	return Difference{Estimate: gap, Low: gap - join(a.Mean-aLow, bHigh-b.Mean), High: gap + join(aHigh-a.Mean, b.Mean-bLow)}
}

// welch is Welch's t-test. A few games that happen to agree would look certain, so the
// p-value is never below the smallest that a permutation test could give.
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
	df := (va + vb) * (va + vb) / (va*va/float64(a.Games-1) + vb*vb/float64(b.Games-1))
	return max(2*student(df).Survival(gap/math.Sqrt(va+vb)), floor)
}

// variance is the squared standard error. A share gets about one more yes and one
// more no (Agresti and Caffo), since it may be rare. Where a game has many
// observations, those are two of its effective sample size.
func (e Estimate) variance() float64 {
	if !e.Share {
		return e.SE * e.SE
	}
	n := max(float64(e.Games), e.effectiveSize())
	return e.SE*e.SE + 1/((n+2)*(n+2))
}

// Against returns the p-value of a share against an exact value. It is the score test,
// which agrees with Wilson's interval. The p-value is never below the chance of winning
// or losing every game.
func (e Estimate) Against(exact float64) float64 {
	if e.Games < 2 || exact <= 0 || exact >= 1 {
		return 1
	}
	z := math.Abs(e.Mean-exact) / math.Sqrt(exact*(1-exact)/e.effectiveSize())
	each := exact
	if e.Mean < exact {
		each = 1 - exact
	}
	return min(2*max(distuv.UnitNormal.Survival(z), math.Pow(each, float64(e.Games))), 1)
}

// Alike returns the p-value of the hypothesis that all estimates have one true value.
// It tests the highest against the lowest, with Bonferroni's correction for all pairs,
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
// false finding among them is at most Alpha. A p-value that is no number is never significant.
func Holm(p []float64) []bool { return HolmAt(p, Alpha) }

// HolmAt is [Holm] with another chance of a false finding.
func HolmAt(p []float64, alpha float64) []bool {
	var order []int
	for i := range p {
		if !math.IsNaN(p[i]) {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p[a], p[b]) })
	significant := make([]bool, len(p))
	for rank, i := range order {
		if p[i] > alpha/float64(len(p)-rank) {
			break
		}
		significant[i] = true
	}
	return significant
}
