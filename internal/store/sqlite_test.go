package store

import (
	"path/filepath"
	"slices"
	"testing"
)

func openSQLite(t *testing.T) *Store {
	t.Helper()
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "lusory.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func TestSQLiteSyncsEveryCommitInFull(t *testing.T) {
	s := openSQLite(t)
	for pragma, want := range map[string]int{"synchronous": 2, "fullfsync": 1} {
		if got, err := one[int](t.Context(), s.writer, `PRAGMA `+pragma); got != want {
			t.Errorf("%s is %d, want %d: %v", pragma, got, want, err)
		}
	}
}

func TestABackupKnowsEveryTableThatTheMigrationsMake(t *testing.T) {
	s := openSQLite(t)
	made, err := collect(t.Context(), s.reader, itself[string], s.engine.listTables())
	if known := backedUpTables(ownTables(knownSchema())); err != nil || !slices.Equal(backedUpTables(made), known) {
		t.Errorf("the database has %q, and a backup takes %q: %v", made, known, err)
	}
}
