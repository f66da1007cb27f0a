package table

import (
	"context"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/api"
)

// standIn is the bot that plays for somebody who has resigned or run out of time.
const standIn = "normal"

// Rename changes the name of the caller's seat.
func (h *Hub) Rename(ctx context.Context, id string, c Caller, naming api.Naming) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		if err := who.checkSeated(); err != nil {
			return err
		}
		name, err := tidyName(naming.Name)
		old := d.room.Seats[who.seat].Name
		if err != nil || name == old {
			return err
		}
		if name == "" {
			return Refuse(Invalid, "the name is empty")
		}
		if err := d.checkChatter(noticeMessage, who.seat); err != nil {
			return err
		}
		d.reseat(who.seat).Name = name
		d.announce(who.seat, "%s is now called %s.", old, name)
		return nil
	})
}

// Resign gives up the caller's game.
func (h *Hub) Resign(ctx context.Context, id string, c Caller) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		if err := d.checkPlaying(who); err != nil {
			return err
		}
		d.closeVote()
		d.entry.Moved = true
		ch := d.reseat(who.seat)
		ch.Resigned, ch.Sealed = true, nil
		name := ch.Name
		d.remark(resignRemark, who.seat, d.announce(who.seat, "%s resigns.", name))
		left := d.room.seatsWhere(func(c *chair) bool { return !c.Resigned })
		switch {
		case left.Len() == 1:
			d.cutShort(left.List(), name+" resigned")
		case d.room.seatsWhere((*chair).person) == 0:
			d.cutShort(nil, name+" resigned")
		case d.manual():
			*ch = chair{Name: usualName(who.seat, ""), Open: true}
		default:
			ch.Bot = standIn
		}
		return nil
	})
}

// HandOver gives a seat to a bot or to a newcomer, for the host.
func (h *Hub) HandOver(ctx context.Context, id string, c Caller, request api.HandOver) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		if err := d.checkHandOver(ctx, who, request.Seat); err != nil {
			return err
		}
		next, to := chair{Open: true}, "a newcomer"
		if request.To != api.SeatOpen {
			level, err := botLevel(request.To, d.rules.Ruleset, api.SeatOpen)
			if err != nil {
				return Refuse(Invalid, "%v", err)
			}
			next, to = chair{Bot: level}, "a bot ("+level+")"
		}
		next.Name = usualName(request.Seat, next.Bot)
		old := d.room.Seats[request.Seat]
		if old.Open && next.Open {
			return nil
		}
		if next.Open && d.room.open() == 0 {
			// Whoever kept the earlier link must not get this seat's secrets by it.
			d.edit().Invitation = newID()
		}
		d.closeVote()
		*d.reseat(request.Seat) = next
		d.entry.Rewound = true
		d.remark(handOverRemark, request.Seat, d.announce(game.None, "The host hands the seat of %s to %s.", old.Name, to))
		return nil
	})
}

func (d *draft) checkHandOver(ctx context.Context, who access, seat game.Seat) error {
	if err := who.checkHost(); err != nil {
		return err
	}
	if err := d.checkRunning(); err != nil {
		return err
	}
	if seat < 0 || int(seat) >= len(d.room.Seats) {
		return Refuse(Invalid, "seat=%d: must be 0 to %d", seat, len(d.room.Seats)-1)
	}
	if err := d.lookElsewhere(ctx); err != nil {
		return err
	}
	if sitters, _ := d.sitters(); sitters[seat].Connected && d.room.Seats[seat].person() && !who.yours.Has(seat) {
		return Refuse(Untimely, "%s is connected, and only an absent player's seat can be handed over", sitters[seat].Name)
	}
	return d.checkChatter(noticeMessage, game.None)
}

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
			if err := d.checkChatter(noticeMessage, game.None); err != nil {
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
		return s, Refuse(Invalid, "pace_ms=%d: must be 0 to %d", s.PaceMS, maxPaceMS)
	case s.MoveSeconds < 0 || s.MoveSeconds > maxMoveSeconds:
		return s, Refuse(Invalid, "move_seconds=%d: must be 1 to %d, or 0 for no limit", s.MoveSeconds, maxMoveSeconds)
	case s.MoveSeconds > 0 || s.Hints:
		if _, err := bot.New(standIn, rules, 0); err != nil {
			if s.MoveSeconds > 0 {
				return s, Refuse(Invalid, "a time limit needs a bot to move, and %v", err)
			}
			s.Hints = false
		}
	}
	return s, nil
}
