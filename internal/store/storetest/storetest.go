// Package storetest gives tests a fresh database of each kind.
package storetest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lusory.example/internal/store"
)

// Each runs a test on SQLite and on PostgreSQL, with the location of a new database.
func Each(t *testing.T, test func(t *testing.T, location string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "lusory.db") }

// Postgres returns the URL of a new schema on the server that LUSORY_TEST_POSTGRES
// names. Without one it skips the test, or fails it when CI is set.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("LUSORY_TEST_POSTGRES")
	if server == "" {
		Lacking(t, "set LUSORY_TEST_POSTGRES to a postgres:// URL to test on PostgreSQL")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatalf("LUSORY_TEST_POSTGRES: %v", err)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	Execute(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { Execute(t, server, "DROP SCHEMA "+schema+" CASCADE") })
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}

// Lacking skips a test that lacks something, or fails it when CI is set.
func Lacking(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(what)
	}
	t.Skip(what)
}

// Execute runs SQL on a database, behind the store's back.
func Execute(t testing.TB, location, statements string) {
	t.Helper()
	driver := "sqlite"
	if store.IsPostgres(location) {
		driver = "pgx"
	}
	db, err := sql.Open(driver, location)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(statements); err != nil {
		t.Fatal(err)
	}
}

// Open opens a store until the end of the test.
func Open(t testing.TB, location string) *store.Store {
	t.Helper()
	s, err := store.Open(context.Background(), location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}
