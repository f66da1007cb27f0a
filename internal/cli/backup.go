package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"lusory.example/internal/store"
)

func (a *app) backupCommand() *cobra.Command {
	return databaseCommand(&cobra.Command{
		Use:     "backup FILE",
		Short:   "Save the whole database to a new file, while the server runs",
		Long:    "Save the whole database as it is at one moment, to a new file or, for -, to standard output.",
		Example: "  lusory backup monday.lusory.gz\n  lusory backup - | lusory restore - --db postgres://lusory@db/lusory",
		Args:    arguments(1, 1),
	}, func(ctx context.Context, location string, args []string) (err error) {
		rows := 0
		save := func(to io.Writer) (err error) {
			rows, err = store.Backup(ctx, location, to)
			return err
		}
		if args[0] == "-" {
			err = save(a.out)
		} else {
			err = writeNewFile(args[0], save)
		}
		if err == nil {
			fmt.Fprintf(a.status, "Saved %d rows.\n", rows)
		}
		return err
	})
}

func writeNewFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return wrongUsef("the backup's name is empty: name a file, or - for standard output")
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists, and a backup never overwrites: choose another name", path)
	}
	return writeAtomic(path, 0o600, write)
}

func (a *app) restoreCommand() *cobra.Command {
	return databaseCommand(&cobra.Command{
		Use:     "restore FILE",
		Short:   "Fill a new SQLite or PostgreSQL database from a backup",
		Long:    "Fill a new or empty database from a backup of either kind, or for - from standard input. It never overwrites.",
		Example: "  lusory restore monday.lusory.gz --db postgres://lusory@db/lusory",
		Args:    arguments(1, 1),
	}, func(ctx context.Context, location string, args []string) error {
		from, err := a.open(args[0])
		if err != nil {
			return err
		}
		defer from.Close()
		lock, err := lockDatabase(location)
		if err != nil {
			return err
		}
		defer lock.release()
		done, err := store.Restore(ctx, location, from)
		if err != nil {
			return err
		}
		for _, table := range done.Skipped {
			fmt.Fprintf(a.status, "Left out the table %.80q, which is not Lusory's.\n", table)
		}
		fmt.Fprintf(a.status, "Restored %d rows.\n", done.Rows)
		return nil
	})
}
