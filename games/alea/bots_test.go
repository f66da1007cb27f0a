package alea

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestBotLevelsKeepTheirOrder(t *testing.T) {
	short := game.Settings{Variant: "published", Options: map[string]any{"dice": 6, "rounds": 3, "chips": false}}
	for _, c := range []struct {
		name     string
		settings game.Settings
		levels   []string
		games    int
		least    float64
	}{
		{"easy beats random", game.Settings{}, []string{"easy", "random"}, 200, 0.9},
		{"easy beats three random", game.Settings{}, []string{"easy", "random", "random", "random"}, 100, 0.8},
		{"easy beats random by other rules", short, []string{"easy", "random"}, 200, 0.85},
	} {
		t.Run(c.name, func(t *testing.T) {
			if share := kittest.NewMatch(t, Game, c.settings, c.levels...).Share(c.games); share < c.least {
				t.Errorf("it takes %.2f of %d games, and should take %.2f", share, c.games, c.least)
			}
		})
	}
}

func TestSearchBeatsEasy(t *testing.T) {
	kittest.NewMatch(t, Game, game.Settings{}, "search:80", "easy").WantStronger(150)
}

func TestEasyTakesThePatricianThatItCanHouse(t *testing.T) {
	g := position(t, 2, with{"rounds": 2, "forum_columns": 2})
	g.places("forum 1", "forum 2")
	g.endRound()
	g.players[0].provinces = g.owning("green 2").provinces
	g.patricians = g.owning("red man 3", "green woman 1").patricians
	kittest.Want(t, "the choice", g.Choice(g.Bot("easy")), "patrician green woman 1")
}

func TestTheEstimateIsItsWeightedFeatures(t *testing.T) { kittest.CheckEstimate(t, Game) }

func BenchmarkEasy(b *testing.B) { kittest.Benchmark(b, Game, 4, "easy") }

func BenchmarkNormal(b *testing.B) { kittest.Benchmark(b, Game, 4, "normal") }
