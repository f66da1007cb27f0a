package store

import (
	"context"
	"database/sql"
	"time"

	"lusory.example/game"
)

// A Change is the next entry in a table's journal, with what lists need to know of
// the table after it. Version 1 creates the table.
type Change struct {
	Table     string
	Version   int
	Entry     []byte
	At        time.Time
	Awaited   game.Seats
	Decisions int
	// Holder is the server that runs the table's bots and clock from now on, or
	// empty while nothing is due.
	Holder string
	// HeldBy, if set, lets the change through only while that server is the holder.
	HeldBy  string
	Listing *Listing // nil if it is unchanged; required at version 1
	Rules   *Rules   // at version 1
	Visitor bool     // at version 1: someone other than the owner made the table
}

// A Listing is how a table appears in lists, which never read its journal.
type Listing struct {
	Body      []byte
	Finished  bool
	Playtest  bool
	Completed bool     // it was played to its end by the rules
	Devices   []string // whose home page lists it
}

// Rules are a game, its player count and its options, kept once for all their tables.
type Rules struct {
	ID   string
	Body []byte
}

// Append stores a change, and returns once it is on disk. The database decides
// races: all but one of the changes with the same version get ErrConflict.
func (s *Store) Append(ctx context.Context, c Change) error {
	w := &write{notice: Notice{c.Table, c.Version}}
	at, holder := c.At.UnixMilli(), sql.NullString{String: c.Holder, Valid: c.Holder != ""}
	if c.Version == 1 {
		w.add(`INSERT INTO tables (id, rules_id, version, awaited, decisions, holder, finished, playtest, listing, created, updated, visitor)
			VALUES ($1, $2, 1, $3, $4, $5, 0, 0, '', $6, $6, $7) ON CONFLICT DO NOTHING`,
			c.Table, c.Rules.ID, int(c.Awaited), c.Decisions, holder, at, bit(c.Visitor))
		if s.Shared() {
			w.add(shareRulesLock)
		}
		w.add(`INSERT INTO rules (id, body) VALUES ($1, $2) ON CONFLICT DO NOTHING`, c.Rules.ID, string(c.Rules.Body))
	} else {
		w.add(`UPDATE tables SET version = version + 1, awaited = $3, decisions = $4, holder = $5, updated = $6, crashes = 0
			WHERE id = $1 AND version = $2 AND ($7 = '' OR holder = $7)`,
			c.Table, c.Version-1, int(c.Awaited), c.Decisions, holder, at, c.HeldBy)
	}
	w.add(`INSERT INTO entries (table_id, version, body) VALUES ($1, $2, $3)`, c.Table, c.Version, string(c.Entry))
	if l := c.Listing; l != nil {
		w.add(`UPDATE tables SET listing = $2, finished = $3, playtest = $4, completed = $5 WHERE id = $1`,
			c.Table, string(l.Body), bit(l.Finished), bit(l.Playtest), bit(l.Completed))
		w.add(`DELETE FROM members WHERE table_id = $1`, c.Table)
		for _, device := range l.Devices {
			w.add(`INSERT INTO members (table_id, device, finished, listed) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
				c.Table, device, bit(l.Finished), at)
		}
	}
	return s.group.do(ctx, w)
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// A Journal is a table's entries after some version.
type Journal struct {
	Rules   string
	Holder  string
	Crashes Crashes
	Version int
	Entries [][]byte
}

// Journal returns a table's entries after a version, as of one moment.
func (s *Store) Journal(ctx context.Context, table string, after int) (Journal, error) {
	var j Journal
	entries, err := collect(ctx, s.reader,
		func(entry *[]byte) []any { return []any{&j.Rules, &j.Holder, &j.Crashes, &j.Version, entry} },
		`SELECT t.rules_id, COALESCE(t.holder, ''), t.crashes, t.version, e.body FROM tables t
			LEFT JOIN entries e ON e.table_id = t.id AND e.version > $2 WHERE t.id = $1 ORDER BY e.version`, table, after)
	if err != nil {
		return j, err
	}
	if len(entries) == 0 {
		return j, ErrNotFound
	}
	if j.Version > after {
		j.Entries = entries
	}
	return j, nil
}

// JournalBytes returns the size of a table's entries, without reading them.
func (s *Store) JournalBytes(ctx context.Context, table string) (int, error) {
	return one[int](ctx, s.reader, `SELECT COALESCE(SUM(octet_length(body)), 0) FROM entries WHERE table_id = $1`, table)
}

// Rules returns the body of a set of rules.
func (s *Store) Rules(ctx context.Context, id string) ([]byte, error) {
	return one[[]byte](ctx, s.reader, `SELECT body FROM rules WHERE id = $1`, id)
}

// SaveReview keeps a finished game's review. The first one stays.
func (s *Store) SaveReview(ctx context.Context, table string, body []byte) error {
	_, err := s.writer.ExecContext(ctx,
		`INSERT INTO reviews (table_id, body) SELECT id, $2 FROM tables WHERE id = $1 ON CONFLICT DO NOTHING`, table, string(body))
	return err
}

// Review returns a stored review.
func (s *Store) Review(ctx context.Context, table string) ([]byte, error) {
	return one[[]byte](ctx, s.reader, `SELECT body FROM reviews WHERE table_id = $1`, table)
}

// A Row is a table in a list.
type Row struct {
	ID               string
	Awaited          game.Seats
	Decisions        int
	Listing          []byte
	Created, Updated int64
}

const rowColumns = `t.id, t.awaited, t.decisions, t.listing, t.created, t.updated`

func rowFields(r *Row) []any {
	return []any{&r.ID, &r.Awaited, &r.Decisions, &r.Listing, &r.Created, &r.Updated}
}

// TablesOf returns a device's latest running or finished tables. It reads no others,
// however many there are.
func (s *Store) TablesOf(ctx context.Context, device string, finished bool, most int) ([]Row, error) {
	return collect(ctx, s.reader, rowFields, `SELECT `+rowColumns+` FROM
		(SELECT table_id FROM members WHERE device = $1 AND finished = $2 ORDER BY listed DESC LIMIT $3) m
		JOIN tables t ON t.id = m.table_id ORDER BY t.updated DESC`, device, bit(finished), most)
}

// A PlaytestCount is how often people have played by one set of rules.
type PlaytestCount struct {
	Rules                      string
	Games, Finished, Completed int
	Last                       int64
}

// PlaytestCounts returns the sets of rules that people have played by, latest first.
func (s *Store) PlaytestCounts(ctx context.Context, most int) ([]PlaytestCount, error) {
	return collect(ctx, s.reader, func(c *PlaytestCount) []any { return []any{&c.Rules, &c.Games, &c.Finished, &c.Completed, &c.Last} },
		`SELECT rules_id, COUNT(*), CAST(SUM(finished) AS BIGINT), CAST(SUM(completed) AS BIGINT), MAX(created) FROM tables WHERE playtest = 1
			GROUP BY rules_id ORDER BY MAX(created) DESC LIMIT $1`, most)
}

// Playtests returns the games that people have played by a set of rules, latest first.
func (s *Store) Playtests(ctx context.Context, rules string, most int) ([]Row, error) {
	return collect(ctx, s.reader, rowFields, `SELECT `+rowColumns+` FROM tables t
		WHERE t.playtest = 1 AND t.rules_id = $1 ORDER BY t.created DESC LIMIT $2`, rules, most)
}
