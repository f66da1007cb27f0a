package gamekit

import (
	"math/bits"

	"lusory.example/game"
)

// AmountInputs is how many input numbers an [Amount] takes.
const AmountInputs = 32

// Amount describes a whole number to a model. One input grows with the number, and lets a
// model learn quickly that more is better. Two more place it between the nearest of 1, 2, 3,
// 4, 6, 8, 12, 16 and so on, and let it learn any curve.
func Amount(in *game.Inputs, seat game.Seat, first, n int) {
	if n == 0 {
		return
	}
	in.Add(seat, first, float64(n)/8)
	if n < 0 {
		n, first = -n, first+AmountInputs/2
	}
	if n <= 4 {
		in.Flag(seat, first+n)
		return
	}
	n = min(n, 192)
	shift := bits.Len(uint(n)) - 2
	knot, beyond := 2*shift+n>>shift, float64(n&(1<<shift-1))/float64(int(1)<<shift)
	in.Add(seat, first+knot, 1-beyond)
	in.Add(seat, first+knot+1, beyond)
}

// OneOf notes which of so many cases holds. A case beyond the last counts as the last.
func OneOf(in *game.Inputs, seat game.Seat, first, cases, which int) {
	in.Flag(seat, first+min(max(which, 0), cases-1))
}
