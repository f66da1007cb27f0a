package record

import (
	"strconv"

	"lusory.example/game"
)

// A Line is an event as one viewpoint receives it.
type Line struct {
	Step int       `json:"step"` // the number of the move that caused it; 0 for the setup
	Kind string    `json:"kind"`
	Seat game.Seat `json:"seat"`
	Args []int32   `json:"args"`
	Text string    `json:"text"` // empty for an event that only animates
}

// SeatNames returns names for seats that have none.
func SeatNames(players int) []string {
	names := make([]string, players)
	for seat := range names {
		names[seat] = "Player " + strconv.Itoa(seat+1)
	}
	return names
}

// Events returns all that has happened, whatever the audience.
func (m *Match) Events() []game.Event { return m.log.Events }

// Lines tells what a viewpoint saw from one step on. Step 0 is the setup, and the
// first move is step 1.
func (m *Match) Lines(viewpoint game.Seat, names []string, from int) []Line {
	return m.LinesBetween(viewpoint, names, from, len(m.Steps)+1)
}

// LinesBetween is Lines for the steps below an end.
func (m *Match) LinesBetween(viewpoint game.Seat, names []string, from, end int) []Line {
	lines := []Line{}
	for step := max(from, 0); step < end; step++ {
		lines = AppendLines(lines, m.Ruleset, m.eventsOf(step), viewpoint, names, step)
	}
	return lines
}

// FirstStepWithin returns the earliest step, not below from, such that the steps from
// there to below end give a viewpoint at most so many lines. It counts only what the
// viewpoint sees, so the answer gives no secret away.
func (m *Match) FirstStepWithin(viewpoint game.Seat, from, end, lines int) int {
	for step := end - 1; step >= from; step-- {
		for _, e := range m.eventsOf(step) {
			if e.Audience.Includes(viewpoint) {
				lines--
			}
		}
		if lines < 0 {
			return step + 1
		}
	}
	return from
}

func (m *Match) eventsOf(step int) []game.Event {
	first, end := 0, len(m.log.Events)
	if step > 0 {
		first = m.logIndex(m.traces[step-1].firstEvent)
	}
	if step < len(m.Steps) {
		end = m.logIndex(m.traces[step].firstEvent)
	}
	return m.log.Events[first:end]
}

// AppendLines appends the events of one step that a viewpoint may see.
func AppendLines(lines []Line, rules *game.Ruleset, events []game.Event, viewpoint game.Seat, names []string, step int) []Line {
	narrator, narrated := rules.Rules.(game.Narrator)
	for _, e := range events {
		if !e.Audience.Includes(viewpoint) {
			continue
		}
		line := Line{Step: step, Kind: e.Kind, Seat: e.Seat, Args: append([]int32{}, e.Args[:]...)}
		if narrated {
			line.Text = narrator.Narrate(e, names)
		} else if e.Kind == labelKind {
			line.Text = names[e.Seat] + ": " + e.Words
		}
		lines = append(lines, line)
	}
	return lines
}

const labelKind = "move"

// tellByLabel narrates a move for rules that are no [game.Narrator].
func tellByLabel(log *game.Log, seat game.Seat, info game.MoveInfo) {
	if !info.Secret {
		log.Quote(game.Everyone, labelKind, seat, info.Label)
		return
	}
	log.Quote(game.Only(seat), labelKind, seat, info.Label)
	log.Quote(game.AllBut(seat), labelKind, seat, "a secret choice")
}
