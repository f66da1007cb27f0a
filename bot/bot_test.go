package bot_test

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/games/classic"
)

func rulesOf(t testing.TB, g *game.Game, settings game.Settings) *game.Ruleset {
	t.Helper()
	rules, err := g.Ruleset(settings)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func newBot(t testing.TB, level string, rules *game.Ruleset, seed uint64) *bot.Bot {
	t.Helper()
	b, err := bot.New(level, rules, seed)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func connectFourAfter(t *testing.T, columns string) (*game.Ruleset, game.State) {
	rules := rulesOf(t, classic.ConnectFour, game.Settings{})
	state := rules.Start(nil, nil)
	for column := range strings.FieldsSeq(columns) {
		gametest.Play(t, state, column)
	}
	return rules, state
}

func choice(t *testing.T, b *bot.Bot, state game.State) string {
	return state.Describe(b.Choose(t.Context(), state)).Text
}

func TestBotsTakeAWinAndSearchesBlockOne(t *testing.T) {
	for _, c := range []struct{ level, after, want string }{
		{"easy", "1 2 1 2 1 2", "1"},
		{"normal", "1 2 1 2 1 2", "1"},
		{"mcts:2000", "1 2 1 2 1 2", "1"},
		{"normal", "7 2 7 2 7", "7"},
		{"mcts:2000", "7 2 7 2 7", "7"},
	} {
		rules, state := connectFourAfter(t, c.after)
		for seed := range uint64(10) {
			if got := choice(t, newBot(t, c.level, rules, seed), state); got != c.want {
				t.Errorf("%s after %s plays %s, want %s", c.level, c.after, got, c.want)
			}
		}
	}
}

func TestTheLevelsAreInOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	rules := rulesOf(t, classic.ConnectFour, game.Settings{})
	for _, pair := range [][2]string{{"easy", "random"}, {"search:500", "easy"}, {"search:2000", "search:100"}} {
		const games = 60
		bots, share := [2]*bot.Bot{newBot(t, pair[0], rules, 1), newBot(t, pair[1], rules, 2)}, 0.0
		for n := range games {
			stronger, state := game.Seat(n%2), rules.Start(nil, nil)
			for state.Decider() != game.None {
				state.Play(bots[state.Decider()^stronger].Choose(t.Context(), state), nil, nil)
			}
			share += state.Winners().Share(stronger, 2) / games
		}
		if share < 0.7 {
			t.Errorf("%s takes %.2f from %s", pair[0], share, pair[1])
		}
	}
}

func TestSearchWeighsTheOddsOfADie(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	rules := rulesOf(t, classic.Pig, game.Settings{})
	state := rules.Start(nil, nil)
	gametest.Play(t, state, "roll", "roll 2")
	if got := choice(t, newBot(t, "search:20000", rules, 1), state); got != "roll" {
		t.Errorf("with 2 at stake it plays %s", got)
	}
	for range 9 {
		gametest.Play(t, state, "roll", "roll 6")
	}
	if got := choice(t, newBot(t, "search:20000", rules, 1), state); got != "hold" {
		t.Errorf("with 56 at stake it plays %s", got)
	}
}

// Two deals give the first player the same card, and the rival a lower and a higher.
func TestABotCannotTellWhatItDoesNotKnow(t *testing.T) {
	rules := rulesOf(t, classic.KuhnPoker, game.Settings{})
	deal := func(cards ...int) game.State {
		return rules.Start(game.GuidedLuck(func(game.Trial) int {
			card := cards[0]
			cards = cards[1:]
			return card
		}), nil)
	}
	ahead, behind := deal(1, 0), deal(1, 2)
	for _, level := range []string{"random", "easy", "search:20", "mcts:20"} {
		for seed := range uint64(50) {
			a, b := newBot(t, level, rules, seed), newBot(t, level, rules, seed)
			if choice(t, a, ahead) != choice(t, b, behind) {
				t.Fatalf("%s plays by the rival's card, with seed %d", level, seed)
			}
		}
	}
	if !reflect.DeepEqual(ahead, deal(1, 0)) {
		t.Error("thinking changed the state")
	}
}

// A change to these moves changes every seeded study. A speed-up must leave them be.
func TestASeedGivesTheSameGameOnEveryMachine(t *testing.T) {
	rules := rulesOf(t, classic.ConnectFour, game.Settings{})
	for level, want := range map[string]string{
		"easy":       "3375734135774444552752526624336661111122",
		"search:500": "65536344545547311477776",
		"mcts:500":   "4512445425544777113331131777355322",
	} {
		b := newBot(t, level, rules, 99)
		for range 2 {
			b.Reseed(1)
			state, got := rules.Start(nil, nil), ""
			for state.Decider() != game.None {
				move := choice(t, b, state)
				gametest.Play(t, state, move)
				got += move
			}
			if got != want {
				t.Errorf("%s plays %s, want %s", level, got, want)
			}
		}
	}
}

func TestAStoppedSearchStillMoves(t *testing.T) {
	rules, state := connectFourAfter(t, "4")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, level := range []string{"search:10000000", "mcts:10000000", "search:1", "mcts:1"} {
		b := newBot(t, level, rules, 1)
		b.UseCores(3)
		if move := b.Choose(stopped, state); !slices.Contains(state.Moves(nil), move) {
			t.Errorf("%s plays the illegal move %d", level, move)
		}
	}
}

func TestSeveralCoresFindTheBlockToo(t *testing.T) {
	rules, state := connectFourAfter(t, "7 2 7 2 7")
	b := newBot(t, "normal", rules, 1)
	b.UseCores(4)
	if got := choice(t, b, state); got != "7" {
		t.Errorf("it plays %s", got)
	}
}

// tagged is Connect Four with one tag, on the first column.
type tagged struct{ game.State }

type taggedRules struct{ game.Rules }

func (r taggedRules) NewState() game.State { return tagged{r.Rules.NewState()} }
func (s tagged) CopyFrom(other game.State) { s.State.CopyFrom(other.(tagged).State) }

func (s tagged) MoveTags(m game.Move, buf []int) []int {
	if m == 0 {
		return append(buf, 0)
	}
	return buf
}

func TestBarAndFavourOutrankWinning(t *testing.T) {
	rules, firstWins := connectFourAfter(t, "1 2 1 2 1 3")
	_, secondWins := connectFourAfter(t, "2 3 2 3 2 4")
	_, firstFull := connectFourAfter(t, "1 1 1 1 1 1 2 3 2 3 2 4")
	rules.Rules = taggedRules{rules.Rules}
	for _, level := range []string{"easy", "normal", "mcts:500"} {
		b := newBot(t, level, rules, 1)
		b.Bar(0)
		barred := choice(t, b, tagged{firstWins})
		b.Favour(0)
		favoured, without := choice(t, b, tagged{secondWins}), choice(t, b, tagged{firstFull})
		if free := choice(t, newBot(t, level, rules, 1), tagged{secondWins}); barred == "1" || favoured != "1" || without != "2" || free != "2" {
			t.Errorf("%s plays %s barred, %s favouring, %s with none to favour and %s free", level, barred, favoured, without, free)
		}
	}
}

func TestChancesAndGainSeeAForcedWin(t *testing.T) {
	rules, state := connectFourAfter(t, "4 4 3 3")
	b := newBot(t, "search:50000", rules, 1)
	if chances := b.Chances(t.Context(), state); chances[0] < 0.95 || math.Abs(chances[0]+chances[1]-1) > 1e-9 {
		t.Errorf("the chances are %v", chances)
	}
	_, state = connectFourAfter(t, "7 2 7 2 7")
	if gain, spread := b.Gain(t.Context(), state, 6, 0); gain < 0.3 || spread > 0.05 {
		t.Errorf("blocking gains %.2f ± %.2f", gain, spread)
	}
}

func TestAWrongLevelIsExplained(t *testing.T) {
	for level, want := range map[string]string{
		"hrad": "did you mean hard?", "search": "write search:N", "mcts:0": "from 1 to", "search:99999999999": "from 1 to",
	} {
		if _, err := bot.Simulations(level, classic.Pig); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", level, err, want)
		}
	}
}

func BenchmarkConnectFourSearch(b *testing.B) {
	const simulations = 100_000
	rules := rulesOf(b, classic.ConnectFour, game.Settings{})
	for _, method := range []string{"mcts", "search"} {
		b.Run(method, func(b *testing.B) {
			player, state := newBot(b, fmt.Sprint(method, ":", simulations), rules, 1), rules.Start(nil, nil)
			for b.Loop() {
				player.Choose(b.Context(), state)
			}
			b.ReportMetric(float64(b.N)*simulations/b.Elapsed().Seconds(), "simulations/s")
			b.ReportMetric(bot.NodeBytes, "B/node")
		})
	}
}

func Example() {
	rules, _ := classic.ConnectFour.Ruleset(game.Settings{})
	hard, _ := bot.New("hard", rules, 1)
	state := rules.Start(game.NewLuck(1), nil)
	fmt.Println(state.Describe(hard.Choose(context.Background(), state)).Label)
	// Output: Column 4
}
