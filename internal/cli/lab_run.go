package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lusory.example/game"
	"lusory.example/internal/lab"
	"lusory.example/internal/lab/desk"
	"lusory.example/internal/lab/report"

	"lusory.example/internal/english"
)

// labFlags are the flags of every lab command.
type labFlags struct {
	simFlags
	outputs
	fixedSeats   bool
	confirm      bool
	confirmBot   string
	confirmGames int
	checkOnly    bool
	steps        []int
	db           string
}

func (f *labFlags) add(cmd *cobra.Command) {
	f.simFlags.add(cmd, 0, "how many games for each setting (default: enough for the command)", "write the findings' example games to `DIR`")
	f.outputs.add(cmd)
	cmd.Flags().BoolVar(&f.fixedSeats, "fixed-seats", false, "keep the bots in their seats")
	cmd.Flags().BoolVar(&f.confirm, "confirm", false, "try the headline findings again with a stronger bot")
	cmd.Flags().StringVar(&f.confirmBot, "confirm-bot", "", "that stronger bot (default: the next one up)")
	cmd.Flags().IntVar(&f.confirmGames, "confirm-games", 0, "its games for each setting (default: about two core-minutes in all)")
	cmd.Flags().StringVar(&f.db, "db", "", "save the study in a database; with a postgres:// `URL`, workers play its games")
	cmd.Flags().BoolVar(&f.checkOnly, "check", false, "check the study, and play no game")
}

// play returns what the flags that were given say of every step.
func (f *labFlags) play(cmd *cobra.Command) (lab.Play, error) {
	set, err := pairValues(f.sets, "an option as KEY=VALUE")
	p := lab.Play{
		Players: f.players, Variant: f.variant, Set: set, Bots: f.bots, Games: f.games,
		ConfirmBot: f.confirmBot, ConfirmGames: f.confirmGames,
	}
	given := cmd.Flags().Changed
	if given("seed") {
		p.Seed = &f.seed
	}
	if given("max-moves") {
		p.MaxMoves = f.maxMoves
	}
	if given("fixed-seats") {
		p.FixedSeats = &f.fixedSeats
	}
	if given("confirm") {
		p.Confirm = &f.confirm
	} else if given("confirm-bot") || given("confirm-games") {
		p.Confirm = new(true)
	}
	return p, cmp.Or(err, f.check(cmd))
}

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
		Example: "  lusory lab run alea --out alea.html\n  lusory lab run my-study.yaml --step 2 --games 200 --confirm=false",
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
	cmd.Flags().IntSliceVar(&flags.steps, "step", nil, "run only these steps, counted from 1")
	return cmd
}

func (a *app) openStudy(name string) (*lab.Study, error) {
	if !a.namesFile(name) {
		study, err := lab.BuiltIn(a.games, name)
		return study, wrongUse(err)
	}
	from := a.in
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		from = file
	}
	study, err := lab.Read(from)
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

// typed returns the command as it was given, without the flags that leave the result as it is.
func typed(cmd *cobra.Command) string {
	words := []string{cmd.CommandPath()}
	for _, arg := range cmd.Flags().Args() {
		words = append(words, lab.Quote(arg))
	}
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if slices.Contains([]string{"workers", "json", "out", "csv", "charts", "records", "site", "db", "step"}, f.Name) {
			return
		}
		values := []string{f.Value.String()}
		if list, ok := f.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			words = append(words, "--"+f.Name+"="+lab.Quote(value))
		}
	})
	return strings.Join(words, " ")
}

func (a *app) study(cmd *cobra.Command, flags *labFlags, study *lab.Study, from source) error {
	plan, err := a.plan(cmd, flags, study, from)
	if err != nil {
		return err
	}
	if flags.checkOnly {
		_, err := fmt.Fprintf(a.out, "The study is sound. It asks:\n- %s\n", strings.Join(printableAll(plan.Questions()), "\n- "))
		return err
	}
	files, err := flags.open(flags.records)
	if err != nil {
		return err
	}
	defer files.discard()
	bar := a.newProgress()
	runner := lab.Runner{Workers: flags.workers, CSV: files.rows(), Records: flags.out != "" || flags.records != ""}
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
	switch {
	case r == nil:
		return err
	case len(r.Steps) == 0:
		return errors.New("interrupted before there was anything to report")
	case !flags.asJSON:
		err = r.WriteText(a.out)
	case from.name == "":
		err = a.printJSON(r.Flat())
	default:
		err = a.printJSON(r.Data())
	}
	if err := cmp.Or(files.save(r), err); err != nil {
		return err
	}
	for _, step := range r.Steps {
		if step.Failed > 0 {
			return fmt.Errorf("%d games failed, and count as unfinished: --records DIR saves the first", step.Failed)
		}
	}
	if r.Interrupted {
		return errors.New("interrupted: this is what had finished")
	}
	return nil
}

func printableAll(lines []string) []string {
	for i, line := range lines {
		lines[i] = english.Printable(line)
	}
	return lines
}
