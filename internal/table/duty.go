package table

import (
	"context"
	"errors"
	"time"

	"lusory.example/game"
)

// An errand is a move that the server owes a table: a bot's, or one for a person
// whose time runs out.
type errand struct {
	seq      int
	level    string
	due      int64 // the earliest time to move
	overtime bool
	// veil is the exact time that the move takes, with or without a choice, when the
	// others must not learn which.
	veil time.Duration
}

// A duty is an errand that this server has under way.
type duty struct {
	errand
	cancel context.CancelFunc
}

func (s *story) errand() (e errand, due bool) {
	if !s.running() {
		return e, false
	}
	decision := game.DecisionOf(s.match.State)
	e = errand{seq: s.seq, level: s.room.Seats[s.match.State.Decider()].Bot}
	pace := time.Duration(s.room.Settings.PaceMS) * time.Millisecond
	switch {
	case decision.Sealed:
		pace = 0
	case decision.Midway || decision.Unsettled:
		pace /= 4
	}
	if e.level == "" {
		e.level, e.overtime, pace = standIn, true, 0
		e.due, due = s.deadline()
	} else {
		e.due, due = s.clock.stepped+pace.Milliseconds(), s.room.Vote == nil
	}
	if decision.Veiled {
		e.veil = max(pace, shortestVeil(e.level, s.rules.Game))
	}
	return e, due
}

// schedule starts, keeps or stops this server's duty to fit the table.
func (t *live) schedule() {
	e, due := t.errand()
	due = due && t.holder == t.hub.id
	if due && t.duty != nil && t.duty.errand == e {
		return
	}
	t.relieve()
	if !due {
		return
	}
	// The bot thinks about a copy, so the table stays free meanwhile.
	rules, state := t.rules.Ruleset, t.match.Copy(t.match.State)
	ctx, cancel := context.WithCancel(t.hub.ctx)
	t.duty = &duty{e, cancel}
	t.hub.spawn(func() { t.serve(ctx, e, rules, state) })
}

func (t *live) relieve() {
	if t.duty != nil {
		t.duty.cancel()
		t.duty = nil
	}
}

func (t *live) serve(ctx context.Context, e errand, rules *game.Ruleset, state game.State) {
	defer t.haltOnPanic()
	due := time.UnixMilli(e.due)
	if e.overtime && !sleepUntil(ctx, due) {
		return
	}
	limit := thinkingLimit
	if e.veil > 0 {
		due, limit = time.Now().Add(e.veil), min(limit, e.veil*3/4)
	}
	move := t.hub.think(ctx, e.level, rules, state, limit)
	for sleepUntil(ctx, due) {
		err := t.hub.read(t.hub.ctx, t.id, func(t *live) error {
			return t.change(t.hub.ctx, func(d *draft) error {
				d.run(e, move)
				return nil
			})
		})
		if err == nil || isRefusal(err) || errors.Is(err, context.Canceled) {
			return
		}
		t.hub.log.Warn("a bot's move was not stored, and is tried again", "table", t.id, "cause", err)
		due = time.Now().Add(tick)
	}
}

// run makes an errand's move, if it is still this server's to make.
func (d *draft) run(e errand, move game.Move) {
	if now, due := d.errand(); !due || now != e || d.holder != d.hub.id {
		return
	}
	d.asHolder, d.entry.Overtime = true, e.overtime
	if seat := d.match.State.Decider(); e.overtime && !d.clock.overtime {
		d.remark(timeoutRemark, seat, d.announce(game.None, "%s is out of time, so a bot moves.", d.room.Seats[seat].Name))
	}
	d.match.PlayMove(move)
}

// sleepUntil reports whether the time came before ctx ended.
func sleepUntil(ctx context.Context, at time.Time) bool {
	if wait := time.Until(at); wait > 0 {
		timer := time.NewTimer(wait)
		defer timer.Stop()
		select {
		case <-timer.C:
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
