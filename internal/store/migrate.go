package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"math"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

const (
	versionTable  = "lusory_migrations"
	latest        = math.MaxInt64
	migrationLock = 0x6c75736f7279 // "lusory"
)

func (s *Store) migrator() (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	dialect := goose.DialectSQLite3
	if s.Shared() {
		dialect = goose.DialectPostgres
	}
	return goose.NewProvider(dialect, s.writer, files, goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
}

// knownSchema returns the number of this program's last migration. They are numbered
// from 1, without a gap.
func knownSchema() int64 {
	files, _ := migrations.ReadDir("migrations") // it is embedded
	return int64(len(files))
}

// schema returns the number of the last migration applied, and writes nothing.
func (s *Store) schema(ctx context.Context, db querier) (int64, error) {
	names, err := collect(ctx, db, itself[string], s.engine.listTables())
	if err != nil || !slices.Contains(names, versionTable) {
		return 0, err
	}
	return one[int64](ctx, db, `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable)
}

func (s *Store) migrate(ctx context.Context, target int64) error {
	if s.Shared() {
		// Servers that start together take turns. The lock ends with the connection.
		conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
		if err != nil {
			return err
		}
		defer conn.Close(context.WithoutCancel(ctx))
		if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
			return err
		}
	}
	found, err := s.schema(ctx, s.reader)
	if err != nil {
		return err
	}
	if known := knownSchema(); found > known {
		return fmt.Errorf("the database is from a newer Lusory (schema %d; this program knows up to %d): upgrade Lusory", found, known)
	}
	migrator, err := s.migrator()
	if err != nil {
		return err
	}
	if _, err := migrator.UpTo(ctx, target); err != nil {
		return fmt.Errorf("bringing the database up to date: %w", err)
	}
	return nil
}
