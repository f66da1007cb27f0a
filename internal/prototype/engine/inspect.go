package engine

import (
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// Frames returns the calls that wait for the open choice, or that a fault has stopped. Their
// variables may hold any secret.
func (s *State) Frames() []script.Frame {
	switch {
	case s.fault != nil:
		return s.fault.Frames
	case s.decider == game.None || !s.machine.Paused():
		return nil
	}
	return s.machine.Frames(s.shown, false)
}

// shown writes one of the engine's values for the designer.
func (s *State) shown(v script.Value) string {
	switch v.Tag() {
	case tagPiece:
		return s.rules.row(v.Payload()).name
	case tagZone, tagAttached:
		zone := s.rules.zoneOf(v)
		return fmt.Sprintf("%s (holds %d)", s.rules.info(zone).label(), s.zones[zone].count)
	}
	return string(host{s}.AppendText(nil, v))
}

// Functions returns the functions and methods that the engine gives a script.
func Functions() []script.Signature {
	return append(slices.Clone(signatures[:callPlayers]), signature("choose_all", "players prompt choices_of least most"), signature("highest", "items key"))
}

// Members returns what may follow a dot in any game, by what stands before it.
func Members() map[string][]string {
	return map[string][]string{
		"player": design.Builtin[design.OfPlayer],
		"piece":  append([]string{"name", "face", "roll"}, design.Builtin[design.OfPiece]...),
		"zone":   {"name", "owner", "deal", "move_all", "show", "shuffle", "spaces", "at", "columns", "rows", "routes"},
		"space":  append([]string{"routes", "ends"}, design.Builtin[design.OfSpace]...),
	}
}
