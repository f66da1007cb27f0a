package kittest

import (
	"math"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
)

// A Match plays seeded games between bots, which move round by a seat each time.
type Match struct {
	t     testing.TB
	rules *game.Ruleset
	bots  []*bot.Bot
}

// NewMatch seats a bot of each level. Where the settings name more players, the last
// level takes the other seats.
func NewMatch(t testing.TB, g *game.Game, settings game.Settings, levels ...string) *Match {
	t.Helper()
	settings.Players = max(settings.Players, len(levels))
	m := &Match{t: t, rules: Rules(t, g, settings)}
	for i := range settings.Players {
		m.bots = append(m.bots, newBot(t, levels[min(i, len(levels)-1)], m.rules, uint64(i)))
	}
	return m
}

func newBot(t testing.TB, level string, rules *game.Ruleset, seed uint64) *bot.Bot {
	t.Helper()
	b, err := bot.New(level, rules, seed)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Play returns the end of the nth game, with all its events.
func (m *Match) Play(n int) *Example {
	var log game.Log
	end := m.play(n, &log)
	return &Example{TB: m.t, Rules: m.rules, State: end, Events: log.Events}
}

// play gives the first bot seat n, counting round the table.
func (m *Match) play(n int, log *game.Log) game.State {
	luck, players := game.NewLuck(uint64(n)), len(m.bots)
	s := m.rules.Start(luck, log)
	for s.Decider() != game.None {
		b := m.bots[(int(s.Decider())+players-n%players)%players]
		s.Play(b.Choose(m.t.Context(), s), luck, log)
	}
	return s
}

// Share returns the first bot's share of the wins.
func (m *Match) Share(games int) float64 {
	wins, players := 0.0, len(m.bots)
	for n := range games {
		wins += m.play(n, nil).Winners().Share(game.Seat(n%players), players)
	}
	return wins / float64(games)
}

// WantStronger checks that the first bot wins more than luck explains: 2.33 standard
// errors over a fair share. A bot that is only as good as the others passes about once
// in 100 times, or less.
func (m *Match) WantStronger(games int) {
	m.t.Helper()
	fair := 1 / float64(len(m.bots))
	least := fair + 2.33*math.Sqrt(fair*(1-fair)/float64(games))
	if share := m.Share(games); share < least {
		m.t.Errorf("the first bot takes %.3f of the wins in %d games, and a stronger one takes at least %.3f", share, games, least)
	}
}

// Means averages the games' means of each measure.
func (m *Match) Means(games int) map[string]float64 {
	means := map[string]float64{}
	for n := range games {
		for name, mean := range m.Play(n).Means() {
			means[name] += mean / float64(games)
		}
	}
	return means
}

// Benchmark times whole games between bots of one level.
func Benchmark(b *testing.B, g *game.Game, players int, level string) {
	m, games := NewMatch(b, g, game.Settings{Players: players}, level), 0
	for ; b.Loop(); games++ {
		m.play(games, nil)
	}
	b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
}

// CheckEstimate holds an estimate to the weighted sum of its features, all through a
// game of quick moves.
func CheckEstimate(t testing.TB, g *game.Game) {
	t.Helper()
	e, luck := Start(t, g, 0), game.NewLuck(3)
	s, featured := e.State, e.State.(game.Featured)
	_, weights := featured.Weights()
	strengths, features := make([]float64, e.Rules.Players), make([]float64, len(weights))
	for ; s.Decider() != game.None; s.Play(s.(game.QuickMover).QuickMove(s.Moves(nil), luck), luck, nil) {
		featured.Estimate(strengths)
		for seat, strength := range strengths {
			featured.Features(game.Seat(seat), features)
			if sum := game.Dot(weights, features); math.Abs(strength-sum) > 1e-9 {
				t.Fatalf("the estimate of seat %d is %v, and its features give %v", seat, strength, sum)
			}
		}
	}
}
