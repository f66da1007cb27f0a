package dvorak

import (
	"context"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/game/gametest"
)

func TestContract(t *testing.T) {
	plan := gametest.Plan{Games: 2, RandomRulesets: 8, Settings: []game.Settings{
		{Players: 2, Options: map[string]any{"deck": "lighthouse"}},
		{Players: 4, Options: map[string]any{"deck": "lighthouse"}},
	}}
	if err := gametest.Check(Game, plan); err != nil {
		t.Fatal(err)
	}
}

func BenchmarkRandomPlay(b *testing.B) { gametest.Benchmark(b, Game, game.Settings{}) }

func BenchmarkEasy(b *testing.B) {
	rules, err := Game.Ruleset(game.Settings{Players: 3})
	if err != nil {
		b.Fatal(err)
	}
	easy, err := bot.New("easy", rules, 1)
	if err != nil {
		b.Fatal(err)
	}
	s, luck := rules.Rules.NewState(), game.NewLuck(1)
	for b.Loop() {
		for s.Setup(luck, nil); s.Decider() != game.None; {
			s.Play(easy.Choose(context.Background(), s), luck, nil)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}
