package store

import (
	"context"
	"database/sql"
	"errors"
	"math"
	"time"
)

// DeleteTable removes a table and all that belongs to it, its rules too if no other
// table uses them.
func (s *Store) DeleteTable(ctx context.Context, table string) error {
	return s.DeleteIdleTable(ctx, table, time.UnixMilli(math.MaxInt64))
}

// DeleteIdleTable is DeleteTable, but returns ErrNotFound if the table has changed
// since a time.
func (s *Store) DeleteIdleTable(ctx context.Context, table string, since time.Time) error {
	rules, err := one[string](ctx, s.reader, `SELECT rules_id FROM tables WHERE id = $1`, table)
	if err != nil {
		return err
	}
	w := &write{notice: Notice{table, Deleted}}
	w.add(`DELETE FROM tables WHERE id = $1 AND updated < $2`, table, since.UnixMilli())
	for _, part := range []string{"entries", "members", "reviews", "presence"} {
		w.add(`DELETE FROM `+part+` WHERE table_id = $1`, table)
	}
	switch err := s.group.do(ctx, w); {
	case errors.Is(err, ErrConflict):
		return ErrNotFound
	case err != nil:
		return err
	}
	_ = s.deleteUnusedRules(ctx, ` AND id = $1`, rules) // the table is gone, and the next start tries again
	return nil
}

// IdleVisitorTables returns some of the tables that visitors made, and that have not
// changed since a time.
func (s *Store) IdleVisitorTables(ctx context.Context, since time.Time, limit int) ([]string, error) {
	return collect(ctx, s.reader, itself[string], `SELECT id FROM tables WHERE visitor = 1 AND updated < $1 ORDER BY updated LIMIT $2`,
		since.UnixMilli(), limit)
}

// DeleteUnusedRules removes all the rules that no table uses.
func (s *Store) DeleteUnusedRules(ctx context.Context) error { return s.deleteUnusedRules(ctx, "") }

// On PostgreSQL a new table may rely on rules that are stored already, before others can
// see that table. So it shares a lock that deleting rules takes alone.
const (
	rulesLock      = "7815259892738650482" // any number that is ours
	shareRulesLock = `SELECT pg_advisory_xact_lock_shared(` + rulesLock + `)`
	takeRulesLock  = `SELECT pg_advisory_xact_lock(` + rulesLock + `)`
)

func (s *Store) deleteUnusedRules(ctx context.Context, condition string, args ...any) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if s.Shared() {
			if _, err := tx.ExecContext(ctx, takeRulesLock); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM rules WHERE NOT EXISTS (SELECT 1 FROM tables WHERE rules_id = rules.id)`+condition, args...)
		return err
	})
}
