package prototypes_test

import (
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/game/tabletop"
	"lusory.example/internal/examples"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/check"
)

func load(t testing.TB, name string) *prototype.Prototype {
	t.Helper()
	p, err := prototype.Load(name, examples.Folder(name))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func rulesOf(t testing.TB, name string, settings game.Settings) *game.Ruleset {
	t.Helper()
	rules, err := load(t, name).Game.Ruleset(settings)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// linesOf counts the lines of an example's game.yaml and rules.star.
func linesOf(t testing.TB, name string) (lines int) {
	t.Helper()
	for _, file := range []string{"game.yaml", "rules.star"} {
		text, err := fs.ReadFile(examples.Folder(name), file)
		if err != nil {
			t.Fatal(err)
		}
		lines += strings.Count(string(text), "\n")
	}
	return lines
}

func zoneLabelled(zones []tabletop.Zone, label string) tabletop.Zone {
	return zones[slices.IndexFunc(zones, func(z tabletop.Zone) bool { return strings.EqualFold(z.Label, label) })]
}

// counterLabelled returns 0 for a counter that the table leaves out.
func counterLabelled(counters []tabletop.Counter, label string) int {
	if i := slices.IndexFunc(counters, func(c tabletop.Counter) bool { return strings.EqualFold(c.Label, label) }); i >= 0 {
		return counters[i].Value
	}
	return 0
}

func TestEveryExampleKeepsTheContract(t *testing.T) {
	for _, name := range examples.Names() {
		t.Run(name, func(t *testing.T) {
			if err := gametest.Check(load(t, name).Game, gametest.Plan{Games: 2, RandomRulesets: 4}); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestEveryExampleIsWholeAndPassesItsCheck(t *testing.T) {
	for _, name := range examples.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := load(t, name)
			if g := p.Game; g.Summary == "" || g.Credit == "" || len(g.Primer) == 0 || strings.Contains(g.Rulebook, "no rulebook") {
				t.Error("it needs a summary, a credit, a primer and a rulebook")
			}
			for _, problem := range check.Run(p).Problems {
				t.Error(problem)
			}
		})
	}
}

// playRandomly plays one game to its end, and returns its number of steps.
func playRandomly(state game.State, luck *game.Luck, moves []game.Move) (steps int) {
	for state.Setup(luck, nil); state.Decider() != game.None; steps++ {
		moves = state.Moves(moves[:0])
		state.Play(moves[luck.Intn(len(moves))], luck, nil)
	}
	return steps
}

// The figures are those of OpenSpiel's games of the same rules.
func TestRandomPlayHasTheKnownAverages(t *testing.T) {
	steps := func(steps int, _ game.State) float64 { return float64(steps) }
	penalty := func(_ int, end game.State) (sum float64) {
		for _, score := range end.Result().Scores {
			sum += float64(score) / 4
		}
		return sum
	}
	for _, c := range []struct {
		name     string
		games    int
		measure  func(int, game.State) float64
		want     float64
		rounding float64
	}{
		{"hearts", 10_000, steps, 61.0, 0.05},
		{"hearts", 20_000, penalty, 6.64, 0.005},
		{"liars-dice", 100_000, steps, 3.36, 0.005},
		{"breakthrough", 2000, steps, 64.1, 0.05},
	} {
		state, luck, moves := rulesOf(t, c.name, game.Settings{}).Rules.NewState(), game.NewLuck(1), make([]game.Move, 0, 64)
		sum, squares, n := 0.0, 0.0, float64(c.games)
		for range c.games {
			x := c.measure(playRandomly(state, luck, moves), state)
			sum, squares = sum+x, squares+x*x
		}
		mean := sum / n
		if margin := 3*math.Sqrt((squares/n-mean*mean)/n) + c.rounding; math.Abs(mean-c.want) > margin {
			t.Errorf("%s averages %.3f ± %.3f, want %v", c.name, mean, margin, c.want)
		}
	}
}

func TestHeartsFitsOnAPage(t *testing.T) {
	if lines := linesOf(t, "hearts"); lines > 70 {
		t.Errorf("it has %d lines", lines)
	}
}
