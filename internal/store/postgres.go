package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
)

const channel = "lusory_tables"

type postgresEngine struct {
	pool *pgxpool.Pool
	db   *sql.DB
}

func connectPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = 10
	}
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, 5*time.Second)
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, fmt.Errorf("cannot reach PostgreSQL: %w", err)
	}
	db := stdlib.OpenDBFromPool(pool)
	return &Store{reader: db, writer: db, pool: pool, engine: &postgresEngine{pool, db}}, nil
}

// commit takes two pipelined round trips however many writes there are: the guards,
// then the rest. Notifications take a global lock at commit, so sharing one commit
// matters here as much as on SQLite.
func (e *postgresEngine) commit(ctx context.Context, writes []*write) error {
	// Every server locks rows in the same order, so none deadlock.
	slices.SortStableFunc(writes, func(a, b *write) int { return cmp.Compare(a.notice.Table, b.notice.Table) })
	return pgx.BeginFunc(ctx, e.pool, func(tx pgx.Tx) error {
		var guards, rest pgx.Batch
		for _, w := range writes {
			guards.Queue(w.statements[0].sql, w.statements[0].args...).Exec(func(tag pgconn.CommandTag) error {
				w.held = tag.RowsAffected() > 0
				return nil
			})
		}
		if err := tx.SendBatch(ctx, &guards).Close(); err != nil {
			return err
		}
		var notices []string
		for _, w := range writes {
			if !w.held {
				continue
			}
			for _, s := range w.statements[1:] {
				rest.Queue(s.sql, s.args...)
			}
			notices = append(notices, w.notice.Table+":"+strconv.Itoa(w.notice.Version))
		}
		// A payload holds up to 8,000 bytes.
		for some := range slices.Chunk(notices, 100) {
			rest.Queue(`SELECT pg_notify('`+channel+`', $1)`, strings.Join(some, " "))
		}
		return tx.SendBatch(ctx, &rest).Close()
	})
}

func (*postgresEngine) now() string {
	return `CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)`
}

func (*postgresEngine) listTables() string {
	return `SELECT relname FROM pg_class WHERE relkind = 'r'
		AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) ORDER BY oid`
}

func (e *postgresEngine) close() {
	_ = e.db.Close() // it only hands its connections back to the pool
	e.pool.Close()
}

// A Notice says that a table has changed.
type Notice struct {
	Table   string
	Version int // or one of the constants below
}

// The versions of notices that are not about an entry.
const (
	Deleted         = -1
	PresenceChanged = -2
)

// Listen reports every server's changes to a shared store, until ctx ends or the
// connection fails. Changes made while nobody listens are not reported later.
func (s *Store) Listen(ctx context.Context, heard func(Notice)) error {
	conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(context.WithoutCancel(ctx))
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return err
	}
	for {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		for notice := range strings.FieldsSeq(notification.Payload) {
			table, number, _ := strings.Cut(notice, ":")
			if version, err := strconv.Atoi(number); err == nil {
				heard(Notice{table, version})
			}
		}
	}
}
