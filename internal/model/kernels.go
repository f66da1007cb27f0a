package model

import "lusory.example/game"

// These are the inner loops in plain Go. They define what the vector instructions must give.

// sumRowsPlain sets sum to the rows of the inputs, each times its value.
func sumRowsPlain(sum *Row, rows []Row, index *Index, inputs []game.Input) {
	*sum = Row{}
	for _, in := range inputs {
		for i, weight := range &rows[index[in.Number]] {
			sum[i] = add(sum[i], times(weight, in.Value))
		}
	}
}

// weighHiddenPlain works out each seat's hidden layer from the sums of the table and the
// seats, and writes its weighted sum.
func weighHiddenPlain(outputs *[game.MaxSeats]int32, sums *[1 + game.MaxSeats]Row, players int, rivals int16, weights *[Hidden]int16) {
	clear(outputs[:players])
	for i, weight := range weights {
		all := sums[0][i]
		for seat := range players {
			all = add(all, times(sums[1+seat][Hidden+i], rivals))
		}
		for seat := range players {
			own := &sums[1+seat]
			hidden := add(saturate(int32(all)-int32(times(own[Hidden+i], rivals))), own[i])
			outputs[seat] += int32(min(max(hidden, 0), MostHidden*hiddenUnit)) * int32(weight)
		}
	}
}

func saturate(x int32) int16 { return int16(min(max(x, -32768), 32767)) }
func add(x, y int16) int16   { return saturate(int32(x) + int32(y)) }

// times is x*y/32768, rounded. Processors disagree if both are -32768, which y never is.
func times(x, y int16) int16 { return int16((int32(x)*int32(y) + 1<<14) >> 15) }
