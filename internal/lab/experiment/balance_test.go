package experiment_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/teach"
	"lusory.example/internal/teach/teachtest"
)

func wantChanges(t *testing.T, s report.Section, want ...report.Change) {
	t.Helper()
	if !slices.Equal(s.Changes, want) || !s.Balance.Balanced {
		t.Fatalf("got %+v, want %+v: %q", s.Changes, want, s.Findings)
	}
}

func TestAProposalIsCheckedByBotsTrainedForIt(t *testing.T) {
	skipIfShort(t)
	files := map[string]string{}
	for pair := range slices.Chunk(stall("Salt,1,1\nWool,2,2\nTea,3,3\nGold,1,5\n"), 2) {
		files[pair[0]] = strings.Replace(pair[1], "roll(12)", "roll(4)", 1)
	}
	teacher := &teach.Teacher{Games: catalog.New(), Storages: []teach.Storage{teach.Folder(t.TempDir())}}
	const step = "do: balance, bots: learned, column: goods.cost, games: 400, learn_games: 200"
	s, models := balanceTaught(t, teacher, teachtest.Load(t, "stall", files), step)
	wantChanges(t, s, report.Change{Key: "goods.Gold.cost", From: 1, To: 5})
	wantText(t, s.Findings[0], "Gold from 1 to 5", "with bots trained anew")
	if gold := s.Balance.Rows[3]; gold.Before.Low < 0.1 || gold.After.Low > 0 || gold.After.High < 0 {
		t.Errorf("got %+v", gold)
	}
	if len(s.Taught) != 2 || s.Taught[0].Model == s.Taught[1].Model {
		t.Fatalf("taught %+v", s.Taught)
	}
	for i, cost := range []string{"", "5"} {
		if got := models[s.Taught[i].Model]; got != (playedWith{cost, 400}) {
			t.Errorf("model %d played %+v", i, got)
		}
	}

	files["goods.csv"] = s.Balance.Sheet
	again, _ := balanceTaught(t, teacher, teachtest.Load(t, "stall", files), "do: balance, bots: random, model: none, column: goods.cost, games: 400")
	wantChanges(t, again)
}

// A playedWith is what a model's games had Gold's cost set to, and how many they were.
type playedWith struct {
	cost  string
	games int
}

func balanceTaught(t *testing.T, teacher *teach.Teacher, g *game.Game, step string) (report.Section, map[string]playedWith) {
	t.Helper()
	study := must(studyfile.Parse([]byte("{format: 1, steps: [{" + step + "}]}")))
	study.Pin(g)
	models := map[string]playedWith{}
	play := func(ctx context.Context, b batch.Batch) ([]batch.Totals, error) {
		for _, r := range b.Ranges {
			models[r.Arm.Model.ID] = playedWith{r.Arm.Options["goods.Gold.cost"], models[r.Arm.Model.ID].games + r.Count}
		}
		return b.Play(ctx, g, nil)
	}
	plan := must(experiment.Prepare(teacher.Games, study))
	return must(plan.Run(t.Context(), experiment.Runner{Teacher: teacher, Workers: 1, Play: play})).Steps[0], models
}

func TestBalanceFindsOutThatAHigherNumberIsWorse(t *testing.T) {
	skipIfShort(t)
	// Nothing in the name says which way a toll works, and Gold's cannot fall.
	files := stall("Salt,1,1\nWool,2,2\nTea,3,3\nGold,0,4\n")
	for i := range files {
		files[i] = strings.NewReplacer("Cost", "Toll", ".cost", ".toll").Replace(files[i])
	}
	s := studyFiles(t, experiment.Runner{}, "do: balance, bots: random, games: 3000, column: goods.toll", files...).Steps[0]
	wantChanges(t, s, report.Change{Key: "goods.Gold.toll", From: 0, To: 4})
}

func TestBalanceSaysWhenNoWholeNumberWillDo(t *testing.T) {
	skipIfShort(t)
	files := stall("Salt,1,6\nWool,2,12\nTea,3,18\nGold,1,9\n")
	files[5] = strings.Replace(files[5], "- good.cost", "- 6 * good.cost", 1)
	s := studyFiles(t, experiment.Runner{}, "do: balance, bots: random, games: 3000, column: goods.cost", files...).Steps[0]
	if wantText(t, s.Findings[1], "Still out of line: Gold", "above the middle; at 2 it was", "below)"); s.Balance.Balanced || len(s.Changes) > 0 {
		t.Errorf("got %+v", s.Changes)
	}
}
