package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/store"
	"lusory.example/internal/table"
	"lusory.example/internal/teach"
)

// A studySource is where a study came from.
type studySource struct {
	name      string // as it was typed; empty for a study made of flags
	directory string // that the paths in it start from
}

func (a *app) runCommand() *cobra.Command {
	var flags labFlags
	cmd := &cobra.Command{
		Use:     "run STUDY",
		Short:   "Run a study file, or the built-in study of a game",
		Long:    "Run a study file, or the built-in study of a game. Flags override what the study says, in every step.",
		Example: "  lusory lab run alea --out alea.html\n  lusory lab run my-study.yaml --steps 2 --games 200 --confirm=false",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			study, err := a.openStudy(args[0])
			if err != nil {
				return err
			}
			from := studySource{name: args[0]}
			if a.namesFile(from.name) {
				from.directory = filepath.Dir(from.name)
			}
			return a.runStudy(cmd, &flags, study, from)
		},
	}
	flags.add(cmd)
	cmd.Flags().IntSliceVar(&flags.steps, "steps", nil, "run only the steps `A,B`, counted from 1")
	return cmd
}

func (a *app) openStudy(name string) (*studyfile.Study, error) {
	if !a.namesFile(name) && a.games.InGo(name) == nil {
		return a.prototypeStudy(name)
	}
	if !a.namesFile(name) {
		study, err := studyfile.BuiltIn(a.games, name)
		return study, wrongUse(err)
	}
	from, err := a.open(name)
	if err != nil {
		return nil, err
	}
	defer from.Close()
	file, err := io.ReadAll(io.LimitReader(from, studyfile.MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(file) <= studyfile.MaxFileBytes {
		file = []byte(a.decode(name, file))
	}
	study, err := studyfile.Parse(file)
	if errors.Is(err, studyfile.ErrNewer) {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if err != nil {
		return nil, wrongUsef("%s: %w", name, err)
	}
	return study, nil
}

// prototypeStudy stands in for the built-in study that a prototype lacks.
func (a *app) prototypeStudy(name string) (*studyfile.Study, error) {
	rules, err := a.ruleset(name, new(rulesFlags))
	if err != nil {
		return nil, err
	}
	study := &studyfile.Study{Format: studyfile.Format, Game: name, Steps: []studyfile.Step{{Do: "report"}}}
	if len(rules.Tags()) > 0 {
		study.Steps = append(study.Steps, studyfile.Step{Do: "worth"})
	}
	return study, nil
}

// plan applies the flags to a study, reads the files that it names, and checks it.
func (a *app) plan(cmd *cobra.Command, flags *labFlags, study *studyfile.Study, from studySource, teacher *teach.Teacher) (*experiment.Plan, error) {
	if err := a.pinGame(study, from); err != nil {
		return nil, err
	}
	g, _ := a.games.Resolve(study.Game, study.Prototype)
	if g != nil {
		flags.sets = flags.resolved(g).sets
	}
	over, err := flags.play(cmd)
	if err != nil {
		return nil, err
	}
	for i := range study.Steps {
		study.Steps[i].Play = over.Over(study.Steps[i].Play)
	}
	if g != nil {
		err := study.ReadDocuments(g, func(o *game.Option, _, text string) (string, error) {
			return a.readDocument(o, text, from.directory)
		})
		if _, unknown := g.Option("prototype"); err == nil && unknown != nil && g.Source != "" {
			err = study.ReadVersions(func(path string) (string, error) { return a.readVersion(from.directory, path) })
		}
		if err != nil {
			return nil, err
		}
	}
	if err := readStudyModels(cmd.Context(), teacher, study, from.directory); err != nil {
		return nil, err
	}
	plan, err := experiment.Prepare(a.games, study)
	if err == nil {
		err = plan.Only(flags.steps)
	}
	if err != nil {
		if from.name != "" {
			err = fmt.Errorf("%s: %w", from.name, err)
		}
		return nil, wrongUse(err)
	}
	// With a database, the scheduler does this, and finds the models there too.
	if flags.db == "" {
		if _, err := plan.PinModels(cmd.Context(), teacher, study); err != nil {
			return nil, err
		}
	}
	if from.name != "" || plan.Command == "" {
		plan.Command = typedCommand(cmd)
	}
	return plan, nil
}

// readVersion returns the source of a prototype that is to be compared with the study's.
func (a *app) readVersion(directory, path string) (string, error) {
	other, err := a.findGameFrom(directory, path)
	if err != nil {
		return "", fmt.Errorf("prototype=%s: %w", path, err)
	}
	if other.Source == "" {
		return "", wrongUsef("prototype=%s: that is a game in Go: give the folder or zip of another version", path)
	}
	return other.Source, nil
}

// pinGame reads the prototype that a study names by its path.
func (a *app) pinGame(study *studyfile.Study, from studySource) error {
	if study.Game == "" || study.Prototype != "" {
		return nil
	}
	g, err := a.findGameFrom(from.directory, study.Game)
	if err != nil && from.name != "" {
		err = fmt.Errorf("%s: %w", from.name, err)
	}
	if err != nil {
		return err
	}
	for path, loaded := range a.loaded {
		if loaded == g {
			study.Path = asGameArgument(path, a.games)
		}
	}
	study.Pin(g)
	return nil
}

// asGameArgument writes a path so that no command takes it for a game in Go, or for a flag.
func asGameArgument(path string, games *catalog.Catalog) string {
	if games.InGo(path) != nil || strings.HasPrefix(path, "-") {
		return "." + string(filepath.Separator) + path
	}
	return path
}

func (a *app) runStudy(cmd *cobra.Command, flags *labFlags, study *studyfile.Study, from studySource) error {
	teacher, err := a.newTeacher(nil, flags.workers)
	if err != nil {
		return err
	}
	plan, err := a.plan(cmd, flags, study, from, teacher)
	if err != nil {
		return err
	}
	if flags.checkOnly {
		return a.listQuestions(plan.Questions(), flags.asJSON)
	}
	files, err := flags.open(flags.records)
	if err != nil {
		return err
	}
	defer files.discard()
	bar := a.newProgressBar()
	runner := experiment.Runner{Workers: flags.workers, Records: flags.out != "" || flags.records != "", Teacher: teacher}
	if files.rows != nil {
		runner.CSV = files.rows
	}
	runner.Progress = func(p experiment.Progress) {
		if strings.HasPrefix(p.Doing, "teaching") && bar.terminal == nil {
			a.noteOnce(teachingNote)
		}
		if p.Steps > 1 {
			p.Doing = fmt.Sprintf("step %d of %d, %s", p.Step, p.Steps, p.Doing)
		}
		bar.show(p.Doing, p.Done, p.Total)
	}
	var r *report.Report
	if flags.db == "" {
		r, err = plan.Run(cmd.Context(), runner)
	} else {
		r, err = a.submit(cmd.Context(), flags.db, scheduler.Submission{Study: study, Steps: flags.steps, Command: plan.Command, Path: study.Path}, runner)
	}
	bar.clear()
	if r == nil {
		return err
	}
	if r.Interrupted {
		err = errors.New("interrupted: this is what had finished")
	}
	if len(r.Steps) == 0 {
		return errors.New("interrupted before there was anything to report")
	}
	// The files come first, since printing to a closed pipe ends the process.
	return cmp.Or(files.save(r), a.printReport(r, flags.asJSON, from), failedGames(r), err)
}

func (a *app) listQuestions(questions []string, asJSON bool) error {
	if asJSON {
		return a.printJSON(map[string]any{"questions": questions})
	}
	say(a.out, "The study can be run. It asks:")
	for _, question := range questions {
		say(a.out, "- %s", question)
	}
	return nil
}

func (a *app) printReport(r *report.Report, asJSON bool, from studySource) error {
	switch {
	case !asJSON:
		return r.WriteText(a.out)
	case from.name == "":
		return a.printJSON(r.Flat())
	}
	return a.printJSON(r.Data())
}

func failedGames(r *report.Report) error {
	failed := 0
	for _, step := range r.Steps {
		failed += step.Failed
	}
	if failed == 0 {
		return nil
	}
	return fmt.Errorf("%d of %d games failed, and count as unfinished: --records DIR saves the first", failed, r.Games)
}

// submit saves a study and waits for its report. On PostgreSQL the workers play it.
func (a *app) submit(ctx context.Context, location string, submission scheduler.Submission, runner experiment.Runner) (*report.Report, error) {
	log, err := logFlags{"text", "warn"}.open(a.status)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, location)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	runner.Teacher.Storages = append([]teach.Storage{db}, runner.Teacher.Storages...)
	config := scheduler.Config{Games: a.games, Store: db, Log: log, Teacher: runner.Teacher, Pace: table.PeoplesPace}
	if !db.Shared() {
		config.Workers = runner.Workers
	}
	return scheduler.New(config).Run(ctx, submission, runner)
}
