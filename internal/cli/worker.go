package cli

import (
	"github.com/spf13/cobra"

	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/store"
	"lusory.example/internal/table"
)

func (a *app) workerCommand() *cobra.Command {
	var location string
	var logging logFlags
	var workers int
	cmd := &cobra.Command{
		Use:   "worker --db postgres://…",
		Short: "Play the games of studies in a shared database",
		Long: "Play the games of studies in a shared database, beside any number of other workers.\n" +
			"Each flag can also be set in the environment: --db as LUSORY_DB.",
		Example: "  lusory worker --db postgres://lusory@db/lusory\n  lusory lab run alea --db postgres://lusory@db/lusory",
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := readEnvironment(cmd); err != nil {
				return err
			}
			if !store.IsPostgres(location) {
				return wrongUsef("workers share a PostgreSQL database: give --db postgres://… (one machine needs no worker)")
			}
			log, err := logging.open(a.status)
			if err != nil {
				return err
			}
			db, err := store.Open(cmd.Context(), location)
			if err != nil {
				return err
			}
			defer db.Close()
			teacher, err := a.newTeacher(db, workers)
			if err != nil {
				return err
			}
			teacher.Warn = func(err error) { log.Warn(err.Error()) }
			config := scheduler.Config{Games: a.games, Store: db, Log: log, Workers: workers, Teacher: teacher, Pace: table.PeoplesPace}
			return scheduler.New(config).Work(cmd.Context())
		},
	}
	cmd.Flags().StringVar(&location, "db", "", "the postgres:// `URL` of the database")
	workersFlag(cmd, &workers)
	logging.add(cmd, "batch")
	return cmd
}
