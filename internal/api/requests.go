package api

import "lusory.example/game"

// The kinds of seat in a NewTable. A bot's is SeatBot followed by its level.
const (
	SeatHuman = "human" // whoever holds the token that comes back
	SeatMe    = "me"    // this device
	SeatOpen  = "open"  // whoever follows the invitation
	SeatBot   = "bot:"
)

// A Seating says who sits at a new table.
type Seating struct {
	Seats    []string       `json:"seats"`
	Names    []string       `json:"names,omitempty"` // by seat
	Settings SettingsChange `json:"settings,omitzero"`
}

// A NewTable asks for a table.
type NewTable struct {
	Game    string         `json:"game"`
	Variant string         `json:"variant,omitempty"`
	Options map[string]any `json:"options,omitempty"`
	Seating
}

// A NewBranch asks for a table that plays on from a position of a finished game.
type NewBranch struct {
	Step int `json:"step"`
	Seating
}

// A SettingsChange sets the settings that it names.
type SettingsChange struct {
	PaceMS      *int  `json:"pace_ms,omitempty"`
	MoveSeconds *int  `json:"move_seconds,omitempty"`
	Hints       *bool `json:"hints,omitempty"`
}

// Created is a new table.
type Created struct {
	ID         string      `json:"id"`
	Seats      []SeatToken `json:"seats"`
	HostToken  string      `json:"host_token,omitempty"`
	Invitation string      `json:"invitation,omitempty"`
}

// A SeatToken is a seat's bearer token. Only a "human" seat has one.
type SeatToken struct {
	Token string `json:"token,omitempty"`
}

// A MoveRequest makes one move or a list of them.
type MoveRequest struct {
	Seq   *int     `json:"seq"`
	Move  string   `json:"move,omitempty"`
	Moves []string `json:"moves,omitempty"`
}

// A PreviewRequest tries moves out.
type PreviewRequest struct {
	Moves []string `json:"moves"`
}

// A TakeBackRequest asks to undo the seat's last decision.
type TakeBackRequest struct {
	Seq *int `json:"seq"`
}

// A Ballot answers a Vote. The asker withdraws it by disagreeing.
type Ballot struct {
	Vote  int   `json:"vote"` // its id
	Agree *bool `json:"agree"`
}

// A Say is a line of chat or a note.
type Say struct {
	Text string `json:"text"`
	Name string `json:"name,omitempty"` // a spectator's
}

// A HandOver gives a seat away.
type HandOver struct {
	Seat game.Seat `json:"seat"`
	To   string    `json:"to"` // "open", or "bot:" and a level
}

// A Naming gives a player's name, on joining or later.
type Naming struct {
	Name string `json:"name,omitempty"`
}

// An Invitation is what an invitation link leads to.
type Invitation struct {
	Table     string   `json:"table"`
	Game      string   `json:"game"`
	Title     string   `json:"title,omitempty"` // of a prototype
	Seats     []Sitter `json:"seats"`
	OpenSeats int      `json:"open_seats"`       // how many are to be had
	Seated    bool     `json:"seated"`           // this device already sits there
	Moving    string   `json:"moving,omitempty"` // whose seat this link moves to another device
}

// Joined is a seat that was taken.
type Joined struct {
	Table string    `json:"table"`
	Seat  game.Seat `json:"seat"`
	Token string    `json:"token,omitempty"`
}

// A Link is a path on this server.
type Link struct {
	Path string `json:"path"`
}
