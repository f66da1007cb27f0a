package record

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"lusory.example/game"
)

// Limits bound the memory and the work of one match, whatever its rules do. A chance
// outcome counts as an event. A zero field means no limit.
//
// A new move that would pass a limit is undone, and the match ends unfinished. Its
// record therefore stays within the limits.
type Limits struct {
	MoveEvents int           // in one move, or in the setup
	Events     int           // in the whole match
	Time       time.Duration // spent in the rules; it is checked between moves
}

// usage is what a match has used of its limits.
type usage struct {
	events, moveEvents int
	time               time.Duration
	exceeded           error // the limit that the move under way has passed
}

// Start sets a new game up. It fails if the setup alone is over a limit.
func (l Limits) Start(rules *game.Ruleset, tickets Tickets) (*Match, error) {
	m := newMatch(rules, tickets, l)
	return m, m.setUp()
}

// Reopen is [Resume] for steps that were accepted before, perhaps under other limits.
// It plays them all, and forgets the oldest events when there are too many. So does a
// later [Match.Redo]. New moves must keep to the limits.
func (l Limits) Reopen(rules *game.Ruleset, setup []string, steps []Step) (*Match, error) {
	m := newMatch(rules, SecureTickets, l)
	m.trusted = true
	if err := m.replay(setup, steps); err != nil {
		return nil, err
	}
	return m, nil
}

// enforcing reports whether the move under way must keep to the limits.
func (m *Match) enforcing() bool { return m.script == nil || !m.trusted }

// limited runs one step of the rules, and returns the limit that it passed, if any. The
// match is then in an unknown state.
func (m *Match) limited(step func()) (err error) {
	if m.enforcing() && m.limits.Time > 0 && m.used.time > m.limits.Time {
		return fmt.Errorf("the game reached its limit of %.0f seconds of computing", m.limits.Time.Seconds())
	}
	m.used.moveEvents, m.used.exceeded, m.revealed = 0, nil, false
	began := time.Now()
	defer func() {
		m.used.time += time.Since(began)
		if err = m.used.exceeded; err != nil {
			_ = recover() // it is countEvent's, unless the rules have caught that
		}
	}()
	step()
	return nil
}

// countEvent interrupts the rules with a panic once they pass a limit.
func (m *Match) countEvent() {
	m.used.events++
	m.used.moveEvents++
	switch l := m.limits; {
	case !m.enforcing():
		return
	case l.MoveEvents > 0 && m.used.moveEvents > l.MoveEvents:
		m.used.exceeded = fmt.Errorf("one move caused over %d events", l.MoveEvents)
	case l.Events > 0 && m.used.events > l.Events:
		m.used.exceeded = fmt.Errorf("the game reached its limit of %d events", l.Events)
	default:
		return
	}
	panic(m.used.exceeded)
}

// guardLog runs before each event is logged.
func (m *Match) guardLog() {
	m.countEvent()
	if m.limits.Events == 0 || len(m.log.Events) < m.limits.Events {
		return
	}
	half := (len(m.log.Events) + 1) / 2
	m.revealed = m.revealsSince(m.stepStart)
	m.log.Events = slices.Delete(m.log.Events, 0, half)
	m.forgotten += half
}

// stopAtLimit undoes the move that passed a limit, and ends the match unfinished. A
// written step cannot be undone, so its error is returned.
func (m *Match) stopAtLimit(limit error) error {
	if m.script != nil {
		return limit
	}
	trusted := m.trusted
	m.trusted = true
	if err := m.replay(m.Setup, m.Steps); err != nil {
		panic(errors.Join(limit, err)) // the rules no longer accept moves that they did
	}
	m.trusted = trusted
	m.CutShort(nil, limit.Error())
	return nil
}

// Size estimates the bytes that the match's history takes in memory, and a script's lists.
func (m *Match) Size() int {
	const bytesAStep, bytesAnEvent = 120, 80
	bytes := len(m.Steps)*bytesAStep + (m.used.events-m.forgotten)*bytesAnEvent
	if scripted, ok := m.State.(interface{ Bytes() int }); ok {
		bytes += scripted.Bytes()
	}
	return bytes
}
