package store

import "context"

// Crashes is the evidence that a table kills the server that runs it, as by using up
// its memory or its stack. Each takeover adds one, and a stored change clears it. A
// table that is suspect makes its next move alone, with a mark in the database. If the
// next server finds that mark, the move was fatal.
type Crashes int

const (
	moving  Crashes = -1
	suspect Crashes = 2
	fatal   Crashes = 1_000_000
)

// Suspect reports whether a server died soon after it took the table over.
func (c Crashes) Suspect() bool { return c >= suspect || c == moving }

// Fatal reports whether a server died while the table made its move alone.
func (c Crashes) Fatal() bool { return c >= fatal }

// MarkMoving notes that a suspect table's holder is about to make its move, or that it
// has given up on that move and is still alive.
func (s *Store) MarkMoving(ctx context.Context, table, holder string, begins bool) error {
	statement := `UPDATE tables SET crashes = $3 WHERE id = $1 AND holder = $2`
	if !begins {
		statement = `UPDATE tables SET crashes = 1 WHERE id = $1 AND holder = $2 AND crashes = $3`
	}
	_, err := s.writer.ExecContext(ctx, statement, table, holder, int(moving))
	return err
}

// ClearCrashes resets the counts of a server's tables, once it has run them for a while.
func (s *Store) ClearCrashes(ctx context.Context, holder string) error {
	_, err := s.writer.ExecContext(ctx, `UPDATE tables SET crashes = 0 WHERE holder = $1 AND crashes > 0 AND crashes < $2`, holder, int(fatal))
	return err
}
