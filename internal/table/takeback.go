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
func (s *story) lastDecision(seat game.Seat) int {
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

func (s *story) takeBackTerms(seat game.Seat, now time.Time) string {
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

func (d *draft) callVote(who access) error {
	vote := api.Vote{ID: d.version + 1, Seat: who.seat, Step: d.lastDecision(who.seat)}
	vote.Waiting = (d.room.seatsWhere((*chair).person) &^ who.yours).List()
	if len(vote.Waiting) == 0 {
		d.carry(vote)
		return nil
	}
	if err := d.checkChatter(noticeMessage, who.seat); err != nil {
		return err
	}
	d.edit().Vote = &vote
	d.announce(who.seat, "%s asks to take a move back.", d.room.Seats[who.seat].Name)
	return nil
}

// Vote answers a take-back for all the caller's seats.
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
		vote, name := *d.room.Vote, d.room.Seats[who.seat].Name
		vote.Waiting = slices.DeleteFunc(slices.Clone(vote.Waiting), who.yours.Has)
		switch {
		case !*ballot.Agree && who.yours.Has(vote.Seat):
			d.closeVote()
			d.announce(who.seat, "%s no longer asks to take a move back.", name)
		case !*ballot.Agree:
			d.closeVote()
			d.announce(who.seat, "%s does not agree to the take-back.", name)
		case len(vote.Waiting) == 0:
			d.carry(vote)
		case len(vote.Waiting) < len(d.room.Vote.Waiting):
			d.edit().Vote = &vote
		}
		return nil
	})
}

func (d *draft) carry(vote api.Vote) {
	undone := len(d.match.Steps) - vote.Step
	d.takeBack(vote.Step, false)
	d.entry.Rewound = true
	text := d.announce(vote.Seat, "%s takes back %s, by agreement.", d.room.Seats[vote.Seat].Name, english.Count(undone, "move"))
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
