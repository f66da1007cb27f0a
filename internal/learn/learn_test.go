package learn_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/games/classic"
	"lusory.example/internal/learn"
	"lusory.example/internal/model"
	"lusory.example/internal/prototype"
)

func rulesOf(t testing.TB, g *game.Game, settings game.Settings) *game.Ruleset {
	t.Helper()
	rules, err := g.Ruleset(settings)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func train(t testing.TB, rules *game.Ruleset, options learn.Options) *model.Model {
	t.Helper()
	m, err := learn.Train(t.Context(), []*game.Ruleset{rules}, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// draft is a game in which points are only counted at the end, so all has to be learnt.
const draft = `
def play():
    for _ in range(4):
        for player in players:
            table.deck.deal(table.market, 3 - len(table.market))
            choose(player, "Take a card.", table.market).move_to(player.hand)
    for player in players:
        player.hand.show()
        score(player, "Cards", sum([card.points for card in player.hand]))
    finish()
`

const draftCards = "Name,Points,Copies\nAnt,1,5\nBee,2,5\nCat,4,5\nDog,7,5\n"

func draftWith(t testing.TB, cards, wins, finish string) *game.Ruleset {
	t.Helper()
	p, err := prototype.Load("draft", fstest.MapFS{
		"game.yaml": {Data: []byte("format: 1\nplayers: 2-3\nwins: " + wins +
			"\nzones:\n  deck: {kind: pile, holds: cards}\n  market: {kind: row}\n  hand: {kind: hand, each: player}\n")},
		"cards.csv":  {Data: []byte(cards)},
		"rules.star": {Data: []byte(draft + "def finish():\n    " + finish + "\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return rulesOf(t, p.Game, game.Settings{Players: 2})
}

// skipIfShort leaves out a test of strength, which the race detector slows tenfold.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it trains for thousands of games")
	}
}

func againstRandom(t *testing.T, m *model.Model, rules *game.Ruleset) model.Match {
	t.Helper()
	taught := *rules
	taught.Model = m.Encode()
	match, err := learn.Contest{Level: "learned", Against: "random", Rules: &taught, Rivals: rules, Deals: 150}.Play(t.Context(), 2)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestAScriptIsLearntFromNothing(t *testing.T) {
	skipIfShort(t)
	const common = "end(players if sum([p.score for p in players]) >= 31 else [])"
	for wins, finish := range map[string]string{"highest": "pass", "lowest": "pass", "together": common} {
		rules := draftWith(t, draftCards, wins, finish)
		match := againstRandom(t, train(t, rules, learn.Options{Games: 6000, Workers: 2}), rules)
		if match.Share-match.Margin < match.Fair+0.15 {
			t.Errorf("wins: %s: against random play it gets %+v", wins, match)
		}
	}
}

func TestAModelKnowsANewCardByItsColumns(t *testing.T) {
	skipIfShort(t)
	m := train(t, draftWith(t, draftCards, "highest", "pass"), learn.Options{Games: 6000, Workers: 2})
	others := draftWith(t, "Name,Points,Copies\nElk,6,5\nFox,1,5\nGnu,5,5\nHen,2,5\n", "highest", "pass")
	if match := againstRandom(t, m, others); match.Share < 0.7 {
		t.Errorf("with four cards that it never saw it gets %+v", match)
	}
}

func TestTrainingCarriesOnFromAModel(t *testing.T) {
	skipIfShort(t)
	rules := draftWith(t, draftCards, "highest", "pass")
	first := train(t, rules, learn.Options{Games: 6000, Workers: 2})
	file := first.Encode()
	second := train(t, rules, learn.Options{Games: 20, From: first})
	if match := againstRandom(t, second, rules); match.Share < 0.75 || second.Games != 6020 || first.Encode() != file {
		t.Errorf("after %d games it gets %+v", second.Games, match)
	}
}

func TestASeedGivesOneModelWithAnyWorkersAndOnAnyProcessor(t *testing.T) {
	rules := draftWith(t, draftCards, "highest", "pass")
	for _, options := range []learn.Options{{Games: 900, Seed: 5}, {Work: 50e6, Seed: 5}} {
		one := train(t, rules, options)
		options.Workers = 5
		if train(t, rules, options).Encode() != one.Encode() {
			t.Errorf("%+v: five workers make another model than one", options)
		}
		if options.Seed++; train(t, rules, options).Encode() == one.Encode() {
			t.Errorf("%+v: another seed makes the same model", options)
		}
	}
	// This changes with the method. It must not change with the processor, nor with -tags purego.
	const want = "5cf88db8b371"
	if got := model.ID(train(t, rules, learn.Options{Games: 900, Seed: 5}).Encode()); got != want {
		t.Errorf("the model is %s, want %s", got, want)
	}
}

func TestAnInterruptedTrainingKeepsWhatItHas(t *testing.T) {
	rules := draftWith(t, draftCards, "highest", "pass")
	ctx, interrupt := context.WithCancel(t.Context())
	m, err := learn.Train(ctx, []*game.Ruleset{rules}, learn.Options{Games: 1e9, Workers: 2, Progress: func(games int, _ float64) {
		if games >= 6000 {
			interrupt()
		}
	}})
	if m == nil || !errors.Is(err, context.Canceled) {
		t.Fatalf("it returns %v and %v", m, err)
	}
	if match := againstRandom(t, m, rules); match.Share < 0.75 {
		t.Errorf("it gets %+v", match)
	}
}

func TestWhatCannotBeLearntIsRefused(t *testing.T) {
	for want, rules := range map[string]*game.Ruleset{
		"no game.Observable":                           rulesOf(t, classic.KuhnPoker, game.Settings{}),
		"every game ends in a fault, such as: rules.s": draftWith(t, draftCards, "highest", "[][len(players)]"),
	} {
		if _, err := learn.Train(t.Context(), []*game.Ruleset{rules}, learn.Options{Games: 100}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestEqualBotsGetAFairShare(t *testing.T) {
	rules := rulesOf(t, classic.Pig, game.Settings{Players: 3, Options: map[string]any{"goal": 10}})
	match, err := learn.Contest{Level: "random", Against: "random", Rules: rules, Rivals: rules, Deals: 2000}.Play(t.Context(), 2)
	if err != nil || match.Games != 6000 || match.Fair != 0.333 || match.Margin > 0.02 || match.Share < 0.31 || match.Share > 0.355 {
		t.Errorf("the match is %+v, with the error %v", match, err)
	}
}

// A bot that is asked early must judge its answer by its effect, as the last one does.
func TestEverySeatLearnsAChoiceThatAllMakeAtOnce(t *testing.T) {
	p, err := prototype.Load("mine", fstest.MapFS{
		"game.yaml": {Data: []byte("players: 3\n")},
		"rules.star": {Data: []byte(`
def play():
    for _ in range(4):
        for player, depth in zip(players, choose_all(players, "Dig.", lambda player: range(20, 30))):
            score(player, "Gold", roll(6) + (3 if depth == 23 else 0))
`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	rules := rulesOf(t, p.Game, game.Settings{})
	rules.Model = train(t, rules, learn.Options{Games: 600}).Encode()
	player, err := bot.New("learned", rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	const games = 30
	var gold [3]int
	luck := game.NewLuck(1)
	for range games {
		state := rules.Start(luck, nil)
		for seat := range gold {
			move := player.Choose(t.Context(), state)
			if state.Describe(move).Text == "23" {
				gold[seat]++
			}
			state.Play(move, luck, nil)
		}
	}
	if slices.Min(gold[:]) < games-2 {
		t.Errorf("in the first round of %d games the seats find the gold %v times", games, gold)
	}
}

func TestGamesThatBotsNeverEndAreCutOffAndTold(t *testing.T) {
	for rounds, want := range map[string]int{"900": 0, "9000": 1000} {
		// Random play soon resigns, and a bot never does.
		p, err := prototype.Load("stall", fstest.MapFS{
			"game.yaml": {Data: []byte("format: 1\nplayers: 2\n")},
			"rules.star": {Data: []byte(`
def play():
    for n in range(` + rounds + `):
        player = players[n % 2]
        if choose(player, "Well?", ["wait", "resign"]) == "resign" and n < 20:
            end(player.next)
            return
`)},
		})
		if err != nil {
			t.Fatal(err)
		}
		got := 0
		train(t, rulesOf(t, p.Game, game.Settings{}), learn.Options{Games: 40, Stalled: func(moves int) { got = moves }})
		if got != want {
			t.Errorf("with %s rounds, games are cut off at %d moves, want %d", rounds, got, want)
		}
	}
}
