package emdice

import (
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

func (tb table) play(t testing.TB, seed int, log *game.Log) *state {
	luck := game.NewLuck(uint64(seed))
	s := tb.rules.Start(luck, log)
	for s.Decider() != game.None {
		s.Play(tb.bots[s.Decider()].Choose(t.Context(), s), luck, log)
	}
	return s.(*state)
}

func BenchmarkEasy(b *testing.B) {
	for _, name := range []string{"two", "three"} {
		b.Run(name, func(b *testing.B) {
			levels := map[string][]string{"two": {"easy", "easy"}, "three": {"easy", "easy", "easy"}}[name]
			tb, games := newTable(b, nil, levels...), 0
			for ; b.Loop(); games++ {
				tb.play(b, games, nil)
			}
			b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
