package teach_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lusory.example/game"
	"lusory.example/games/classic"
	"lusory.example/internal/catalog"
	"lusory.example/internal/examples"
	"lusory.example/internal/model"
	"lusory.example/internal/store"
	"lusory.example/internal/teach"
	"lusory.example/internal/teach/teachtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rulesOf(g *game.Game, players int, pairs ...string) *game.Ruleset {
	options := map[string]any{}
	for _, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		options[key] = value
	}
	return must(g.Ruleset(game.Settings{Players: players, Options: options}))
}

func orchard(t *testing.T, name, pear string) *game.Game {
	return teachtest.Load(t, name, teachtest.Orchard(pear))
}

func newTeacher(t *testing.T) *teach.Teacher {
	return &teach.Teacher{Games: catalog.WithExamples(), Storages: []teach.Storage{teach.Folder(t.TempDir())}, LearnGames: 40}
}

// restarted returns a teacher with the same storages, and nothing in memory.
func restarted(old *teach.Teacher) *teach.Teacher {
	return &teach.Teacher{Games: old.Games, Storages: old.Storages, LearnGames: old.LearnGames}
}

// trained returns a model that is not kept anywhere.
func trained(t *testing.T, seed uint64, rulesets ...*game.Ruleset) string {
	return must(new(teach.Teacher).Learn(t.Context(), teach.Lesson{Rulesets: rulesets, Games: 30, Seed: seed})).Encode()
}

func harbourFiles() map[string]string {
	files, folder := map[string]string{}, examples.Folder("harbour")
	for _, name := range must(fs.Glob(folder, "*.*")) {
		files[name] = string(must(fs.ReadFile(folder, name)))
	}
	return files
}

func TestTheKeyFollowsTheRulesAndNotTheLooks(t *testing.T) {
	g, dressed := orchard(t, "orchard", "3"), teachtest.Orchard("3")
	dressed["game.yaml"] += "title: A Fine Orchard\n"
	dressed["rulebook.md"], dressed["art/pear.svg"] = "Pick fruit.", "<svg/>"
	key := teach.Key(rulesOf(g, 2))
	for what, rules := range map[string]*game.Ruleset{
		"another name, title and art": rulesOf(teachtest.Load(t, "copy", dressed), 2),
		"an option at its default":    rulesOf(g, 2, "rounds=2"),
		"another player count":        rulesOf(g, 3),
		"a stored source":             rulesOf(must(catalog.New().Resolve(g.Name, g.Source)), 2),
	} {
		if teach.Key(rules) != key {
			t.Errorf("%s changes the key", what)
		}
	}
	revised := *classic.Pig
	revised.Revision = 2
	keys := []string{key}
	for _, rules := range []*game.Ruleset{
		rulesOf(orchard(t, "orchard", "9"), 2), rulesOf(g, 2, "rounds=1"), rulesOf(g, 2, "rounds=3"), rulesOf(g, 2, "fruit.Pear.points=9"),
		rulesOf(classic.Pig, 2), rulesOf(classic.Pig, 2, "goal=50"), rulesOf(&revised, 2),
	} {
		if keys = append(keys, teach.Key(rules)); slices.Index(keys, teach.Key(rules)) < len(keys)-1 {
			t.Errorf("other rules have the same key: %v", keys)
		}
	}
}

func TestALessonIsTrainedOnceAndIsTheSameAnywhere(t *testing.T) {
	teacher, lesson, rounds := newTeacher(t), teach.First(rulesOf(orchard(t, "orchard", "3"), 2)), 0
	lesson.Progress = func(int, int) { rounds++ }
	file := must(teacher.Train(t.Context(), lesson))
	if before := rounds; before == 0 || must(restarted(teacher).Train(t.Context(), lesson)) != file || rounds != before {
		t.Errorf("it took %d rounds, and then %d more", before, rounds-before)
	}
	elsewhere := newTeacher(t)
	if elsewhere.Workers = 3; must(elsewhere.Train(t.Context(), lesson)) != file {
		t.Error("three workers give another model")
	}
	for what, change := range map[string]func(*teach.Lesson){
		"seed":  func(l *teach.Lesson) { l.Seed++ },
		"games": func(l *teach.Lesson) { l.Games = 41 },
		"start": func(l *teach.Lesson) { l.From = file },
		"rules": func(l *teach.Lesson) { l.Rulesets = []*game.Ruleset{rulesOf(l.Rulesets[0].Game, 2, "rounds=1")} },
		"count": func(l *teach.Lesson) { l.Rulesets = []*game.Ruleset{rulesOf(l.Rulesets[0].Game, 3)} },
	} {
		other := lesson
		if change(&other); must(teacher.Train(t.Context(), other)) == file {
			t.Errorf("a lesson with another %s gets the same model", what)
		}
	}
}

