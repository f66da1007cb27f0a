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
		same(t, "the vote after a move", p.Seats[1].Play("left").Vote, `null`)
	})
}

func TestAgainstBotsATakeBackNeedsNoVote(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		ada := s.Create(`{"game": "toy", "seats": ["human", "bot:easy"]}`).Seats[0]
		ada.Play("step")
		ada.Await("the bot", atStep(2))
		table := takeBack(ada)
		same(t, "step and notices", []int{table.Step, len(table.Messages)}, `[0,1]`)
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
