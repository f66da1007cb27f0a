package table

import (
	"context"
	"slices"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/english"
)

// The terms on which a seat may take a decision back.
const (
	freely = "free"
	byVote = "vote"
)

// lastDecision returns how many moves came before a seat's last whole decision, or
// -1 if it has made none. What the table played for it does not count.
func (s *tableState) lastDecision(seat game.Seat) int {
	keep := -1
	for step := len(s.match.Steps) - 1; step >= s.start.Inherited; step-- {
		if s.match.Steps[step].Seat != seat {
			if keep >= 0 {
				break
			}
			continue
		}
		trace := s.match.Trace(step)
		if !trace.Lone || trace.Veiled || s.manual() {
			keep = step
		}
		if keep >= 0 && !trace.Midway {
			break
		}
	}
	return keep
}

// lastMover returns the one of some seats whose decision is the latest that can be
// taken back, or None. Moves handed in early are later than any that were played.
func (s *tableState) lastMover(seats game.Seats) game.Seat {
	mover, latest := game.None, -1
	for _, seat := range seats.List() {
		at := s.lastDecision(seat)
		if len(s.room.Seats[seat].Sealed) > 0 {
			at = len(s.match.Steps) + s.acted[seat]
		}
		if at > latest && s.room.Seats[seat].person() {
			mover, latest = seat, at
		}
	}
	return mover
}

func (s *tableState) takeBackTerms(seat game.Seat, now time.Time) string {
	if len(s.room.Seats[seat].Sealed) > 0 {
		return freely
	}
	keep := s.lastDecision(seat)
	if keep < 0 || s.room.Vote != nil {
		return ""
	}
	// A decision that is taken back freely keeps its deadline, so that must not have passed.
	if deadline, limited := s.deadlineFrom(s.stamps[keep].opened); limited && now.UnixMilli() >= deadline {
		return byVote
	}
	for i, step := range s.match.Steps[keep:] {
		if step.Seat != seat || len(step.Chance) > 0 || s.match.Trace(keep+i).Revealed {
			return byVote
		}
	}
	return freely
}

// TakeBack undoes the caller's last decision, or asks the other people whether it may.
func (h *Hub) TakeBack(ctx context.Context, id string, c Caller, request api.TakeBackRequest) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		if err := d.checkPlaying(who); err != nil {
			return err
		}
		if err := d.checkSeq(who.seat, request.Seq); err != nil {
			return err
		}
		switch terms := d.takeBackTerms(who.seat, d.now); {
		case len(d.room.Seats[who.seat].Sealed) > 0:
			d.entry.Actor, d.entry.Moved = &who.seat, true
			d.edit().Seats[who.seat].Sealed = nil
			return nil
		case d.room.Vote != nil:
			return refuse(Untimely, "a take-back is already being voted on")
		case terms == "":
			return refuse(Untimely, "you have made no move to take back")
		case terms == freely:
			d.entry.Actor = &who.seat
			d.takeBack(d.lastDecision(who.seat), true)
			return nil
		}
		return d.callVote(who)
	})
}

// callVote asks every other person, those who share the asker's device included.
func (d *draft) callVote(who access) error {
	vote := api.Vote{ID: d.version + 1, Seat: who.seat, Step: d.lastDecision(who.seat)}
	vote.Waiting = (d.room.seatsWhere((*seatState).person) &^ game.SeatsOf(who.seat)).List()
	if len(vote.Waiting) == 0 {
		d.grantTakeBack(vote, "")
		return nil
	}
	if err := d.checkMessageRate(noticeMessage, who.seat); err != nil {
		return err
	}
	d.edit().Vote = &vote
	d.announce(who.seat, "%s asks to take a move back.", d.room.Seats[who.seat].Name)
	return nil
}

// Vote answers a take-back for the seat that the caller names, or else for all of
// the caller's seats.
func (h *Hub) Vote(ctx context.Context, id string, c Caller, ballot api.Ballot) (api.Table, error) {
	return h.act(ctx, id, c, func(d *draft, who access) error {
		if err := d.checkPlaying(who); err != nil {
			return err
		}
		if ballot.Vote == 0 || ballot.Agree == nil {
			return refuse(Invalid, `a ballot needs "vote", the id of the vote that it answers, and "agree"`)
		}
		if d.room.Vote == nil || d.room.Vote.ID != ballot.Vote {
			return refuse(Untimely, "that take-back is no longer being voted on")
		}
		voters := who.yours
		if c.Seat != nil {
			voters = game.SeatsOf(who.seat)
		}
		vote, name := *d.room.Vote, d.room.Seats[who.seat].Name
		vote.Waiting = slices.DeleteFunc(slices.Clone(vote.Waiting), voters.Has)
		switch {
		case !*ballot.Agree && voters.Has(vote.Seat):
			d.closeVote()
			d.announce(vote.Seat, "%s no longer asks to take a move back.", d.room.Seats[vote.Seat].Name)
		case !*ballot.Agree:
			d.closeVote()
			d.announce(who.seat, "%s does not agree to the take-back.", name)
		case len(vote.Waiting) == 0:
			d.closeVote()
			d.grantTakeBack(vote, ", by agreement")
		case len(vote.Waiting) < len(d.room.Vote.Waiting):
			d.edit().Vote = &vote
		}
		return nil
	})
}

// lapseVote closes a vote that the game has overtaken, and tells the table.
func (d *draft) lapseVote() {
	if vote := d.room.Vote; vote != nil {
		d.closeVote()
		d.announce(game.None, "The request of %s to take a move back has lapsed before everyone agreed.", d.room.Seats[vote.Seat].Name)
	}
}

func (d *draft) grantTakeBack(vote api.Vote, terms string) {
	undone := len(d.match.Steps) - vote.Step
	d.takeBack(vote.Step, false)
	d.entry.Rewound = true
	text := d.announce(vote.Seat, "%s takes back %s%s.", d.room.Seats[vote.Seat].Name, english.Count(undone, "move"), terms)
	d.remark(takeBackRemark, vote.Seat, text)
}

func (d *draft) takeBack(keep int, free bool) {
	if err := d.rewind(keep); err != nil {
		panic(err) // the rules no longer accept moves that they did, so the table halts
	}
	d.entry.Keep, d.firstStep = &keep, keep
	// Lists handed in early stand only while their phase does.
	if !free || !game.DecisionOf(d.match.State).Sealed {
		for seat := range d.room.Seats {
			if len(d.room.Seats[seat].Sealed) > 0 {
				d.edit().Seats[seat].Sealed = nil
			}
		}
	}
}
