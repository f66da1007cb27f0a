package learn

import (
	"lusory.example/game"
	"lusory.example/internal/model"
)

// These are training's inner loops in plain Go. They define what the vector instructions must give.

// gatherPlain sets sum to the rows of the inputs, each times its value.
func gatherPlain(sum *row, rows []row, index *model.Index, inputs []game.Input) {
	*sum = row{}
	for _, in := range inputs {
		value := float32(in.Value) / model.InputUnit
		for i, weight := range &rows[index[in.Number]] {
			sum[i] += float32(weight * value)
		}
	}
}

// updatePlain adds delta to the row of each input, times its value and the row's rate.
func updatePlain(delta *row, rows []row, index *model.Index, inputs []game.Input, rates []float32) {
	for _, in := range inputs {
		r := index[in.Number]
		size := float32(in.Value) / model.InputUnit * rates[r]
		for i, d := range delta {
			rows[r][i] += float32(d * size)
		}
	}
}
