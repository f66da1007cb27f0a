package table

import (
	"cmp"
	"context"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
)

// Record returns a finished game. The owner also gets a test table's so far, and a halted
// table's, which leads up to the fault.
func (h *Hub) Record(ctx context.Context, id string, c Caller) (r *record.Record, err error) {
	err = h.visit(ctx, id, c, func(t *liveTable, _ access) error {
		if !t.room.Halted && !t.start.Test || !c.Owner {
			if err := t.checkOver("the record"); err != nil {
				return err
			}
		}
		r = t.match.Record()
		r.Played, r.Remarks = t.start.Played, slices.Clone(t.remarks)
		for _, occupant := range t.room.Seats {
			r.Seats = append(r.Seats, record.Player{Name: occupant.Name, Bot: occupant.Bot})
		}
		return nil
	})
	return r, err
}

// Replay returns a finished game after some of its moves, from any viewpoint. No
// step means the end.
func (h *Hub) Replay(ctx context.Context, id string, at *int, viewpoint game.Seat) (p api.Position, err error) {
	err = h.read(ctx, id, func(t *liveTable) error {
		if err := t.checkOver("a replay"); err != nil {
			return err
		}
		steps := len(t.match.Steps)
		step := *cmp.Or(at, &steps)
		if step < 0 || step > steps {
			return refuse(Invalid, "step=%d: must be 0 to %d", step, steps)
		}
		if err := t.checkViewpoint(viewpoint); err != nil {
			return err
		}
		state := t.stateAfter(step)
		p = api.Position{Step: step, Steps: steps, Seat: viewpoint, Decider: state.Decider(), View: state.View(viewpoint)}
		p.Log, p.LogStart = t.wholeLog(viewpoint, step+1)
		for stop := range steps + 1 {
			if stop == 0 || stop == steps || !t.match.Trace(stop).Midway {
				p.Stops = append(p.Stops, stop)
			}
		}
		return nil
	})
	return p, err
}

// A replay keeps a copy of the state every so many moves, so that a jump plays few again.
const (
	minCheckpointGap = 64
	maxCheckpoints   = 32
)

func (s *tableState) stateAfter(step int) game.State {
	if s.checkpoints == nil {
		s.checkpoints = []game.State{s.rules.Start(scripted(s.match.Setup), nil)}
	}
	checkpointGap := max(minCheckpointGap, len(s.match.Steps)/maxCheckpoints)
	from := min(step/checkpointGap, len(s.checkpoints)-1)
	state := s.match.Copy(s.checkpoints[from])
	for i := from * checkpointGap; i < step; i++ {
		played := s.match.Steps[i]
		if err := playOn(state, played.Seat, played.Move, scripted(played.Chance), nil); err != nil {
			panic(err) // the rules accepted this very move before
		}
		if i+1 == len(s.checkpoints)*checkpointGap {
			s.checkpoints = append(s.checkpoints, s.match.Copy(state))
		}
	}
	return state
}

func scripted(outcomes []string) *game.Luck {
	return game.GuidedLuck((&record.Script{Outcomes: outcomes}).Decide)
}
