package scheduler

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"lusory.example/internal/cmdline"
)

func digest(parts ...any) string {
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(parts) // they are all plain data
	return hex.EncodeToString(sum.Sum(nil)[:12])
}

// program identifies this build's rules and bots. A stored batch is reused only by a
// build with the same identity.
func (s *Scheduler) program() string {
	if s.Program != "" {
		return s.Program
	}
	return cmdline.Fingerprint()
}
