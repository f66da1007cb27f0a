// Package record plays games while writing them down, and reads and replays what
// was written.
//
// A record depends on no seed, generator, default or order of a list: it holds
// every option's value, and each move and chance outcome as text.
package record

import (
	"time"

	"lusory.example/game"
)

// Format is the version of the records that this program writes.
const Format = 1

// A Record is a saved game.
type Record struct {
	Format   int            `json:"format"`
	Game     string         `json:"game"`
	Revision int            `json:"revision"`
	Players  int            `json:"players"`
	Options  map[string]any `json:"options"`
	Seats    []Player       `json:"seats,omitempty"`
	Played   time.Time      `json:"played,omitzero"` // when a table began; bot studies leave it out
	Remarks  []Remark       `json:"remarks,omitempty"`
	Setup    []string       `json:"setup"` // the chance outcomes before the first move
	Moves    []Step         `json:"moves"`
	Result   *Result        `json:"result,omitempty"` // once the game is over
}

// A Player is who sat in a seat: a person's name, a bot's level, or both.
type Player struct {
	Name string `json:"name,omitempty"`
	Bot  string `json:"bot,omitempty"`
}

// A Step is one move and the chance outcomes that followed it.
type Step struct {
	Seat   game.Seat `json:"seat"`
	Move   string    `json:"move"`
	Chance []string  `json:"chance,omitempty"`
}

// A Remark is something that happened at the table and outside the rules, such as
// an agreed take-back.
type Remark struct {
	Step int       `json:"step"` // the number of moves made by then
	Kind string    `json:"kind"`
	Seat game.Seat `json:"seat"`
	Text string    `json:"text,omitempty"`
}

// A Result is how a game came out.
type Result struct {
	Winners []game.Seat `json:"winners"`
	game.Result
	// CutShort is set when the game ended before its rules would have ended it, as by a
	// resignation. The scores are then those of the last position.
	CutShort bool `json:"cut_short,omitempty"`
}

// Ruleset fixes the rules that the record was played by.
func (r *Record) Ruleset(games Catalog) (*game.Ruleset, error) {
	g, err := games.Find(r.Game)
	if err != nil {
		return nil, err
	}
	return g.Recorded(r.Revision, r.Players, r.Options)
}

// Names returns what to call each seat.
func (r *Record) Names() []string {
	names := SeatNames(r.Players)
	for seat, player := range r.Seats {
		if player.Name != "" && seat < len(names) {
			names[seat] = player.Name
		}
	}
	return names
}
