// Package record plays games while writing them down, and reads and replays what
// was written.
//
// A record depends on no seed, generator, default or order of a list: it holds
// every option's value, and each move and chance outcome as text.
package record

import (
	"bytes"
	"encoding/json"
	"time"

	"lusory.example/game"
)

// The versions of the records that this program writes. A record of a prototype has a
// higher one, so that a program without prototypes asks to be upgraded.
const (
	Format          = 1
	PrototypeFormat = 2
)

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

	// Prototype is the source of a game without Go, and Version the hash that names it.
	Version   string          `json:"version,omitempty"`
	Prototype json.RawMessage `json:"prototype,omitempty"`
}

// New returns the record of a game by these rules, before anything has happened in it.
func New(rules *game.Ruleset) *Record {
	r := &Record{
		Format: Format, Game: rules.Game.Name, Revision: rules.Revision, Players: rules.Players, Options: rules.Values(),
		Setup: []string{}, Moves: []Step{},
	}
	if g := rules.Game; g.Source != "" {
		r.Format, r.Version, r.Prototype = PrototypeFormat, g.Version, json.RawMessage(g.Source)
	}
	return r
}

// Source returns the prototype that the record holds, as in [game.Game.Source], or "".
func (r *Record) Source() string {
	var compact bytes.Buffer
	if json.Compact(&compact, r.Prototype) != nil || compact.String() == "null" {
		return ""
	}
	return compact.String()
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

// Ruleset returns the rules that the record was played by. It must be a record of g.
func (r *Record) Ruleset(g *game.Game) (*game.Ruleset, error) {
	if r.Game != g.Name {
		return nil, game.Unknown("game", r.Game, []string{g.Name})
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
