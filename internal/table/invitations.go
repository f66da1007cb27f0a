package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/store"
)

const transferLife = 15 * time.Minute

var errNoInvitation = refuse(Missing, "that link does not work, or no longer does: ask for a new one")

// An invitation's code is its table's id and then a secret.
func invitationPath(id, secret string) string { return "/join/" + id + secret }

// invited runs work on the table of a code, with the secret that follows its id.
func (h *Hub) invited(ctx context.Context, code string, work func(t *liveTable, secret string) error) error {
	if len(code) <= store.IDLength {
		return errNoInvitation
	}
	return h.read(ctx, code[:store.IDLength], func(t *liveTable) error { return work(t, code[store.IDLength:]) })
}

// transferredSeat returns the seat that a transfer link's secret is for, or None if the
// secret is the table's invitation.
func (r *room) transferredSeat(secret string) (game.Seat, error) {
	if subtle.ConstantTimeCompare([]byte(secret), []byte(r.Invitation)) == 1 {
		return game.None, nil
	}
	hash := store.Hash(secret)
	for seat, c := range r.Seats {
		if c.Transfer != nil && c.Transfer.Hash == hash && time.Now().UnixMilli() < c.Transfer.Until {
			return game.Seat(seat), nil
		}
	}
	return game.None, errNoInvitation
}

func (r *room) heldBy(device string) game.Seats {
	return r.seatsWhere(func(c *seatState) bool { return device != "" && c.Device == device })
}

// Invitation says what a link leads to, and claims no seat.
func (h *Hub) Invitation(ctx context.Context, code, device string) (inv api.Invitation, err error) {
	err = h.invited(ctx, code, func(t *liveTable, secret string) error {
		seat, err := t.room.transferredSeat(secret)
		if err != nil {
			return err
		}
		inv = api.Invitation{Table: t.id, Game: t.rules.Game.Name, Title: t.rules.prototypeTitle(), Seated: t.room.heldBy(device) != 0}
		inv.Seats, _ = t.sitters()
		if seat != game.None {
			inv.OpenSeats, inv.Moving, inv.Seated = 1, t.room.Seats[seat].Name, t.room.heldBy(device).Has(seat)
		} else if t.running() {
			inv.OpenSeats = t.room.open().Len()
		}
		return nil
	})
	return inv, err
}

// Join takes the seat that a link offers. A device that already sits at the table is
// told its seat, so that a double click takes only one.
func (h *Hub) Join(ctx context.Context, code, device, name string) (joined api.Joined, err error) {
	if name, err = tidyName(name); err != nil {
		return joined, err
	}
	err = h.invited(ctx, code, func(t *liveTable, secret string) error {
		return t.change(ctx, func(d *draft) error {
			seat, err := d.room.transferredSeat(secret)
			if err != nil {
				return err
			}
			if held := d.room.heldBy(device); seat == game.None && held != 0 {
				joined = api.Joined{Table: d.id, Seat: held.List()[0]}
				return nil
			}
			if seat == game.None {
				if seat, err = d.seatNewcomer(name); err != nil {
					return err
				}
			} else if old := d.room.Seats[seat].Device; old != "" && old == d.room.Host.Device {
				d.edit().Host.Device = device // the host has moved along with the seat
			}
			joined = api.Joined{Table: d.id, Seat: seat, Token: rand.Text()}
			occupant := d.reseat(seat)
			occupant.credentials, occupant.Transfer = credentials{store.Hash(joined.Token), device}, nil
			return nil
		})
	})
	return joined, err
}

func (d *draft) seatNewcomer(name string) (game.Seat, error) {
	if err := d.checkRunning(); err != nil {
		return game.None, err
	}
	open := d.room.open().List()
	if len(open) == 0 {
		return game.None, refuse(Untimely, "the last seat has been taken: you can still watch")
	}
	seat := open[0]
	occupant := d.reseat(seat)
	occupant.Open, occupant.Name = false, cmp.Or(name, occupant.Name)
	d.entry.Rewound = true
	d.announce(seat, "%s joins the table.", occupant.Name)
	return seat, nil
}

// Transfer returns a link that moves the caller's seat to another device.
func (h *Hub) Transfer(ctx context.Context, id string, c Caller) (api.Link, error) {
	secret := store.NewID() + store.NewID()
	_, err := h.act(ctx, id, c, func(d *draft, who access) error {
		if err := who.checkSeated(); err != nil {
			return err
		}
		d.edit().Seats[who.seat].Transfer = &transfer{store.Hash(secret), d.now.Add(transferLife).UnixMilli()}
		return nil
	})
	return api.Link{Path: invitationPath(id, secret)}, err
}
