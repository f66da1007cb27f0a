package model

import "lusory.example/game"

// A Judge runs a model on positions. It is for one goroutine at a time.
type Judge struct {
	Model *Model
	// Inputs are those of the last position.
	Inputs game.Inputs
	// Positions counts those that it has judged, and InputsRead their inputs.
	Positions, InputsRead int

	players  int
	together bool
	rivals   int16 // one over their number, in 32,768ths
	sums     [1 + game.MaxSeats]Row
	outputs  [game.MaxSeats]int32
}

// NewJudge returns a judge for the states of a ruleset, which must be [game.Observable].
func NewJudge(m *Model, rules *game.Ruleset) *Judge {
	return &Judge{Model: m, players: rules.Players, together: rules.Together(), rivals: int16(32767 / max(rules.Players-1, 1))}
}

// Chances writes each seat's share of the win in a running game.
func (j *Judge) Chances(state game.Observable, decider game.Seat, chances []float64) {
	in, m := &j.Inputs, j.Model
	in.Reset()
	state.Observe(in)
	j.addCommonInputs(decider)
	for seat := game.None; int(seat) < j.players; seat++ {
		sumRows(&j.sums[seat+1], m.Rows, m.Index, in.Of(seat))
		j.InputsRead += len(in.Of(seat))
	}
	j.Positions++
	j.output(&m.Win, chances)
	trust := float64(m.Trust) / OutputUnit
	for seat := range chances {
		chances[seat] += float64(trust * in.Strength[seat])
	}
	ToChances(chances, j.together)
}

// Scores writes the second output for the last position.
func (j *Judge) Scores(scores []float64) { j.output(&j.Model.Score, scores) }

func (j *Judge) output(weights *[Hidden]int16, values []float64) {
	weighHidden(&j.outputs, &j.sums, j.players, j.rivals, weights)
	for seat := range values {
		values[seat] = float64(float64(j.outputs[seat]) / (hiddenUnit * OutputUnit))
	}
}

func (j *Judge) addCommonInputs(decider game.Seat) {
	in, mean := &j.Inputs, 0.0
	in.Flag(game.None, BiasInput)
	in.Flag(game.None, playersInput+j.players)
	if !j.together {
		for _, strength := range in.Strength[:j.players] {
			mean += strength
		}
		mean /= float64(j.players)
	}
	for waits, seat := 0, decider; waits < j.players; waits, seat = waits+1, seat.Next(j.players) {
		in.Flag(seat, waitsInput+j.players*game.MaxSeats+waits)
		in.Strength[seat] -= mean
		in.Add(seat, strengthInput, in.Strength[seat])
	}
}
