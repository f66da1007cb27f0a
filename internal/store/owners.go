package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"strings"
	"time"
)

// ownerPrefix tells an owner's token from a seat's without asking the database.
const ownerPrefix = "owner-"

// IssueOwnerToken returns a new owner token. If it replaces the earlier ones, they
// stop working.
func (s *Store) IssueOwnerToken(ctx context.Context, replace bool) (string, error) {
	token := ownerPrefix + rand.Text()
	return token, s.transact(ctx, func(tx *sql.Tx) error {
		if replace {
			if _, err := tx.ExecContext(ctx, `DELETE FROM owners`); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO owners (hash, created) VALUES ($1, $2)`, Hash(token), time.Now().UnixMilli())
		return err
	})
}

// HasOwner reports whether an owner token has ever been issued.
func (s *Store) HasOwner(ctx context.Context) (bool, error) {
	tokens, err := one[int](ctx, s.reader, `SELECT COUNT(*) FROM owners`)
	return tokens > 0, err
}

// IsOwner reports whether a token is an owner's.
func (s *Store) IsOwner(ctx context.Context, token string) (bool, error) {
	if !strings.HasPrefix(token, ownerPrefix) {
		return false, nil
	}
	found, err := one[int](ctx, s.reader, `SELECT COUNT(*) FROM owners WHERE hash = $1`, Hash(token))
	return found > 0, err
}
