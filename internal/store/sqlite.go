package store

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	_ "modernc.org/sqlite" // registers the driver
)

type sqliteEngine struct {
	reader, writer *sql.DB
	prepared       map[string]*sql.Stmt // used by the committer alone
}

func connectSQLite(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := createPrivately(path); err != nil {
		return nil, err
	}
	// A Windows path needs a slash before its drive letter.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	common := address.String() + "?_pragma=busy_timeout(10000)"
	e := &sqliteEngine{prepared: map[string]*sql.Stmt{}}
	if e.reader, err = sql.Open("sqlite", common+"&_pragma=query_only(1)"); err != nil {
		return nil, err
	}
	// FULL syncs the log at every commit, so an acknowledged move survives a power cut.
	// On macOS only fullfsync makes the drive write its cache out.
	const writing = "&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)" +
		"&_pragma=foreign_keys(1)&_pragma=cache_size(-16000)&_pragma=wal_autocheckpoint(4000)"
	if e.writer, err = sql.Open("sqlite", common+writing); err != nil {
		return nil, err
	}
	e.writer.SetMaxOpenConns(1)
	e.reader.SetMaxOpenConns(8)
	e.reader.SetMaxIdleConns(8)
	names, err := collect(ctx, e.reader, itself[string], e.listTables())
	if err == nil && len(names) > 0 && !slices.Contains(names, versionTable) {
		err = fmt.Errorf("it belongs to another program, with tables such as %q", names[0])
	}
	if err != nil {
		e.close()
		return nil, fmt.Errorf("cannot use %s as the database: %w", path, err)
	}
	return &Store{reader: e.reader, writer: e.writer, engine: e}, nil
}

// createPrivately makes a missing file that only its user can read, since it will
// hold the secrets of running games. It never opens an existing one: closing that
// would drop every lock that this process has on it.
func createPrivately(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if os.IsExist(err) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func (e *sqliteEngine) commit(ctx context.Context, writes []*write) error {
	// With a context that can end, the driver starts a goroutine for every statement.
	// The busy timeout already bounds the wait.
	ctx = context.WithoutCancel(ctx)
	for _, w := range writes {
		for _, s := range w.statements {
			if e.prepared[s.sql] == nil {
				prepared, err := e.writer.PrepareContext(ctx, s.sql)
				if err != nil {
					return err
				}
				e.prepared[s.sql] = prepared
			}
		}
	}
	tx, err := e.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit
	for _, w := range writes {
		if err := e.run(ctx, tx, w); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func (e *sqliteEngine) run(ctx context.Context, tx *sql.Tx, w *write) error {
	for i, s := range w.statements {
		result, err := tx.StmtContext(ctx, e.prepared[s.sql]).ExecContext(ctx, s.args...)
		if err != nil {
			return err
		}
		if i == 0 {
			changed, err := result.RowsAffected()
			if w.held = changed > 0; err != nil || !w.held {
				return err
			}
		}
	}
	return nil
}

func (*sqliteEngine) now() string { return `CAST(unixepoch('subsec') * 1000 AS BIGINT)` }

func (*sqliteEngine) listTables() string {
	return `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY rowid`
}

func (e *sqliteEngine) close() {
	// Every commit is already on disk, so a failure to close loses nothing.
	_ = e.reader.Close()
	_ = e.writer.Close()
}
