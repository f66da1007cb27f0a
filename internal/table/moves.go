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
		st, err := d.turnOf(who.seat)
		if err != nil {
			return err
		}
		if st.early || len(moves) > 1 {
			if err := d.checkList(st, who.seat, moves); err != nil {
				return err
			}
		}
		d.entry.Actor, d.entry.Moved = &who.seat, true
		if st.early {
			c := &d.edit().Seats[who.seat]
			c.Sealed = slices.Concat(c.Sealed, moves)
			return nil
		}
		for _, text := range moves {
			if err := d.match.Play(who.seat, text); err != nil {
				return refuse(Illegal, "%v", err)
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

// checkSeq refuses a request that answers an earlier position. In a sealed phase the
// others' steps change nothing for a seat, so only its own make a request stale.
func (s *story) checkSeq(seat game.Seat, seq *int) error {
	if seq == nil {
		return refuse(Invalid, `"seq" is missing: send the one that came with the position, now %d`, s.seq)
	}
	oldest := s.seq
	if game.DecisionOf(s.match.State).Sealed {
		oldest = max(s.firm, s.acted[seat])
	}
	if *seq < oldest || *seq > s.seq {
		return refuse(Untimely, "the game has moved on: you answered seq %d, and it is at %d", *seq, s.seq)
	}
	return nil
}

func (s *story) turnOf(seat game.Seat) (stance, error) {
	st := s.stance(seat)
	if !st.acts {
		return st, refuse(Untimely, "it is not your turn: the table waits for %s", s.room.Seats[s.match.State.Decider()].Name)
	}
	return st, nil
}

// checkList tries a list on a guess. Were chance allowed before the last move, a
// player could have a roll refused until it suited the rest of the list.
func (s *story) checkList(st stance, seat game.Seat, moves []string) error {
	t := newTrial(s.rules.Ruleset, st.state, seat)
	for i, text := range moves {
		if !t.acts() || st.early && !game.DecisionOf(t.state).Sealed {
			return refuse(Illegal, "move %d of the list comes after your turn has ended", i+1)
		}
		kept, err := t.play(text)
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
	err = h.visit(ctx, id, c, func(t *live, who access) error {
		if err := t.checkPlaying(who); err != nil {
			return err
		}
		if err := checkMoveLimits(request.Moves); err != nil {
			return err
		}
		st, err := t.turnOf(who.seat)
		if err != nil {
			return err
		}
		p, err = t.preview(st, who.seat, request.Moves)
		return err
	})
	return p, err
}

func (s *story) preview(st stance, seat game.Seat, moves []string) (api.Preview, error) {
	p := api.Preview{Seq: s.seq, Moves: []api.LegalMove{}, Log: []record.Line{}}
	t, names := newTrial(s.rules.Ruleset, st.state, seat), s.room.names()
	acts := func() bool { return t.acts() && (!st.early || game.DecisionOf(t.state).Sealed) }
	for p.Applied < len(moves) && acts() {
		t.log.Events = t.log.Events[:0]
		kept, err := t.play(moves[p.Applied])
		if err != nil {
			return p, refuse(Illegal, "move %d of the list: %v", p.Applied+1, err)
		}
		if !kept {
			break
		}
		p.Applied++
		p.Log = record.AppendLines(p.Log, s.rules.Ruleset, t.log.Events, seat, names, len(s.match.Steps)+p.Applied)
	}
	p.Decider, p.View = t.state.Decider(), t.state.View(seat)
	if acts() {
		p.Moves, p.Prompt = offer(t.state, seat)
	}
	return p, nil
}
