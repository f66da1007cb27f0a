//go:build (amd64 || arm64) && !purego

package model

import (
	"runtime"

	"golang.org/x/sys/cpu"

	"lusory.example/game"
)

// Vectors says whether this processor has AVX2 or NEON.
var Vectors = cpu.X86.HasAVX2 || runtime.GOARCH == "arm64"

//go:noescape
func sumRowsVector(sum *Row, rows []Row, index *Index, inputs []game.Input)

//go:noescape
func weighHiddenVector(outputs *[game.MaxSeats]int32, sums *[1 + game.MaxSeats]Row, players int, rivals int16, weights *[Hidden]int16)

func sumRows(sum *Row, rows []Row, index *Index, inputs []game.Input) {
	if Vectors {
		sumRowsVector(sum, rows, index, inputs)
	} else {
		sumRowsPlain(sum, rows, index, inputs)
	}
}

func weighHidden(outputs *[game.MaxSeats]int32, sums *[1 + game.MaxSeats]Row, players int, rivals int16, weights *[Hidden]int16) {
	if Vectors {
		weighHiddenVector(outputs, sums, players, rivals, weights)
	} else {
		weighHiddenPlain(outputs, sums, players, rivals, weights)
	}
}
