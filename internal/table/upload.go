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
func (h *Hub) Upload(ctx context.Context, device string, file *record.Record) (api.Created, error) {
	if len(file.Moves) > maxMoves || len(file.Remarks) > maxMoves {
		return api.Created{}, refuse(Invalid, "the record is over a table's limit of %d moves or remarks", maxMoves)
	}
	match, err := file.Replay(h.games)
	if err != nil {
		return api.Created{}, refuse(Invalid, "%v", err)
	}
	created := api.Created{ID: store.NewID(), HostToken: rand.Text(), Seats: make([]api.SeatToken, file.Players)}
	r := room{Seats: make([]chair, file.Players), Host: proof{store.Hash(created.HostToken), device}}
	for seat := range r.Seats {
		ch := &r.Seats[seat]
		if seat < len(file.Seats) {
			ch.Name = shorten(tidy(file.Seats[seat].Name, false), maxNameLength)
			ch.Bot = shorten(tidy(file.Seats[seat].Bot, false), maxNameLength)
		}
		ch.Name = cmp.Or(ch.Name, usualName(game.Seat(seat), ch.Bot))
	}
	return created, h.begin(ctx, created.ID, match.Ruleset, r, func(d *draft) error {
		d.match, d.start.Uploaded, d.start.Played = match, true, file.Played
		if result := match.Result(); result != nil && result.CutShort {
			d.cutShort(result.Winners, shorten(tidy(result.Ending, false), maxNoteLength))
		}
		for _, remark := range file.Remarks {
			d.carryOver(remark)
		}
		return nil
	})
}

// carryOver keeps an uploaded record's remark, and shows it among the messages.
func (d *draft) carryOver(remark record.Remark) {
	remark.Text = shorten(tidy(remark.Text, true), maxNoteLength)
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
