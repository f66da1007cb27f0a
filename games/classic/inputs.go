package classic

import (
	"math/bits"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// Observe gives each score, how far it is from the goal, and what holding would make of it.
func (s *pig) Observe(in *game.Inputs) {
	const heldInputs, totalInputs = 100, 200
	for seat, score := range s.scores[:s.rules.players] {
		held := score
		if game.Seat(seat) == s.turn {
			held += s.total
			gamekit.Amount(in, s.turn, totalInputs, s.total)
		}
		for first, points := range [...]int{score, held} {
			toGo := max(s.rules.goal-points, 0)
			in.Add(game.Seat(seat), first*heldInputs+50, float64(toGo)/50)
			gamekit.Amount(in, game.Seat(seat), first*heldInputs, (toGo+3)/4)
		}
	}
}

// Observe gives each disc, and each empty cell that would complete a line.
func (s *connectFour) Observe(in *game.Inputs) {
	const threatInputs = 100
	taken := s.discs[0] | s.discs[1]
	empty := floor * pillar &^ taken
	playable := (taken + floor) & empty
	for seat, own := range s.discs {
		for rest := own; rest != 0; rest &= rest - 1 {
			in.Flag(game.Seat(seat), bits.TrailingZeros64(uint64(rest)))
		}
		for rest := own.completing() & empty; rest != 0; rest &= rest - 1 {
			// Who gets a cell in the end depends on its row, and on who moved first.
			input := threatInputs + 2*(bits.TrailingZeros64(uint64(rest))%stride) + seat
			if rest&-rest&playable != 0 {
				input = 2*threatInputs + (seat ^ int(s.turn))
			}
			in.Flag(game.Seat(seat), input)
		}
	}
}

// completing returns the cells at which one more disc would make four in a row.
func (d discs) completing() (cells discs) {
	for _, step := range [...]int{1, stride, stride - 1, stride + 1} {
		before, after := d<<step&(d<<(2*step)), d>>step&(d>>(2*step))
		cells |= before&(d<<(3*step)|d>>step) | after&(d>>(3*step)|d<<step)
	}
	return cells
}

func (s *pig) CanObserve() bool         { return true }
func (s *connectFour) CanObserve() bool { return true }
