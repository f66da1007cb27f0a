package table

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Reason is a kind of refusal.
type Reason int

// The reasons for which a request is refused.
const (
	Invalid      Reason = iota // it is malformed or out of range
	Unauthorized               // its token is wrong or missing
	Forbidden                  // the caller may not do that
	Missing                    // there is no such thing
	Untimely                   // it is stale, out of turn, for another stage, or over a limit for good
	Illegal                    // the rules do not allow the move
	Limited                    // it is over a limit, for now
	Broken                     // the table's rules failed
)

// A Refusal is an error that the caller may read. Nothing has changed. Any other
// error from a Hub comes from the database.
type Refusal struct {
	Reason Reason
	Text   string
}

func (r *Refusal) Error() string { return r.Text }

// Refuse returns a Refusal.
func Refuse(reason Reason, format string, args ...any) error {
	return &Refusal{reason, fmt.Sprintf(format, args...)}
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*Refusal](err)
	return refused
}

// ErrNoTable is the refusal of an id that no table has.
var ErrNoTable = Refuse(Missing, "there is no such table: it may have been deleted")

// The limits of a table. docs/hosting.md lists them.
const (
	// A game that reaches either of these ends unfinished.
	MaxMoves   = 50_000
	maxChanges = 4 * MaxMoves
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
	saidWindowSecs  = 10
)

// tidy makes a person's text safe to show: it drops control characters and those
// that reorder the text around them, and keeps line breaks only if asked.
func tidy(text string, lines bool) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' && lines:
			return r
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text))
}

func checkLength(what, text string, most int) error {
	if length := utf8.RuneCountInString(text); length > most {
		return Refuse(Invalid, "%s has %d characters, over the limit of %d", what, length, most)
	}
	return nil
}

func tidyName(name string) (string, error) {
	name = tidy(name, false)
	return name, checkLength("the name", name, maxNameLength)
}

// shorten cuts text that comes from a file, where refusing it would help nobody.
func shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
