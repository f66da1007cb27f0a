package table

import (
	"errors"
	"fmt"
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

// A Refusal is an error whose text is safe to show to the caller. The table is unchanged.
// Any other error from a Hub comes from the database.
type Refusal struct {
	Reason Reason
	Text   string
}

func (r *Refusal) Error() string { return r.Text }

func refuse(reason Reason, format string, args ...any) error {
	return &Refusal{reason, fmt.Sprintf(format, args...)}
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*Refusal](err)
	return refused
}

func refusedFor(err error, reason Reason) bool {
	refusal, refused := errors.AsType[*Refusal](err)
	return refused && refusal.Reason == reason
}

// ErrNoTable is the refusal of an id that no table has.
var ErrNoTable = refuse(Missing, "there is no such table: it may have been deleted")
