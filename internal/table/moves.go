package table

import (
	"context"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
)

// Move makes a caller's move, or all or none of a list.
func (h *Hub) Move(ctx context.Context, id string, c Caller, request api.MoveRequest) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		if err := d.checkPlaying(who); err != nil {
			return err
		}
		moves, err := listedMoves(request)
		if err != nil {
			return err
		}
		if err := d.checkSeq(who.seat, request.Seq); err != nil {
			return err
		}
		position, err := d.turnOf(who.seat)
		if err != nil {
			return err
		}
		if position.early || len(moves) > 1 {
			if err := d.checkList(position, who.seat, moves); err != nil {
				return err
			}
		}
		d.entry.Actor, d.entry.Moved = &who.seat, true
		if position.early {
			c := &d.edit().Seats[who.seat]
			c.Sealed = slices.Concat(c.Sealed, moves)
			return nil
		}
		for _, text := range moves {
			if err := d.match.Play(who.seat, text); err != nil {
				return refuse(Illegal, "%v", err)
			}
			if d.match.Over() {
				break // a limit may end the game in the middle of a list
			}
		}
		return nil
	})
}

func listedMoves(request api.MoveRequest) ([]string, error) {
	moves := request.Moves
	if request.Move != "" {
		moves = []string{request.Move}
	}
	if len(moves) == 0 || request.Move != "" && len(request.Moves) > 0 {
		return nil, refuse(Invalid, `send either "move" or a list of "moves"`)
	}
	return moves, checkMoveLimits(moves)
}

func checkMoveLimits(moves []string) error {
	if len(moves) > maxMovesAList {
		return refuse(Invalid, "a list of %d moves is over the limit of %d", len(moves), maxMovesAList)
	}
	for _, text := range moves {
		if len(text) > maxMoveBytes {
			return refuse(Invalid, "a move of %d bytes is over the limit of %d", len(text), maxMoveBytes)
		}
	}
	return nil
}

// checkSeq refuses a request that was made for an earlier position. In a sealed phase the
// others' steps change nothing for a seat, so only its own steps make a request stale.
// The same goes for a table run by hand, whose rules refuse a request for a piece that has gone.
func (s *tableState) checkSeq(seat game.Seat, seq *int) error {
	if seq == nil {
		return refuse(Invalid, `"seq" is missing: send the one that came with the position, now %d`, s.seq)
	}
	oldest := s.seq
	if game.DecisionOf(s.match.State).Sealed || s.manual() {
		oldest = max(s.lastPublicSeq, s.acted[seat])
	}
	if *seq < oldest || *seq > s.seq {
		return refuse(Untimely, "the game has moved on: you answered seq %d, and it is at %d", *seq, s.seq)
	}
	return nil
}

func (s *tableState) turnOf(seat game.Seat) (seatPosition, error) {
	position := s.seatPosition(seat)
	if !position.acts {
		return position, refuse(Untimely, "it is not your turn: the table waits for %s", s.room.Seats[s.match.State.Decider()].Name)
	}
	return position, nil
}

// checkList tries a list of moves in a dry run. Only the last may involve chance.
// Otherwise a player could send a list that is legal only after a good roll, and repeat it
// until the roll came.
func (s *tableState) checkList(position seatPosition, seat game.Seat, moves []string) error {
	run := newDryRun(s.rules.Ruleset, position.state, seat)
	for i, text := range moves {
		if !run.acts() || position.early && !game.DecisionOf(run.state).Sealed {
			return refuse(Illegal, "move %d of the list comes after your turn has ended", i+1)
		}
		kept, err := run.play(text)
		if err != nil {
			return refuse(Illegal, "move %d of the list: %v", i+1, err)
		}
		if !kept && i < len(moves)-1 {
			return refuse(Illegal, "move %d of the list involves chance or a secret, so it must be the last", i+1)
		}
	}
	return nil
}

// Preview plays moves on a guess, as far as they involve no chance, no secret and
// no other seat's choice.
func (h *Hub) Preview(ctx context.Context, id string, c Caller, request api.PreviewRequest) (p api.Preview, err error) {
	err = h.visit(ctx, id, c, func(t *liveTable, who access) error {
		if err := t.checkPlaying(who); err != nil {
			return err
		}
		if err := checkMoveLimits(request.Moves); err != nil {
			return err
		}
		position, err := t.turnOf(who.seat)
		if err != nil {
			return err
		}
		p, err = t.preview(position, who.seat, request.Moves)
		return err
	})
	return p, err
}

func (s *tableState) preview(position seatPosition, seat game.Seat, moves []string) (api.Preview, error) {
	p := api.Preview{Seq: s.seq, Moves: []api.LegalMove{}, Log: []record.Line{}}
	run, names := newDryRun(s.rules.Ruleset, position.state, seat), s.room.names()
	acts := func() bool { return run.acts() && (!position.early || game.DecisionOf(run.state).Sealed) }
	for p.Applied < len(moves) && acts() && len(p.Log) < maxLogLines {
		kept, err := run.play(moves[p.Applied])
		if err != nil {
			return p, refuse(Illegal, "move %d of the list: %v", p.Applied+1, err)
		}
		if !kept {
			break
		}
		p.Applied++
		p.Log = record.AppendLines(p.Log, s.rules.Ruleset, run.log.Events, seat, names, len(s.match.Steps)+p.Applied)
	}
	p.Decider, p.View = run.state.Decider(), run.state.View(seat)
	if acts() {
		p.Moves, p.Prompt = offer(run.state, seat)
	}
	return p, nil
}
