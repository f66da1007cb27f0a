package api

// ServerInfo is the server as one caller finds it.
type ServerInfo struct {
	Version string `json:"version"`
	Owner   bool   `json:"owner"`
	// URLs are where other devices reach this server, best first. There are none
	// while it listens on loopback only.
	URLs   []string `json:"urls"`
	Shared bool     `json:"shared"` // the owner has opened it to the local network
	PaceMS int      `json:"pace_ms"`
}

// A Rulebook is a game's rules as HTML that is safe to insert.
type Rulebook struct {
	HTML string `json:"html"`
}

// A Problem is the body of every error.
type Problem struct {
	Error string `json:"error"`
}
