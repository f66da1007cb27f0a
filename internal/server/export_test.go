package server

import (
	"net/http"
	"time"
)

// Slow readers are dropped sooner in tests.
func init() { sendTimeout = 2 * time.Second }

// Patterns returns every route's pattern.
func (s *Server) Patterns() (patterns []string) {
	for _, r := range s.routes() {
		patterns = append(patterns, r.pattern)
	}
	return patterns
}

// Handler returns the server without its listener.
func (s *Server) Handler() http.Handler { return s.mux }
