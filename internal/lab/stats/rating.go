package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// A Meeting is the games between two entrants.
type Meeting struct {
	A, B  int
	Games int
	Wins  float64 // A's
}

// Strengths fits the Bradley-Terry model, in which A beats B with the chance
// a/(a+b). Each entrant is also given one drawn game against a strength of 1, which
// keeps the unbeaten finite. It takes Newton's steps in the logarithms of the strengths,
// since simpler methods crawl when a pair is lopsided. The arithmetic is the same on
// every processor.
func Strengths(entrants int, meetings []Meeting) []float64 {
	strength := slices.Repeat([]float64{1}, entrants)
	for range 500 {
		step, longest := newtonStep(strength, meetings), 0.0
		for _, one := range step {
			longest = max(longest, math.Abs(one))
		}
		if longest < 1e-9 {
			break
		}
		for i, one := range step {
			// A long step may overshoot. For a short one, this ratio is its exponential.
			half := float64(one * min(0.5/longest, 1) / 2)
			strength[i] *= (1 + half) / (1 - half)
		}
	}
	return strength
}

// newtonStep divides the likelihood's gradient by its information matrix. That matrix is
// large and sparse, so it uses conjugate gradients.
func newtonStep(strength []float64, meetings []Meeting) []float64 {
	n := len(strength)
	residual, diagonal, coupling := make([]float64, n), make([]float64, n), make([]float64, len(meetings))
	for i, s := range strength {
		residual[i], diagonal[i] = 0.5-s/(s+1), s/((s+1)*(s+1))
	}
	for i, m := range meetings {
		a, b := strength[m.A], strength[m.B]
		excessWins := (float64(m.Wins*b) - float64((float64(m.Games)-m.Wins)*a)) / (a + b)
		residual[m.A], residual[m.B], coupling[i] = residual[m.A]+excessWins, residual[m.B]-excessWins, float64(m.Games)*a*b/((a+b)*(a+b))
	}
	step, direction, product := make([]float64, n), slices.Clone(residual), make([]float64, n)
	squaredNorm := dot(residual, residual)
	for tries, enough := 0, squaredNorm*1e-20; tries < 2*n+10 && squaredNorm > enough; tries++ {
		for i := range product {
			product[i] = diagonal[i] * direction[i]
		}
		for i, m := range meetings {
			term := float64(coupling[i] * (direction[m.A] - direction[m.B]))
			product[m.A], product[m.B] = product[m.A]+term, product[m.B]-term
		}
		length, before := squaredNorm/dot(direction, product), squaredNorm
		for i := range step {
			step[i], residual[i] = step[i]+float64(length*direction[i]), residual[i]-float64(length*product[i])
		}
		squaredNorm = dot(residual, residual)
		for i := range direction {
			direction[i] = residual[i] + float64(squaredNorm/before*direction[i])
		}
	}
	return step
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += float64(a[i] * b[i])
	}
	return sum
}

// Ratings returns Elo ratings about an average of 0: a lead of 100 wins 64% of
// games. Their intervals come from the model's information matrix.
func Ratings(entrants int, meetings []Meeting) []Estimate {
	const elo = 400 / math.Ln10
	strength, n := Strengths(entrants, meetings), float64(entrants)
	ratings := make([]Estimate, entrants)
	information := mat.NewDense(entrants, entrants, nil)
	add := func(i, j int, amount float64) { information.Set(i, j, information.At(i, j)+amount) }
	average := 0.0
	for i, s := range strength {
		add(i, i, s/((s+1)*(s+1)))
		average += math.Log(s) / n
	}
	for _, m := range meetings {
		p := strength[m.A] / (strength[m.A] + strength[m.B])
		amount := float64(m.Games) * p * (1 - p)
		add(m.A, m.A, amount)
		add(m.B, m.B, amount)
		add(m.A, m.B, -amount)
		add(m.B, m.A, -amount)
		ratings[m.A].Games += m.Games
		ratings[m.B].Games += m.Games
	}
	var covariance mat.Dense
	_ = covariance.Inverse(information) // the drawn games make it positive definite
	whole := mat.Sum(&covariance)
	for i := range ratings {
		variance := covariance.At(i, i) - 2*mat.Sum(covariance.RowView(i))/n + whole/(n*n)
		r := &ratings[i]
		r.Mean, r.SE = elo*(math.Log(strength[i])-average), elo*math.Sqrt(max(variance, 0))
		r.Low, r.High = r.Interval(Alpha)
	}
	return ratings
}
