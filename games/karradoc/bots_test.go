package karradoc

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestEasyBeatsRandomUnderAnyRules(t *testing.T) {
	for _, options := range []with{
		nil, {"army": "2,2,2,2,2,2,2,2,2,2,1,1,1,1,1,1,1,1,1,1"}, {"diagonals": false, "steps": "exact"}, {"jumping": true, "hand_size": 2},
	} {
		if share := kittest.NewMatch(t, Game, game.Settings{Options: options}, "easy", "random").Share(20); share < 0.9 {
			t.Errorf("with %v easy takes %.2f of the wins", options, share)
		}
	}
}

func TestBotsFightVaryTheirArmiesAndUseEveryToken(t *testing.T) {
	untaught := *Game
	untaught.Model = ""
	for _, c := range []struct {
		game  *game.Game
		level string
		games int
	}{{&untaught, "easy", 40}, {&untaught, "search:30", 12}, {Game, "search:30", 12}} {
		level := c.level
		// The bots' own armies are nearly all 5s, which need no Die for strength.
		m := kittest.NewMatch(t, c.game, game.Settings{Options: with{"army.1": "5,5,4,4,4,4,4"}}, level, level)
		armies, seen := map[army]bool{}, map[string]bool{}
		for n := range c.games {
			g := exampleOf(m.Play(n))
			armies[g.sides[south].army] = true
			for _, e := range g.Events {
				seen[e.Kind] = true
			}
			if len(g.EventsOf(captureEvent)) == 0 {
				t.Errorf("%s plays a game without a capture", level)
			}
		}
		for _, kind := range []string{speedEvent, strengthEvent, challengeEvent, shieldEvent, wardEvent, rescueEvent} {
			if !seen[kind] {
				t.Errorf("%s never causes a %q", level, kind)
			}
		}
		// A model has learnt that six 5s beat the other armies.
		if c.game == Game && !armies[army{maxValue: 6}] {
			t.Errorf("with the model, %s never fields six 5s", level)
		} else if c.game != Game && len(armies) < 4 {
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
			for b := g.Bot(level); g.Decider() == south; {
				g.Plays(g.Choice(b))
			}
			check(g)
		})
	}
}

func TestBotsTakeAnUnguardedPieceRatherThanBait(t *testing.T) {
	botTurn(t, "5@j10 5@a1 capture", "4@e6 1@o14 5@q17 5@p17", func(g *example) {
		if g.phase != defending || g.rules.names[g.target] != "e6" {
			g.Errorf("the bot does not attack e6: %v", g.sides[south].inPlay())
		}
	})
}

func TestBotsKeepOutOfReachOfStrongerPieces(t *testing.T) {
	// The 5s are too far off to guard the 3, which would make it a good bait.
	botTurn(t, "3@n13 5@a1 5@b1 capture capture capture capture capture", "5@n18 5@o20", func(g *example) {
		for _, p := range g.View(south).(view).Players[south].Pieces {
			if p.Threat == "capture" {
				g.Errorf("the bot leaves a %d on %v", p.Value, numbered(p.Square))
			}
		}
	})
}

func TestBotsAdvanceWhenBehind(t *testing.T) {
	botTurn(t, "5@j1 4@k1 capture", "5@j20 5@k20", func(g *example) {
		if away := g.distanceTo(&g.sides[south], g.named("j20")); away > 15 {
			g.Errorf("the bot is still %d steps away", away)
		}
	})
}

// lead returns how far the estimate puts South ahead, at the start of South's turn.
func lead(t *testing.T, southSide, northSide string) float64 {
	var strength [2]float64
	position(t, southSide, northSide).Estimate(strength[:])
	return strength[south] - strength[north]
}

func TestTheEstimatePrefersTheBetterPosition(t *testing.T) {
	if even := lead(t, "5@j1 3@k1", "5@j20 3@k20"); even != 0 {
		t.Errorf("in a mirrored position South leads by %v", even)
	}
	for why, c := range map[string]struct{ better, worse, north string }{
		"more points":       {"5@j1 4@k1", "5@j1 2@k1", "5@j20 3@k20"},
		"a Dragon Mage":     {"5@j1 3@k1 mage", "5@j1 3@k1", "5@j20 3@k20"},
		"a capture to make": {"5@j15 5@a1 capture", "5@j10 5@a1 capture", "3@j20 3@a20"},
		"out of reach":      {"3@j14 5@a1", "3@j15 5@a1", "5@j20 capture"},
		"closer to a fight": {"3@j10", "3@j1", "5@j20"},
	} {
		if better, worse := lead(t, c.better, c.north), lead(t, c.worse, c.north); better <= worse {
			t.Errorf("%s: South leads by %.3f with it, and by %.3f without", why, better, worse)
		}
	}
}

func BenchmarkEasy(b *testing.B) { kittest.Benchmark(b, Game, players, "easy") }

func BenchmarkNormal(b *testing.B) {
	m, turns := kittest.NewMatch(b, Game, game.Settings{}, "normal", "normal"), 0
	for n := 0; b.Loop(); n++ {
		turns += int(exampleOf(m.Play(n)).turns)
	}
	b.ReportMetric(1000*b.Elapsed().Seconds()/float64(turns), "ms/turn")
}
