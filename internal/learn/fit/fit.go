// Package fit finds the weights of a game's estimate by self-play.
//
// Each round makes candidates in two ways: by regressing results on the features of
// the positions that led to them, and by perturbing the weights at random (SPSA).
// A candidate replaces the weights only by beating them in a match. The last step
// scales the weights so that the estimate's winning chances are calibrated. Unlike a game's
// arithmetic, a fit's may differ in its last digits between processors.
package fit

import (
	"context"
	"fmt"
	"math"
	"slices"

	"lusory.example/game"
)

// Options say how much is played.
type Options struct {
	Bot     string
	Games   int // for each part of a round
	Rounds  int
	Seed    uint64
	Workers int
	Report  func(line string)
}

// A Result is fitted weights, and their strength against the game's own weights in games
// that were not used for fitting.
type Result struct {
	Names    []string  `json:"names"`
	Weights  []float64 `json:"weights"`
	Strength float64   `json:"strength"` // the share of wins divided by a fair share; with no opponents, 1 plus the gain in wins
	Margin   float64   `json:"margin"`   // at 95%
}

// Run fits one set of weights to all the rulesets, which take turns.
func Run(ctx context.Context, rulesets []*game.Ruleset, options Options) (Result, error) {
	featured, ok := rulesets[0].Rules.NewState().(game.Featured)
	if !ok {
		return Result{}, fmt.Errorf("%s has no weights to fit: its state is no game.Featured", rulesets[0].Game.Name)
	}
	names, own := featured.Weights()
	a := &arena{Options: options, ctx: ctx, rulesets: rulesets}
	weights := slices.Clone(own)
	for round := 1; round <= options.Rounds && a.err == nil; round++ {
		weights = a.improve(round, weights)
	}
	weights = calibrated(a.observe(weights), weights)
	for i, w := range weights {
		weights[i] = roundToThreeDigits(w)
	}
	strength, margin := a.match(weights, own, a.nextSeed())
	return Result{Names: names, Weights: weights, Strength: strength, Margin: margin}, a.err
}

// InWords says how much a strength wins.
func InWords(rules *game.Ruleset, strength, margin float64) string {
	if rules.Together() {
		return fmt.Sprintf("%+.1f ± %.1f more games in 100", 100*(strength-1), 100*margin)
	}
	return fmt.Sprintf("%.2f ± %.2f times a fair share", strength, margin)
}

func (a *arena) improve(round int, weights []float64) []float64 {
	seen := a.observe(weights)
	if a.err != nil {
		return weights
	}
	weights = calibrated(seen, weights)
	fitted := regress(seen, weights)
	between := make([]float64, len(weights))
	for i := range between {
		between[i] = (weights[i] + fitted[i]) / 2
	}
	candidates := []struct {
		name    string
		weights []float64
	}{{"regression", fitted}, {"halfway", between}, {"jiggled", a.perturb(weights, spreads(seen, len(weights)))}}
	best, bestStrength, seed := weights, 1.0, a.nextSeed()
	for _, c := range candidates {
		strength, margin := a.match(c.weights, weights, seed)
		if a.err != nil {
			break
		}
		a.Report(fmt.Sprintf("round %d: the %s weights win %s", round, c.name, InWords(a.rulesets[0], strength, margin)))
		if strength-margin/2 > 1 && strength > bestStrength {
			best, bestStrength = c.weights, strength
		}
	}
	return best
}

// perturb plays pairs of games in which one seat's weights are pushed at random, one
// way and then the other, and moves each weight the way that won.
func (a *arena) perturb(weights, spread []float64) []float64 {
	sizes := make([]float64, len(weights))
	for i, w := range weights {
		if spread[i] > 0 {
			sizes[i] = 0.4 * max(math.Abs(w), 0.1/spread[i])
		}
	}
	signs, gains := make([][]float64, a.Games), make([]float64, a.Games)
	a.each(a.nextSeed(), func(t *table, n int, seed uint64) {
		luck, up, down := game.NewLuck(^seed), slices.Clone(weights), slices.Clone(weights)
		signs[n] = make([]float64, len(weights))
		for i := range weights {
			signs[n][i] = float64(2*luck.Intn(2) - 1)
			up[i] += signs[n][i] * sizes[i]
			down[i] -= signs[n][i] * sizes[i]
		}
		gains[n] = t.challenge(up, weights, seed) - t.challenge(down, weights, seed)
	})
	moved := slices.Clone(weights)
	for i := 0; i < len(moved) && a.err == nil; i++ {
		sum, squares := 0.0, 1e-9
		for n, gain := range gains {
			sum, squares = sum+gain*signs[n][i], squares+gain*gain
		}
		// The step grows with the evidence, and is full size at three standard errors.
		evidence := sum / math.Sqrt(squares) / 3
		moved[i] += sizes[i] * min(max(evidence*math.Abs(evidence), -1), 1)
	}
	return moved
}

// roundToThreeDigits rounds to three digits, since self-play is not more precise.
func roundToThreeDigits(x float64) float64 {
	if x == 0 {
		return 0
	}
	scale := math.Pow(10, min(2-math.Floor(math.Log10(math.Abs(x))), 8))
	return math.Round(x*scale) / scale
}
