package table

import (
	"errors"
	"runtime/debug"
)

// guard runs work, and halts the table if the rules panic. Other tables are not affected.
func (t *liveTable) guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = t.halt(cause, debug.Stack())
		}
	}()
	return work()
}

const rulesFailed = "its rules or a bot failed, and the server's log has the cause"

// halt stops a table for good. The cause may hold a secret, so only the log gets it.
func (t *liveTable) halt(cause any, stack []byte) error {
	t.hub.log.Error("a table's rules or bot failed", "table", t.id, "cause", cause, "stack", string(stack))
	t.loaded = false
	defer func() {
		if recover() != nil {
			t.loaded, t.broken = false, refuse(Broken, "this table cannot be opened: %s", rulesFailed)
		}
	}()
	err := t.ready(t.hub.ctx, false)
	if err == nil {
		err = t.change(t.hub.ctx, func(d *draft) error {
			if d.running() {
				d.closeVote()
				d.edit().Halted = true
				d.hub.halts.Add(1)
			}
			return nil
		})
	}
	if err != nil && !errors.Is(err, ErrNoTable) {
		return err
	}
	return refuse(Broken, "this table is halted: %s", rulesFailed)
}

// haltOnPanic is deferred by code that runs a bot without holding the table's lock.
func (t *liveTable) haltOnPanic() {
	if cause := recover(); cause != nil {
		_ = t.haltUnlocked(cause) // it is logged, and there is no caller to tell
	}
}

func (t *liveTable) haltUnlocked(cause any) error {
	stack := debug.Stack()
	t = t.hub.lock(t.id)
	defer t.mutex.Unlock()
	t.cancelJob() // if the halt is not stored, the job starts again and fails again
	return t.halt(cause, stack)
}
