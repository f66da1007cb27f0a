package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lusory.example/game"
)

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

// explainFlag rewrites the flag library's errors in the style of our own.
func explainFlag(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return wrongUsef("--%s=%s: %w", invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap())
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || unknown.GetSpecifiedShortnames() != "" {
		return wrongUse(err)
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return wrongUse(game.Unknown("flag", "--"+unknown.GetSpecifiedName(), names))
}
