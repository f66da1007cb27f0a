package alea

import (
	"context"
	"math"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
)

// A match plays seeded games between bots, which rotate through the seats.
type match struct {
	state *state
	bots  []*bot.Bot
	luck  *game.Luck
	games int
}

func newMatch(t testing.TB, settings game.Settings, levels ...string) *match {
	t.Helper()
	settings.Players = len(levels)
	rules, err := Game.Ruleset(settings)
	if err != nil {
		t.Fatal(err)
	}
	m := &match{state: rules.Rules.NewState().(*state), luck: game.NewLuck(1)}
	for i, level := range levels {
		b, err := bot.New(level, rules, uint64(2+i))
		if err != nil {
			t.Fatal(err)
		}
		m.bots = append(m.bots, b)
	}
	return m
}

// play plays one game, and returns the first bot's share of the win.
func (m *match) play(log *game.Log) float64 {
	players := len(m.bots)
	first := m.games % players
	m.games++
	for m.state.Setup(m.luck, log); m.state.turn != game.None; {
		b := m.bots[(int(m.state.turn)+players-first)%players]
		m.state.Play(b.Choose(context.Background(), m.state), m.luck, log)
	}
	return m.state.winners.Share(game.Seat(first), players)
}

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
		{"a small search beats easy", game.Settings{}, []string{"search:200", "easy"}, 40, 0.5},
	} {
		t.Run(c.name, func(t *testing.T) {
			m, wins := newMatch(t, c.settings, c.levels...), 0.0
			for range c.games {
				wins += m.play(nil)
			}
			if share := wins / float64(c.games); share < c.least {
				t.Errorf("it takes %.2f of %d games, and should take %.2f", share, c.games, c.least)
			}
		})
	}
}

func TestEasyTakesThePatricianThatItCanHouse(t *testing.T) {
	g := sitDown(t, 2, setting{"rounds": 2, "forum_columns": 2})
	g.places("forum 1", "forum 2")
	g.endRound()
	g.players[0].provinces = owning(t, "green 2").provinces
	g.patricians = owning(t, "red man 3", "green woman 1").patricians
	easy := newMatch(t, game.Settings{Options: setting{"rounds": 2, "forum_columns": 2}}, "easy", "easy").bots[0]
	if choice := g.Describe(easy.Choose(context.Background(), g.state)).Text; choice != "patrician green woman 1" {
		t.Errorf("it chooses %q", choice)
	}
}

func TestTheEstimateIsItsWeightedFeatures(t *testing.T) {
	s, luck := newMatch(t, game.Settings{}, "random", "random", "random").state, game.NewLuck(3)
	strength, features := make([]float64, 3), make([]float64, featureCount)
	for s.Setup(luck, nil); s.turn != game.None; s.Play(s.QuickMove(s.Moves(nil), luck), luck, nil) {
		s.Estimate(strength)
		s.Features(1, features)
		if want := game.Dot(weights[:], features); math.Abs(strength[1]-want) > 1e-9 {
			t.Fatalf("the estimate is %v, and the features give %v", strength[1], want)
		}
	}
}

func BenchmarkEasy(b *testing.B) {
	m := newMatch(b, game.Settings{}, "easy", "easy", "easy", "easy")
	for b.Loop() {
		m.play(nil)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}

func BenchmarkNormal(b *testing.B) {
	m := newMatch(b, game.Settings{}, "normal", "normal", "normal", "normal")
	for b.Loop() {
		m.play(nil)
	}
}
