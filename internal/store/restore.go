package store

import (
	"bufio"
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Restored is what a restore did.
type Restored struct {
	Rows int
	// Skipped names other programs' tables, which the first release took into its backups.
	Skipped []string
}

// Restore fills a new or empty database of either kind from a backup, all or
// nothing.
func Restore(ctx context.Context, location string, from io.Reader) (done Restored, err error) {
	var header backupLine
	in, err := backupDecoder(from)
	if err == nil {
		err = in.Decode(&header)
	}
	switch {
	case header.Backup > backupFormat: // whatever became of its other fields
		return done, fmt.Errorf("the backup is from a newer Lusory (format %d; this program reads up to %d): upgrade Lusory", header.Backup, backupFormat)
	case err != nil || header.Backup < 1 || header.Schema < 1:
		return done, errors.New(`that is not a file made by "lusory backup"`)
	case header.Schema > knownSchema():
		return done, fmt.Errorf("the backup is from a newer Lusory (schema %d; this program knows up to %d): upgrade Lusory", header.Schema, knownSchema())
	}
	s, err := connect(ctx, location)
	if err != nil {
		return done, err
	}
	defer s.Close()
	if err := s.checkEmpty(ctx); err != nil {
		return done, err
	}
	// Insert the rows at the backup's schema, and then run the later migrations on them.
	if err := s.migrate(ctx, header.Schema); err != nil {
		return done, err
	}
	err = s.transact(ctx, func(tx *sql.Tx) (err error) {
		done, err = restoreRows(ctx, tx, in, backedUpTables(ownTables(header.Schema)))
		return err
	})
	if err != nil {
		return done, err
	}
	return done, s.migrate(ctx, latest)
}

// backupDecoder also takes a backup that has been unzipped, as some browsers do to a download.
func backupDecoder(from io.Reader) (*json.Decoder, error) {
	buffered := bufio.NewReader(from)
	first, err := buffered.Peek(1)
	if from = buffered; err == nil && first[0] != '{' {
		from, err = gzip.NewReader(buffered)
	}
	in := json.NewDecoder(from)
	in.UseNumber()
	return in, err
}

// checkEmpty refuses a database that holds any data. Owner tokens do not count, since just
// starting a server makes one.
func (s *Store) checkEmpty(ctx context.Context) error {
	found, err := s.usableSchema(ctx)
	if err != nil {
		return err
	}
	for _, table := range backedUpTables(ownTables(found)) {
		rows, err := collect(ctx, s.reader, itself[int], `SELECT 1 FROM `+quoted(table)+` LIMIT 1`)
		if err != nil {
			return err
		}
		if len(rows) > 0 && table != "owners" {
			return fmt.Errorf("the database already holds %s, and a restore never overwrites: restore into a new one", table)
		}
	}
	return nil
}

func restoreRows(ctx context.Context, tx *sql.Tx, in *json.Decoder, tables []string) (done Restored, err error) {
	var pending insertion
	skipping, flushed := false, int64(0)
	for {
		var line backupLine
		if err := in.Decode(&line); err != nil {
			return done, fmt.Errorf("the backup is damaged or cut short: %w", err)
		}
		if line.Row == nil || len(pending.values) >= valuesPerInsert || in.InputOffset() > flushed+bytesPerInsert {
			flushed = in.InputOffset()
			if err := pending.flush(ctx, tx); err != nil {
				return done, err
			}
		}
		switch {
		case line.End:
			// Reading on to the end checks the sum that gzip keeps.
			if _, err := in.Token(); !errors.Is(err, io.EOF) {
				return done, errors.New("the backup is damaged: its checksum is wrong, or something follows its end")
			}
			return done, nil
		case slices.Contains(tables, line.Table):
			pending, skipping = insertion{table: line.Table, columns: line.Columns}, false
		case line.Table != "":
			done.Skipped, skipping = append(done.Skipped, line.Table), true
		case skipping:
		case len(line.Row) > 0 && len(line.Row) == len(pending.columns):
			for _, value := range line.Row {
				pending.values = append(pending.values, restoredValue(value))
			}
			done.Rows++
		default:
			return done, fmt.Errorf("the backup is damaged after row %d: a line fits no table", done.Rows)
		}
	}
}

func restoredValue(value any) any {
	switch v := value.(type) {
	case json.Number:
		if whole, err := v.Int64(); err == nil {
			return whole
		}
		if fraction, err := v.Float64(); err == nil {
			return fraction
		}
	case map[string]any:
		text, _ := v["base64"].(string)
		if bytes, err := base64.StdEncoding.DecodeString(text); err == nil {
			return bytes
		}
	}
	return value
}

const (
	valuesPerInsert = 200
	bytesPerInsert  = 8 << 20
)

// An insertion gathers rows, to spare a round trip for each.
type insertion struct {
	table   string
	columns []string
	values  []any
}

func (n *insertion) flush(ctx context.Context, tx *sql.Tx) error {
	if len(n.values) == 0 {
		return nil
	}
	names := make([]string, len(n.columns))
	for i, column := range n.columns {
		names[i] = quoted(column)
	}
	var query strings.Builder
	fmt.Fprintf(&query, "INSERT INTO %s (%s) VALUES (", quoted(n.table), strings.Join(names, ", "))
	for i := range n.values {
		switch {
		case i%len(names) != 0:
			query.WriteString(", ")
		case i > 0:
			query.WriteString("), (")
		}
		query.WriteString("$" + strconv.Itoa(i+1))
	}
	if _, err := tx.ExecContext(ctx, query.String()+")", n.values...); err != nil {
		return fmt.Errorf("restoring %s: %w", n.table, err)
	}
	n.values = n.values[:0]
	return nil
}
