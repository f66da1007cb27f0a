package table

import (
	"strings"
	"testing"

	"lusory.example/internal/api"
)

func TestAtItsLimitOfChangesAGameEndsUnfinished(t *testing.T) {
	withHub(t, func(s *testTable) {
		s.hub.maxChanges = 4
		s.sit(0, "human", "human")
		s.play(0, "half")
		s.want("before the limit", s.takeBack(0).Over, `false`)
		const result = `{"winners":[],"scores":[0,0],"ending":"the table reached its limit of 4 changes","unfinished":true,"cut_short":true}`
		s.want("at the limit", s.play(0, "step").Result, result)
		s.forget()
		file, err := s.hub.Record(s.Context(), s.created.ID, Caller{})
		if err != nil {
			s.Fatal(err)
		}
		s.want("the record", []any{len(file.Moves), file.Result}, `[1,`+result+`]`)
		if _, err := s.hub.Rematch(s.Context(), s.created.ID, s.as(1)); err != nil {
			s.Errorf("the rematch: %v", err)
		}

		s.hub.maxChanges = s.get(0).Version - closingChanges
		if _, err := s.hub.Answer(s.Context(), s.created.ID, s.as(0), api.Answers{Fun: 1}); err == nil || !strings.Contains(err.Error(), "limit of 5 changes") {
			s.Errorf("past the closing changes: %v", err)
		}
	})
}

func TestAtItsLimitOfMovesAGameEndsUnfinished(t *testing.T) {
	withHub(t, func(s *testTable) {
		s.hub.maxMoves = 10
		s.sit(0, "bot:easy", "bot:easy")
		s.pass(1)
		table := s.get(0)
		s.want("the table", []any{table.Step, table.Over, table.Result.Ending}, `[10,true,"the table reached its limit of 10 moves"]`)
	})
}
