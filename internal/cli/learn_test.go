package cli

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/games/classic"
	"lusory.example/internal/catalog"
	"lusory.example/internal/model"
	"lusory.example/internal/teach"
	"lusory.example/internal/teach/teachtest"
)

// An interrupter is Ctrl-C at the second line of progress.
type interrupter struct {
	stop  context.CancelFunc
	lines int
}

func (i *interrupter) Write(text []byte) (int, error) {
	if i.lines++; i.lines == 2 {
		i.stop()
	}
	return len(text), nil
}

func TestAnInterruptedTrainingKeepsTheBestSoFar(t *testing.T) {
	t.Setenv("LUSORY_MODELS", t.TempDir())
	pig := *classic.Pig
	pig.Model = ""
	type printed struct {
		learned
		Players any `json:"players"` // a list or, from sim, a number
	}
	run := func(interrupted bool, line string) (result printed) {
		t.Helper()
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		var out strings.Builder
		status, want := io.Discard, 0
		if interrupted {
			status, want = &interrupter{stop: stop}, 1
		}
		code := Run(ctx, catalog.New(&pig), nil, strings.Fields(line+" pig --players 2 --set goal=30 --json"), nil, &out, status)
		if err := json.Unmarshal([]byte(out.String()), &result); err != nil || code != want {
			t.Fatalf("%s exits with %d: %v", line, code, err)
		}
		return result
	}
	first := run(true, "learn --games 1500")
	if file, _ := teach.ReadFile(first.File); !first.Interrupted || first.Games >= 1500 || len(first.Matches) != 1 || model.ID(file) != first.Model {
		t.Errorf("got %+v", first)
	}
	better := run(false, "learn --games 200 --from current")
	worse := run(true, "learn --games 100 --seed 2")
	if better.From != first.Model || !worse.SetAside || run(false, "sim --bots learned --games 1").Model != better.Model {
		t.Errorf("got %+v, and then %+v", better, worse)
	}
}

func TestAStrengthIsToldWithItsIntervalAndAVerdict(t *testing.T) {
	for want, match := range map[string]model.Match{
		"With 2 players, learned wins 70% of 400 games (65% to 75%, at 95%) against easy, where a fair share is 50%: it is clearly stronger.": {Players: 2, Share: 0.7, Fair: 0.5},
		"With 2 players, learned wins 54% of 400 games (49% to 59%, at 95%) against easy, where a fair share is 50%: no clear difference.":    {Players: 2, Share: 0.54, Fair: 0.5},
		"With 1 player, learned wins 2% of 400 games (0% to 7%, at 95%), where easy wins 20%: it is clearly weaker.":                          {Players: 1, Share: 0.02, Fair: 0.2},
	} {
		match.Against, match.Games, match.Margin = "easy", 400, 0.05
		if got := strengthOf(match).sentence(&game.Ruleset{Game: classic.Pig, Config: game.Config{Players: match.Players}}); got != want {
			t.Errorf("got %s", got)
		}
	}
}

func TestLearnReadsStandardInputOnceForAllPlayerCounts(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFolder(t, "orchard", teachtest.Orchard("1"))
	var out, status strings.Builder
	args := strings.Fields("learn orchard --set fruit=- --games 2 --out a.model")
	code := Run(t.Context(), catalog.New(), nil, args, strings.NewReader(teachtest.Orchard("9")["fruit.csv"]), &out, &status)
	if code != 0 || !strings.Contains(out.String(), "With 3 players") {
		t.Errorf("it exits with %d: %s%s", code, &out, &status)
	}
}

func TestATrainingThatAFlagCutsShortIsNotGivenToTables(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("LUSORY_MODELS", "models")
	writeFolder(t, "orchard", teachtest.Orchard("1"))
	g := teachtest.Load(t, "orchard", teachtest.Orchard("1"))
	rules, err := g.Ruleset(game.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	teacher := &teach.Teacher{Games: catalog.New(), Storages: []teach.Storage{teach.Folder("models")}}
	if inQuarry(t, 0, "sim orchard --games 1 --learn-games 2"); teacher.BestAvailable(t.Context(), rules) != "" {
		t.Error("tables get a model of 2 games")
	}
	if inQuarry(t, 0, "sim orchard --games 1"); teacher.BestAvailable(t.Context(), rules) == "" {
		t.Error("tables do not get the model of a whole training")
	}
}

func writeFolder(t *testing.T, name string, files map[string]string) {
	t.Helper()
	folder := fstest.MapFS{}
	for path, text := range files {
		folder[path] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(name, folder); err != nil {
		t.Fatal(err)
	}
}
