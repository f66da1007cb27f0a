package karradoc

import (
	"context"
	"slices"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
)

// A match plays seeded games between two bots, which swap seats every game.
type match struct {
	state *state
	bots  [2]*bot.Bot
	luck  *game.Luck
	games int
}

func newMatch(t testing.TB, first, second string, settings game.Settings) *match {
	t.Helper()
	rules, err := Game.Ruleset(settings)
	if err != nil {
		t.Fatal(err)
	}
	m := &match{state: rules.Rules.NewState().(*state), luck: game.NewLuck(1)}
	for i, level := range []string{first, second} {
		if m.bots[i], err = bot.New(level, rules, uint64(2+i)); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// play plays one game, and returns the first bot's share of the win.
func (m *match) play(log *game.Log) float64 {
	seat := game.Seat(m.games % 2)
	m.games++
	for m.state.Setup(m.luck, log); m.state.Decider() != game.None; {
		m.state.Play(m.bots[m.state.Decider()^seat].Choose(context.Background(), m.state), m.luck, log)
	}
	return m.state.Winners().Share(seat, 2)
}

func TestEasyBeatsRandomUnderAnyRules(t *testing.T) {
	for _, options := range []with{
		nil, {"army": "2,2,2,2,2,2,2,2,2,2,1,1,1,1,1,1,1,1,1,1"}, {"diagonals": false, "steps": "exact"}, {"jumping": true, "hand_size": 2},
	} {
		const games = 20
		m, wins := newMatch(t, "easy", "random", game.Settings{Options: options}), 0.0
		for range games {
			wins += m.play(nil)
		}
		if wins < 0.9*games {
			t.Errorf("with %v easy wins %v of %d", options, wins, games)
		}
	}
}

func TestBotsFightVaryTheirArmiesAndUseEveryToken(t *testing.T) {
	for level, games := range map[string]int{"easy": 40, "search:30": 10} {
		// The bots' own armies are nearly all 5s, which need no Die for strength.
		m := newMatch(t, level, level, game.Settings{Options: with{"army.1": "5,5,4,4,4,4,4"}})
		armies, seen := map[army]bool{}, map[string]bool{}
		for range games {
			var log game.Log
			m.play(&log)
			armies[m.state.sides[south].army] = true
			for _, e := range log.Events {
				seen[e.Kind] = true
			}
			if !slices.ContainsFunc(log.Events, func(e game.Event) bool { return e.Kind == captureEvent }) {
				t.Errorf("%s plays a game without a capture", level)
			}
		}
		for _, kind := range []string{speedEvent, strengthEvent, challengeEvent, shieldEvent, wardEvent, rescueEvent} {
			if !seen[kind] {
				t.Errorf("%s never causes a %q", level, kind)
			}
		}
		if len(armies) < 4 {
			t.Errorf("%s fields only %d armies", level, len(armies))
		}
	}
}

// botTurn has a bot of each thinking level play South's turn from a position.
func botTurn(t *testing.T, southSide, northSide string, check func(g *example)) {
	t.Helper()
	for _, level := range []string{"easy", "normal"} {
		t.Run(level, func(t *testing.T) {
			g := position(t, southSide, northSide, with{"rescue_tokens": 5})
			g.refill(game.NewLuck(1), nil)
			m := newMatch(t, level, level, game.Settings{})
			for g.Decider() == south {
				g.Play(m.bots[0].Choose(t.Context(), g.state), m.luck, nil)
			}
			check(g)
		})
	}
}

func TestBotsTakeAnUnguardedPieceRatherThanBait(t *testing.T) {
	botTurn(t, "5@j10 5@a1 capture", "4@e6 1@o14 5@q17 5@p17", func(g *example) {
		if g.phase != defending || g.target.String() != "e6" {
			g.t.Errorf("the bot does not attack e6: %v", g.sides[south].inPlay())
		}
	})
}

func TestBotsKeepOutOfReachOfStrongerPieces(t *testing.T) {
	botTurn(t, "3@j10 5@a1 5@b1 capture capture capture capture capture", "5@j15 5@k17", func(g *example) {
		for _, p := range g.View(south).(view).Players[south].Pieces {
			if p.Threat == "capture" {
				g.t.Errorf("the bot leaves a %d on %v", p.Value, numbered(p.Square))
			}
		}
	})
}

func TestBotsAdvanceWhenBehind(t *testing.T) {
	botTurn(t, "5@j1 4@k1 capture", "5@j20 5@k20", func(g *example) {
		if away := g.distanceTo(&g.sides[south], named(t, "j20")); away > 15 {
			g.t.Errorf("the bot is still %d steps away", away)
		}
	})
}

func BenchmarkEasy(b *testing.B) {
	m := newMatch(b, "easy", "easy", game.Settings{})
	for b.Loop() {
		m.play(nil)
	}
	b.ReportMetric(float64(m.games)/b.Elapsed().Seconds(), "games/s")
}

func BenchmarkNormal(b *testing.B) {
	m, turns := newMatch(b, "normal", "normal", game.Settings{}), 0
	for b.Loop() {
		m.play(nil)
		turns += int(m.state.turns)
	}
	b.ReportMetric(1000*b.Elapsed().Seconds()/float64(turns), "ms/turn")
}
