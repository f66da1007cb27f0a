//go:build unix

package bot_test

import (
	"fmt"
	"testing"
	"time"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/games/alea"
	"lusory.example/games/classic"
	"lusory.example/games/dvorak"
	"lusory.example/games/emdice"
	"lusory.example/games/innersea"
	"lusory.example/games/karradoc"
	"lusory.example/internal/examples"
)

// The five games, each with rules other than those that its weights were fitted to.
var contests = []struct {
	game    *game.Game
	changed game.Settings
}{
	{alea.Game, game.Settings{Players: 2, Variant: "published"}},
	{emdice.Game, game.Settings{Players: 2, Options: map[string]any{"supply": 24, "tech_buys": "many", "first_tech": "set-die"}}},
	{dvorak.Game, game.Settings{Players: 2, Variant: "before-doubling"}},
	{innersea.Game, game.Settings{Players: 2, Variant: "short"}},
	{karradoc.Game, game.Settings{Options: map[string]any{"diagonals": false, "jumping": true}}},
}

// BenchmarkStrength plays one seat of the stronger level against the weaker in all
// other seats. An operation is a deal, played once with the stronger in each seat:
// give it a count, such as -benchtime 200x. It reports the stronger level's share of
// the wins, with its 95% margin. Only learned-easy and model-normal use the game's model.
func BenchmarkStrength(b *testing.B) {
	for _, c := range contests {
		tenfold := fmt.Sprint("search:", 10*c.game.Advice.Normal)
		for _, table := range []struct {
			name     string
			settings game.Settings
		}{{"two", game.Settings{Players: 2}}, {"four", game.Settings{Players: 4}}, {"changed", c.changed}} {
			if table.settings.Players > c.game.MaxPlayers {
				continue
			}
			taught, name := rulesOf(b, c.game, table.settings), c.game.Name+"/"+table.name
			rules := withoutModel(taught)
			b.Run(name+"/learned-easy", func(b *testing.B) { duel(b, taught, "learned", "easy") })
			b.Run(name+"/model-normal", func(b *testing.B) {
				// The search without a model gets as much time as the one with, and never less than it had.
				with, without := newBot(b, "normal", taught, 2), newBot(b, "normal", rules, 1)
				timeWith, timeWithout := timeThinking(b, rules, with, 200), timeThinking(b, rules, without, 200)
				budget := max(c.game.Advice.Normal*int(timeWith.each())/int(timeWithout.each()), c.game.Advice.Normal)
				match(b, rules, with, newBot(b, fmt.Sprint("search:", budget), rules, 1))
			})
			b.Run(name+"/easy-random", func(b *testing.B) { duel(b, rules, "easy", "random") })
			b.Run(name+"/normal-easy", func(b *testing.B) { duel(b, rules, "normal", "easy") })
			b.Run(name+"/tenfold-normal", func(b *testing.B) { duel(b, rules, tenfold, "normal") })
		}
		b.Run(c.game.Name+"/two/search-mcts", func(b *testing.B) {
			rules := withoutModel(rulesOf(b, c.game, game.Settings{Players: 2}))
			search, mcts := budgetFor(b, rules, "search", 10*time.Millisecond), budgetFor(b, rules, "mcts", 10*time.Millisecond)
			b.Log(search, "against", mcts)
			duel(b, rules, search, mcts)
		})
	}
}

// BenchmarkExamples is BenchmarkStrength for the example prototypes, with their fewest opponents.
func BenchmarkExamples(b *testing.B) {
	for _, name := range examples.Names() {
		rules := shippedRules(b, name, max(shippedRules(b, name, 0).Game.MinPlayers, 2))
		b.Run(name+"/learned-mcts", func(b *testing.B) { duel(b, rules, "learned", "mcts:200") })
		b.Run(name+"/normal-learned", func(b *testing.B) { duel(b, rules, "normal", "learned") })
	}
}

// BenchmarkChanceOutcomes plays normal against a normal whose tree has one node for a
// move, however the dice fell.
func BenchmarkChanceOutcomes(b *testing.B) {
	for _, g := range []*game.Game{alea.Game, emdice.Game, classic.Pig} {
		b.Run(g.Name, func(b *testing.B) {
			rules := withoutModel(rulesOf(b, g, game.Settings{Players: 2}))
			match(b, rules, newBot(b, "normal", rules, 2), bot.MergingOutcomes(newBot(b, "normal", rules, 1)))
		})
	}
}

// timeThinking times a level on positions from all stages of easy bots' games.
func timeThinking(b *testing.B, rules *game.Ruleset, player *bot.Bot, positions int) clock {
	easy, luck := newBot(b, "easy", rules, 1), game.NewLuck(1)
	var c clock
	for c.choices < positions {
		for state := rules.Start(luck, nil); state.Decider() != game.None; state.Play(easy.Choose(b.Context(), state), luck, nil) {
			if luck.Intn(10) == 0 {
				c.choose(b, player, state)
			}
		}
	}
	return c
}

// budgetFor returns the level of a method that takes about that long a move here.
func budgetFor(b *testing.B, rules *game.Ruleset, method string, aMove time.Duration) string {
	simulations := 100
	for range 2 {
		c := timeThinking(b, rules, newBot(b, fmt.Sprint(method, ":", simulations), rules, 1), 60)
		simulations = max(int(float64(simulations)*float64(aMove)/float64(c.each())), 1)
	}
	return fmt.Sprint(method, ":", simulations)
}

// BenchmarkHard reports how long the hard level thinks on one core.
func BenchmarkHard(b *testing.B) {
	for _, c := range contests {
		b.Run(c.game.Name, func(b *testing.B) {
			rules := rulesOf(b, c.game, game.Settings{})
			var spent clock
			for b.Loop() {
				spent = timeThinking(b, rules, newBot(b, "hard", rules, 1), 15)
			}
			b.ReportMetric(spent.each().Seconds(), "s/move")
			b.ReportMetric(spent.longest.Seconds(), "s/longest")
		})
	}
}
