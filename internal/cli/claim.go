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

// A claim makes this process the only server of an SQLite file, and tells the other
// commands where it serves. The system lifts it when the process dies. On PostgreSQL
// it does nothing.
type claim struct {
	lock    *flock.Flock
	urlFile string
}

// beside returns the path of a file that goes with a database, by whichever link
// that is named.
func beside(location, suffix string) string {
	if target, err := filepath.EvalSymlinks(location); err == nil {
		location = target
	}
	return location + suffix
}

func claimDatabase(location string) (claim, error) {
	if strings.Contains(location, "://") {
		return claim{}, nil
	}
	if info, err := os.Stat(location); err == nil && info.IsDir() {
		return claim{}, wrongUsef("--db %s is a directory: name a file, such as %s", location, filepath.Join(location, "lusory.db"))
	}
	if err := os.MkdirAll(filepath.Dir(location), 0o700); err != nil {
		return claim{}, err
	}
	c := claim{flock.New(beside(location, ".lock")), beside(location, ".url")}
	locked, err := c.lock.TryLock()
	if err != nil {
		return claim{}, err
	}
	if !locked {
		return claim{}, fmt.Errorf("%s: %w, at %s. Only PostgreSQL can be shared", location, errInUse, cmp.Or(runningURL(location), "an unknown address"))
	}
	_ = os.Remove(c.urlFile) // a server that was killed has left its own
	return c, nil
}

func (c claim) publish(url string) error {
	if c.lock == nil {
		return nil
	}
	return os.WriteFile(c.urlFile, []byte(url), 0o600)
}

func (c claim) release() {
	if c.lock != nil {
		// Whatever fails here, the end of the process puts right.
		_ = os.Remove(c.urlFile)
		_ = c.lock.Unlock()
	}
}

// runningURL returns where the server of an SQLite file serves, or "".
func runningURL(location string) string {
	if store.IsPostgres(location) {
		return ""
	}
	url, _ := os.ReadFile(beside(location, ".url")) // no file means no server
	return string(url)
}
