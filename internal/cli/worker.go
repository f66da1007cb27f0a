package cli

import (
	"context"
	"errors"
	"runtime"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lusory.example/internal/lab"
	"lusory.example/internal/lab/desk"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/store"
)

func (a *app) workerCommand() *cobra.Command {
	var location, logFormat, logLevel string
	var workers int
	flags := pflag.NewFlagSet("worker", pflag.ContinueOnError)
	flags.StringVar(&location, "db", "", "the postgres:// `URL` of the database")
	flags.IntVar(&workers, "workers", runtime.GOMAXPROCS(0), "how many batches to play at once")
	flags.StringVar(&logFormat, "log-format", "text", "text or json")
	flags.StringVar(&logLevel, "log-level", "info", "debug, which logs every batch, info, warn or error")
	cmd := &cobra.Command{
		Use:   "worker --db postgres://…",
		Short: "Play the games of studies in a shared database",
		Long: "Play the games of studies in a shared database, beside any number of other workers.\n" +
			"Each flag may also be set in the environment, as LUSORY_DB and so on.",
		Example: "  lusory worker --db postgres://lusory@db/lusory\n  lusory lab run alea --db postgres://lusory@db/lusory",
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := readEnvironment(flags); err != nil {
				return err
			}
			if !store.IsPostgres(location) {
				return wrongUsef("workers share a PostgreSQL database: give --db postgres://… (one machine needs no worker)")
			}
			log, err := a.newLog(logFormat, logLevel)
			if err := errors.Join(err, sim.CheckWorkers(workers)); err != nil {
				return wrongUse(err)
			}
			db, err := store.Open(cmd.Context(), location)
			if err != nil {
				return err
			}
			defer db.Close()
			return desk.New(desk.Config{Games: a.games, Store: db, Log: log, Workers: workers}).Work(cmd.Context())
		},
	}
	cmd.Flags().AddFlagSet(flags)
	return cmd
}

// submit saves a study and waits for its report. On PostgreSQL the workers play it.
func (a *app) submit(ctx context.Context, location string, order desk.Order, runner lab.Runner) (*report.Report, error) {
	log, err := a.newLog("text", "warn")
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
