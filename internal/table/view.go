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
	err = h.visit(ctx, id, c, func(t *liveTable, who access) error {
		if len(t.watchers) == 0 {
			if err := t.loadRemotePresence(ctx); err != nil {
				return err
			}
		}
		view = t.view(who, c.since(who))
		return nil
	})
	return view, err
}

// view builds a caller's view of the table, and is the only place that does. It leaves out
// the log and the messages up to the version since. The result is encoded after the table
// is unlocked, so it must share no memory that may change.
func (t *liveTable) view(who access, since int) api.Table {
	v := api.Table{
		ID: t.id, Game: t.rules.Game.Name, PrototypeVersion: t.rules.Game.Version, Seq: t.seq, Version: t.version, Step: len(t.match.Steps),
		Over: t.over(), Decider: game.None, Seat: who.seat, Yours: who.yours.List(), Awaited: t.awaited().List(),
		Host: who.host, Moves: []api.LegalMove{}, Sealed: []string{}, Log: []record.Line{}, Settings: t.room.Settings, Vote: t.room.Vote,
		Rematch: t.room.Rematch, Halted: t.room.Halted, Manual: t.manual(), Uploaded: t.start.Uploaded, Test: t.start.Test,
	}
	v.Title, v.Secrets, v.Together = t.rules.prototypeTitle(), t.rules.Game.Secrets && v.PrototypeVersion != "", t.rules.Together()
	v.Seats, v.Spectators = t.sitters()
	if v.LogFrom = t.logFrom(who.seat, since); v.LogFrom == 0 {
		since = 0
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

// logFrom returns the first step that a caller with a version lacks, or 0 if it must be
// sent everything again.
func (t *liveTable) logFrom(viewpoint game.Seat, since int) int {
	if since < t.resendVersion || since > t.version {
		return 0
	}
	from := 1 + sort.Search(len(t.stamps), func(i int) bool { return t.stamps[i].version > since })
	if t.match.FirstStepWithin(viewpoint, from, len(t.match.Steps)+1, t.hub.maxLogLines) > from {
		return 0
	}
	return from
}

func (t *liveTable) showRunning(v *api.Table, who access) {
	v.Decider = t.match.State.Decider()
	t.showLog(v, who.seat)
	if t.room.open() != 0 && who.checkMember() == nil {
		v.Invitation = invitationPath(t.id, t.room.Invitation)
	}
	now := time.Now()
	if deadline, limited := t.deadline(); limited {
		v.ClockMS = int(max(deadline-now.UnixMilli(), 1))
	}
	if who.yours.Len() > 1 {
		if mover := t.lastMover(who.yours); mover != game.None {
			v.LastMover = &mover
		}
	}
	state := t.match.State
	if who.seat != game.None && t.room.Seats[who.seat].person() {
		position := t.seatPosition(who.seat)
		if state = position.state; position.acts {
			v.Moves, v.Prompt = offer(state, who.seat)
		}
		v.TakeBack = t.takeBackTerms(who.seat, now)
	}
	v.View = state.View(who.seat)
}

func (t *liveTable) showStopped(v *api.Table, who access) {
	if t.room.Halted {
		// The panic may have come from View or Narrate. The rest of the table must still be sent.
		defer func() { _ = recover() }()
		v.Decider = t.match.State.Decider()
	} else {
		v.Result = t.match.Result()
	}
	t.showLog(v, who.seat)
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

func (t *liveTable) sitters() (sitters []api.Sitter, spectators int) {
	here := t.presence()
	sitters = make([]api.Sitter, len(t.room.Seats))
	for seat := range sitters {
		sitters[seat] = t.room.Seats[seat].sitter()
		sitters[seat].Connected = (here.Seats | t.remote.Seats).Has(game.Seat(seat))
	}
	return sitters, here.Spectators + t.remote.Spectators
}

// messagesFor keeps a note to its writer while the game runs, since it may speak of
// a secret. Whoever takes over a seat is not the writer of its earlier notes.
func (s *tableState) messagesFor(seat game.Seat, since int) []api.Message {
	list := []api.Message{}
	first := sort.Search(len(s.messages), func(i int) bool { return s.messages[i].version > since })
	for _, m := range s.messages[first:] {
		if m.Kind != noteMessage || m.Seat == seat && m.version > s.vacated[seat] || !s.running() {
			list = append(list, m.Message)
		}
	}
	return list
}
