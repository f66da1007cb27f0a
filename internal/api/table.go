package api

import (
	"time"

	"lusory.example/game"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/record"
	"lusory.example/internal/review"
)

// A Table is a table as one caller may see it.
type Table struct {
	ID   string `json:"id"`
	Game string `json:"game"`
	// PrototypeVersion and Title are set for a game without Go, since the list of games may lack it.
	PrototypeVersion string `json:"prototype_version,omitempty"`
	Title            string `json:"title,omitempty"`
	Secrets          bool   `json:"secrets,omitempty"`  // as in that prototype's summary
	Together         bool   `json:"together,omitempty"` // all players win, or none does
	// Seq rises whenever the position changes. A move quotes it.
	Seq int `json:"seq"`
	// Version rises with every stored change, chat included.
	Version int `json:"version"`
	// Step is the number of moves made.
	Step    int       `json:"step"`
	Over    bool      `json:"over"`
	Decider game.Seat `json:"decider"` // -1 once the game is over

	Seat  game.Seat   `json:"seat"`  // the viewpoint; -1 for a spectator
	Yours []game.Seat `json:"yours"` // every seat that the caller holds
	// Awaited is the seats that may move now: the decider, and in a sealed phase
	// all who have yet to hand in their moves.
	Awaited []game.Seat `json:"awaited"`
	Host    bool        `json:"host"`

	Prompt string      `json:"prompt,omitempty"`
	Moves  []LegalMove `json:"moves"`
	Sealed []string    `json:"sealed"` // handed in early, and not yet played
	View   any         `json:"view"`

	// Log replaces the lines whose step is LogFrom or more.
	Log     []record.Line `json:"log"`
	LogFrom int           `json:"log_from"`
	// LogStart is set when a whole log is too long to send. The lines of earlier steps are
	// then left out, and come as LogPages on request.
	LogStart int `json:"log_start,omitempty"`
	// Messages are all of them when LogFrom is 0, and otherwise the new ones.
	Messages []Message `json:"messages"`

	Seats      []Sitter      `json:"seats"`
	Spectators int           `json:"spectators"`
	Settings   TableSettings `json:"settings"`
	Invitation string        `json:"invitation,omitempty"` // a path; for those at the table, while a seat is open
	// ClockMS is the time left for the decider's move, under a time limit.
	ClockMS  int    `json:"clock_ms,omitempty"`
	TakeBack string `json:"takeback,omitempty" jsonschema:"enum=free,enum=vote"` // how this seat could take a decision back
	Vote     *Vote  `json:"vote,omitempty"`
	// LastMover is, for a caller with several seats, the one of them that made the
	// latest decision that can be taken back.
	LastMover *game.Seat `json:"last_mover,omitempty"`

	Result   *record.Result `json:"result,omitempty"`
	Answers  *Answers       `json:"answers,omitempty"` // this seat's, to the end questions
	Rematch  string         `json:"rematch,omitempty"` // the id of the table that follows
	Halted   bool           `json:"halted"`            // the rules or a bot failed
	Manual   bool           `json:"manual"`            // people run this game by hand
	Uploaded bool           `json:"uploaded"`
	Test     bool           `json:"test,omitempty"` // the owner's, who may see all of it
}

// A LegalMove is a move that the caller may make.
type LegalMove struct {
	Move   string `json:"move"`
	Label  string `json:"label"`
	Detail any    `json:"detail,omitempty"`
}

// A Hint is a bot's advice.
type Hint struct {
	// Moves is the whole decision, or as far as its first chance or secret. It can be
	// sent as one list.
	Moves []string `json:"moves"`
	Label string   `json:"label"`
}

// A Sitter is who holds a seat.
type Sitter struct {
	Name      string `json:"name"`
	Bot       string `json:"bot,omitempty"` // its level
	Open      bool   `json:"open"`
	Connected bool   `json:"connected"`
	Resigned  bool   `json:"resigned"`
}

// TableSettings are the settings of a table that are not part of its game's rules.
type TableSettings struct {
	PaceMS      int  `json:"pace_ms"`      // how long a bot takes over a decision
	MoveSeconds int  `json:"move_seconds"` // after which a bot moves for a person; 0 for no limit
	Hints       bool `json:"hints"`
}

// A Message is a line of chat, a playtest note, or the table's notice of something
// such as a resignation.
type Message struct {
	ID   int       `json:"id"`
	Kind string    `json:"kind" jsonschema:"enum=chat,enum=note,enum=notice"`
	Seat game.Seat `json:"seat"`
	Name string    `json:"name"`
	Text string    `json:"text"`
	Step int       `json:"step"`
	Sent time.Time `json:"sent"`
}

// A Vote is a take-back that waits for everyone's consent.
type Vote struct {
	ID      int         `json:"id"`   // a ballot quotes it
	Seat    game.Seat   `json:"seat"` // who asked
	Step    int         `json:"step"` // the number of moves that would remain
	Waiting []game.Seat `json:"waiting"`
}

// Answers are a player's replies to the three end questions. Each is optional.
type Answers struct {
	Fun     int    `json:"fun,omitempty"`     // 1 to 5
	Clarity int    `json:"clarity,omitempty"` // 1 to 5
	Change  string `json:"change,omitempty"`
}

// A Preview is the position after moves that were tried and not made.
type Preview struct {
	Seq int `json:"seq"`
	// Applied is how many of the moves were played. The next one, if any, is legal
	// but involves chance or a secret.
	Applied int           `json:"applied"`
	Decider game.Seat     `json:"decider"`
	Prompt  string        `json:"prompt,omitempty"`
	Moves   []LegalMove   `json:"moves"`
	View    any           `json:"view"`
	Log     []record.Line `json:"log"` // what these moves would add
}

// A Position is one moment of a finished game.
type Position struct {
	Step  int `json:"step"`
	Steps int `json:"steps"`
	// Stops is the steps at which no decision is half made.
	Stops    []int         `json:"stops"`
	Seat     game.Seat     `json:"seat"` // -1 for a spectator, -2 for everything shown
	Decider  game.Seat     `json:"decider"`
	View     any           `json:"view"`
	Log      []record.Line `json:"log"`
	LogStart int           `json:"log_start,omitempty"` // as in a Table
}

// A LogPage is a part of a long log.
type LogPage struct {
	Log      []record.Line `json:"log"`
	LogStart int           `json:"log_start"` // the first step that it covers; 0 when no lines come before
}

// A ReviewProgress is a review, as far as it has come.
type ReviewProgress struct {
	Done     bool           `json:"done"`
	Progress float64        `json:"progress"` // from 0 to 1
	Review   *review.Review `json:"review,omitempty"`
}

// TableRules are the rules that a table plays by.
type TableRules struct {
	Details gameinfo.Details  `json:"details"`
	Changes map[string]string `json:"changes"` // the options that differ from the defaults
}

// A TableCard is a table as a list shows it.
type TableCard struct {
	ID       string      `json:"id"`
	Game     string      `json:"game"`
	Title    string      `json:"title,omitempty"` // of a prototype
	Seats    []Sitter    `json:"seats"`
	Yours    []game.Seat `json:"yours"`
	YourTurn bool        `json:"your_turn"`
	Host     bool        `json:"host"`
	Over     bool        `json:"over"`
	Halted   bool        `json:"halted"`
	Uploaded bool        `json:"uploaded"`
	Test     bool        `json:"test,omitempty"` // a test table of the studio
	Winners  []game.Seat `json:"winners"`
	Updated  time.Time   `json:"updated"`
}
