package api

import (
	"time"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/record"
)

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

// TableRules are the rules that a table plays by.
type TableRules struct {
	Details catalog.Details   `json:"details"`
	Changes map[string]string `json:"changes"` // the options that differ from the defaults
}

// A TableCard is a table as a list shows it.
type TableCard struct {
	ID       string      `json:"id"`
	Game     string      `json:"game"`
	Seats    []Sitter    `json:"seats"`
	Yours    []game.Seat `json:"yours"`
	YourTurn bool        `json:"your_turn"`
	Host     bool        `json:"host"`
	Over     bool        `json:"over"`
	Halted   bool        `json:"halted"`
	Uploaded bool        `json:"uploaded"`
	Winners  []game.Seat `json:"winners"`
	Updated  time.Time   `json:"updated"`
}

// A PlaytestSet is one set of rules that people have played by.
type PlaytestSet struct {
	ID         string            `json:"id"`
	Game       string            `json:"game"`
	Players    int               `json:"players"`
	Changes    map[string]string `json:"changes"`
	Games      int               `json:"games"`
	Finished   int               `json:"finished"`
	LastPlayed time.Time         `json:"last_played"`
}

// Playtests are the games that people have played by one set of rules.
type Playtests struct {
	Set    PlaytestSet `json:"set"`
	Tables []Playtest  `json:"tables"` // newest first
}

// A Playtest is one game that people played.
type Playtest struct {
	ID        string         `json:"id"`
	Played    time.Time      `json:"played"`
	Minutes   float64        `json:"minutes"`
	Decisions int            `json:"decisions"`
	Over      bool           `json:"over"`
	Branched  bool           `json:"branched"`
	Seats     []Sitter       `json:"seats"`
	Result    *record.Result `json:"result,omitempty"`
	Notes     []Message      `json:"notes"`
	Answers   []SeatAnswers  `json:"answers"`
}

// SeatAnswers are one player's answers to the end questions.
type SeatAnswers struct {
	Seat game.Seat `json:"seat"`
	Name string    `json:"name"`
	Answers
}

// BotFigures are how bots fare under a set of rules, with no person playing.
type BotFigures struct {
	Bot       string     `json:"bot"`
	Games     int        `json:"games"`
	Decisions float64    `json:"decisions"` // a game, on average
	Seats     []BotShare `json:"seats"`
}

// A BotShare is a seat's share of the wins, with its 95% interval.
type BotShare struct {
	WinShare float64 `json:"win_share"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
}

// Types returns a value of every type that is the whole of a request or a reply.
func Types() []any {
	return []any{
		Table{}, Preview{}, Position{}, ReviewProgress{}, NewTable{}, NewBranch{}, Created{}, MoveRequest{},
		PreviewRequest{}, TakeBackRequest{}, Ballot{}, Say{}, HandOver{}, Naming{}, Invitation{}, Joined{}, Link{}, Hint{},
		Problem{}, ServerInfo{}, Rulebook{}, TableRules{}, TableCard{}, Playtests{}, BotFigures{}, game.Settings{},
	}
}
