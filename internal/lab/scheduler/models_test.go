package scheduler_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
	"lusory.example/internal/teach"
	"lusory.example/internal/teach/teachtest"
)

func teaching(t *testing.T, location string, workers int) *scheduler.Scheduler {
	s := newScheduler(t, location, workers, new(meter))
	s.Teacher = &teach.Teacher{Games: games, Storages: []teach.Storage{s.Store}, Workers: workers}
	return s
}

func orchardStudy(t *testing.T) (*studyfile.Study, *game.Ruleset) {
	g := teachtest.Load(t, "orchard", teachtest.Orchard("3"))
	study := must(studyfile.Parse([]byte("{format: 1, confirm: false, steps: [{do: compare, games: 30, against: {rounds: 3}}]}")))
	study.Pin(g)
	return study, must(g.Ruleset(game.Settings{}))
}

func TestModelsReachLeadersAndWorkersThroughTheDatabase(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		// The submitter alone has the folder with the own model.
		study, rules := orchardStudy(t)
		local := &teach.Teacher{Games: games, Storages: []teach.Storage{teach.Folder(t.TempDir())}, LearnGames: 60}
		own := must(local.Learn(t.Context(), teach.Lesson{Rulesets: []*game.Ruleset{rules}, Games: 50})).Encode()
		must(0, local.KeepOwn(t.Context(), own, []*game.Ruleset{rules}))
		submitter := newScheduler(t, location, 0, new(meter))
		submitter.Teacher = local
		id := must(submitter.Submit(t.Context(), scheduler.Submission{Study: study, Command: "lusory"})).ID
		if submitter.Store.Shared() {
			work(t, teaching(t, location, 2))
		}
		background(t, teaching(t, location, 0).Serve)
		await(t, submitter, id, "done")
		plan := must(experiment.Prepare(games, study))
		plan.Command = "lusory"
		got, want := must(submitter.Report(t.Context(), id)), must(plan.Run(t.Context(), experiment.Runner{Teacher: local, Records: true}))
		if len(got.Steps[0].Taught) != 2 || !bytes.Equal(must(json.Marshal(got)), must(json.Marshal(want))) {
			t.Errorf("got %+v, want %+v", got.Steps[0].Setup, want.Steps[0].Setup)
		}
	})
}

func TestAStudyFromBeforeModelsKeepsItsBots(t *testing.T) {
	s := teaching(t, storetest.SQLite(t), 1)
	study, _ := orchardStudy(t)
	body := must(json.Marshal(map[string]any{"study": study}))
	must(0, s.Store.AddStudy(t.Context(), store.Study{ID: "old", Game: "orchard"}, body))
	background(t, s.Serve)
	await(t, s, "old", "done")
	if step := must(s.Report(t.Context(), "old")).Steps[0]; !strings.HasSuffix(step.Setup, "easy bots") || step.Model != "" {
		t.Errorf("it was played as %s, with the model %q", step.Setup, step.Model)
	}
}

func TestAStudyWhoseModelIsNotKeptIsRefused(t *testing.T) {
	s := teaching(t, storetest.SQLite(t), 1)
	for name, want := range map[string]string{"0123456789ab": "no such model is kept here", "../my.model": "only the command line opens a file"} {
		study, _ := orchardStudy(t)
		study.Model = name
		if _, err := s.Submit(t.Context(), scheduler.Submission{Study: study}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
