package table

import (
	"context"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/store"
)

// standInLevel is the bot that plays for somebody who has resigned or run out of time.
const standInLevel = "normal"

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
			return refuse(Invalid, "the name is empty")
		}
		if err := d.checkMessageRate(noticeMessage, who.seat); err != nil {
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
		d.lapseVote()
		d.entry.Moved = true
		occupant := d.reseat(who.seat)
		occupant.Resigned, occupant.Sealed = true, nil
		name := occupant.Name
		d.remark(resignRemark, who.seat, d.announce(who.seat, "%s resigns.", name))
		left := d.room.seatsWhere(func(c *seatState) bool { return !c.Resigned })
		switch {
		case left.Len() == 1:
			d.match.CutShort(left.List(), name+" resigned")
		case d.room.seatsWhere((*seatState).person) == 0:
			d.match.CutShort(nil, name+" resigned")
		case d.manual() && d.start.Test:
			// The seat stays empty, since the owner would see a newcomer's secrets.
		case d.manual():
			*occupant = seatState{Name: defaultName(who.seat, ""), Open: true}
		default:
			occupant.Bot = standInLevel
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
		next, to := seatState{Open: true}, "a newcomer"
		if request.To == api.SeatOpen && d.start.Test {
			return errTestSeat
		}
		if request.To != api.SeatOpen {
			level, err := botLevel(request.To, d.rules.Ruleset, api.SeatOpen)
			if err != nil {
				return refuse(Invalid, "%v", err)
			}
			next, to = seatState{Bot: level}, "a bot ("+level+")"
		}
		next.Name = defaultName(request.Seat, next.Bot)
		old := d.room.Seats[request.Seat]
		if old.Open && next.Open {
			return nil
		}
		if next.Open && d.room.open() == 0 {
			// Whoever kept the earlier link must not get this seat's secrets by it.
			d.edit().Invitation = store.NewID()
		}
		d.lapseVote()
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
		return refuse(Invalid, "seat=%d: must be 0 to %d", seat, len(d.room.Seats)-1)
	}
	if err := d.loadRemotePresence(ctx); err != nil {
		return err
	}
	if sitters, _ := d.sitters(); sitters[seat].Connected && d.room.Seats[seat].person() && !who.yours.Has(seat) {
		return refuse(Untimely, "%s is connected, and only an absent player's seat can be handed over", sitters[seat].Name)
	}
	return d.checkMessageRate(noticeMessage, game.None)
}
