package learn

import (
	"slices"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/model"
)

func TestVectorInstructionsGiveTheSameBitsAsPlainGo(t *testing.T) {
	luck := game.NewLuck(1)
	anyRow := func() (r row) {
		for i := range r {
			r[i] = float32(luck.Intn(20_001)-10_000) / 7777
		}
		return r
	}
	rows, rates, index := make([]row, 50), make([]float32, 50), new(model.Index)
	for r := range rows {
		rows[r], rates[r], index[1000*r] = anyRow(), float32(r)/3000, uint16(r)
	}
	plainRows := slices.Clone(rows)
	for trial := range 200 {
		inputs, delta := make([]game.Input, luck.Intn(40)), anyRow()
		for i := range inputs {
			inputs[i] = game.Input{Number: uint16(1000 * luck.Intn(60)), Value: int16(luck.Intn(65_535) - 32_767)}
		}
		var got, want row
		gather(&got, rows, index, inputs)
		gatherPlain(&want, plainRows, index, inputs)
		update(&delta, rows, index, inputs, rates)
		updatePlain(&delta, plainRows, index, inputs, rates)
		if got != want || !slices.Equal(rows, plainRows) {
			t.Fatalf("trial %d: the sums agree: %v; the rows agree: %v", trial, got == want, slices.Equal(rows, plainRows))
		}
	}
}
