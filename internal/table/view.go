package table

import (
	"context"
	"slices"
	"sort"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
)

// Get returns a table as a caller may see it.
func (h *Hub) Get(ctx context.Context, id string, c Caller) (view api.Table, err error) {
	err = h.visit(ctx, id, c, func(t *live, who access) error {
		if len(t.watchers) == 0 {
			if err := t.lookElsewhere(ctx); err != nil {
				return err
			}
		}
		view = t.view(who, c.since(who))
		return nil
	})
	return view, err
}

// view is the one place where a table is put into words for a caller. It leaves out
// the log and the messages up to the version since. The result is encoded after the
// table is unlocked, so it shares nothing that may change.
func (t *live) view(who access, since int) api.Table {
	v := api.Table{
		ID: t.id, Game: t.rules.Game.Name, Seq: t.seq, Version: t.version, Step: len(t.match.Steps),
		Over: t.over(), Decider: game.None, Seat: who.seat, Yours: who.yours.List(), Awaited: t.awaited().List(),
		Host: who.host, Moves: []api.LegalMove{}, Sealed: []string{}, Log: []record.Line{}, Settings: t.room.Settings, Vote: t.room.Vote,
		Rematch: t.room.Rematch, Halted: t.room.Halted, Manual: t.manual(), Uploaded: t.start.Uploaded,
	}
	v.Seats, v.Spectators = t.sitters()
	if since < t.retold || since > t.version {
		since = 0
	} else {
		v.LogFrom = 1 + sort.Search(len(t.stamps), func(i int) bool { return t.stamps[i].version > since })
	}
	v.Messages = t.messagesFor(who.seat, since)
	if who.seat != game.None {
		c := &t.room.Seats[who.seat]
		v.Sealed, v.Answers = append(v.Sealed, c.Sealed...), c.Answers
	}
	if t.running() {
		t.showRunning(&v, who)
	} else {
		t.showStopped(&v, who)
	}
	return v
}

func (t *live) showRunning(v *api.Table, who access) {
	v.Decider = t.match.State.Decider()
	v.Log = t.match.Lines(who.seat, t.room.names(), v.LogFrom)
	if t.room.open() != 0 && who.checkMember() == nil {
		v.Invitation = invitationPath(t.id, t.room.Invitation)
	}
	now := time.Now()
	if deadline, limited := t.deadline(); limited {
		v.ClockMS = int(max(deadline-now.UnixMilli(), 1))
	}
	state := t.match.State
	if who.seat != game.None && t.room.Seats[who.seat].person() {
		st := t.stance(who.seat)
		if state = st.state; st.acts {
			v.Moves, v.Prompt = offer(state, who.seat)
		}
		v.TakeBack = t.takeBackTerms(who.seat, now)
	}
	v.View = state.View(who.seat)
}

func (t *live) showStopped(v *api.Table, who access) {
	if t.room.Halted {
		// The fault may lie in showing the game, and the rest must still be told.
		defer func() { _ = recover() }()
		v.Decider = t.match.State.Decider()
	} else {
		v.Result = t.match.Result()
	}
	v.Log = t.match.Lines(who.seat, t.room.names(), v.LogFrom)
	v.View = t.match.State.View(who.seat)
}

// offer returns what a seat may do in a state, and what it is asked.
func offer(state game.State, seat game.Seat) (moves []api.LegalMove, prompt string) {
	moves = []api.LegalMove{}
	if state.Decider() == seat {
		for _, move := range state.Moves(nil) {
			moves = append(moves, legalMove(state.Describe(move)))
		}
		if prompter, ok := state.(game.Prompter); ok {
			prompt = prompter.Prompt()
		}
	}
	if freeform, ok := state.(game.Freeform); ok && state.Decider() != game.None {
		own := moves
		for _, info := range freeform.Requests(seat) {
			if !slices.ContainsFunc(own, func(m api.LegalMove) bool { return m.Move == info.Text }) {
				moves = append(moves, legalMove(info))
			}
		}
	}
	return moves, prompt
}

func legalMove(info game.MoveInfo) api.LegalMove {
	return api.LegalMove{Move: info.Text, Label: info.Label, Detail: info.Detail}
}

func (t *live) sitters() (sitters []api.Sitter, spectators int) {
	here := t.presence()
	sitters = make([]api.Sitter, len(t.room.Seats))
	for seat := range sitters {
		sitters[seat] = t.room.Seats[seat].sitter()
		sitters[seat].Connected = (here.Seats | t.elsewhere.Seats).Has(game.Seat(seat))
	}
	return sitters, here.Spectators + t.elsewhere.Spectators
}

// messagesFor keeps a note to its writer while the game runs, since it may speak of
// a secret.
func (s *story) messagesFor(seat game.Seat, since int) []api.Message {
	list := []api.Message{}
	first := sort.Search(len(s.messages), func(i int) bool { return s.messages[i].version > since })
	for _, m := range s.messages[first:] {
		if m.Kind != noteMessage || m.Seat == seat || !s.running() {
			list = append(list, m.Message)
		}
	}
	return list
}
