package table

import "time"

// The limits of a table. docs/hosting.md lists them.
const (
	// A game that reaches either of these ends unfinished.
	maxMoves   = 50_000
	maxChanges = 4 * maxMoves
	// closingChanges leaves room after that for answers and a rematch.
	closingChanges = 1000

	maxMovesAList   = 500
	maxMoveBytes    = 4096
	maxNameLength   = 32
	maxChatLength   = 500
	maxNoteLength   = 1000
	maxChatLines    = 2000
	maxNotesASeat   = 100
	maxPaceMS       = 10_000
	maxMoveSeconds  = 7 * 24 * 60 * 60
	maxSimulations  = 1_000_000
	maxSaidInWindow = 10
	saidWindow      = 10 * time.Second
)
