package bot_test

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/games/alea"
	"lusory.example/games/classic"
	"lusory.example/games/dvorak"
	"lusory.example/games/emdice"
	"lusory.example/games/innersea"
	"lusory.example/games/karradoc"
	"lusory.example/internal/catalog"
	"lusory.example/internal/model"
)

// shipped has the games that come with a model.
var shipped = catalog.WithExamples(alea.Game, emdice.Game, dvorak.Game, innersea.Game, karradoc.Game)

func shippedRules(t testing.TB, name string, players int) *game.Ruleset {
	t.Helper()
	g, err := shipped.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return rulesOf(t, g, game.Settings{Players: players})
}

func withoutModel(rules *game.Ruleset) *game.Ruleset {
	plain := *rules
	plain.Model = ""
	return &plain
}

func TestEveryGameShipsAModelForEveryPlayerCount(t *testing.T) {
	for _, g := range shipped.All() {
		m, err := model.Decode(g.Model)
		if err != nil {
			t.Errorf("%s: %v", g.Name, err)
			continue
		}
		for players := g.MinPlayers; players <= g.MaxPlayers; players++ {
			if m.Game != g.Name || !slices.Contains(m.Players, players) || len(m.Matches) == 0 {
				t.Errorf("%s for %d has the model %+v", g.Name, players, m.Info)
			}
		}
	}
}

// These change with a game's inputs, whose model must then be trained again. They must not
// change with the processor, nor with -tags purego.
func TestAModelPlaysTheSameGameOnEveryMachine(t *testing.T) {
	for name, want := range map[string]uint32{
		"alea": 0xf60c2893, "emdice": 0xa38745c0, "dvorak": 0x80f63142, "innersea": 0x89c9fe2, "karradoc": 0xeea7344e,
		"harbour": 0x1874fcaa, "hearts": 0xcc2a3c2, "breakthrough": 0xbe42e0f6, "castles-and-crowns": 0xa7ffa329, "brushfire": 0xb0cc0e9f,
	} {
		rules, luck, moves := shippedRules(t, name, 0), game.NewLuck(1), crc32.NewIEEE()
		player, state := newBot(t, "learned", rules, 1), rules.Start(luck, nil)
		for n := 0; n < 200 && state.Decider() != game.None; n++ {
			move := player.Choose(t.Context(), state)
			fmt.Fprintln(moves, state.Describe(move).Text)
			state.Play(move, luck, nil)
		}
		if got := moves.Sum32(); got != want {
			t.Errorf("%q: %#x, want %#x", name, got, want)
		}
	}
}

// A model reads every secret, so it must only ever be shown guesses.
func TestABotWithAModelCannotTellWhatItDoesNotKnow(t *testing.T) {
	for _, name := range []string{"alea", "dvorak", "innersea", "karradoc", "harbour", "hearts", "wreckers"} {
		rules, luck := shippedRules(t, name, 0), game.NewLuck(2)
		state, twin := rules.Start(luck, nil), rules.Rules.NewState()
		players := []*bot.Bot{newBot(t, "learned", rules, 1), newBot(t, "search:12", rules, 1)}
		for n := 0; n < 70 && state.Decider() != game.None; n++ {
			twin.CopyFrom(state)
			twin.Guess(state.Decider(), luck)
			var moves [2]game.Move
			for i, s := range []game.State{state, twin} {
				players[n%2].Reseed(uint64(n))
				moves[i] = players[n%2].Choose(t.Context(), s)
			}
			if moves[0] != moves[1] {
				t.Fatalf("%s: move %d depends on a secret", name, n)
			}
			state.Play(moves[0], luck, nil)
		}
	}
}

