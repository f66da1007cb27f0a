package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/lab"
	"lusory.example/internal/lab/desk"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/store"
)

// A source is where a study came from.
type source struct {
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
			return a.study(cmd, &flags, study, source{args[0], filepath.Dir(args[0])})
		},
	}
	flags.add(cmd)
	cmd.Flags().IntSliceVar(&flags.steps, "steps", nil, "run only the steps `A,B`, counted from 1")
	return cmd
}

func (a *app) openStudy(name string) (*lab.Study, error) {
	if !a.namesFile(name) {
		study, err := lab.BuiltIn(a.games, name)
		return study, wrongUse(err)
	}
	from, err := a.open(name)
	if err != nil {
		return nil, err
	}
	defer from.Close()
	study, err := lab.Read(from)
	if errors.Is(err, lab.ErrNewer) {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if err != nil {
		return nil, wrongUsef("%s: %w", name, err)
	}
	return study, nil
}

// plan lays the flags over a study, reads the files that it names, and checks it.
func (a *app) plan(cmd *cobra.Command, flags *labFlags, study *lab.Study, from source) (*lab.Plan, error) {
	over, err := flags.play(cmd)
	if err != nil {
		return nil, err
	}
	for i := range study.Steps {
		study.Steps[i].Play = over.Over(study.Steps[i].Play)
	}
	if g, _ := a.games.Find(study.Game); g != nil {
		err := study.ReadDocuments(g, func(o *game.Option, value string) (string, error) {
			beside := filepath.Join(from.directory, value)
			if _, builtIn := o.Library[value]; !builtIn && !filepath.IsAbs(value) {
				if _, err := os.Stat(beside); err == nil {
					value = beside
				}
			}
			return a.readDocument(o, value)
		})
		if err != nil {
			return nil, err
		}
	}
	plan, err := lab.Prepare(a.games, study)
	if err == nil {
		err = plan.Only(flags.steps)
	}
	if err != nil {
		if from.name != "" {
			err = fmt.Errorf("%s: %w", from.name, err)
		}
		return nil, wrongUse(err)
	}
	if from.name != "" || plan.Command == "" {
		plan.Command = typed(cmd)
	}
	return plan, nil
}

func (a *app) study(cmd *cobra.Command, flags *labFlags, study *lab.Study, from source) error {
	plan, err := a.plan(cmd, flags, study, from)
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
	bar := a.newProgress()
	runner := lab.Runner{Workers: flags.workers, Records: flags.out != "" || flags.records != ""}
	if files.rows != nil {
		runner.CSV = files.rows
	}
	runner.Progress = func(p lab.Progress) {
		if p.Steps > 1 {
			p.Doing = fmt.Sprintf("step %d of %d, %s", p.Step, p.Steps, p.Doing)
		}
		bar.show(p.Doing, p.Done, p.Total)
	}
	var r *report.Report
	if flags.db == "" {
		r, err = plan.Run(cmd.Context(), runner)
	} else {
		r, err = a.submit(cmd.Context(), flags.db, desk.Order{Study: study, Steps: flags.steps, Command: plan.Command}, runner)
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
	return cmp.Or(a.printReport(r, flags.asJSON, from), files.save(r), failedGames(r), err)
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

func (a *app) printReport(r *report.Report, asJSON bool, from source) error {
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
func (a *app) submit(ctx context.Context, location string, order desk.Order, runner lab.Runner) (*report.Report, error) {
	log, err := logFlags{"text", "warn"}.open(a.status)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, location)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	config := desk.Config{Games: a.games, Store: db, Log: log}
	if !db.Shared() {
		config.Workers = runner.Workers
	}
	return desk.New(config).Run(ctx, order, runner)
}
