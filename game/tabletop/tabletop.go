// Package tabletop describes a table of zones, pieces and counters, which the page lays
// out and draws by itself. Every prototype is described so, and a game in Go can be too.
//
// The game's view is a [View], or a struct that embeds one, and its moves have a [Detail].
// The page then offers each move on the pieces that it names. A move without a Detail is
// a button with its label.
//
// Like any view, a table holds only what its viewer may know. A piece has no id of its
// own that could follow it through a hand: it is named by its place, as in "hand.0:2" for
// the third piece of the zone "hand.0".
//
// Pieces travel between zones that have a Number, by events of the kind "move". Their
// arguments are the face's Number (0 if hidden), the zones from and to, and how many pieces.
package tabletop

import "lusory.example/game"

// A View tells the page to draw a table.
type View struct {
	Tabletop Table `json:"tabletop"`
}

// A Table is all that one viewer sees.
type Table struct {
	Zones    []Zone    `json:"zones,omitempty"` // those that the players share
	Counters []Counter `json:"counters,omitempty"`
	Players  []Player  `json:"players,omitempty"` // in seat order
	// Faces and Backs say how pieces look. One that is not listed shows its key as its name.
	Faces map[string]Face `json:"faces,omitempty"`
	Backs map[string]Back `json:"backs,omitempty"`

	Turn    *game.Seat `json:"turn,omitempty"` // whose turn it is, which may not be who decides
	Picking *Picking   `json:"picking,omitempty"`
	ByHand  *ByHand    `json:"by_hand,omitempty"`
}

// A Player is what lies in front of one seat.
type Player struct {
	Score    *int      `json:"score,omitempty"`
	Zones    []Zone    `json:"zones,omitempty"`
	Counters []Counter `json:"counters,omitempty"`
}

// A Counter is a number with a name.
type Counter struct {
	Label string `json:"label"`
	Value int    `json:"value"`
	Icon  string `json:"icon,omitempty"` // a word such as "coin"; the label suggests one otherwise
	Flag  bool   `json:"flag,omitempty"` // the value is 1 for yes or 0 for no
}

// A Zone is a place where pieces lie, a board, or one space of a board.
type Zone struct {
	ID     string `json:"id"` // unique on the table
	Label  string `json:"label"`
	Number *int   `json:"number,omitempty"` // in events; a board's spaces have the numbers after its own
	// Kind is pile, hand, row or stack, or for a board grid, hexes, track or map. A space has none.
	Kind string `json:"kind,omitempty" jsonschema:"enum=pile,enum=hand,enum=row,enum=stack,enum=grid,enum=hexes,enum=track,enum=map"`
	// Pieces end with the top one. A pile lists only that, and gives its Count.
	Pieces   []Piece   `json:"pieces,omitempty"`
	Count    int       `json:"count,omitempty"`
	Counters []Counter `json:"counters,omitempty"`

	// Place is the side of the middle at which a shared zone lies. A zone that is off the table shows only
	// while a move names it.
	Place   string `json:"place,omitempty" jsonschema:"enum=top,enum=left,enum=middle,enum=right,enum=bottom,enum=off"`
	Picture string `json:"picture,omitempty"` // under a board: a path on this server, or a data: URL
	Colour  string `json:"colour,omitempty"`  // of a board or a space, as #rrggbb

	Spaces  []Zone `json:"spaces,omitempty"`  // of a board, row by row from the bottom left
	Columns int    `json:"columns,omitempty"` // of a grid or hexes
	Holes   bool   `json:"holes,omitempty"`   // a grid's spaces are round holes, and not squares
	Loop    bool   `json:"loop,omitempty"`    // a track's ends meet

	Links []int  `json:"links,omitempty"` // of a map's space: those that a plain line joins it to, among the spaces
	At    []int  `json:"at,omitempty"`    // of a space: how far across and down its board it lies, in percent
	Face  string `json:"face,omitempty"`  // of a space that has a name and rules of its own

	// Ends makes a map's space a route, which is drawn as a line between those two of the spaces.
	// Routes come after all other spaces.
	Ends   []int `json:"ends,omitempty"`
	Length int   `json:"length,omitempty"` // of a route
}

// A Piece is a card, a tile, a token, a pawn or a die.
type Piece struct {
	Kind string `json:"kind" jsonschema:"enum=card,enum=tile,enum=token,enum=pawn,enum=die"`
	Face string `json:"face,omitempty"` // a key of the table's Faces; empty if the viewer cannot see it
	Back string `json:"back,omitempty"` // a key of the table's Backs
	Side string `json:"side,omitempty"` // that a die shows

	Owner    *game.Seat `json:"owner,omitempty"`
	FaceDown bool       `json:"face_down,omitempty"` // with a Face, the viewer may look at it
	Mark     string     `json:"mark,omitempty"`      // why it stands out: "the last disc"
	Counters []Counter  `json:"counters,omitempty"`
	Attached []Zone     `json:"attached,omitempty"`
}

// A Face is what is printed on a kind of piece.
type Face struct {
	Name   string  `json:"name"`
	Type   string  `json:"type,omitempty"`
	Text   string  `json:"text,omitempty"`
	Fields []Field `json:"fields,omitempty"`
	Colour string  `json:"colour,omitempty"` // as #rrggbb
	// Picture is the whole face, as a path on this server or a data: URL. Without one,
	// the page sets the words on a plain card.
	Picture string `json:"picture,omitempty"`
	Small   string `json:"small,omitempty"`  // the same in larger type, if there is one
	Art     string `json:"art,omitempty"`    // the illustration alone, for where the piece is tiny
	Number  int    `json:"number,omitempty"` // in events, from 1
}

// A Field is one fact on a face, such as its cost.
type Field struct {
	Label string `json:"label"`
	Value string `json:"value"`
	// Place makes it a badge, which shows even on a small piece.
	Place string `json:"place,omitempty" jsonschema:"enum=left,enum=right,enum=bottom"`
}

// A Back is what a set of pieces has in common.
type Back struct {
	Name    string `json:"name"`
	Colour  string `json:"colour,omitempty"`
	Picture string `json:"picture,omitempty"`
	Width   int    `json:"width,omitempty"` // with Height, the shape of the pieces
	Height  int    `json:"height,omitempty"`
}

// Picking is set while the viewer is choosing a list. Each item is a move, and so is the
// end of the list, unless it has reached Most.
type Picking struct {
	Least  int      `json:"least"`
	Most   int      `json:"most"`
	Count  int      `json:"count"`            // of the items so far
	Picked []string `json:"picked,omitempty"` // the places of the pieces among them
	// StepsLeft is set in a sealed choice, in which the end of the list fills all steps that are left.
	StepsLeft int `json:"steps_left,omitempty"`
}

// A Detail says what a move names, in the order in which a player picks it.
type Detail struct {
	Parts []Part `json:"parts"` // none for the move that ends a list
}

// A Part is one thing that a move names.
type Part struct {
	Kind  string `json:"kind" jsonschema:"enum=piece,enum=zone,enum=player,enum=number,enum=word"`
	Label string `json:"label"`
	// IDs has the places of all the alike pieces that the move stands for, or the ids of
	// zones. The first zone glows, and a tap on any of them picks it.
	IDs    []string `json:"ids,omitempty"`
	Number int      `json:"number,omitempty"` // or the seat
}
