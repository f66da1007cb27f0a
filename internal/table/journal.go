package table

import (
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
)

// An entry is one change to a table, as its journal stores it. A table is rebuilt by
// replaying its entries, so the JSON names here are a file format.
type entry struct {
	At    int64      `json:"at"`
	Start *start     `json:"start,omitempty"`
	Moved bool       `json:"moved,omitempty"` // seq rises
	Actor *game.Seat `json:"actor,omitempty"` // the person who moved
	// Keep takes back all but this many moves, before Steps are made.
	Keep     *int            `json:"keep,omitempty"`
	Steps    []record.Step   `json:"steps,omitempty"`
	Cut      *cut            `json:"cut,omitempty"`      // ends the game after Steps
	Overtime bool            `json:"overtime,omitempty"` // a bot moved for a person
	Room     *room           `json:"room,omitempty"`
	Reseated bool            `json:"reseated,omitempty"` // a seat has another name or holder
	Rewound  bool            `json:"rewound,omitempty"`  // the clock starts again
	Messages []api.Message   `json:"messages,omitempty"`
	Remarks  []record.Remark `json:"remarks,omitempty"`
}

// A start is how a table's game began.
type start struct {
	Setup     []string  `json:"setup"`
	Played    time.Time `json:"played"`
	Inherited int       `json:"inherited,omitempty"` // moves from the game that it branched off
	Branched  bool      `json:"branched,omitempty"`
	Uploaded  bool      `json:"uploaded,omitempty"`
	Visitor   bool      `json:"visitor,omitempty"` // someone other than the owner made it
	Test      bool      `json:"test,omitempty"`    // the owner may see all of it, so nobody else sits there
}

// A cut is the result of a game that ended early, as by a resignation or a limit.
type cut struct {
	Winners []game.Seat `json:"winners"`
	Ending  string      `json:"ending"`
}

// A room is a table's state apart from its game: the seats, the host and the settings. An
// entry that changes any part of the room stores all of it.
type room struct {
	Seats      []seatState       `json:"seats"`
	Host       credentials       `json:"host"`
	Invitation string            `json:"invitation"`
	Settings   api.TableSettings `json:"settings"`
	Vote       *api.Vote         `json:"vote,omitempty"`
	Halted     bool              `json:"halted,omitempty"`
	Rematch    string            `json:"rematch,omitempty"`
}

// credentials are the hashes of the token and the device cookie that hold a seat or the host's role.
type credentials struct {
	Token  string `json:"token,omitempty"`
	Device string `json:"device,omitempty"`
}

// A seatState is one seat. A person who resigns keeps the credentials while a bot plays on.
type seatState struct {
	credentials
	Name     string       `json:"name"`
	Bot      string       `json:"bot,omitempty"`
	Open     bool         `json:"open,omitempty"`
	Resigned bool         `json:"resigned,omitempty"`
	Sealed   []string     `json:"sealed,omitempty"`
	Answers  *api.Answers `json:"answers,omitempty"`
	Transfer *transfer    `json:"transfer,omitempty"`
}

// A transfer is an unused link that moves a seat to another device.
type transfer struct {
	Hash  string `json:"hash"`
	Until int64  `json:"until"`
}

// person reports whether somebody is playing the seat.
func (c *seatState) person() bool { return c.Bot == "" && !c.Open && !c.Resigned }

func (c *seatState) sitter() api.Sitter {
	return api.Sitter{Name: c.Name, Bot: c.Bot, Open: c.Open, Resigned: c.Resigned}
}

// seatsWhere returns the seats that pass a test.
func (r *room) seatsWhere(test func(*seatState) bool) (seats game.Seats) {
	for seat := range r.Seats {
		if test(&r.Seats[seat]) {
			seats = seats.With(game.Seat(seat))
		}
	}
	return seats
}

func (r *room) open() game.Seats { return r.seatsWhere(func(c *seatState) bool { return c.Open }) }

func (r *room) names() []string {
	names := make([]string, len(r.Seats))
	for seat := range r.Seats {
		names[seat] = r.Seats[seat].Name
	}
	return names
}

// The kinds of message, and of the remarks that a table puts in its record.
const (
	chatMessage   = "chat"
	noteMessage   = "note"
	noticeMessage = "notice"

	takeBackRemark = "takeback"
	resignRemark   = "resign"
	handOverRemark = "handover"
	timeoutRemark  = "timeout"
	hintRemark     = "hint"
	branchRemark   = "branch"
	noteRemark     = "note"
)
