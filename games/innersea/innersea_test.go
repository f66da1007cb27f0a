package innersea

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

func TestKeepsTheContract(t *testing.T) {
	plan := gametest.Plan{Games: 2, Settings: []game.Settings{
		{Players: 3, Options: map[string]any{"supply": 5, "hand_limit": 0, "wonder_cost": 1}},
		{Players: 6, Options: map[string]any{"start_cards": 10, "hand_limit": 20, "growth": 10, "epochs": 2}},
		{Players: 3, Variant: "short", Options: ownSheets},
		{Variant: "tutorial", Options: map[string]any{"civilization.0": "mycenae"}},
		{Variant: "troy", Options: map[string]any{"terrain": "sea", "mycenae_cards.fair-winds": 2, "troy_cards.spare": 5}},
	}}
	// Random options mix those of every scenario, which would nearly always be refused.
	lenient := *Game
	lenient.Rules = func(c game.Config) (game.Rules, error) {
		if c.Text("scenario") == tutorial {
			return newRules(c)
		}
		return readRules(c)
	}
	if err := gametest.Check(&lenient, plan); err != nil {
		t.Fatal(err)
	}
}

func BenchmarkRandomPlay(b *testing.B) { gametest.Benchmark(b, Game, game.Settings{}) }

func TestKeepsTheConventions(t *testing.T) {
	if err := kittest.Conventions(Game); err != nil {
		t.Fatal(err)
	}
}

func TestARecordedGameReplays(t *testing.T) {
	if err := gametest.Replay(Game, "testdata/game.json"); err != nil {
		t.Fatal(err)
	}
}

func TestTheRulebookSaysWhatThePiecesSay(t *testing.T) {
	unmarked := strings.ReplaceAll(rulebook, " **[H]**", "")
	for _, table := range builtIn().rulebookTables() {
		for _, row := range table {
			if line := "| " + strings.Join(row, " | "); !strings.Contains(unmarked, line) {
				t.Errorf("the rulebook does not say %s |", line)
			}
		}
	}
	kittest.Want(t, "the rulebook of the built-in sheets", start(t, 2).rules.Rulebook(), rulebook)
}

func TestTheViewForecastsAFightWithoutCards(t *testing.T) {
	g := emptyMap(t, 2)
	g.put(troy, 4, hellas)
	g.put(mycenae, 2, hellas)
	g.give(mycenae, 3, warMachines)
	g.toGrowth()
	kittest.Want(g, "the forecast", g.View(game.None).(view).Areas[hellas].Forecast, []int{3, 0})
}

func TestTheExampleIsMeasuredAndTold(t *testing.T) {
	g := start(t, 2, with{"scenario": "troy", "civilization.0": "mycenae", "civilization.1": "troy"})
	g.playTheExample()
	kittest.Want(g, "the measures", g.Means(), map[string]float64{
		"competition_rounds": 6, "cards_committed": 4, "talents_paid": 2, "cards_paid": 1, "disks_lost": 7, "loot": 2, "decided": 1, "upsets": 1,
		"won_as.troy": 0, "won_as.mycenae": 1, "disks_left.troy": 0, "disks_left.mycenae": 2, "city_stands": 0,
	})
	kittest.Want(g, "the first blow", g.Tell(g.EventsOf(strikeEvent)[0]), "Mycenae uses the Grand Temple against Troy.")
}

func TestTheLogNamesPlayersWithTheirCivilizations(t *testing.T) {
	g := start(t, 2, with{"scenario": "troy", "civilization.0": "mycenae", "civilization.1": "troy"})
	g.playTheExample()
	told := func(kind string) string { return g.Tell(g.EventsOf(kind)[0]) }
	kittest.Want(g, "the seating", told(leadsEvent), "Ada leads Mycenae.")
	kittest.Want(g, "a side", told(joinEvent), "Ada (Mycenae) brings three disks and a white disk.")
	kittest.Want(g, "the outcome", told(closeEvent), "Ada (Mycenae) holds Mycenae with 2 disks.")

	g = emptyMap(t, 2)
	g.give(troy, 0, pirates)
	g.give(mycenae, 1)
	g.toCards()
	g.by(troy, "play Pirates on Mycenae")
	kittest.Want(g, "an event", told(eventCardEvent), "Ada (Troy) plays Pirates against Bo (Mycenae).")
}
