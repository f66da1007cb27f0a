package server_test

import (
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/server/servertest"
)

func takeBack(seat servertest.Seat) api.Table {
	seat.T.Helper()
	return seat.Do("POST /takeback", api.TakeBackRequest{Seq: new(seat.Get().Seq)})
}

func lastMessage(table api.Table) string { return table.Messages[len(table.Messages)-1].Text }

func TestAWholeDecisionIsTakenBackFreely(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		ada := p.Seats[0]
		ada.Refused("POST /takeback", `{"seq": 0}`, 409, "no move")
		ada.Play("half")
		same(t, "the terms", ada.Play("left").TakeBack, `"free"`)
		table := takeBack(ada)
		same(t, "step, seq and log", []any{table.Step, table.Seq, table.Log}, `[0,3,[]]`)
		ada.Refused("POST /takeback", `{"seq": 2}`, 409, "moved on")
		ada.Play("end")
		ada.Refused("POST /takeback", `{"seq": 4}`, 409, "over")
		same(t, "remarks", servertest.Call[record.Record](s.Client, p.Route("GET /record"), nil).Remarks, `null`)
	})
}

func TestPastChanceEveryoneMustAgree(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(threeAtToy)
		ada, bo, cy := p.Seats[0], p.Seats[1], p.Seats[2]
		same(t, "the terms", ada.Play("roll").TakeBack, `"vote"`)
		same(t, "the vote", takeBack(ada).Vote, `{"id":3,"seat":0,"step":0,"waiting":[1,2]}`)
		refused := bo.Do("POST /vote", `{"vote": 3, "agree": false}`)
		same(t, "after a no", []any{refused.Vote, refused.Step}, `[null,1]`)

		takeBack(ada)
		p.Refused("POST /vote", `{"vote": 5, "agree": true}`, 401, "player")
		ada.Do("POST /vote", `{"vote": 5, "agree": true}`)
		same(t, "after one yes", bo.Do("POST /vote", `{"vote": 5, "agree": true}`).Step, `1`)
		same(t, "after both", cy.Do("POST /vote", `{"vote": 5, "agree": true}`).Step, `0`)
		ada.Play("end")
		same(t, "the record", servertest.Call[record.Record](s.Client, p.Route("GET /record"), nil).Remarks,
			`[{"step":0,"kind":"takeback","seat":0,"text":"Ada takes back 1 move, by agreement."}]`)
	})
}

func TestALateBallotMissesTheNextVote(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		ada, bo := p.Seats[0], p.Seats[1]
		ada.Play("roll")
		first := takeBack(ada).Vote
		ada.Do("POST /vote", api.Ballot{Vote: first.ID, Agree: new(false)})
		second := takeBack(ada).Vote
		bo.Refused("POST /vote", api.Ballot{Vote: first.ID, Agree: new(true)}, 409, "no longer")
		bo.Refused("POST /vote", `{"agree": true}`, 400, `needs "vote"`)
		bo.Refused("POST /vote", api.Ballot{Vote: second.ID}, 400, `"agree"`)
		same(t, "the open vote", bo.Get().Vote, servertest.JSON(second))
	})
}

func TestAMoveClosesTheVote(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		p.Seats[0].Play("step")
		same(t, "after another's move", p.Seats[1].Play("half").Step, `2`)
		same(t, "the vote", takeBack(p.Seats[0]).Vote, `{"id":4,"seat":0,"step":0,"waiting":[1]}`)
		table := p.Seats[1].Play("left")
		same(t, "the vote after a move", []any{table.Vote, lastMessage(table)},
			`[null,"The request of Ada to take a move back has lapsed before everyone agreed."]`)
	})
}

const threeOnOneDevice = `{"game": "toy", "seats": ["me", "me", "me"], "names": ["Ada", "Bo", "Cy"]}`

func TestASharedDeviceIsToldWhoMovedLast(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Browser().Create(threeOnOneDevice)
		same(t, "at the start", p.Get().LastMover, `null`)
		p.Play("step")
		p.Play("step")
		same(t, "under the cover", p.Do("GET ?seat=-1", nil).LastMover, `1`)
		same(t, "to a spectator", s.At(p.ID).Get().LastMover, `null`)
		table := p.Do("POST /takeback?seat=1", `{"seq": 2}`)
		same(t, "once Bo has taken his back", []any{table.Step, table.Vote, table.LastMover}, `[1,null,0]`)

		sealed := s.Browser().Create(`{"game": "toy", "seats": ["me", "me"], "options": {"sealed": true}}`)
		same(t, "after an early list", sealed.Do("POST /moves?seat=1", sealed.Moves("jade", "jade")).LastMover, `1`)
	})
}

func TestEachPersonOnASharedDeviceVotes(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Browser().Create(threeOnOneDevice)
		p.Play("step")
		p.Play("step")
		ask := func() int {
			vote := p.Do("POST /takeback?seat=0", `{"seq": 2}`).Vote
			same(t, "who is asked", vote.Waiting, `[1,2]`)
			return vote.ID
		}
		table := p.Do("POST /vote?seat=1", api.Ballot{Vote: ask(), Agree: new(false)})
		same(t, "after a no", []any{table.Step, lastMessage(table)}, `[2,"Bo does not agree to the take-back."]`)

		yes := api.Ballot{Vote: ask(), Agree: new(true)}
		same(t, "after one yes", p.Do("POST /vote?seat=1", yes).Vote.Waiting, `[2]`)
		table = p.Do("POST /vote?seat=2", yes)
		same(t, "after both", []any{table.Step, lastMessage(table)}, `[0,"Ada takes back 2 moves, by agreement."]`)
	})
}

func TestABallotThatNamesNoSeatCountsForAllTheCallers(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Browser().Create(threeOnOneDevice)
		p.Play("roll")
		yes := api.Ballot{Vote: takeBack(p.Seat).Vote.ID, Agree: new(true)}
		same(t, "the step", p.Do("POST /vote", yes).Step, `0`)
	})
}

func TestAgainstBotsATakeBackNeedsNoVote(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		ada := s.Create(`{"game": "toy", "seats": ["human", "bot:easy"]}`).Seats[0]
		ada.Play("step")
		ada.Await("the bot", atStep(2))
		table := takeBack(ada)
		same(t, "step and notices", []any{table.Step, len(table.Messages), lastMessage(table)}, `[0,1,"Player 1 takes back 2 moves."]`)
	})
}

func TestWhatTheTablePlayedIsNoDecisionToTakeBack(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		p.Seats[0].Play("force")
		same(t, "the terms", p.Seats[1].Get().TakeBack, `""`)
	})
}

func TestASealedListIsWithdrawn(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		bo := s.Create(`{"game": "toy", "seats": ["human", "human"], "options": {"sealed": true}}`).Seats[1]
		bo.Play("jade", "jade")
		table := takeBack(bo)
		same(t, "afterwards", []any{table.Sealed, len(table.Moves)}, `[[],2]`)
	})
}
