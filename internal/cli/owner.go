package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"lusory.example/internal/server"
	"lusory.example/internal/store"
)

func (a *app) ownerCommand() *cobra.Command {
	var public string
	cmd := &cobra.Command{
		Use:     "owner",
		Short:   "Print a new owner link, and end the earlier ones",
		Example: "  lusory owner\n  lusory owner --db postgres://lusory@db/lusory --public-url https://play.example.org",
		Args:    arguments(0, 0),
	}
	cmd.Flags().StringVar(&public, "public-url", "", "the `URL` at which people reach the server, for the link")
	return databaseCommand(cmd, func(ctx context.Context, location string, _ []string) error {
		base, err := linkBase(public, runningURL(location))
		if err != nil {
			return err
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
