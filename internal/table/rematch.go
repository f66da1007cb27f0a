package table

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"

	"lusory.example/internal/api"
	"lusory.example/internal/store"
)

// Rematch makes the table that follows a finished one, with everyone in their seat.
func (h *Hub) Rematch(ctx context.Context, id string, c Caller) (created api.Created, err error) {
	_, err = h.act(ctx, id, c, func(d *draft, who access) error {
		if err := who.checkMember(); err != nil {
			return err
		}
		if d.running() || d.start.Uploaded {
			return refuse(Untimely, "a rematch follows a game that has ended at this table")
		}
		// The id follows from this table's secret, so players who ask at once, on any
		// server, all get the same table.
		sum := sha256.Sum256([]byte("rematch " + d.room.Invitation))
		created = api.Created{ID: hex.EncodeToString(sum[:])[:store.IDLength], Seats: make([]api.SeatToken, len(d.room.Seats))}
		err := h.read(ctx, created.ID, func(*liveTable) error { return nil })
		if errors.Is(err, ErrNoTable) {
			err = h.begin(ctx, created.ID, d.rules.Ruleset, d.room.forRematch(), d.start.Visitor, startMatch(d.start.Test))
		}
		if err != nil && !errors.Is(err, store.ErrConflict) {
			return err
		}
		if d.room.Rematch == "" {
			d.edit().Rematch = created.ID
		}
		return nil
	})
	return created, err
}

// forRematch returns the room of a rematch, in which those who resigned play once more.
func (r *room) forRematch() room {
	next := room{Seats: slices.Clone(r.Seats), Host: r.Host, Invitation: store.NewID(), Settings: r.Settings}
	for seat, c := range r.Seats {
		next.Seats[seat] = seatState{credentials: c.credentials, Name: c.Name, Open: c.Open}
		if !c.Resigned {
			next.Seats[seat].Bot = c.Bot
		}
	}
	return next
}
