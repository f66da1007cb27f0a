package emdice

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestEasyBeatsRandom(t *testing.T) {
	if got := kittest.NewMatch(t, Game, game.Settings{}, "easy", "random").Share(100); got < 0.9 {
		t.Errorf("easy takes %.2f of the wins from random", got)
	}
}

func TestSearchBeatsEasy(t *testing.T) {
	kittest.NewMatch(t, Game, game.Settings{}, "search:60", "easy").WantStronger(80)
}

func TestBotsResearchTradeAndEmptyTheSupply(t *testing.T) {
	const games = 40
	for _, options := range []with{nil, {"fighters_from_supply": false, "first_tech": "set-die", "tech_buys": "many"}} {
		m, technologies, trades := kittest.NewMatch(t, Game, game.Settings{Players: 3, Options: options}, "easy"), 0, 0
		for seed := range games {
			s := exampleOf(m.Play(seed))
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
			if info := g.Info(g.Choice(g.Bot(level))); info.Detail.(detail).Ends != (ahead == ada) {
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

func TestTheEstimateIsItsWeightedFeatures(t *testing.T) { kittest.CheckEstimate(t, Game) }

func BenchmarkEasy(b *testing.B) {
	b.Run("two", func(b *testing.B) { kittest.Benchmark(b, Game, 2, "easy") })
	b.Run("three", func(b *testing.B) { kittest.Benchmark(b, Game, 3, "easy") })
}
