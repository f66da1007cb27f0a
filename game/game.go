// Package game is the contract between a game and the rest of Lusory.
//
// A [Game] describes a game and its options. Fixing the player count and the
// options gives a [Ruleset], whose [Rules] make a [State] for each game played.
// That is all that bots, online tables and the lab need. The small optional
// interfaces in this package let a game narrate itself, help the bots and tell
// the lab what to count. Package [lusory.example/game/gametest] checks that a game
// keeps the contract.
//
// A game's author needs [Game], [State], [Luck] and [Log]. A program that runs
// games itself starts from [Game.Ruleset], and may use [GuidedLuck], [Luck.Mark]
// and [Game.Recorded], which a game has no need of.
//
// No interface here will gain a method: a new ability is a new optional interface.
// Structs may gain fields whose zero value changes nothing, so name the fields in
// a literal.
package game

// A Game describes one game. Its package exports it as a variable, and a
// program lists it in its call to lusory.Main.
type Game struct {
	Name    string // lower case, as typed on the command line: "alea"
	Title   string // as printed on a box
	Summary string // one sentence
	Credit  string // who designed it
	Shelf   string // a heading to list it under; empty for the main list

	// Revision rises when a rule fix would change an old record. Rules receives
	// the revision that a record was played by. It counts from 1, and 0 means 1.
	Revision int

	MinPlayers, MaxPlayers int
	UsualPlayers           int  // used when no count is given; MinPlayers if 0
	Secrets                bool // whether one seat ever knows what another does not
	// Together is for a solo or co-operative game, in which all players win or none does.
	Together bool
	// Lowest is for a game in which a low score is good.
	Lowest bool

	Options  []Option
	Variants []Variant

	Rulebook string   // Markdown; the table of options is added to it
	Primer   []string // about five lines that tell a newcomer how to win
	Study    string   // YAML for the built-in study that carries the game's name

	// PrimerFor replaces Primer at a table, for a game whose options change how it
	// is won. It may be nil. It is called only with values that Rules has accepted.
	PrimerFor func(Config) []string

	// View and Detail are zero values of the types that State.View and
	// MoveInfo.Detail hold. A board's TypeScript types are generated from them.
	View, Detail any

	Advice Advice // how the bots should think about this game
	// Model is the content of a file from "lusory learn", for the bots. It may be empty.
	Model string

	// Source is set for a prototype, and is JSON from which the game can be made again.
	// Records, tables and studies keep it. Version is a hash of all the prototype's files.
	Source, Version string

	// Rules fixes the rules for a player count and checked option values. It
	// returns an error for a combination that cannot be played.
	Rules func(Config) (Rules, error)
}

// Rules is what stays fixed during a game. It is shared by every state and
// goroutine that plays by it, so it never changes once made.
type Rules interface {
	// NewState allocates a state, ready for Setup or CopyFrom.
	NewState() State
}
