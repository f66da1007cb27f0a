// Package design reads game.yaml: what a prototype declares about its players, options,
// zones and counters.
package design

import (
	"lusory.example/game"
	"lusory.example/internal/cards"
	"lusory.example/internal/sheet"
)

// File is the name of the file.
const File = "game.yaml"

// Format is the version of the file that this program reads.
const Format = 1

// The limits of the declarations.
const (
	MaxBytes      = 256 << 10
	MaxZones      = 24 // declared, each of which may stand for one a player
	MaxPieceZones = 4  // of those, with each: piece
	MaxCounters   = 64
	MaxOptions    = 100
	MaxSpaces     = 2500 // on all boards together
	MaxNumber     = 1_000_000
)

// A Design is all that game.yaml declares.
type Design struct {
	Title, Summary, Credit string
	Primer                 []string

	MinPlayers, MaxPlayers, UsualPlayers int

	Wins     Wins
	Options  []Option
	Variants []Variant
	Zones    []Zone
	Counters []Counter
	Pieces   []PieceSheet
	Sheets   sheet.SettingsByName
	Looks    cards.Looks
}

// Wins says how scores decide a game.
type Wins string

// The ways to win.
const (
	Highest  Wins = "highest"
	Lowest   Wins = "lowest"
	Together Wins = "together" // all players win or lose as one
)

// An Option is a rule that can be changed without an edit.
type Option struct {
	game.Option
	Line int
}

// A Variant is a named set of option values.
type Variant struct {
	Name, Help string
	Set        map[string]string
	Line       int
}

// Each says who has a zone or a counter.
type Each string

// The holders. Only counters can be on spaces.
const (
	OfTable  Each = "table"
	OfPlayer Each = "player"
	OfPiece  Each = "piece"
	OfSpace  Each = "space"
)

// A ZoneKind says who sees a zone's pieces, and in what order they lie.
type ZoneKind string

// The kinds of zone. The last four are boards, whose spaces are rows.
const (
	Pile  ZoneKind = "pile"
	Hand  ZoneKind = "hand"
	Row   ZoneKind = "row"
	Stack ZoneKind = "stack"
	Grid  ZoneKind = "grid"
	Hexes ZoneKind = "hexes"
	Track ZoneKind = "track"
	Map   ZoneKind = "map"
)

// IsBoard reports whether a zone of this kind is made of spaces.
func (k ZoneKind) IsBoard() bool { return k == Grid || k == Hexes || k == Track || k == Map }

// A Zone is a place where pieces lie.
type Zone struct {
	Name, Label string
	Kind        ZoneKind
	Each        Each
	Holds       []string // the keys of sheets
	Line        int

	Columns, Rows Amount // of a grid or hexes
	Diagonals     bool   // a grid's spaces have eight neighbours
	Length        Amount // of a track without a sheet
	Loop          bool   // a track's ends meet
	Spaces        string // the key of the sheet of a map's or a track's spaces
	Routes        string `json:",omitempty"` // the same for a map's routes

	Look ZoneLook `json:"-"`
}

// A Counter is a number that everyone sees.
type Counter struct {
	Name, Label string
	Each        Each
	Start       Amount
	Flag        bool // it is True or False, and is kept as 1 or 0
	Icon        string
	Hidden      bool // it is left off the table
	Line        int
}

// An Amount is a number, or the name of the option that gives it.
type Amount struct {
	Number int
	Option string
}

// In returns the amount under some options.
func (a Amount) In(c game.Config) int {
	if a.Option != "" {
		return c.Int(a.Option)
	}
	return a.Number
}

// A PieceKind is what the rows of a sheet are.
type PieceKind string

// The kinds of piece.
const (
	Card  PieceKind = "card"
	Tile  PieceKind = "tile"
	Token PieceKind = "token"
	Pawn  PieceKind = "pawn"
	Die   PieceKind = "die"
)

// A PieceSheet is an entry of pieces.
type PieceSheet struct {
	Sheet string
	Kind  PieceKind
	Line  int
}

// KindOf returns what a sheet's rows are.
func (d *Design) KindOf(key string) PieceKind {
	for _, p := range d.Pieces {
		if p.Sheet == key {
			return p.Kind
		}
	}
	return Card
}

// Rules returns, as plain data, all of the design that bears on play.
func (d *Design) Rules() []any {
	rules := []any{d.MinPlayers, d.MaxPlayers, d.Wins}
	for _, o := range d.Options {
		rules = append(rules, o.Name, o.Default, o.ByPlayers)
	}
	for _, z := range d.Zones {
		z.Label, z.Line = "", 0
		rules = append(rules, z)
	}
	for _, c := range d.Counters {
		rules = append(rules, c.Name, c.Each, c.Start)
		if c.Flag {
			rules = append(rules, "flag")
		}
	}
	for _, p := range d.Pieces {
		rules = append(rules, p.Sheet, p.Kind)
	}
	return rules
}
