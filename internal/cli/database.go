package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"lusory.example/internal/cmdline"
)

func databaseFlag(cmd *cobra.Command, location *string) {
	cmd.Flags().StringVar(location, "db", "", "an SQLite `FILE` or a postgres:// URL (default LUSORY_DB, or "+cmdline.Program+".db in your data directory)")
}

// databaseCommand gives a command the flag --db, and passes run the location.
func databaseCommand(cmd *cobra.Command, run func(ctx context.Context, location string, args []string) error) *cobra.Command {
	var given string
	databaseFlag(cmd, &given)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		location, err := databaseLocation(given)
		if err != nil {
			return err
		}
		return run(cmd.Context(), location, args)
	}
	return cmd
}

// databaseLocation returns what --db names, or else the environment, or else the
// user's own database. Each program has its own, since their games differ.
func databaseLocation(given string) (string, error) {
	if location := cmp.Or(given, os.Getenv("LUSORY_DB")); location != "" {
		return location, nil
	}
	dir, err := dataDirectory()
	if err != nil {
		return "", fmt.Errorf("%w: name a database with --db", err)
	}
	return filepath.Join(dir, "lusory", cmdline.Program+".db"), nil
}

func dataDirectory() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
