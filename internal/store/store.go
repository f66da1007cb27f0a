// Package store keeps everything that lasts, in SQLite or PostgreSQL.
//
// One text of SQL serves both, with parameters written $1, $2 and so on. Only what
// must differ is behind the engine interface.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
)

// The errors that a caller can act on.
var (
	ErrNotFound = errors.New("not found")
	ErrConflict = errors.New("another change came first")
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	reader *sql.DB
	writer *sql.DB       // on SQLite a single connection, so that writers queue here and not on a file lock
	pool   *pgxpool.Pool // nil on SQLite
	engine engine
	group  *committer
}

// An engine is what differs between the two databases.
type engine interface {
	// commit runs writes in one transaction, and notes on each whether its guard held.
	commit(ctx context.Context, writes []*write) error
	// now is SQL for the database's own time, in milliseconds.
	now() string
	// listTables is SQL for the names of all tables, oldest first.
	listTables() string
	close()
}

// keywordForm matches the start of PostgreSQL's other notation: "host=db dbname=lusory".
var keywordForm = regexp.MustCompile(`^\s*(host|hostaddr|port|dbname|user|password|passfile|service|options|application_name|` +
	`connect_timeout|target_session_attrs|search_path|ssl\w+|pool_\w+)\s*=`)

// IsPostgres reports whether a location names a PostgreSQL database, and not a file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://") || keywordForm.MatchString(location)
}

// Open opens an SQLite file, which it creates if need be, or a PostgreSQL database, and
// brings it up to date. It refuses a database from a newer version untouched.
func Open(ctx context.Context, location string) (*Store, error) {
	s, err := connect(ctx, location)
	if err != nil {
		return nil, err
	}
	if err := s.migrate(ctx, latest); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func connect(ctx context.Context, location string) (s *Store, err error) {
	_, statErr := os.Stat(location)
	switch scheme, _, isURL := strings.Cut(location, "://"); {
	case keywordForm.MatchString(location) && statErr == nil:
		// The message leaves the location out, since it may hold a password.
		err = errors.New("these PostgreSQL settings are also the name of a file here, in which an earlier Lusory kept its data: " +
			"put ./ before the name to use that file, or rename the file to use PostgreSQL")
	case IsPostgres(location):
		s, err = connectPostgres(ctx, location)
	case isURL:
		err = fmt.Errorf("unknown kind of database %.20q: give a file's path or a postgres:// URL", scheme)
	default:
		s, err = connectSQLite(ctx, location)
	}
	if err != nil {
		return nil, err
	}
	s.group = startCommitter(s.engine)
	return s, nil
}

// Close waits for the writes under way, and closes the database.
func (s *Store) Close() {
	s.group.stop()
	s.engine.close()
}

// Shared reports whether other servers may be writing to the same database.
func (s *Store) Shared() bool { return s.pool != nil }

// Pool returns the connections to PostgreSQL, or nil on SQLite.
func (s *Store) Pool() *pgxpool.Pool { return s.pool }

// Ping checks that the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.reader.PingContext(ctx) }

// transact runs work in a transaction, and commits it unless work fails.
func (s *Store) transact(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // the cause is the error to report
		return err
	}
	return tx.Commit()
}

// A querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect returns a query's rows. Fields gives the places to scan one row into.
func collect[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	list := []T{}
	for rows.Next() {
		var item T
		if err := rows.Scan(fields(&item)...); err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, rows.Err()
}

// itself is the fields function for a row of one column.
func itself[T any](value *T) []any { return []any{value} }

// one returns the only value that a query finds, or ErrNotFound.
func one[T any](ctx context.Context, db querier, query string, args ...any) (value T, err error) {
	values, err := collect(ctx, db, itself[T], query, args...)
	if err != nil {
		return value, err
	}
	if len(values) == 0 {
		return value, ErrNotFound
	}
	return values[0], nil
}

// transactAlone is transact for work that must not overlap with other work on the same subject.
// SQLite has one writer anyway. The subject is a constant, and so safe in SQL.
func (s *Store) transactAlone(ctx context.Context, subject string, work func(*sql.Tx) error) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if s.Shared() {
			if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext('lusory `+subject+` ' || current_schema()))`); err != nil {
				return err
			}
		}
		return work(tx)
	})
}