func TestAQuickGameStopsAtTheLessonsMostGames(t *testing.T) {
	lesson := teach.Lesson{Rulesets: []*game.Ruleset{rulesOf(orchard(t, "orchard", "3"), 2)}, Work: time.Second, MostGames: 50}
	if m := must(new(teach.Teacher).Learn(t.Context(), lesson)); m.Games != 50 {
		t.Errorf("it played %d games", m.Games)
	}
}

func TestAnInterruptedLessonIsNotKept(t *testing.T) {
	teacher, lesson := newTeacher(t), teach.First(rulesOf(orchard(t, "orchard", "3"), 2))
	ctx, stop := context.WithCancel(t.Context())
	lesson.Games, lesson.Progress = 5000, func(games, _ int) {
		if games > 100 {
			stop()
		}
	}
	if _, err := teacher.Train(ctx, lesson); !errors.Is(err, context.Canceled) || len(must(os.ReadDir(string(teacher.Storages[0].(teach.Folder))))) > 0 {
		t.Errorf("got %v", err)
	}
}

func TestATableTakesTheBestModelAtHand(t *testing.T) {
	teacher, ctx, g := newTeacher(t), t.Context(), orchard(t, "orchard", "3")
	usual, long, edited := rulesOf(g, 2), rulesOf(g, 2, "rounds=3"), rulesOf(orchard(t, "orchard", "9"), 2)
	want := func(when string, files ...string) {
		t.Helper()
		for i, rules := range []*game.Ruleset{usual, long, edited} {
			if got := restarted(teacher).BestAvailable(ctx, rules); got != files[i] {
				t.Errorf("%s, ruleset %d has %s, and not %s", when, i, model.ID(got), model.ID(files[i]))
			}
		}
	}
	want("at first", "", "", "")
	taught := must(teacher.Train(ctx, teach.First(usual)))
	want("after a study", taught, taught, taught)
	own, ownLong := trained(t, 2, usual), trained(t, 3, long)
	must(0, teacher.KeepOwn(ctx, ownLong, []*game.Ruleset{long}))
	must(0, teacher.KeepOwn(ctx, own, []*game.Ruleset{usual}))
	want("after learn", own, ownLong, own)
	if teacher.Own(ctx, edited) != "" || teacher.Own(ctx, rulesOf(g, 2, "rounds=1")) != own {
		t.Error("an own model must serve other options, and no other version")
	}
	if got := teacher.BestAvailable(ctx, rulesOf(teachtest.Load(t, "orchard", harbourFiles()), 2)); got == own {
		t.Error("another game under the same name gets the old one's model")
	}
	if !must(teacher.ForgetOwn(ctx, []*game.Ruleset{usual})) || must(teacher.ForgetOwn(ctx, []*game.Ruleset{usual})) {
		t.Error("it must be forgotten once")
	}
	want("after forget", taught, ownLong, "")
}

func TestACopyOfAnExampleHasItsModel(t *testing.T) {
	teacher, files := newTeacher(t), harbourFiles()
	example := must(teacher.Games.Find("harbour"))
	example.Model = trained(t, 1, rulesOf(example, 2))
	files["game.yaml"] = strings.Replace(files["game.yaml"], "title: Harbour", "title: Mine", 1)
	for _, g := range []*game.Game{must(teacher.Games.Resolve("harbour", example.Source)), teachtest.Load(t, "mine", files)} {
		if rules := rulesOf(g, 3); teacher.BestAvailable(t.Context(), rules) != example.Model || !teacher.Fits(example.Model, rules) {
			t.Errorf("%s lacks the shipped model", g.Name)
		}
	}
	files["goods.csv"] = strings.Replace(files["goods.csv"], "Saffron", "Pepper Two", 1)
	if rules := rulesOf(teachtest.Load(t, "mine", files), 2); teacher.Shipped(rules) != example.Model || teacher.Fits(example.Model, rules) {
		t.Error("a changed copy must start from the shipped model, which does not fit it")
	}
	if must(teacher.File(t.Context(), model.ID(example.Model))) != example.Model {
		t.Error("a shipped model is not found by its id")
	}
}

