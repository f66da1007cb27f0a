package emdice

import (
	"math"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
)

// A table plays seeded games between bots.
type table struct {
	rules *game.Ruleset
	bots  []*bot.Bot
}

func newTable(t testing.TB, options map[string]any, levels ...string) table {
	t.Helper()
	rules, err := Game.Ruleset(game.Settings{Players: len(levels), Options: options})
	if err != nil {
		t.Fatal(err)
	}
	bots := make([]*bot.Bot, len(levels))
	for seat, level := range levels {
		if bots[seat], err = bot.New(level, rules, uint64(seat)); err != nil {
			t.Fatal(err)
		}
	}
	return table{rules, bots}
}

func (tb table) play(t testing.TB, seed int) *state {
	luck := game.NewLuck(uint64(seed))
	s := tb.rules.Start(luck, nil)
	for s.Decider() != game.None {
		s.Play(tb.bots[s.Decider()].Choose(t.Context(), s), luck, nil)
	}
	return s.(*state)
}

// share returns the first seat's share of the wins. A random player starts.
func (tb table) share(t *testing.T, games int) float64 {
	wins := 0.0
	for seed := range games {
		wins += tb.play(t, seed).Winners().Share(ada, len(tb.bots))
	}
	return wins / float64(games)
}

func TestEasyBeatsRandom(t *testing.T) {
	if got := newTable(t, nil, "easy", "random").share(t, 100); got < 0.9 {
		t.Errorf("easy takes %.2f of the wins from random", got)
	}
}

func TestSearchBeatsEasy(t *testing.T) {
	if got := newTable(t, nil, "search:150", "easy").share(t, 30); got <= 0.5 {
		t.Errorf("search takes %.2f of the wins from easy", got)
	}
}

func TestBotsResearchTradeAndEmptyTheSupply(t *testing.T) {
	const games = 40
	for _, options := range []with{nil, {"fighters_from_supply": false, "first_tech": "set-die", "tech_buys": "many"}} {
		tb, technologies, trades := newTable(t, options, "easy", "easy", "easy"), 0, 0
		for seed := range games {
			s := tb.play(t, seed)
			if s.ending != supplyEmpty {
				t.Errorf("%v, game %d: %s", options, seed, s.Result().Ending)
			}
			for _, marker := range s.empires[ada].markers {
				technologies += int(marker)
			}
			trades += int(s.empires[ada].tradedResources)
		}
		if technologies < games || trades < 3*games {
			t.Errorf("%v: in %d games a bot bought %d technologies and traded %d resources", options, games, technologies, trades)
		}
	}
}

func TestBotsEndTheGameOnlyWhenItSuitsThem(t *testing.T) {
	for _, level := range []string{"easy", "normal"} {
		for _, ahead := range []game.Seat{ada, bo} {
			g := position(t, 2, with{"supply": 3})
			g.owns(ahead, "fertile-influence-c")
			g.rolled(ada, "warfare warfare")
			m := newTable(t, with{"supply": 3}, level, level).bots[ada].Choose(t.Context(), g.state)
			if info := g.Describe(m); info.Detail.(detail).Ends != (ahead == ada) {
				t.Errorf("with seat %d ahead, %s plays %s", ahead, level, info.Text)
			}
		}
	}
}

func TestABotThatIsAheadDoesNotMarkTime(t *testing.T) {
	g := position(t, 2, with{"supply": 4})
	g.owns(ada, "advanced-start", "fertile-influence-c")
	for _, m := range g.Shortlist(g.Moves(nil), nil) {
		if verbOf(m) == toIdle {
			t.Errorf("it considers %s", g.Describe(m).Text)
		}
	}
}

func TestTheEstimateIsTheWeightedSumOfTheFeatures(t *testing.T) {
	g, luck := position(t, 3, nil), game.NewLuck(3)
	names, weights := g.Weights()
	strength, features := make([]float64, 3), make([]float64, len(names))
	for g.phase != over {
		g.Estimate(strength)
		g.Features(g.decider, features)
		if sum := game.Dot(weights, features); math.Abs(sum-strength[g.decider]) > 1e-9 {
			t.Fatalf("the estimate is %v, and the sum %v", strength[g.decider], sum)
		}
		g.Play(g.QuickMove(g.Moves(nil), luck), luck, nil)
	}
}

func BenchmarkEasy(b *testing.B) {
	for _, name := range []string{"two", "three"} {
		b.Run(name, func(b *testing.B) {
			levels := map[string][]string{"two": {"easy", "easy"}, "three": {"easy", "easy", "easy"}}[name]
			tb, games := newTable(b, nil, levels...), 0
			for ; b.Loop(); games++ {
				tb.play(b, games)
			}
			b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
