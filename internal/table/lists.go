package table

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/store"
)

// The most that a device's list shows.
const (
	maxRunningListed  = 100
	maxFinishedListed = 20
)

// A listing is the summary of a table that lists show. It is stored so that a list need
// not replay any journal.
type listing struct {
	Game     string         `json:"game"`
	Title    string         `json:"title,omitempty"`
	Seats    []seatState    `json:"seats"`
	Host     string         `json:"host,omitempty"`
	Over     bool           `json:"over,omitempty"`
	Halted   bool           `json:"halted,omitempty"`
	Uploaded bool           `json:"uploaded,omitempty"`
	Branched bool           `json:"branched,omitempty"`
	Test     bool           `json:"test,omitempty"`
	Began    int64          `json:"began,omitempty"`
	Ended    int64          `json:"ended,omitempty"`
	Result   *record.Result `json:"result,omitempty"`
	Notes    []api.Message  `json:"notes,omitempty"`
}

func (s *tableState) listing() (*store.Listing, error) {
	l := listing{
		Game: s.rules.Game.Name, Title: s.rules.prototypeTitle(), Host: s.room.Host.Device, Over: s.over(), Halted: s.room.Halted,
		Uploaded: s.start.Uploaded, Branched: s.start.Branched, Test: s.start.Test, Began: s.began, Ended: s.ended,
	}
	if l.Over {
		l.Result = s.match.Result()
	}
	devices := []string{l.Host}
	for _, c := range s.room.Seats {
		c.Token, c.Sealed, c.Transfer = "", nil, nil
		l.Seats, devices = append(l.Seats, c), append(devices, c.Device)
	}
	for _, m := range s.messages {
		if m.Kind == noteMessage && !l.Uploaded {
			l.Notes = append(l.Notes, m.Message)
		}
	}
	slices.Sort(devices)
	devices = slices.DeleteFunc(slices.Compact(devices), func(device string) bool { return device == "" })
	// A fault may end a game before any person's first move.
	faulted := l.Result != nil && l.Result.Fault != "" && !l.Uploaded && s.room.seatsWhere((*seatState).person) != 0
	played := (s.began != 0 || faulted) && !l.Test
	body, err := json.Marshal(l)
	return &store.Listing{
		Body: body, Finished: !s.running(), Completed: l.completed(), Playtest: played || len(l.Notes) > 0, Devices: devices,
	}, err
}

// completed reports whether the game was played to its end by the rules, and nobody resigned.
func (l *listing) completed() bool {
	resigned := slices.ContainsFunc(l.Seats, func(c seatState) bool { return c.Resigned })
	return l.Result != nil && !l.Result.CutShort && !l.Result.Unfinished && !resigned
}

func (l *listing) sitters() []api.Sitter {
	sitters := make([]api.Sitter, len(l.Seats))
	for seat := range sitters {
		sitters[seat] = l.Seats[seat].sitter()
	}
	return sitters
}

// Tables returns a device's running tables, and then its latest finished ones.
func (h *Hub) Tables(ctx context.Context, device string) ([]api.TableCard, error) {
	cards := []api.TableCard{}
	if device == "" {
		return cards, nil
	}
	running, err := h.store.TablesOf(ctx, device, false, maxRunningListed)
	if err != nil {
		return nil, err
	}
	finished, err := h.store.TablesOf(ctx, device, true, maxFinishedListed)
	if err != nil {
		return nil, err
	}
	for _, row := range append(running, finished...) {
		var l listing
		if err := json.Unmarshal(row.Listing, &l); err != nil {
			return nil, err
		}
		r := room{Seats: l.Seats}
		yours := r.heldBy(device)
		card := api.TableCard{
			ID: row.ID, Game: l.Game, Title: l.Title, Seats: l.sitters(), Yours: yours.List(), Host: l.Host == device,
			YourTurn: yours&row.Awaited&r.seatsWhere((*seatState).person) != 0,
			Over:     l.Over, Halted: l.Halted, Uploaded: l.Uploaded, Test: l.Test, Winners: []game.Seat{}, Updated: time.UnixMilli(row.Updated).UTC(),
		}
		if l.Result != nil {
			card.Winners = l.Result.Winners
		}
		cards = append(cards, card)
	}
	return cards, nil
}
