package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"lusory.example/internal/server"
	"lusory.example/internal/store"
)

// databaseCommand gives a command the flag --db, and passes run the location.
func databaseCommand(cmd *cobra.Command, run func(ctx context.Context, location string, args []string) error) *cobra.Command {
	var given string
	addDatabaseFlag(cmd.Flags(), &given)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		location, err := databaseLocation(given)
		if err != nil {
			return err
		}
		return run(cmd.Context(), location, args)
	}
	return cmd
}

func (a *app) ownerCommand() *cobra.Command {
	var publicURL string
	cmd := &cobra.Command{
		Use:     "owner",
		Short:   "Print a new owner link, and end the earlier ones",
		Example: "  lusory owner\n  lusory owner --db postgres://lusory@db/lusory --public-url https://play.example.org",
		Args:    arguments(0, 0),
	}
	cmd.Flags().StringVar(&publicURL, "public-url", "", "the server's `URL`, to begin the link with")
	return databaseCommand(cmd, func(ctx context.Context, location string, _ []string) error {
		base := cmp.Or(runningURL(location), "http://"+usualAddress)
		public, err := parsePublicURL(cmp.Or(publicURL, os.Getenv("LUSORY_PUBLIC_URL")))
		if err != nil {
			return wrongUse(err)
		}
		if public != nil {
			base = public.String()
		}
		db, err := store.Open(ctx, location)
		if err != nil {
			return err
		}
		defer db.Close()
		token, err := db.IssueOwnerToken(ctx, true)
		if err != nil {
			return err
		}
		fmt.Fprintln(a.status, "Earlier owner links no longer work. This one does:")
		_, err = fmt.Fprintln(a.out, server.OwnerLink(base, token))
		return err
	})
}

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

// writeNewFile lets a file appear only once it is whole and on disk.
func writeNewFile(path string, write func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists, and a backup never overwrites: choose another name", path)
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

func (a *app) restoreCommand() *cobra.Command {
	return databaseCommand(&cobra.Command{
		Use:     "restore FILE",
		Short:   "Fill a new SQLite or PostgreSQL database from a backup",
		Long:    "Fill a new or empty database from a backup of either kind, or for - from standard input. It never overwrites.",
		Example: "  lusory restore monday.lusory.gz --db postgres://lusory@db/lusory",
		Args:    arguments(1, 1),
	}, func(ctx context.Context, location string, args []string) error {
		from := a.in
		if args[0] != "-" {
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			from = file
		}
		claim, err := claimDatabase(location)
		if err != nil {
			return err
		}
		defer claim.release()
		rows, err := store.Restore(ctx, location, from)
		if err == nil {
			fmt.Fprintf(a.status, "Restored %d rows.\n", rows)
		}
		return err
	})
}
