package table

import (
	"cmp"
	"context"
	"crypto/rand"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/store"
)

// Upload opens a record as a finished table.
func (h *Hub) Upload(ctx context.Context, c Caller, file *record.Record) (api.Created, error) {
	if err := checkUpload(file); err != nil {
		return api.Created{}, err
	}
	g, err := h.games.GameOf(file)
	if err != nil {
		return api.Created{}, refuse(Invalid, "%v", err)
	}
	match, err := file.ReplayWithin(g, matchLimits)
	if err != nil {
		return api.Created{}, refuse(Invalid, "%v", err)
	}
	created := api.Created{ID: store.NewID(), HostToken: rand.Text(), Seats: make([]api.SeatToken, file.Players)}
	r := room{Seats: make([]seatState, file.Players), Host: credentials{store.Hash(created.HostToken), c.Device}}
	for seat := range r.Seats {
		occupant := &r.Seats[seat]
		if seat < len(file.Seats) {
			occupant.Name = shorten(tidy(file.Seats[seat].Name, false), maxNameLength)
			occupant.Bot = shorten(tidy(file.Seats[seat].Bot, false), maxNameLength)
		}
		occupant.Name = cmp.Or(occupant.Name, defaultName(game.Seat(seat), occupant.Bot))
	}
	return created, h.begin(ctx, created.ID, match.Ruleset, r, !c.Owner, func(d *draft) error {
		d.match, d.start.Uploaded, d.start.Played = match, true, file.Played
		if result := match.Result(); result != nil && result.CutShort {
			d.match.CutShort(result.Winners, shorten(tidy(result.Ending, false), maxNoteLength))
		}
		for _, remark := range file.Remarks {
			d.importRemark(remark)
		}
		return nil
	})
}

// checkUpload refuses a record that holds more than a table could have.
func checkUpload(file *record.Record) error {
	if len(file.Moves) > maxMoves || len(file.Remarks) > maxMoves {
		return refuse(Invalid, "the record is over a table's limit of %d moves or remarks", maxMoves)
	}
	for i, step := range file.Moves {
		if len(step.Move) > maxMoveBytes {
			return refuse(Invalid, "move %d has %d bytes, over the limit of %d", i+1, len(step.Move), maxMoveBytes)
		}
	}
	notes := map[game.Seat]int{}
	for _, remark := range file.Remarks {
		if remark.Kind == noteRemark {
			if notes[remark.Seat]++; notes[remark.Seat] > maxNotesASeat {
				return refuse(Invalid, "the record is over a table's limit of %d notes a seat", maxNotesASeat)
			}
		}
	}
	// A hint and a timeout may come with every move. The other kinds are rare.
	if limit := 2*len(file.Moves) + maxChatLines; len(file.Remarks) > limit {
		return refuse(Invalid, "the record has %d remarks, over the limit of %d for a game of its length", len(file.Remarks), limit)
	}
	return nil
}

// importRemark keeps an uploaded record's remark, and shows it among the messages.
func (d *draft) importRemark(remark record.Remark) {
	limit := maxRemarkLength
	if remark.Kind == noteRemark {
		limit = maxNoteLength
	}
	remark.Kind, remark.Text = shorten(remark.Kind, maxNameLength), shorten(tidy(remark.Text, true), limit)
	d.entry.Remarks = append(d.entry.Remarks, remark)
	if remark.Text == "" || len(d.entry.Messages) >= maxChatLines {
		return
	}
	if remark.Kind == noteRemark && remark.Seat != game.None {
		d.say(noteMessage, remark.Seat, d.room.Seats[remark.Seat].Name, remark.Text)
	} else {
		d.say(noticeMessage, remark.Seat, "", remark.Text)
	}
	d.entry.Messages[len(d.entry.Messages)-1].Step = remark.Step
}
