package table

import (
	"context"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/api"
)

var errTestSeat = refuse(Invalid, `a test table shows everything to the owner, so its seats are "me" or bots`)

// CreateTest makes a table at which the owner may see everything, and play any seat. With a seat for
// someone else it makes an ordinary table, since their secrets must be safe.
func (h *Hub) CreateTest(ctx context.Context, c Caller, g *game.Game, request api.NewTable) (api.Created, error) {
	alone := !slices.Contains(request.Seats, api.SeatOpen) && !slices.Contains(request.Seats, api.SeatHuman)
	return h.create(ctx, c, g, request, alone)
}

// Inspect shows the owner the whole state of a test table, or of any that has stopped. The state
// is valid only during the call.
func (h *Hub) Inspect(ctx context.Context, id string, look func(rules *game.Ruleset, state game.State, seq int)) error {
	return h.read(ctx, id, func(t *liveTable) error {
		if !t.start.Test && t.running() {
			return refuse(Forbidden, "this is no test table, so its secrets stay hidden until the game is over")
		}
		look(t.rules.Ruleset, t.match.State, t.seq)
		return nil
	})
}

// SwapSeat gives a seat of a test table to the owner's device, or to a bot.
func (h *Hub) SwapSeat(ctx context.Context, id string, c Caller, request api.HandOver) error {
	_, err := h.act(ctx, id, c, func(d *draft, _ access) (err error) {
		switch {
		case !d.start.Test:
			return refuse(Forbidden, "only at a test table can you take any seat")
		case request.Seat < 0 || int(request.Seat) >= len(d.room.Seats):
			return refuse(Invalid, "seat=%d: must be 0 to %d", request.Seat, len(d.room.Seats)-1)
		}
		next := seatState{credentials: credentials{Device: c.Device}}
		if request.To != api.SeatMe {
			next = seatState{}
			if next.Bot, err = botLevel(request.To, d.rules.Ruleset, api.SeatMe); err != nil {
				return refuse(Invalid, "%v", err)
			}
		}
		if err := d.checkRunning(); err != nil {
			return err
		}
		next.Name = defaultName(request.Seat, next.Bot)
		d.lapseVote()
		*d.reseat(request.Seat) = next
		d.entry.Rewound = true
		return nil
	})
	return err
}
