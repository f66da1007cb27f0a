package store

import (
	"context"
	"strconv"
	"time"

	"lusory.example/game"
)

// Lease is how long a server keeps its tables without renewing. The database's clock
// measures it, so the servers' clocks need not agree.
const Lease = 5 * time.Second

func (s *Store) liveServers() string {
	return `SELECT id FROM servers WHERE seen > ` + s.engine.now() + ` - ` + strconv.FormatInt(Lease.Milliseconds(), 10)
}

// Renew extends a server's lease.
func (s *Store) Renew(ctx context.Context, server string) error {
	_, err := s.writer.ExecContext(ctx, `INSERT INTO servers (id, seen) VALUES ($1, `+s.engine.now()+`)
		ON CONFLICT (id) DO UPDATE SET seen = excluded.seen`, server)
	return err
}

// Leave ends a server's lease at once, and forgets the servers that died long ago.
func (s *Store) Leave(ctx context.Context, server string) error {
	_, err := s.writer.ExecContext(ctx, `DELETE FROM servers WHERE id = $1 OR seen < `+s.engine.now()+` - 3600000`, server)
	if err != nil {
		return err
	}
	_, err = s.writer.ExecContext(ctx, `DELETE FROM presence WHERE server_id NOT IN (SELECT id FROM servers)`)
	return err
}

// Adopt makes a server the holder of the tables whose holder has no lease, and
// returns all that it holds.
func (s *Store) Adopt(ctx context.Context, server string) ([]string, error) {
	orphans := `SELECT id FROM tables WHERE holder IS NOT NULL AND holder <> $1 AND holder NOT IN (` + s.liveServers() + `)`
	if s.Shared() {
		orphans += ` FOR UPDATE SKIP LOCKED`
	}
	_, err := s.writer.ExecContext(ctx, `UPDATE tables SET holder = $1, crashes = CASE WHEN crashes = $2 THEN $3 ELSE crashes + 1 END
		WHERE id IN (`+orphans+`)`, server, int(moving), int(fatal))
	if err != nil {
		return nil, err
	}
	return collect(ctx, s.reader, itself[string], `SELECT id FROM tables WHERE holder = $1`, server)
}

// A Presence is who is connected to a table.
type Presence struct {
	Seats      game.Seats
	Spectators int
}

// SetPresence tells the other servers who is connected to a table through this one.
func (s *Store) SetPresence(ctx context.Context, table, server string, p Presence) error {
	w := &write{notice: Notice{table, PresenceChanged}}
	w.add(`INSERT INTO presence (table_id, server_id, seats, spectators) VALUES ($1, $2, $3, $4)
		ON CONFLICT (table_id, server_id) DO UPDATE SET seats = excluded.seats, spectators = excluded.spectators`,
		table, server, int(p.Seats), p.Spectators)
	w.add(`DELETE FROM presence WHERE table_id = $1 AND server_id = $2 AND seats = 0 AND spectators = 0`, table, server)
	return s.group.do(ctx, w)
}

// A TableStatus is what a server needs to tell whether its copy of a table is out of date.
type TableStatus struct {
	Version int
	Remote  Presence // through the other live servers
}

// Statuses returns the status of some tables in a shared store. Deleted ones are left out.
func (s *Store) Statuses(ctx context.Context, server string, tables []string) (map[string]TableStatus, error) {
	type row struct {
		id string
		TableStatus
	}
	rows, err := collect(ctx, s.reader,
		func(r *row) []any { return []any{&r.id, &r.Version, &r.Remote.Seats, &r.Remote.Spectators} },
		`SELECT t.id, t.version, COALESCE(bit_or(p.seats), 0), CAST(COALESCE(SUM(p.spectators), 0) AS BIGINT) FROM tables t
			LEFT JOIN presence p ON p.table_id = t.id AND p.server_id <> $1 AND p.server_id IN (`+s.liveServers()+`)
			WHERE t.id = ANY($2) GROUP BY t.id`, server, tables)
	statuses := make(map[string]TableStatus, len(rows))
	for _, r := range rows {
		statuses[r.id] = r.TableStatus
	}
	return statuses, err
}
