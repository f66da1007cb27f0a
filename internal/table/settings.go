package table

import (
	"context"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/api"
)

// Configure changes a table's settings. Any player may set the pace.
func (h *Hub) Configure(ctx context.Context, id string, c Caller, change api.SettingsChange) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		if err := who.checkMember(); err != nil {
			return err
		}
		old := d.room.Settings
		next, err := changedSettings(old, change, d.rules.Ruleset)
		if err != nil || next == old {
			return err
		}
		if next.Hints != old.Hints || next.MoveSeconds != old.MoveSeconds {
			if err := who.checkHost(); err != nil {
				return err
			}
			if err := d.checkMessageRate(noticeMessage, game.None); err != nil {
				return err
			}
		}
		d.edit().Settings = next
		d.announceSettings(old, next)
		return nil
	})
}

func (d *draft) announceSettings(old, next api.TableSettings) {
	if next.Hints != old.Hints {
		d.announce(game.None, "The host turns hints %s.", game.FormatValue(next.Hints))
	}
	if next.MoveSeconds == old.MoveSeconds {
		return
	}
	d.entry.Rewound = true
	if next.MoveSeconds == 0 {
		d.announce(game.None, "The host lifts the time limit.")
	} else {
		d.announce(game.None, "The host allows %d seconds for a move.", next.MoveSeconds)
	}
}

func changedSettings(s api.TableSettings, change api.SettingsChange, rules *game.Ruleset) (api.TableSettings, error) {
	if change.PaceMS != nil {
		s.PaceMS = *change.PaceMS
	}
	if change.MoveSeconds != nil {
		s.MoveSeconds = *change.MoveSeconds
	}
	if change.Hints != nil {
		s.Hints = *change.Hints
	}
	switch {
	case s.PaceMS < 0 || s.PaceMS > maxPaceMS:
		return s, refuse(Invalid, "pace_ms=%d: must be 0 to %d", s.PaceMS, maxPaceMS)
	case s.MoveSeconds < 0 || s.MoveSeconds > maxMoveSeconds:
		return s, refuse(Invalid, "move_seconds=%d: must be 1 to %d, or 0 for no limit", s.MoveSeconds, maxMoveSeconds)
	case s.MoveSeconds > 0 || s.Hints:
		if _, err := bot.New(standInLevel, rules, 0); err != nil {
			if s.MoveSeconds > 0 {
				return s, refuse(Invalid, "a time limit needs a bot to move, and %v", err)
			}
			s.Hints = false
		}
	}
	return s, nil
}
