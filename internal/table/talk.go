package table

import (
	"cmp"
	"context"

	"lusory.example/game"
	"lusory.example/internal/api"
)

// Chat says something to everyone at a table. Spectators may, since they know only
// what is public.
func (h *Hub) Chat(ctx context.Context, id string, c Caller, say api.Say) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		text := tidy(say.Text, false)
		if err := d.checkMessage(chatMessage, who.seat, text, maxChatLength); err != nil {
			return err
		}
		// Spectators are counted apart, so that they cannot use up the players' lines.
		alike := func(m message) bool { return m.Kind == chatMessage && (m.Seat == game.None) == (who.seat == game.None) }
		if d.count(alike) >= maxChatLines {
			return refuse(Untimely, "this table's chat has reached its limit of %d lines", maxChatLines)
		}
		name, err := tidyName(say.Name)
		if err != nil {
			return err
		}
		if who.seat != game.None {
			name = d.room.Seats[who.seat].Name
		}
		d.say(chatMessage, who.seat, cmp.Or(name, "Spectator"), text)
		return nil
	})
}

// Note pins a playtest note to the current move.
func (h *Hub) Note(ctx context.Context, id string, c Caller, say api.Say) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		if err := who.checkSeated(); err != nil {
			return err
		}
		text := tidy(say.Text, true)
		if err := d.checkMessage(noteMessage, who.seat, text, maxNoteLength); err != nil {
			return err
		}
		if d.count(func(m message) bool { return m.Kind == noteMessage && m.Seat == who.seat }) >= maxNotesASeat {
			return refuse(Untimely, "you have reached the limit of %d notes in one game", maxNotesASeat)
		}
		d.say(noteMessage, who.seat, d.room.Seats[who.seat].Name, text)
		d.remark(noteRemark, who.seat, text)
		return nil
	})
}

func (d *draft) checkMessage(kind string, seat game.Seat, text string, most int) error {
	if text == "" {
		return refuse(Invalid, "the text is empty")
	}
	if err := checkLength("the text", text, most); err != nil {
		return err
	}
	return d.checkMessageRate(kind, seat)
}

func (s *tableState) count(test func(message) bool) (n int) {
	for _, m := range s.messages {
		if test(m) {
			n++
		}
	}
	return n
}

// Answer keeps a player's answers to the end questions.
func (h *Hub) Answer(ctx context.Context, id string, c Caller, answers api.Answers) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		if err := who.checkSeated(); err != nil {
			return err
		}
		if d.running() {
			return d.checkOver("the questions")
		}
		if min(answers.Fun, answers.Clarity) < 0 || max(answers.Fun, answers.Clarity) > 5 {
			return refuse(Invalid, "fun=%d, clarity=%d: each must be 1 to 5, or left out", answers.Fun, answers.Clarity)
		}
		answers.Change = tidy(answers.Change, true)
		if err := checkLength("the answer", answers.Change, maxNoteLength); err != nil {
			return err
		}
		if old := d.room.Seats[who.seat].Answers; old == nil || *old != answers {
			d.edit().Seats[who.seat].Answers = &answers
		}
		return nil
	})
}

// checkMessageRate limits how fast a seat adds messages of one kind. It goes by the
// journal, so it holds across servers. Spectators share one allowance.
func (d *draft) checkMessageRate(kind string, seat game.Seat) error {
	said, since := 0, d.now.Add(-messageWindow)
	for i := len(d.messages) - 1; i >= 0 && d.messages[i].Sent.After(since); i-- {
		if d.messages[i].Seat == seat && d.messages[i].Kind == kind {
			said++
		}
	}
	if said >= maxMessagesInWindow {
		return refuse(Limited, "that is over the limit of %d messages in %.0f seconds: wait a moment", maxMessagesInWindow, messageWindow.Seconds())
	}
	return nil
}
