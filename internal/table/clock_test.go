package table

import (
	"testing"

	"lusory.example/internal/api"
)

func TestTheClockRunsThroughAWholeDecision(t *testing.T) {
	withHub(t, func(s *testTable) {
		s.sit(60, "human", "human")
		s.pass(10)
		s.want("halfway through", s.play(0, "half").ClockMS, `50000`)
		s.pass(10)
		s.want("the next seat's decision", s.play(0, "left").ClockMS, `60000`)
		s.pass(10)
		s.want("the same seat's next decision", s.play(1, "roll").ClockMS, `60000`)
	})
}

func TestAFreeTakeBackGivesNoTime(t *testing.T) {
	withHub(t, func(s *testTable) {
		s.sit(60, "human", "human")
		for _, left := range []string{`40000`, `20000`} {
			s.pass(10)
			s.play(0, "step")
			s.pass(10)
			s.want("after the take-back", s.takeBack(0).ClockMS, left)
			s.forget()
			s.want("as the journal has it", s.get(0).ClockMS, left)
		}
		s.play(0, "half")
		s.pass(20)
		table := s.get(0)
		s.want("the stand-in finishes", []any{table.Step, table.Decider, table.ClockMS, len(table.Messages)}, `[2,1,60000,1]`)
	})
}

func TestPastItsDeadlineADecisionIsTakenBackByVote(t *testing.T) {
	withHub(t, func(s *testTable) {
		s.sit(60, "human", "human")
		s.pass(50)
		s.want("in time", s.play(0, "step").TakeBack, `"free"`)
		s.pass(10)
		s.want("too late", s.get(0).TakeBack, `"vote"`)
		ballot := api.Ballot{Vote: s.takeBack(0).Vote.ID, Agree: new(true)}
		agreed := s.must(s.hub.Vote(s.Context(), s.created.ID, s.as(1), ballot))
		s.want("by agreement", []int{agreed.Step, agreed.ClockMS}, `[0,60000]`)
	})
}

func TestAStandInMakesASealedChoiceAtOnceAndIsAnnouncedOnce(t *testing.T) {
	withHub(t, func(s *testTable) {
		s.options = map[string]any{"sealed": true}
		s.sit(60, "human", "human")
		s.pass(60)
		table := s.get(0)
		s.want("step, clock and notices", []int{table.Step, table.ClockMS, len(table.Messages)}, `[2,60000,1]`)
	})
}
