package learn

import (
	"math"

	"lusory.example/game"
	"lusory.example/internal/model"
)

// A row is a [model.Row] in floats.
type row [2 * model.Hidden]float32

// weights are all that training changes.
type weights struct {
	rows       []row
	win, score [model.Hidden]float32
	trust      float32
}

// A network is a model in training. Its arithmetic gives the same bits on every processor:
// each product is converted before it is added, which keeps Go from fusing the two.
type network struct {
	weights
	// average follows the weights slowly, and so has less of their noise. Games are played by it.
	average weights
	index   model.Index

	// By row: its input's mean square over recent positions, and the learning rate that follows.
	power, rates []float32
	squares      []float32 // a buffer

	seed         uint64
	sums, deltas [1 + game.MaxSeats]row
}

const (
	// The learning rates, at a pace of 1.
	rowRate, outputRate = 0.005, 0.002
	scoreWeight         = 0.5  // of the second target, against the first
	firstSpread         = 0.05 // of a common input's first weights
	rarePower           = 0.02 // inputs that are rarer than this learn no faster for it
)

func newNetwork(seed uint64) *network {
	n := &network{weights: weights{rows: make([]row, 1), trust: 1}, seed: seed, power: make([]float32, 1)}
	for i := range n.win {
		n.win[i], n.score[i] = 0.25, 0.25
		if i%2 == 1 {
			n.win[i], n.score[i] = -0.25, -0.25
		}
	}
	n.average = n.weights
	n.average.rows = make([]row, 1)
	return n
}

// carryOn returns a network that has a model's weights.
func carryOn(m *model.Model, seed uint64) *network {
	n := &network{index: *m.Index, seed: seed, power: make([]float32, len(m.Rows))}
	n.rows, n.trust = make([]row, len(m.Rows)), float32(m.Trust)/model.OutputUnit
	for r := range m.Rows {
		for i, weight := range &m.Rows[r] {
			n.rows[r][i] = float32(weight) / model.WeightUnit
		}
	}
	for i := range n.win {
		n.win[i], n.score[i] = float32(m.Win[i])/model.OutputUnit, float32(m.Score[i])/model.OutputUnit
	}
	n.average = n.weights
	n.average.rows = append([]row(nil), n.rows...)
	return n
}

// admit gives a row to each new input of some positions, and updates the inputs' powers by
// that part of the way.
func (n *network) admit(positions []position, part float32) {
	fresh := len(n.rows) == 1
	n.squares = append(n.squares[:0], make([]float32, len(n.rows))...)
	for i := range positions {
		p := &positions[i]
		each := 1 / float32(len(positions)) / (model.InputUnit * model.InputUnit)
		for _, in := range p.inputs {
			if n.index[in.Number] == 0 && len(n.rows) <= model.MaxRows {
				n.index[in.Number] = uint16(len(n.rows))
				n.rows, n.average.rows = append(n.rows, row{}), append(n.average.rows, row{})
				n.power, n.squares = append(n.power, 0), append(n.squares, 0)
			}
			n.squares[n.index[in.Number]] += float32(float32(int32(in.Value)*int32(in.Value)) * each)
		}
	}
	for r, square := range n.squares {
		n.power[r] += float32(part * (square - n.power[r]))
	}
	if fresh && len(positions) > 0 {
		n.scatter()
	}
}

// scatter gives the common inputs small random weights, so that the hidden units learn
// different things. A rare input keeps its zeros, since it might never unlearn the noise.
func (n *network) scatter() {
	luck := game.NewLuck(n.seed)
	for r := 1; r < len(n.rows); r++ {
		spread := firstSpread * min(n.power[r], 1) / max(n.power[r], 1)
		for i := range n.rows[r] {
			n.rows[r][i] = spread * float32(luck.Intn(2001)-1000) / 500
		}
	}
	for i := range model.Hidden {
		n.rows[n.index[model.BiasInput]][i] += 0.1
	}
}

// setRates gives each row a rate at which common and rare inputs, and large and small ones,
// learn more nearly alike, as with RMSProp.
func (n *network) setRates(pace float32) {
	n.rates = append(n.rates[:0], 0)
	for _, power := range n.power[1:] {
		n.rates = append(n.rates, rowRate*pace/max(float32(math.Sqrt(float64(power+rarePower))), power/2))
	}
}

