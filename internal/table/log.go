package table

import (
	"context"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
)

// wholeLog returns a viewpoint's log of the steps below an end. Of a log that is too
// long it returns only the last lines, and start is then the first step that they cover.
func (t *liveTable) wholeLog(viewpoint game.Seat, end int) (lines []record.Line, start int) {
	if t.match.FirstStepWithin(viewpoint, 0, end, t.hub.maxLogLines) > 0 {
		start = t.match.FirstStepWithin(viewpoint, 0, end, t.hub.logPageLines)
	}
	return t.match.LinesBetween(viewpoint, t.room.names(), start, end), start
}

// showLog puts the lines from the step v.LogFrom on into a view.
func (t *liveTable) showLog(v *api.Table, viewpoint game.Seat) {
	if v.LogFrom == 0 {
		v.Log, v.LogStart = t.wholeLog(viewpoint, len(t.match.Steps)+1)
	} else {
		v.Log = t.match.Lines(viewpoint, t.room.names(), v.LogFrom)
	}
}

// Log returns the lines that come just before a step. Once the game is over, the
// caller may name any viewpoint, as in a replay.
func (h *Hub) Log(ctx context.Context, id string, c Caller, before *int) (page api.LogPage, err error) {
	err = h.read(ctx, id, func(t *liveTable) error {
		viewpoint, err := t.logViewpoint(c)
		if err != nil {
			return err
		}
		end := len(t.match.Steps) + 1
		if before != nil {
			if *before < 1 || *before > end {
				return refuse(Invalid, "before=%d: must be 1 to %d", *before, end)
			}
			end = *before
		}
		// A page has at least one step, however many lines that has.
		page.LogStart = min(t.match.FirstStepWithin(viewpoint, 0, end, h.logPageLines), end-1)
		page.Log = t.match.LinesBetween(viewpoint, t.room.names(), page.LogStart, end)
		return nil
	})
	return page, err
}

func (s *tableState) logViewpoint(c Caller) (game.Seat, error) {
	if s.over() && c.Seat != nil {
		return *c.Seat, s.checkViewpoint(*c.Seat)
	}
	who, err := s.access(c)
	return who.seat, err
}

func (s *tableState) checkViewpoint(viewpoint game.Seat) error {
	if viewpoint < game.Referee || int(viewpoint) >= s.rules.Players {
		return refuse(Invalid, "seat=%d: must be 0 to %d, -1 for a spectator or -2 for everything", viewpoint, s.rules.Players-1)
	}
	return nil
}
