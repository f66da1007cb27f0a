package table

import (
	"time"

	"lusory.example/internal/record"
)

// matchLimits bound what a game's rules may do at a table. A game that reaches one ends
// unfinished.
var matchLimits = record.Limits{MoveEvents: 10_000, Events: 200_000, Time: 30 * time.Second}

// The limits of a table. docs/hosting.md lists them.
const (
	// A game that reaches any of these ends unfinished.
	maxMoves        = 50_000
	maxChanges      = 4 * maxMoves
	maxJournalBytes = 16 << 20
	// These leave room after that for answers and a rematch.
	closingChanges = 1000
	closingBytes   = 1 << 20

	// A log of more than maxLogLines is sent a page at a time, from its end.
	maxLogLines  = 10_000
	logPageLines = 1000

	// maxRemarkLength is for an uploaded remark other than a note. A table's own are shorter.
	maxRemarkLength = 200

	maxMovesAList       = 500
	maxMoveBytes        = 4096
	maxNameLength       = 32
	maxChatLength       = 500
	maxNoteLength       = 1000
	maxChatLines        = 2000
	maxNotesASeat       = 100
	maxPaceMS           = 10_000
	maxMoveSeconds      = 7 * 24 * 60 * 60
	maxSimulations      = 1_000_000
	maxMessagesInWindow = 10
	messageWindow       = 10 * time.Second
)
