// Package stats estimates averages from games and tests their differences.
//
// The game is always the unit. A game yields a sum and a count of observations,
// which need not be independent of each other, and an average is the ratio of all
// sums to all counts.
package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Alpha is the accepted chance of a false finding, and of an interval that misses.
const Alpha = 0.05

// Moments are what an estimate needs to know of any number of games. X is a game's
// count of observations and Y is their sum.
type Moments struct {
	Games            int // that had an observation
	X, Y, XX, XY, YY float64
}

// Add counts one game. The conversions keep Go from fusing a multiplication with
// an addition, so that every processor gets the same sums.
func (m *Moments) Add(sum, count float64) {
	m.Games++
	m.X += count
	m.Y += sum
	m.XX += float64(count * count)
	m.XY += float64(count * sum)
	m.YY += float64(sum * sum)
}

// Merge counts other games too.
func (m *Moments) Merge(other Moments) {
	m.Games += other.Games
	m.X += other.X
	m.Y += other.Y
	m.XX += other.XX
	m.XY += other.XY
	m.YY += other.YY
}

// Once returns the moments of games that had one observation each.
func Once(games int, sum, squares float64) Moments {
	n := float64(games)
	return Moments{Games: games, X: n, Y: sum, XX: n, XY: sum, YY: squares}
}

// Mean returns the average observation, or 0 if there was none.
func (m Moments) Mean() float64 {
	if m.X == 0 {
		return 0
	}
	return m.Y / m.X
}

// standardError is that of a ratio estimate, by the delta method.
func (m Moments) standardError() float64 {
	if m.Games < 2 {
		return 0
	}
	mean, n := m.Mean(), float64(m.Games)
	residual := m.YY - float64(2*mean*m.XY) + float64(mean*mean*m.XX)
	if residual <= 1e-12*m.YY {
		return 0 // only rounding is left
	}
	return math.Sqrt(residual*n/(n-1)) / m.X
}

// Products are what a covariance needs to know of pairs of games: the sums of one game's
// count (X) or sum (Y) times the other's.
type Products struct{ XX, XY, YX, YY float64 }

// Add counts one pair of games.
func (p *Products) Add(sum, count, otherSum, otherCount float64) {
	p.Merge(Products{float64(count * otherCount), float64(count * otherSum), float64(sum * otherCount), float64(sum * otherSum)})
}

// Merge counts other pairs too.
func (p *Products) Merge(other Products) {
	p.XX, p.XY, p.YX, p.YY = p.XX+other.XX, p.XY+other.XY, p.YX+other.YX, p.YY+other.YY
}

// Covariance returns that of the two sides' averages, by the delta method.
func (p Products) Covariance(one, other Moments) float64 {
	n := float64(min(one.Games, other.Games))
	if n < 2 {
		return 0
	}
	a, b := one.Mean(), other.Mean()
	return (p.YY - float64(a*p.XY) - float64(b*p.YX) + float64(a*b*p.XX)) * n / (n - 1) / (one.X * other.X)
}

// An Estimate is an average with its 95% interval.
type Estimate struct {
	Mean, Low, High float64
	Games           int
	SE              float64
	Share           bool // observations lie from 0 to 1
}

// Estimate returns the average and its interval: Student's for an amount, and
// Wilson's for a share. An amount seen in a single game has an interval of no width.
func (m Moments) Estimate(share bool) Estimate {
	e := Estimate{Mean: m.Mean(), Games: m.Games, SE: m.standardError()}
	e.Share = share && e.Mean >= 0 && e.Mean <= 1
	e.Low, e.High = e.Interval(Alpha)
	return e
}

// Interval returns an interval that misses with the chance alpha.
func (e Estimate) Interval(alpha float64) (low, high float64) {
	if !e.Share {
		if e.SE == 0 {
			return e.Mean, e.Mean
		}
		margin := critical(float64(e.Games-1), alpha) * e.SE
		return e.Mean - margin, e.Mean + margin
	}
	if e.Games == 0 {
		return 0, 1
	}
	z, p, n := distuv.UnitNormal.Quantile(1-alpha/2), e.Mean, e.effectiveSize()
	if e.SE == 0 {
		// Every game was alike, but this part of all games could still be unlike them.
		unseen := z * z / (n + z*z)
		return p * (1 - unseen), p + (1-p)*unseen
	}
	centre, margin := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max((centre-margin)/(1+z*z/n), 0), min((centre+margin)/(1+z*z/n), 1)
}

// effectiveSize returns how many independent yes-or-no trials would give a share its precision.
func (e Estimate) effectiveSize() float64 {
	if e.SE == 0 {
		return float64(e.Games)
	}
	return e.Mean * (1 - e.Mean) / (e.SE * e.SE)
}

// critical returns Student's two-sided critical value. With many games Fisher's
// expansion gives it to four figures, and much faster.
func critical(df, alpha float64) float64 {
	if df < 50 {
		return student(df).Quantile(1 - alpha/2)
	}
	z := distuv.UnitNormal.Quantile(1 - alpha/2)
	return z + (z*z*z+z)/(4*df) + (5*z*z*z*z*z+16*z*z*z+3*z)/(96*df*df)
}

func student(df float64) distuv.StudentsT {
	return distuv.StudentsT{Sigma: 1, Nu: max(df, 1)}
}
