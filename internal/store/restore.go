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

// Restore fills a new or empty database of either kind from a backup, all or
// nothing, and returns the number of rows.
func Restore(ctx context.Context, location string, from io.Reader) (rows int, err error) {
	var header backupLine
	in, err := backupDecoder(from)
	if err == nil {
		err = in.Decode(&header)
	}
	switch {
	case header.Backup > backupFormat: // whatever became of its other fields
		return 0, fmt.Errorf("the backup is from a newer Lusory (format %d; this program reads up to %d): upgrade Lusory", header.Backup, backupFormat)
	case err != nil || header.Backup < 1 || header.Schema < 1:
		return 0, errors.New(`that is not a file made by "lusory backup"`)
	case header.Schema > knownSchema():
		return 0, fmt.Errorf("the backup is from a newer Lusory (schema %d; this program knows up to %d): upgrade Lusory", header.Schema, knownSchema())
	}
	s, err := connect(ctx, location)
	if err != nil {
		return 0, err
	}
	defer s.Close()
	if err := s.checkEmpty(ctx, header.Schema); err != nil {
		return 0, err
	}
	// The rows go in at their own schema, and the later migrations then carry them on.
	if err := s.migrate(ctx, header.Schema); err != nil {
		return 0, err
	}
	err = s.transact(ctx, func(tx *sql.Tx) (err error) {
		rows, err = s.restoreRows(ctx, tx, in)
		return err
	})
	if err != nil {
		return 0, err
	}
	return rows, s.migrate(ctx, latest)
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

// checkEmpty lets an owner token pass, since merely starting a server makes one.
func (s *Store) checkEmpty(ctx context.Context, schema int64) error {
	found, err := s.schema(ctx, s.reader)
	if err != nil {
		return err
	}
	if found > schema {
		return errors.New("the database has a later schema than the backup: restore into a new one")
	}
	tables, err := s.lastingTables(ctx, s.reader)
	if err != nil {
		return err
	}
	for _, table := range tables {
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

func (s *Store) restoreRows(ctx context.Context, tx *sql.Tx, in *json.Decoder) (rows int, err error) {
	tables, err := s.lastingTables(ctx, tx)
	if err != nil {
		return 0, err
	}
	var pending insertion
	for {
		var line backupLine
		if err := in.Decode(&line); err != nil {
			return 0, fmt.Errorf("the backup is damaged or cut short: %w", err)
		}
		if line.Row == nil || len(pending.values) >= valuesAnInsertion {
			if err := pending.flush(ctx, tx); err != nil {
				return 0, err
			}
		}
		switch {
		case line.End:
			// Reading on to the end checks the sum that gzip keeps.
			if _, err := in.Token(); !errors.Is(err, io.EOF) {
				return 0, errors.New("the backup is damaged: its checksum is wrong, or something follows its end")
			}
			return rows, nil
		case slices.Contains(tables, line.Table):
			pending = insertion{table: line.Table, columns: line.Columns}
		case len(line.Row) > 0 && len(line.Row) == len(pending.columns):
			for _, value := range line.Row {
				pending.values = append(pending.values, restoredValue(value))
			}
			rows++
		default:
			return 0, fmt.Errorf("the backup is damaged after row %d: a line fits no table", rows)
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

const valuesAnInsertion = 200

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