func TestOnlyTheSearchesAndLearnedUseAModel(t *testing.T) {
	rules := shippedRules(t, "emdice", 2)
	m, _ := model.Decode(rules.Model)
	m.Matches = []model.Match{{Games: 100, Share: 0.3, Fair: 0.5}}
	unhelpful := *rules
	unhelpful.Model = m.Encode()
	play := func(level string, rules *game.Ruleset, weights ...float64) (moves []game.Move) {
		player, luck := newBot(t, level, rules, 1), game.NewLuck(1)
		player.UseWeights(weights)
		for state := rules.Start(luck, nil); len(moves) < 60; state.Play(moves[len(moves)-1], luck, nil) {
			moves = append(moves, player.Choose(t.Context(), state))
		}
		return moves
	}
	for level, uses := range map[string]bool{"easy": false, "mcts:3": false, "search:20": true} {
		plain := play(level, withoutModel(rules))
		if slices.Equal(play(level, rules), plain) == uses || !slices.Equal(play(level, &unhelpful), plain) {
			t.Errorf("%s: it should use a model that helps: %v, and never one that does not", level, uses)
		}
	}
	_, own := rules.Rules.NewState().(game.Featured).Weights()
	if !slices.Equal(play("search:20", rules, own...), play("search:20", withoutModel(rules), own...)) {
		t.Error("a search that is given weights still uses the model")
	}
}

func TestALearnedBotKeepsToItsTagAndStopsWhenTold(t *testing.T) {
	rules, luck := shippedRules(t, "harbour", 2), game.NewLuck(1)
	fish := slices.IndexFunc(rules.Tags(), func(tag game.Tag) bool { return tag.Name == "fish" })
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, level := range []string{"learned", "search:40", "search:10000000"} {
		ctx, player := t.Context(), newBot(t, level, rules, 1)
		if player.Favour(fish); level == "search:10000000" {
			ctx, player = stopped, newBot(t, level, rules, 1)
			player.UseCores(2)
		}
		for state := rules.Start(luck, nil); state.Decider() != game.None; {
			move := player.Choose(ctx, state)
			if !slices.Contains(state.Moves(nil), move) || ctx != stopped && state.Describe(move).Text != "fish" {
				t.Fatalf("%s plays %d", level, move)
			}
			state.Play(move, luck, nil)
		}
	}
}

func TestGamesWithoutLuckStillDiffer(t *testing.T) {
	rules, openings := shippedRules(t, "breakthrough", 2), map[[12]game.Move]bool{}
	for seed := range uint64(20) {
		var opening [12]game.Move
		player, state := newBot(t, "learned", rules, seed), rules.Start(game.NewLuck(1), nil)
		for i := range opening {
			opening[i] = player.Choose(t.Context(), state)
			state.Play(opening[i], game.NewLuck(1), nil)
		}
		openings[opening] = true
	}
	if len(openings) < 15 {
		t.Errorf("20 games have %d different openings", len(openings))
	}
}

func TestLearnedSaysWhatItLacks(t *testing.T) {
	damaged := rulesOf(t, classic.Pig, game.Settings{})
	damaged.Model = alea.Game.Model[:1000]
	for want, rules := range map[string]*game.Ruleset{
		`no model of pig yet: make one with "lusory learn"`: rulesOf(t, classic.Pig, game.Settings{}),
		"no game.Observable": rulesOf(t, classic.KuhnPoker, game.Settings{}),
		"damaged":            damaged,
	} {
		if _, err := bot.New("learned", rules, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestLearnedFieldsTheArmyThatItsModelRatesBest(t *testing.T) {
	rules, heaviest := shippedRules(t, "karradoc", 2), map[string]int{}
	for _, level := range []string{"easy", "learned"} {
		for seed := range uint64(30) {
			state := rules.Start(game.NewLuck(1), nil)
			if newBot(t, level, rules, seed).Choose(t.Context(), state) == state.Moves(nil)[0] {
				heaviest[level]++
			}
		}
	}
	if heaviest["learned"] < 24 || heaviest["easy"] > 18 {
		t.Errorf("of 30 armies, these are six 5s: %v", heaviest)
	}
}

func TestTwoLearnedArmiesComeToBlows(t *testing.T) {
	rules := shippedRules(t, "karradoc", 2)
	for seed := range uint64(4) {
		player, luck := newBot(t, "learned", rules, seed), game.NewLuck(seed)
		state := rules.Start(luck, nil)
		for state.Decider() != game.None {
			state.Play(player.Choose(t.Context(), state), luck, nil)
		}
		if scores := state.Result().Scores; scores[0]+scores[1] == 60 {
			t.Errorf("game %d ends with both armies whole", seed)
		}
	}
}
