package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"lusory.example/internal/store"
)

var errInUse = errors.New("it is in use by another Lusory server")

// A databaseLock makes this process the only server of an SQLite file, and tells other
// commands its URL. The system releases the lock when the process dies. On PostgreSQL
// it does nothing.
type databaseLock struct {
	lock    *flock.Flock
	urlFile string
}

// siblingPath returns the path of a file next to the database. It follows symbolic links,
// so every name of one database gives the same path.
func siblingPath(location, suffix string) string {
	if target, err := filepath.EvalSymlinks(location); err == nil {
		location = target
	}
	return location + suffix
}

func lockDatabase(location string) (databaseLock, error) {
	if store.IsPostgres(location) || strings.Contains(location, "://") {
		return databaseLock{}, nil
	}
	if info, err := os.Stat(location); err == nil && info.IsDir() {
		return databaseLock{}, wrongUsef("--db %s is a directory: name a file, such as %s", location, filepath.Join(location, "lusory.db"))
	}
	if err := os.MkdirAll(filepath.Dir(location), 0o700); err != nil {
		return databaseLock{}, err
	}
	l := databaseLock{flock.New(siblingPath(location, ".lock")), siblingPath(location, ".url")}
	locked, err := l.lock.TryLock()
	if err != nil {
		return databaseLock{}, err
	}
	if !locked {
		return databaseLock{}, fmt.Errorf("%s: %w, at %s. Only PostgreSQL can be shared", location, errInUse, cmp.Or(runningURL(location), "an unknown address"))
	}
	_ = os.Remove(l.urlFile) // a server that was killed has left its own
	return l, nil
}

func (l databaseLock) publish(url string) error {
	if l.lock == nil {
		return nil
	}
	return os.WriteFile(l.urlFile, []byte(url), 0o600)
}

func (l databaseLock) release() {
	if l.lock != nil {
		// Errors do not matter: the lock ends with the process anyway.
		_ = os.Remove(l.urlFile)
		_ = l.lock.Unlock()
	}
}

// runningURL returns where the server of an SQLite file serves, or "".
func runningURL(location string) string {
	if store.IsPostgres(location) {
		return ""
	}
	url, _ := os.ReadFile(siblingPath(location, ".url")) // no file means no server
	return string(url)
}
