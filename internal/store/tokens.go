package store

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// IDLength gives 80 bits, since whoever knows a table's id may watch it.
const IDLength = 16

// NewID returns an id that nobody can guess.
func NewID() string { return strings.ToLower(rand.Text()[:IDLength]) }

// IsID reports whether text has the form of an id. No other text need reach the database.
func IsID(text string) bool {
	return len(text) == IDLength && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

// Hash returns the form in which a token is stored. Tokens are long and random, so a fast
// hash is enough. The hash of an empty token is empty.
func Hash(token string) string {
	if token == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(token))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}