func TestAMismatchedModelIsRefusedWithItsCause(t *testing.T) {
	teacher, g := newTeacher(t), orchard(t, "orchard", "3")
	file, second := trained(t, 1, rulesOf(g, 2)), rulesOf(orchard(t, "second-try", "9"), 2)
	for _, c := range []struct {
		rules           *game.Ruleset
		toPlay, toTrain string
	}{
		{rulesOf(g, 2), "", ""},
		{rulesOf(g, 2, "rounds=3"), "", ""},
		{rulesOf(orchard(t, "copy", "3"), 2), "", ""},
		{rulesOf(g, 3), "only with 2 players, and not with 3", ""},
		{second, "another version", ""},
		{rulesOf(classic.Pig, 2), "of orchard, and not of pig", "of orchard, and not of pig"},
		{rulesOf(must(teacher.Games.Find("harbour")), 2), "not of harbour", "not of harbour"},
		{rulesOf(g, 2, "by_hand=on"), "bots cannot play", "bots cannot play"},
	} {
		for want, err := range map[*string]error{&c.toPlay: teacher.CheckPlayers(file, c.rules), &c.toTrain: teacher.CheckGame(file, c.rules)} {
			if (err == nil) != (*want == "") || err != nil && !strings.Contains(err.Error(), *want) {
				t.Errorf("%s: got %v, want %q", c.rules.Game.Name, err, *want)
			}
		}
	}
}

func TestADamagedKeptModelIsReportedAndMadeAgain(t *testing.T) {
	teacher, lesson := newTeacher(t), teach.First(rulesOf(orchard(t, "orchard", "3"), 2))
	file := must(teacher.Train(t.Context(), lesson))
	path := teacher.Storages[0].(teach.Folder).Path(model.ID(file))
	must(0, os.WriteFile(path, []byte(file[:len(file)/2]), 0o600))
	var warning error
	teacher = restarted(teacher)
	teacher.Warn = func(err error) { warning = err }
	if must(teacher.Train(t.Context(), lesson)) != file || string(must(os.ReadFile(path))) != file || !strings.Contains(fmt.Sprint(warning), "damaged") {
		t.Errorf("the warning is %v", warning)
	}
}

func TestAFolderDropsTheLeastRecentlyUsedModelsButNoOwnOne(t *testing.T) {
	folder, ctx := teach.Folder(t.TempDir()), t.Context()
	id := func(n int) string { return fmt.Sprintf("%012d", n) }
	must(0, folder.PutModel(ctx, id(0), "own", store.OwnerHolds, "own"))
	must(0, folder.PutModel(ctx, id(2), "old", "", "old"))
	for n := range 1 + store.MaxCachedModels {
		must(0, os.WriteFile(folder.Path(id(n)), nil, 0o600))
		must(0, os.Chtimes(folder.Path(id(n)), time.Time{}, time.Unix(int64(1+n), 0)))
	}
	must(folder.Model(ctx, id(1)))
	must(0, folder.PutModel(ctx, id(999), "new", ""))
	for n, kept := range map[int]bool{0: true, 1: true, 2: false, 3: true, 999: true} {
		if _, err := folder.Model(ctx, id(n)); (err == nil) != kept {
			t.Errorf("model %d: %v", n, err)
		}
	}
	if _, err := folder.ModelNamed(ctx, "old"); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("the dropped model's name gives %v", err)
	}
}

func TestTheBackgroundTeachesEachAllowedVersionOnce(t *testing.T) {
	teacher, ctx := newTeacher(t), t.Context()
	broken := teachtest.Orchard("3")
	broken["rules.star"] += "    fail('no')\n"
	games := map[int][]string{}
	background := &teach.Background{
		Teacher: teacher, Cores: 1, Allows: func(_ context.Context, g *game.Game) bool { return g.Name != "strangers" },
		Done: func(g *game.Game, m *model.Model) { games[m.Games] = append(games[m.Games], g.Version) },
	}
	warnings := 0
	teacher.Warn = func(error) { warnings++ }
	first, passing, last := orchard(t, "orchard", "3"), orchard(t, "orchard", "5"), orchard(t, "orchard", "9")
	for _, asked := range [][]*game.Game{{first}, {first, passing, last}} {
		for _, g := range append(asked, classic.Pig, orchard(t, "strangers", "7"), teachtest.Load(t, "broken", broken)) {
			background.Ask(ctx, g)
		}
		background.TeachWaiting(ctx)
	}
	// The first has a quick model and then a full one. The last carries on from that.
	want := map[int][]string{40: {first.Version, first.Version}, 80: {last.Version}}
	if !maps.EqualFunc(games, want, slices.Equal) || warnings != 1 {
		t.Errorf("got %v and %d warnings, want %v", games, warnings, want)
	}
	if rules := rulesOf(last, 3); !teacher.Fits(teacher.BestAvailable(ctx, rules), rules) {
		t.Error("a table of three lacks the new model")
	}
}
