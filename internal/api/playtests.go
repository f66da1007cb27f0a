package api

import (
	"time"

	"lusory.example/game"
	"lusory.example/internal/record"
)

// A PlaytestSet is one set of rules that people have played by.
type PlaytestSet struct {
	ID         string            `json:"id"`
	Game       string            `json:"game"`
	Title      string            `json:"title,omitempty"`   // of a prototype
	Version    string            `json:"version,omitempty"` // of a prototype
	Together   bool              `json:"together,omitempty"`
	Players    int               `json:"players"`
	Changes    map[string]string `json:"changes"`
	Games      int               `json:"games"`
	Finished   int               `json:"finished"`  // ended in any way
	Completed  int               `json:"completed"` // of those, played to the end by the rules with no resignation
	LastPlayed time.Time         `json:"last_played"`
}

// Playtests are the games that people have played by one set of rules.
type Playtests struct {
	Set    PlaytestSet `json:"set"`
	Tables []Playtest  `json:"tables"` // newest first
}

// A Playtest is one game that people played.
type Playtest struct {
	ID        string    `json:"id"`
	Played    time.Time `json:"played"`
	Minutes   float64   `json:"minutes"`
	Decisions int       `json:"decisions"`
	Over      bool      `json:"over"`
	// Completed is set if it was played to its end by the rules, and nobody resigned. Only
	// such a game says how long games last and who wins them.
	Completed bool           `json:"completed"`
	Branched  bool           `json:"branched"`
	Seats     []Sitter       `json:"seats"`
	Result    *record.Result `json:"result,omitempty"`
	Notes     []Message      `json:"notes"`
	// NotesWithheld counts the notes that are left out, since they may give away the secrets
	// of a game that is still being played.
	NotesWithheld int           `json:"notes_withheld"`
	Answers       []SeatAnswers `json:"answers"`
}

// SeatAnswers are one player's answers to the end questions.
type SeatAnswers struct {
	Seat game.Seat `json:"seat"`
	Name string    `json:"name"`
	Answers
}

// BotFigures are how bots fare under a set of rules, with no person playing.
type BotFigures struct {
	Bot        string     `json:"bot"`
	Games      int        `json:"games"`
	Unfinished int        `json:"unfinished"` // of those, stopped by a limit; they count in the figures below
	Decisions  float64    `json:"decisions"`  // a game, on average
	Seats      []BotShare `json:"seats"`
}

// A BotShare is a seat's share of the wins, with its 95% interval.
type BotShare struct {
	WinShare float64 `json:"win_share"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
}
