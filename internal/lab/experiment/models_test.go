package experiment_test

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/model"
	"lusory.example/internal/teach"
	"lusory.example/internal/teach/teachtest"
)

// taughtStep runs one step on a game, and returns its section and the models of its games by their ids.
func taughtStep(t *testing.T, teacher *teach.Teacher, g *game.Game, step string) (report.Section, map[string]*model.Model) {
	t.Helper()
	study, err := studyfile.Parse([]byte("{format: 1, games: 20, confirm: false, learn_games: 80, steps: [{" + step + "}]}"))
	if err != nil {
		t.Fatal(err)
	}
	study.Pin(g)
	study.Path = g.Name
	plan, err := experiment.Prepare(teacher.Games, study)
	if err == nil {
		_, err = plan.PinModels(t.Context(), teacher, study)
	}
	if err != nil {
		t.Fatal(err)
	}
	var mutex sync.Mutex
	models, doing := map[string]*model.Model{}, ""
	progress := func(p experiment.Progress) {
		mutex.Lock()
		defer mutex.Unlock()
		doing = p.Doing
	}
	r, err := plan.Run(t.Context(), experiment.Runner{Teacher: teacher, Progress: progress, Play: func(ctx context.Context, b batch.Batch) ([]batch.Totals, error) {
		mutex.Lock()
		defer mutex.Unlock()
		for _, r := range b.Ranges {
			if rules, _ := r.Arm.Ruleset(g); rules.Model != "" && doing != "checking the training" {
				models[r.Arm.Model.ID], _ = model.Load(rules.Model)
				if m := models[r.Arm.Model.ID]; !strings.Contains(m.Rules, " ") && m.Rules != teach.Key(rules) && !strings.Contains(step, "rounds: 1") {
					t.Errorf("%s: %v is played with a model of other rules", step, r.Arm.Options)
				}
			}
		}
		return b.Play(ctx, g, nil)
	}})
	if err != nil {
		t.Fatal(err)
	}
	return r.Steps[0], models
}

func TestAStepPlaysWithTheBotsAndModelsThatFitItsRules(t *testing.T) {
	skipIfShort(t)
	g := teachtest.Load(t, "orchard", teachtest.Orchard("0"))
	teacher := &teach.Teacher{Games: catalog.New(), Storages: []teach.Storage{teach.Folder(t.TempDir())}}
	for _, c := range []struct {
		step, bots    string
		models, games int // how many play, and how long each has trained
	}{
		{"do: report, measures: moves", "learned", 1, 80},
		{"do: report, measures: moves, bots: easy", "easy", 0, 0},
		{"do: report, measures: moves, model: none", "easy", 0, 0},
		{"do: compare, against: {fruit.Pear.points: 9}", "learned", 2, 160},
		{"do: compare, against: {bots: random}", "learned", 1, 80},
		{"do: sweep, vary: rounds=1..3", "learned", 3, 160},
		{"do: sweep, vary: rounds=1..49, games: 2, measures: moves", "learned", 1, 160},
	} {
		section, models := taughtStep(t, teacher, g, c.step)
		if !strings.Contains(section.Setup, c.bots+" bots") || len(models) != c.models || strings.Contains(section.Setup, "· model ") != (c.models > 0) {
			t.Errorf("%s: %s, with %d models", c.step, section.Setup, len(models))
		}
		for id, m := range models {
			if m.Games != c.games || id != section.Model && !slices.Contains(section.Taught, report.Taught{Model: id, From: section.Taught[0].From}) {
				t.Errorf("%s: the model %s has had %d games, and the report has %s and %v", c.step, id, m.Games, section.Model, section.Taught)
			}
		}
	}
}

func TestAStepNamesTheOwnModelThatItUses(t *testing.T) {
	g, teacher := teachtest.Load(t, "orchard", teachtest.Orchard("0")), &teach.Teacher{Games: catalog.New(), Storages: []teach.Storage{teach.Folder(t.TempDir())}}
	rules, _ := g.Ruleset(game.Settings{})
	for bots, match := range map[string]model.Match{"learned": {Share: 0.7}, "easy": {Share: 0.3}} {
		m, err := teacher.Learn(t.Context(), teach.Lesson{Rulesets: []*game.Ruleset{rules}, Games: 30})
		match.Against, match.Games, match.Fair = "easy", 100, 0.5
		if m.Matches = []model.Match{match}; err != nil || teacher.KeepOwn(t.Context(), m.Encode(), []*game.Ruleset{rules}) != nil {
			t.Fatal(err)
		}
		id := model.ID(m.Encode())
		section, models := taughtStep(t, teacher, g, "do: report, measures: moves")
		if !strings.Contains(section.Setup, bots+" bots") || !strings.Contains(section.Command, "--model "+id) || (models[id] != nil) != (bots == "learned") {
			t.Errorf("%s, by %s, with %v", section.Setup, section.Command, slices.Collect(maps.Keys(models)))
		}
	}
}

func TestAStudyOfFailingRulesStillReportsTheFault(t *testing.T) {
	files := teachtest.Orchard("1")
	files["rules.star"] += "    score(players[0], 'Share', 6 // (options.rounds - 1))\n"
	g := teachtest.Load(t, "orchard", files)
	for _, step := range []string{"do: report, measures: moves, set: {rounds: 1}", "do: compare, against: {rounds: 1}"} {
		if section, _ := taughtStep(t, &teach.Teacher{Games: catalog.New()}, g, step); section.Failed == 0 || len(section.Taught) > 0 {
			t.Errorf("%s: %d games failed, and it taught %v", step, section.Failed, section.Taught)
		}
	}
}

func TestTheLuckOfTrainingIsNoEffectOfAChange(t *testing.T) {
	skipIfShort(t)
	const declarations = twoPlayers + "options: {spare: 0, bonus: 0}"
	const script = `
def play():
    for player in players:
        choose(player, "Go.", ["stay", "walk", "run"])
        score(player, "Luck", roll(6) + options.bonus)
`
	compare := func(change string) report.Section {
		var baseModel string
		// The changed side's model has picked up a habit that has nothing to do with its rules.
		play := func(ctx context.Context, b batch.Batch) ([]batch.Totals, error) {
			for i := range b.Ranges {
				arm := &b.Ranges[i].Arm
				if baseModel = cmp.Or(baseModel, arm.Model.ID); arm.Model.ID == baseModel {
					arm.Bar = "run"
				} else {
					arm.Favour = "run"
				}
			}
			return b.Play(ctx, must(games.Resolve(b.Game, b.Source)), nil)
		}
		runner := experiment.Runner{Play: play, Teacher: &teach.Teacher{Games: games, LearnGames: 20}}
		step := "do: compare, bots: learned, games: 100, confirm: false, against: {" + change + "}"
		return studyFiles(t, runner, step, "game.yaml", declarations, "rules.star", script).Steps[0]
	}
	idle := compare("spare: 3")
	if slices.ContainsFunc(idle.Differences, func(d report.Difference) bool { return d.Significant }) {
		t.Errorf("got %q", idle.Findings)
	}
	wantText(t, finding(t, idle, "training").Text, "offers of", "only the luck of their training")
	wantText(t, compare("bonus: 2").Findings[0], "Setting bonus to 2", "raises")
}

func TestAVerdictWarnsOfBotsWithLittleTraining(t *testing.T) {
	g := teachtest.Load(t, "orchard", teachtest.Orchard("0"))
	s, _ := taughtStep(t, &teach.Teacher{Games: catalog.New()}, g, "do: report, bots: learned")
	wantText(t, strings.Join(s.Verdict.Unsure, " "), "learned from only 80 games")
}
