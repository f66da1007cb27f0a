//go:build (amd64 || arm64) && !purego

package learn

import (
	"lusory.example/game"
	"lusory.example/internal/model"
)

//go:noescape
func gatherVector(sum *row, rows []row, index *model.Index, inputs []game.Input)

//go:noescape
func updateVector(delta *row, rows []row, index *model.Index, inputs []game.Input, rates []float32)

func gather(sum *row, rows []row, index *model.Index, inputs []game.Input) {
	if model.Vectors {
		gatherVector(sum, rows, index, inputs)
	} else {
		gatherPlain(sum, rows, index, inputs)
	}
}

func update(delta *row, rows []row, index *model.Index, inputs []game.Input, rates []float32) {
	if model.Vectors {
		updateVector(delta, rows, index, inputs, rates)
	} else {
		updatePlain(delta, rows, index, inputs, rates)
	}
}
