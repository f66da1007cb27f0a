package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"lusory.example/internal/cmdline"
	"lusory.example/internal/english"
	"lusory.example/internal/examples"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/check"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/record"
)

func (a *app) checkCommand() *cobra.Command {
	var asJSON bool
	var records string
	cmd := &cobra.Command{
		Use:   "check DIR",
		Short: "Find a prototype's mistakes, leaks and unreached rules",
		Long: "Load a prototype from its folder or zip, and play random games of it. This finds faults, games that\n" +
			"do not end, leaks of hidden faces, and cards and branches that no game reached.",
		Example: "  lusory new harbour2\n  lusory check harbour2",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			report, err := a.checkPrototype(args[0])
			if err != nil {
				return err
			}
			if asJSON {
				err = a.printJSON(map[string]design.Problems{"problems": append(design.Problems{}, report.Problems...)})
			} else {
				printProblems(a.out, report.Problems)
			}
			if err := errors.Join(err, a.saveFaults(records, report.Records)); err != nil {
				return err
			}
			if report.Problems.Err() != nil {
				return fmt.Errorf("%s has %s", args[0], countProblems(report.Problems))
			}
			switch problems := countProblems(report.Problems); {
			case asJSON:
			case report.Games == 0:
				say(a.out, "%s has %s. Without a rules.star, no game was played.", args[0], problems)
			default:
				say(a.out, "%s has %s, after %s. One lasts about %s.", args[0], problems, english.Count(report.Games, "random game"), english.Count(report.Moves, "move"))
			}
			return nil
		},
	}
	jsonFlag(cmd, &asJSON)
	cmd.Flags().StringVar(&records, "records", "", "write the games that reproduce the faults to `DIR` (default: a temporary folder)")
	return cmd
}

// checkPrototype fails only for wrong use. Whatever is wrong with the files is in the report.
func (a *app) checkPrototype(path string) (check.Report, error) {
	folder, err := a.openFolder(path)
	switch {
	case err == nil:
		defer folder.Close()
	case slices.Contains(examples.Names(), path):
		folder = &prototypeFolder{FS: examples.Folder(path), name: path}
	case errors.As(err, new(usageError)):
		return check.Report{}, err
	default:
		return check.Report{Problems: prototype.AsProblems(err)}, nil
	}
	p, err := prototype.Load(folder.name, folder)
	if err != nil {
		return check.Report{Problems: prototype.AsProblems(err)}, nil
	}
	return check.Run(p), nil
}

func printProblems(to io.Writer, problems design.Problems) {
	for _, p := range problems {
		say(to, "%s", p)
	}
}

func countProblems(problems design.Problems) string {
	warnings := 0
	for _, p := range problems {
		if p.Severity == design.Warning {
			warnings++
		}
	}
	text := "no errors"
	if warnings < len(problems) {
		text = english.Count(len(problems)-warnings, "error")
	}
	if warnings > 0 {
		text += " and " + english.Count(warnings, "warning")
	}
	return text
}

// saveFaults writes each fault's record, and says how to replay it.
func (a *app) saveFaults(directory string, records []*record.Record) (err error) {
	switch {
	case len(records) == 0:
		return nil
	case directory == "":
		directory, err = os.MkdirTemp("", "lusory-faults-")
	default:
		err = os.MkdirAll(directory, 0o755)
	}
	for i := 0; i < len(records) && err == nil; i++ {
		path := filepath.Join(directory, fmt.Sprintf("%s-fault-%d.json", records[i].Game, i+1))
		if err = a.writeOutput(path, records[i].Write); err == nil {
			say(a.status, "To see the game that led to a fault: %s replay %s", cmdline.Program, cmdline.Quote(path))
		}
	}
	return err
}
