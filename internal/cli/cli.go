// Package cli has the commands and their flags, and nothing else.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/textfile"
)

// An app is what every command shares.
type app struct {
	games     *catalog.Catalog
	page      fs.FS // has the built page in web/dist
	in        io.Reader
	out       io.Writer // results
	status    io.Writer // errors, notes and logs, with control characters taken out
	rawStatus io.Writer // the same stream, for the progress bar

	encoding textfile.Encoding // of the files that a command reads
	sheet    sheetFlags        // how it reads those that are sheets

	loaded map[string]*game.Game // the prototypes that have been read, by path
	noted  []string              // what has been said once
}

// Run runs one command, and returns the exit code: 0, 1 for a failure, or 2 for
// wrong use.
func Run(ctx context.Context, games *catalog.Catalog, page fs.FS, args []string, in io.Reader, out, status io.Writer) int {
	a := &app{games: games, page: page, in: in, out: out, status: printableWriter{status}, rawStatus: status, loaded: map[string]*game.Game{}}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(a.status)
	addBuiltIns(root)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(a.status, "lusory:", err)
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           cmdline.Program,
		Short:         "Play and test tabletop prototypes",
		Long:          "Lusory plays and tests tabletop prototypes. With no command it serves on this machine and opens the browser.",
		Example:       "  lusory\n  lusory lab report alea --players 4",
		Version:       version(),
		Args:          subcommandOnly,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	a.serveOn(root, true)
	root.Flags().Bool("version", false, "print the version")
	root.SetFlagErrorFunc(explainFlag)
	root.AddCommand(
		a.serveCommand(),
		a.ownerCommand(),
		a.backupCommand(),
		a.restoreCommand(),
		a.gamesCommand(),
		a.simCommand(),
		a.labCommand(),
		a.workerCommand(),
		a.replayCommand(),
		a.hintCommand(),
		a.cardsCommand(),
		a.deckCommand(),
		a.reviewCommand(),
		a.learnCommand(),
		a.fitCommand(),
		a.newCommand(),
		a.openCommand(),
		a.checkCommand(),
		a.schemaCommand(),
	)
	a.completeRules(root)
	a.addEncodingFlag(root)
	return root
}

// addBuiltIns adds cobra's own commands, with examples and refusals like the rest.
func addBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  lusory help lab compare"
			cmd.Args = func(_ *cobra.Command, args []string) error {
				topic, rest, _ := root.Find(args) // it fails only for a command without Args
				return subcommandOnly(topic, rest)
			}
		case "completion":
			cmd.Example, cmd.Args, cmd.RunE = "  source <(lusory completion bash)", subcommandOnly, showHelp
			for _, shell := range cmd.Commands() {
				shell.Example, shell.Args = "  lusory completion "+shell.Name(), arguments(0, 0)
			}
		}
	}
}