// step moves the weights a little toward a position's targets, by gradient descent.
func (n *network) step(p *position, pace float32) {
	const size = model.Hidden
	players := int(p.players)
	for list := range 1 + players {
		gather(&n.sums[list], n.rows, &n.index, p.list(list))
	}
	rivals, all := 1/float32(max(players-1, 1)), n.sums[0]
	for seat := range players {
		for i := range size {
			all[i] += float32(rivals * n.sums[1+seat][size+i])
		}
	}
	var hidden [game.MaxSeats][size]float32
	var chances, scores [game.MaxSeats]float64
	for seat := range players {
		own, win, score := &n.sums[1+seat], float32(n.trust*p.strength[seat]), float32(0)
		for i := range size {
			h := min(max(all[i]-float32(rivals*own[size+i])+own[i], 0), model.MostHidden)
			hidden[seat][i], win, score = h, win+float32(h*n.win[i]), score+float32(h*n.score[i])
		}
		chances[seat], scores[seat] = float64(win), float64(score)
	}
	model.ToChances(chances[:players], p.together)
	centre(scores[:players], p.together)

	table, rate, share := &n.deltas[0], float32(outputRate*pace), float32(1)
	if *table = (row{}); p.together {
		share = 1 / float32(players)
	}
	win, score := n.win, n.score
	for seat := range players {
		winError := float32(share * (p.win[seat] - float32(chances[seat])))
		scoreError := float32(share * scoreWeight * (p.score[seat] - float32(scores[seat])))
		n.trust += float32(float32(rate*winError) * p.strength[seat] / 4)
		for i, h := range &hidden[seat] {
			delta := float32(winError*win[i]) + float32(scoreError*score[i])
			if h == 0 || h == model.MostHidden {
				delta = 0
			}
			n.deltas[1+seat][i], table[i] = delta, table[i]+delta
			n.win[i] += float32(float32(rate*winError) * h)
			n.score[i] += float32(float32(rate*scoreError) * h)
		}
	}
	for seat := range players {
		delta := &n.deltas[1+seat]
		for i := range size {
			delta[size+i] = rivals * (table[i] - delta[i])
		}
	}
	for list := range 1 + players {
		update(&n.deltas[list], n.rows, &n.index, p.list(list), n.rates)
	}
}

// centre makes scores relative to their mean, or where there are no opponents gives each that mean.
func centre(scores []float64, together bool) {
	mean := 0.0
	for _, score := range scores {
		mean += score / float64(len(scores))
	}
	for seat := range scores {
		if scores[seat] -= mean; together {
			scores[seat] = mean
		}
	}
}

// follow keeps the weights within their limits, and moves the average that part of the way to them.
func (n *network) follow(part float32) {
	move := func(average, weights []float32) {
		for i, weight := range weights {
			if !(weight > -model.MostWeight) { // which a NaN is not
				weight = -model.MostWeight
			} else if weight > model.MostWeight {
				weight = model.MostWeight
			}
			weights[i], average[i] = weight, average[i]+float32(part*(weight-average[i]))
		}
	}
	for r := range n.rows {
		move(n.average.rows[r][:], n.rows[r][:])
	}
	move(n.average.win[:], n.win[:])
	move(n.average.score[:], n.score[:])
	n.trust = min(max(n.trust, 0), model.MostWeight)
	n.average.trust += float32(part * (n.trust - n.average.trust))
}

// quantize writes the average into a model, with the weights of rows as multiples of grain.
func (n *network) quantize(m *model.Model, grain int16) {
	round := func(weight, unit float32) int16 {
		const offset = 1 << 15 // makes the conversion round down
		return int16(int32(float32(weight*unit)+(offset+0.5)) - offset)
	}
	if m.Index == nil {
		m.Index = new(model.Index)
	}
	*m.Index, m.Rows = n.index, append(m.Rows[:0], make([]model.Row, len(n.rows))...)
	unit := float32(model.WeightUnit / grain)
	for r := range m.Rows {
		for i, weight := range &n.average.rows[r] {
			m.Rows[r][i] = grain * round(weight, unit)
		}
	}
	for i := range m.Win {
		m.Win[i], m.Score[i] = round(n.average.win[i], model.OutputUnit), round(n.average.score[i], model.OutputUnit)
	}
	m.Trust = round(n.average.trust, model.OutputUnit)
}
