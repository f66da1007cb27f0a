package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
)

// A Version is one version of a stored prototype, without its files.
type Version struct {
	Name, Version string
	Summary       []byte
	Created       int64 // milliseconds since 1970
}

func (v *Version) fields() []any { return []any{&v.Name, &v.Version, &v.Summary, &v.Created} }

const selectVersions = `SELECT name, version, summary, created FROM versions `

// changePrototypes runs one change at a time, so that no file is deleted as a new version comes to use it.
func (s *Store) changePrototypes(ctx context.Context, work func(*sql.Tx) error) error {
	return s.transactAlone(ctx, "prototypes", work)
}

// putVersion makes a version the prototype's current one, and stores its source's parts by their paths.
func (s *Store) putVersion(ctx context.Context, tx *sql.Tx, v Version, source map[string][]byte) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO versions (name, version, number, summary, created)
		VALUES ($1, $2, (SELECT COALESCE(MAX(number), 0) + 1 FROM versions WHERE name = $1), $3, `+s.engine.now()+`)
		ON CONFLICT (name, version) DO UPDATE SET number = excluded.number, summary = excluded.summary`, v.Name, v.Version, string(v.Summary))
	if err != nil {
		return err
	}
	stored, err := collect(ctx, tx, itself[int], `SELECT 1 FROM version_files WHERE name = $1 AND version = $2 LIMIT 1`, v.Name, v.Version)
	if err != nil || len(stored) > 0 {
		return err
	}
	for path, body := range source {
		hash := FileHash(body)
		if err := putFile(ctx, tx, hash, body); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO version_files (name, version, path, hash) VALUES ($1, $2, $3, $4)`, v.Name, v.Version, path, hash)
		if err != nil {
			return err
		}
	}
	return nil
}

// FileHash returns the hash under which a file is stored.
func FileHash(body []byte) string {
	sum := sha256.Sum256(body)
	return hex.EncodeToString(sum[:])
}

// putFile stores a file unless it is there. Without its body, it must be.
func putFile(ctx context.Context, tx *sql.Tx, hash string, body []byte) error {
	found, err := collect(ctx, tx, itself[int], `SELECT 1 FROM files WHERE hash = $1`, hash)
	switch {
	case err != nil || len(found) > 0:
		return err
	case len(body) == 0 && hash != FileHash(nil):
		return ErrNotFound
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO files (hash, body) VALUES ($1, $2)`, hash, append([]byte{}, body...)) // never NULL
	return err
}

// CurrentVersions returns the current version of each prototype, by name.
func (s *Store) CurrentVersions(ctx context.Context) ([]Version, error) {
	return collect(ctx, s.reader, (*Version).fields, selectVersions+
		`WHERE (name, number) IN (SELECT name, MAX(number) FROM versions GROUP BY name) ORDER BY name`)
}

// Versions returns a prototype's versions, the current one first.
func (s *Store) Versions(ctx context.Context, name string) ([]Version, error) {
	return collect(ctx, s.reader, (*Version).fields, selectVersions+`WHERE name = $1 ORDER BY number DESC`, name)
}

// VersionNames returns the names of a prototype's versions, the current one first.
func (s *Store) VersionNames(ctx context.Context, name string) ([]string, error) {
	return collect(ctx, s.reader, itself[string], `SELECT version FROM versions WHERE name = $1 ORDER BY number DESC`, name)
}

// A StoredFile is a path in a save or a version, and what is there.
type StoredFile struct {
	Path, Hash string
	Bytes      int
	Body       []byte // only of one that is being saved
}

// VersionFiles lists the parts of a version's source. A version that is not stored has none.
func (s *Store) VersionFiles(ctx context.Context, name, version string) ([]StoredFile, error) {
	return collect(ctx, s.reader, func(f *StoredFile) []any { return []any{&f.Path, &f.Hash} },
		`SELECT path, hash FROM version_files WHERE name = $1 AND version = $2`, name, version)
}

// File returns the file that has a hash.
func (s *Store) File(ctx context.Context, hash string) ([]byte, error) {
	return one[[]byte](ctx, s.reader, `SELECT body FROM files WHERE hash = $1`, hash)
}
