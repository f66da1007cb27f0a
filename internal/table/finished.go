package table

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
)

// Record returns a finished game. The owner also gets a halted table's, which leads
// up to the fault.
func (h *Hub) Record(ctx context.Context, id string, c Caller) (r *record.Record, err error) {
	err = h.visit(ctx, id, c, func(t *live, _ access) error {
		if !t.room.Halted || !c.Owner {
			if err := t.checkOver("the record"); err != nil {
				return err
			}
		}
		r = t.match.Record()
		r.Played, r.Remarks = t.start.Played, slices.Clone(t.remarks)
		for _, ch := range t.room.Seats {
			r.Seats = append(r.Seats, record.Player{Name: ch.Name, Bot: ch.Bot})
		}
		return nil
	})
	return r, err
}

// Replay returns a finished game after some of its moves, from any viewpoint. No
// step means the end.
func (h *Hub) Replay(ctx context.Context, id string, at *int, viewpoint game.Seat) (p api.Position, err error) {
	err = h.read(ctx, id, func(t *live) error {
		if err := t.checkOver("a replay"); err != nil {
			return err
		}
		steps := len(t.match.Steps)
		step := *cmp.Or(at, &steps)
		if step < 0 || step > steps {
			return refuse(Invalid, "step=%d: must be 0 to %d", step, steps)
		}
		if viewpoint < game.Referee || int(viewpoint) >= t.rules.Players {
			return refuse(Invalid, "seat=%d: must be 0 to %d, -1 for a spectator or -2 for everything", viewpoint, t.rules.Players-1)
		}
		state, lines := t.stateAfter(step), t.match.Lines(viewpoint, t.room.names(), 0)
		p = api.Position{
			Step: step, Steps: steps, Seat: viewpoint, Decider: state.Decider(), View: state.View(viewpoint),
			Log: lines[:sort.Search(len(lines), func(i int) bool { return lines[i].Step > step })],
		}
		for stop := range steps + 1 {
			if stop == 0 || stop == steps || !t.match.Trace(stop).Midway {
				p.Stops = append(p.Stops, stop)
			}
		}
		return nil
	})
	return p, err
}

// checkpointGap is the most moves that scrubbing through a game plays again.
const checkpointGap = 64

func (s *story) stateAfter(step int) game.State {
	if s.checkpoints == nil {
		s.checkpoints = []game.State{s.rules.Start(scripted(s.match.Setup), nil)}
	}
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
