package emdice

import (
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

func TestKeepsTheContract(t *testing.T) {
	// Random play seldom researches far, so cheap technology brings every bonus into play.
	cheap := func(key string, value any) game.Settings {
		return game.Settings{Options: map[string]any{
			"tech_costs": "1,1,1,1,1", "tech_planets": "0,0,0,0,0", "planet_costs": "1,2,1,2", "supply": 60, key: value,
		}}
	}
	plan := gametest.Plan{Games: 2, Settings: []game.Settings{
		cheap("first_tech", "dissent"), cheap("first_tech", "set-die"), cheap("tech_buys", "many"),
		cheap("end", "finish-round"), cheap("failsafe", "tracks-topped"), cheap("fighters_from_supply", false),
	}}
	if err := gametest.Check(Game, plan); err != nil {
		t.Fatal(err)
	}
}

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

func BenchmarkRandomPlay(b *testing.B) { gametest.Benchmark(b, Game, game.Settings{}) }
