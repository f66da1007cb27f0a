package table

import (
	"context"
	"errors"
	"time"

	"lusory.example/game"
)

// A scheduledMove is a move that the server must make: a bot's, or one for a person whose
// time runs out.
type scheduledMove struct {
	seq      int
	level    string
	due      int64 // the earliest time to move
	overtime bool
	// fixedDelay, if set, is exactly how long the move takes. It hides from the others whether
	// the bot had a choice.
	fixedDelay time.Duration
}

// A botJob is a scheduled move that this server is working on.
type botJob struct {
	scheduledMove
	cancel context.CancelFunc
}

func (s *tableState) nextScheduledMove() (m scheduledMove, due bool) {
	if !s.running() {
		return m, false
	}
	decision := game.DecisionOf(s.match.State)
	m = scheduledMove{seq: s.seq, level: s.room.Seats[s.match.State.Decider()].Bot}
	pace := time.Duration(s.room.Settings.PaceMS) * time.Millisecond
	switch {
	case decision.Sealed:
		pace = 0
	case decision.Midway || decision.Unsettled:
		pace /= 4
	}
	if m.level == "" {
		m.level, m.overtime, pace = standInLevel, true, 0
		m.due, due = s.deadline()
	} else {
		m.due, due = s.clock.stepped+pace.Milliseconds(), s.room.Vote == nil
	}
	if decision.Veiled {
		m.fixedDelay = max(pace, minFixedDelay(m.level, s.rules.Game))
	}
	return m, due
}

// schedule starts, keeps or cancels this server's bot job, to match the table's position.
func (t *liveTable) schedule() {
	m, due := t.nextScheduledMove()
	due = due && t.holder == t.hub.id
	if due && t.botJob != nil && t.botJob.scheduledMove == m {
		return
	}
	t.cancelJob()
	if !due {
		return
	}
	// The bot thinks about a copy, so the table stays free meanwhile.
	rules, state := t.rules, t.match.Copy(t.match.State)
	ctx, cancel := context.WithCancel(t.hub.ctx)
	t.botJob = &botJob{m, cancel}
	crashes := t.crashes
	t.hub.spawn(func() {
		defer t.haltOnPanic()
		switch {
		case crashes.Fatal():
			panic("the server died while this table made its move, so it is not tried again")
		case crashes.Suspect():
			t.runJobAlone(ctx, m, rules, state)
		default:
			t.runJob(ctx, m, rules, state)
		}
	})
}

func (t *liveTable) cancelJob() {
	if t.botJob != nil {
		t.botJob.cancel()
		t.botJob = nil
	}
}

// runJobAlone is runJob for a table that may have killed a server. Such tables take
// turns, so that the next server can tell which one it was: see [store.Crashes].
func (t *liveTable) runJobAlone(ctx context.Context, m scheduledMove, rules *ruleset, state game.State) {
	h := t.hub
	if !sleepUntil(ctx, time.UnixMilli(m.due)) {
		return
	}
	select {
	case h.suspects <- struct{}{}:
		defer func() { <-h.suspects }()
	case <-ctx.Done():
		return
	}
	mark := func(begins bool) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readLimit)
		defer cancel()
		if err := h.store.MarkMoving(ctx, t.id, h.id, begins); err != nil {
			h.log.Warn("a suspect table's mark was not stored", "table", t.id, "cause", err)
		}
	}
	mark(true)
	defer mark(false)
	t.runJob(ctx, m, rules, state)
}

func (t *liveTable) runJob(ctx context.Context, m scheduledMove, rules *ruleset, state game.State) {
	due := time.UnixMilli(m.due)
	if m.overtime && !sleepUntil(ctx, due) {
		return
	}
	limit := thinkingLimit
	if m.fixedDelay > 0 {
		due, limit = time.Now().Add(m.fixedDelay), min(limit, m.fixedDelay*3/4)
	}
	move := t.hub.think(ctx, m.level, rules, state, limit)
	for sleepUntil(ctx, due) {
		err := t.hub.read(t.hub.ctx, t.id, func(t *liveTable) error {
			return t.change(t.hub.ctx, func(d *draft) error {
				d.playScheduled(m, move)
				return nil
			})
		})
		if refusedFor(err, Limited) {
			// The sweep reads the table again once it can, and starts a new job.
			_ = t.maintain(func() error {
				t.loaded = false
				t.cancelJob()
				return nil
			})
		}
		if err == nil || isRefusal(err) || errors.Is(err, context.Canceled) {
			return
		}
		t.hub.log.Warn("a bot's move was not stored, and is tried again", "table", t.id, "cause", err)
		due = time.Now().Add(tick)
	}
}

// playScheduled makes a scheduled move, if it is still this server's to make.
func (d *draft) playScheduled(m scheduledMove, move game.Move) {
	if now, due := d.nextScheduledMove(); !due || now != m || d.holder != d.hub.id {
		return
	}
	d.asHolder, d.entry.Overtime = true, m.overtime
	if seat := d.match.State.Decider(); m.overtime && !d.clock.overtime {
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
