package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"math"
	"regexp"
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

var createTable = regexp.MustCompile(`(?m)^CREATE TABLE (\w+)`)

// ownTables returns the tables that the migrations up to a schema create, oldest first.
// A PostgreSQL schema may hold other programs' tables too.
func ownTables(schema int64) (names []string) {
	files, _ := migrations.ReadDir("migrations") // it is embedded
	for _, file := range files[:schema] {
		text, _ := migrations.ReadFile("migrations/" + file.Name())
		for _, match := range createTable.FindAllSubmatch(text, -1) {
			names = append(names, string(match[1]))
		}
	}
	return names
}

// schema returns the number of the last migration applied, and writes nothing.
func (s *Store) schema(ctx context.Context, db querier) (int64, error) {
	names, err := collect(ctx, db, itself[string], s.engine.listTables())
	if err != nil || !slices.Contains(names, versionTable) {
		return 0, err
	}
	return one[int64](ctx, db, `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable)
}

// usableSchema is schema, but refuses a database from a newer version.
func (s *Store) usableSchema(ctx context.Context) (int64, error) {
	found, err := s.schema(ctx, s.reader)
	if known := knownSchema(); found > known {
		return 0, fmt.Errorf("the database is from a newer Lusory (schema %d; this program knows up to %d): upgrade Lusory", found, known)
	}
	return found, err
}

// migrate brings the database to a schema. Only an empty database may go back to an
// earlier one.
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
	found, err := s.usableSchema(ctx)
	if err != nil {
		return err
	}
	migrator, err := s.migrator()
	if err != nil {
		return err
	}
	change := migrator.UpTo
	if found > target {
		change = migrator.DownTo
	}
	if _, err := change(ctx, target); err != nil {
		return fmt.Errorf("bringing the database up to date: %w", err)
	}
	return nil
}
