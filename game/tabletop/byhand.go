package tabletop

// ByHand is set on a table that people run by hand, whose state is a [game.Freeform]. The
// board then lets them move the pieces freely, by the requests that docs/api.md lists.
type ByHand struct {
	// Handles has what requests call a piece, or a zone that is attached to one, by its place.
	// A piece without one cannot be named by this viewer. Any other zone goes by its ID.
	// Only a piece whose handle starts with "#" takes counters.
	Handles  map[string]string   `json:"handles"`
	Counters []HandCounter       `json:"counters,omitempty"` // besides each player's score
	Sides    map[string][]string `json:"sides,omitempty"`    // of each die, by its face
	Secrets  bool                `json:"secrets,omitempty"`  // pieces may be turned face down
	// Looking is the ID of a hand in which the viewer can look through a pile. The table
	// lists it only while it holds something.
	Looking string `json:"looking,omitempty"`
	// Holds has the keys of the backs with which a pile began, by its ID.
	Holds map[string][]string `json:"holds,omitempty"`
	// Handfuls is set if one request can move several alike pieces, or roll several dice.
	Handfuls bool `json:"handfuls,omitempty"`

	Unordered  bool   `json:"unordered,omitempty"`   // piles have no top or bottom, and need no shuffling
	ScoreLabel string `json:"score_label,omitempty"` // if the game has its own word for the score
	// Displays are the IDs of zones that nobody deals from or moves pieces to.
	Displays []string `json:"displays,omitempty"`
	// Confined has the only zones to which a piece may go, displays among them, by its handle.
	Confined map[string][]string `json:"confined,omitempty"`
}

// A HandCounter is a counter that people can change.
type HandCounter struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Each  string `json:"each" jsonschema:"enum=table,enum=player,enum=piece,enum=space"`
	Flag  bool   `json:"flag,omitempty"` // it is only ever 1 for yes or 0 for no
}
