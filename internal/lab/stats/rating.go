package stats

import (
	"math"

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
// keeps the unbeaten finite. The arithmetic is the same on every processor.
func Strengths(entrants int, meetings []Meeting) []float64 {
	strength, wins, load := make([]float64, entrants), make([]float64, entrants), make([]float64, entrants)
	for i := range strength {
		strength[i], wins[i] = 1, 0.5
	}
	for _, m := range meetings {
		wins[m.A] += m.Wins
		wins[m.B] += float64(m.Games) - m.Wins
	}
	for range 2000 {
		for i := range load {
			load[i] = 1 / (strength[i] + 1)
		}
		for _, m := range meetings {
			each := float64(m.Games) / (strength[m.A] + strength[m.B])
			load[m.A] += each
			load[m.B] += each
		}
		for i := range strength {
			strength[i] = wins[i] / load[i]
		}
	}
	return strength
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
