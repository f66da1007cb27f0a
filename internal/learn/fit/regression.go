package fit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"lusory.example/game"
)

// A position is each seat's features.
type position [][]float64

// A history is some positions of one game in order, and each seat's share of its win.
type history struct {
	positions []position
	shares    []float64
}

func (h *history) add(state game.Featured, players, features int) {
	p := make(position, players)
	for seat := range p {
		p[seat] = make([]float64, features)
		state.Features(game.Seat(seat), p[seat])
	}
	h.positions = append(h.positions, p)
}

// pool rewrites a game that is won together as one between two sides: the players, with
// their mean features, and the game, with none.
func (h *history) pool(won float64) {
	for i, p := range h.positions {
		mean := make([]float64, len(p[0]))
		for _, features := range p {
			floats.AddScaled(mean, 1/float64(len(p)), features)
		}
		h.positions[i] = position{mean, make([]float64, len(mean))}
	}
	h.shares = []float64{won, 1 - won}
}

// thin drops every second position.
func (h *history) thin() {
	kept := h.positions[:0]
	for i := 0; i < len(h.positions); i += 2 {
		kept = append(kept, h.positions[i])
	}
	h.positions = kept
}

func (p position) chances(weights, into []float64) []float64 {
	into = into[:0]
	for _, features := range p {
		into = append(into, floats.Dot(weights, features))
	}
	total := floats.LogSumExp(into)
	for seat := range into {
		into[seat] = math.Exp(into[seat] - total)
	}
	return into
}

// spreads returns how much each feature differs between the seats of a position.
func spreads(seen []history, features int) []float64 {
	spread, count := make([]float64, features), 0.0
	for _, h := range seen {
		for _, p := range h.positions {
			count++
			for i := range spread {
				spread[i] += (p[0][i] - p[len(p)-1][i]) * (p[0][i] - p[len(p)-1][i])
			}
		}
	}
	for i := range spread {
		spread[i] = math.Sqrt(spread[i] / max(count, 1))
	}
	return spread
}

// regress fits a conditional logit by Newton's method. A position's target blends
// the game's result with the later positions' chances, as in TD(λ), which has less
// noise than the result alone. A weak ridge penalty toward the old weights keeps those
// that the games say nothing about.
func regress(seen []history, old []float64) []float64 {
	const lambda, ridge, passes = 0.8, 4.0, 10
	spread, weights := spreads(seen, len(old)), slices.Clone(old)
	for range passes {
		n := newNewton(len(old))
		for _, h := range seen {
			target := slices.Clone(h.shares)
			for _, p := range slices.Backward(h.positions) {
				chances := n.add(p, weights, target)
				for seat := range target {
					target[seat] = lambda*target[seat] + (1-lambda)*chances[seat]
				}
			}
		}
		for i := range weights {
			strength := ridge*spread[i]*spread[i] + 1e-6
			n.hessian.SetSym(i, i, n.hessian.At(i, i)+strength)
			n.gradient[i] += strength * (old[i] - weights[i])
		}
		step := n.solve()
		size := 0.0
		for i := range step {
			size += math.Abs(step[i]) * spread[i]
		}
		floats.AddScaled(weights, min(1, 3/size), step)
	}
	return weights
}

// calibrated scales weights so that their chances best fit the results.
func calibrated(seen []history, weights []float64) []float64 {
	low, high := math.Log(0.02), math.Log(50)
	scaled := make([]float64, len(weights))
	var chances []float64
	for range 14 {
		middle, slope := (low+high)/2, 0.0
		floats.ScaleTo(scaled, math.Exp(middle), weights)
		for _, h := range seen {
			for _, p := range h.positions {
				chances = p.chances(scaled, chances)
				for seat, features := range p {
					slope += (h.shares[seat] - chances[seat]) * floats.Dot(weights, features)
				}
			}
		}
		if slope > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return scaled
}

// newton sums the gradient and the negated Hessian of the log-likelihood.
type newton struct {
	gradient           []float64
	hessian            *mat.SymDense
	chances, mean, gap []float64
}

func newNewton(features int) *newton {
	return &newton{
		gradient: make([]float64, features), hessian: mat.NewSymDense(features, nil),
		mean: make([]float64, features), gap: make([]float64, features),
	}
}

func (n *newton) add(p position, weights, target []float64) (chances []float64) {
	n.chances = p.chances(weights, n.chances)
	clear(n.mean)
	for seat, features := range p {
		floats.AddScaled(n.mean, n.chances[seat], features)
		floats.AddScaled(n.gradient, target[seat]-n.chances[seat], features)
	}
	gap := mat.NewVecDense(len(n.gap), n.gap)
	for seat, features := range p {
		floats.SubTo(n.gap, features, n.mean)
		n.hessian.SymRankOne(n.hessian, n.chances[seat], gap)
	}
	return n.chances
}

// solve returns Newton's step, or no step if the Hessian is singular.
func (n *newton) solve() []float64 {
	step := make([]float64, len(n.gradient))
	var factors mat.Cholesky
	if !factors.Factorize(n.hessian) ||
		factors.SolveVecTo(mat.NewVecDense(len(step), step), mat.NewVecDense(len(step), n.gradient)) != nil {
		clear(step)
	}
	return step
}
