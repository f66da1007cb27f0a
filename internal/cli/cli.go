// Package cli has the commands and their flags, and nothing else.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/record"
)

// An app is what every command shares.
type app struct {
	games  record.Catalog
	page   fs.FS // has the built page in web/dist
	in     io.Reader
	out    io.Writer // results
	status io.Writer // progress and messages
}

// Run runs one command, and returns the exit code: 0, 1 for a failure, or 2 for
// wrong use.
func Run(ctx context.Context, games record.Catalog, page fs.FS, args []string, in io.Reader, out, status io.Writer) int {
	a := &app{games: games, page: page, in: in, out: out, status: status}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(status)
	addBuiltIns(root)
	root.SetFlagErrorFunc(explainFlag)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(status, "lusory:", err)
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "lusory",
		Short:         "Play and test tabletop prototypes",
		Long:          "Lusory plays and tests tabletop prototypes. With no command it serves on this machine and opens the browser.",
		Example:       "  lusory\n  lusory lab report alea --players 4",
		Version:       version(),
		Args:          subcommandOnly,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	a.serveOn(root, true)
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
		a.deckCommand(),
		a.reviewCommand(),
		a.fitCommand(),
		a.newCommand(),
		a.schemaCommand(),
	)
	return root
}

// addBuiltIns adds cobra's own commands, with examples like the rest.
func addBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  lusory help lab compare"
		case "completion":
			cmd.Example = "  source <(lusory completion bash)"
			for _, shell := range cmd.Commands() {
				shell.Example = "  lusory completion " + shell.Name()
			}
		}
	}
}

// A usageError is a wrong use of a command, as opposed to a failure.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// wrongUse marks an error, if there is one, as the user's.
func wrongUse(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

func wrongUsef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

// subcommandOnly refuses an argument that is none of a command's subcommands.
func subcommandOnly(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return wrongUse(game.Unknown("command", args[0], names))
}

// arguments refuses too few or too many arguments, and shows the right use.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return wrongUsef("an argument is missing: use %s", cmd.UseLine())
		case len(args) > most:
			return wrongUsef("unexpected argument %q: use %s", args[most], cmd.UseLine())
		}
		return nil
	}
}

func explainFlag(cmd *cobra.Command, err error) error {
	given, unknown := strings.CutPrefix(err.Error(), "unknown flag: ")
	if !unknown {
		return wrongUse(err)
	}
	return wrongUse(game.Unknown("flag", given, flagNames(cmd)))
}

func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
