package table

import (
	"context"
	"runtime"
	"testing"
	"time"

	"lusory.example/game"
)

// A ponderer notes what it is given, and thinks until its time is up.
type ponderer struct {
	cores int
	given chan<- allowance
}

type allowance struct {
	MS    int64
	Cores int
}

func (p *ponderer) UseCores(cores int) { p.cores = cores }

func (p *ponderer) Choose(ctx context.Context, state game.State) game.Move {
	deadline, _ := ctx.Deadline()
	p.given <- allowance{time.Until(deadline).Milliseconds(), p.cores}
	<-ctx.Done()
	return state.Moves(nil)[0]
}

func (s *testTable) seatPonderers() <-chan allowance {
	given := make(chan allowance, 100)
	s.hub.newBot = func(string, *game.Ruleset) (moveChooser, error) { return &ponderer{1, given}, nil }
	return given
}

func TestABotIsGivenItsTime(t *testing.T) {
	for _, c := range []struct{ bot, after, want string }{
		{"bot:hard", "step", `900`},
		{"bot:search:1000000", "step", `2000`},
		{"bot:hard", "veil", `300`},
	} {
		withHub(t, func(s *testTable) {
			given := s.seatPonderers()
			s.sit(0, "human", c.bot)
			s.play(0, c.after)
			s.want(c.bot+" after "+c.after, (<-given).MS, c.want)
		})
	}
}

func TestHardTakesTheIdleCoresButOne(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores, want := range map[int]string{1: `[1,1,1]`, 4: `[3,2,1]`, 6: `[4,4,3]`} {
		runtime.GOMAXPROCS(cores)
		withHub(t, func(s *testTable) {
			given := s.seatPonderers()
			var taken []int
			for range 3 {
				s.sit(0, "bot:hard", "human")
				taken = append(taken, (<-given).Cores)
			}
			s.want("at three tables at once", taken, want)
		})
	}
}

func TestTheWaitForAPlaceComesOutOfASearchsOwnTime(t *testing.T) {
	withHub(t, func(s *testTable) {
		given := s.seatPonderers()
		s.hub.searches = make(chan struct{}, 1)
		s.sit(0, "bot:hard", "human")
		<-given
		s.sit(0, "bot:search:1000000", "human")
		s.want("the time left", (<-given).MS, `1100`)
	})
}
