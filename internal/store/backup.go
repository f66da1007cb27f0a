package store

import (
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// A backup is gzipped JSON, one value a line: a header, then each table's columns
// followed by its rows, then an end mark.
type backupLine struct {
	Backup  int      `json:"lusory_backup,omitempty"`
	Schema  int64    `json:"schema,omitempty"`
	Table   string   `json:"table,omitempty"`
	Columns []string `json:"columns,omitempty"`
	Row     []any    `json:"row,omitempty"`
	End     bool     `json:"end,omitempty"`
}

const backupFormat = 1

// backedUpTables leaves out the tables that describe running processes or the schema.
func backedUpTables(names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		return name == versionTable || name == "servers" || name == "presence" || strings.HasPrefix(name, "river_")
	})
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// Backup writes a database as it was at one moment, and returns the number of rows.
// Servers may go on using the database, which it does not change.
func Backup(ctx context.Context, location string, to io.Writer) (rows int, err error) {
	if !IsPostgres(location) {
		if _, err := os.Stat(location); err != nil {
			return 0, fmt.Errorf("there is no database to back up: %w", err)
		}
	}
	s, err := connect(ctx, location)
	if err != nil {
		return 0, err
	}
	defer s.Close()
	snapshot := &sql.TxOptions{ReadOnly: true}
	if s.Shared() {
		snapshot.Isolation = sql.LevelRepeatableRead
	}
	tx, err := s.reader.BeginTx(ctx, snapshot)
	if err != nil {
		return 0, err
	}
	defer tx.Rollback() //nolint:errcheck // it only reads
	schema, err := s.schema(ctx, tx)
	if err != nil {
		return 0, err
	}
	if schema == 0 {
		return 0, errors.New("there is nothing to back up: Lusory has never used that database")
	}
	var tables []string
	if schema <= knownSchema() {
		tables = ownTables(schema)
	} else if tables, err = collect(ctx, tx, itself[string], s.engine.listTables()); err != nil {
		// Only a newer Lusory knows which tables are its own, so it gets them all to choose from.
		return 0, err
	}
	zipped := gzip.NewWriter(to)
	out := json.NewEncoder(zipped)
	if err := out.Encode(backupLine{Backup: backupFormat, Schema: schema}); err != nil {
		return 0, err
	}
	for _, table := range backedUpTables(tables) {
		written, err := backUpTable(ctx, tx, table, out)
		if err != nil {
			return 0, fmt.Errorf("backing up %s: %w", table, err)
		}
		rows += written
	}
	return rows, errors.Join(out.Encode(backupLine{End: true}), zipped.Close())
}

func backUpTable(ctx context.Context, tx *sql.Tx, table string, out *json.Encoder) (written int, err error) {
	rows, err := tx.QueryContext(ctx, `SELECT * FROM `+quoted(table))
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return 0, err
	}
	if err := out.Encode(backupLine{Table: table, Columns: columns}); err != nil {
		return 0, err
	}
	values, places := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		places[i] = &values[i]
	}
	for ; rows.Next(); written++ {
		if err := rows.Scan(places...); err != nil {
			return 0, err
		}
		for i, value := range values {
			if bytes, ok := value.([]byte); ok {
				values[i] = map[string][]byte{"base64": bytes}
			}
		}
		if err := out.Encode(backupLine{Row: values}); err != nil {
			return 0, err
		}
	}
	return written, rows.Err()
}
