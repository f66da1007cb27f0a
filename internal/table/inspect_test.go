package table

import (
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/server/servertest"
)

func TestResigningOpensNoSeatAtATestTable(t *testing.T) {
	withHub(t, func(s *testTable) {
		owner := Caller{Device: "the owner's", Owner: true}
		created, err := s.hub.CreateTest(s.Context(), owner, servertest.Toy, api.NewTable{
			Game: "toy", Options: map[string]any{"manual": true}, Seating: api.Seating{Seats: []string{"me", "me", "me"}},
		})
		if err != nil {
			s.Fatal(err)
		}
		table := s.must(s.hub.Resign(s.Context(), created.ID, owner))
		s.want("the table", []any{table.Test, table.Over, table.Seats[0].Open, table.Invitation}, `[true,false,false,""]`)
		s.want("taking the seat again", s.hub.SwapSeat(s.Context(), created.ID, owner, api.HandOver{Seat: 0, To: api.SeatMe}), `null`)
	})
}
