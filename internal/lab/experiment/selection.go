package experiment

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/wording"
)

// discoveredGroups are the groups of the measures whose names are found by playing.
var discoveredGroups = []string{"factions", "endings", "parts", "edges"}

// checkMeasures refuses a pattern that can name no measure. others lists extra
// names that this kind of step accepts.
func (s *step) checkMeasures(patterns []string, others ...string) error {
	for _, pattern := range patterns {
		if slices.ContainsFunc(s.measures, func(m batch.Measure) bool { return batch.Matches(pattern, m.Name, m.Group) }) ||
			slices.Contains(others, pattern) || slices.Contains(discoveredGroups, strings.ToLower(pattern)) {
			continue
		}
		if _, found := batch.Discovered(pattern); !found {
			return game.Unknown(s.game.Name+" measure", pattern, slices.Concat(others, slices.Sorted(maps.Keys(s.known))))
		}
		if err := s.checkDiscovered(pattern); err != nil {
			return err
		}
	}
	return nil
}

// patternMatches reports whether a pattern names a measure. A name that is both a measure's and
// a group's means the measure.
func (s *step) patternMatches(pattern string, m batch.Measure) bool {
	return m.Name == pattern || !s.known[pattern] && batch.Matches(pattern, m.Name, m.Group)
}

// measure describes a measure that the step knows or has found.
func (s *step) measure(name string) batch.Measure {
	if at := slices.IndexFunc(s.measures, func(m batch.Measure) bool { return m.Name == name }); at >= 0 {
		return s.measures[at]
	}
	m, _ := batch.Discovered(name)
	return m
}

// measuresIn lists the measures that any of some series shows, in the step's order.
func (s *step) measuresIn(all ...*series) []batch.Measure {
	names := map[string]bool{}
	for _, one := range all {
		for name := range one.ByMeasure {
			names[name] = true
		}
	}
	var list []batch.Measure
	for _, m := range s.measures {
		if names[m.Name] {
			list = append(list, m)
		}
		delete(names, m.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		list = append(list, s.measure(name))
	}
	return list
}

// chosenMeasures returns the measures that the step asks for, in the order of asking; or,
// if it names none, all that mean something in its games.
func (s *step) chosenMeasures(all ...*series) []batch.Measure {
	seen := s.measuresIn(all...)
	if len(s.Measures) == 0 {
		return slices.DeleteFunc(seen, func(m batch.Measure) bool { return s.redundant(m) || repeatsASeat(m, all) })
	}
	var list []batch.Measure
	for _, pattern := range s.Measures {
		if m, _ := batch.Discovered(pattern); isEnding(pattern) && !slices.Contains(seen, m) {
			seen = append(seen, m) // an ending that never happened has a share all the same
		}
		for _, m := range seen {
			if s.patternMatches(pattern, m) && (m.Name == pattern || s.playersVary || !m.Points) && !slices.Contains(list, m) {
				list = append(list, m)
			}
		}
	}
	return list
}

// askedOrder returns how early the step names a measure. One that it does not name comes last.
func (s *step) askedOrder(m batch.Measure) int {
	at := slices.IndexFunc(s.Measures, func(pattern string) bool { return s.patternMatches(pattern, m) })
	if at < 0 {
		return len(s.Measures)
	}
	return at
}

// isEssential reports whether a measure is told even if it does not move, where a step names none.
func isEssential(m batch.Measure) bool {
	return slices.Contains([]string{batch.Moves, batch.Wins, batch.FirstSeat, batch.FirstSeatEdge}, m.Name)
}

// redundant reports whether a measure only repeats another in this step.
func (s *step) redundant(m batch.Measure) bool {
	switch {
	case m.Own:
		return false
	case s.together() && (strings.HasPrefix(m.Name, batch.BotPrefix) || strings.HasPrefix(m.Name, batch.SeatPrefix)):
		return true
	case strings.HasPrefix(m.Name, batch.BotPrefix):
		return !s.botsDiffer || s.playersVary
	case strings.HasPrefix(m.Name, batch.SeatPrefix):
		return s.playersVary
	}
	return m.Name == batch.FirstSeatEdge && !s.playersVary
}

// repeatsASeat reports whether a measure is the wins of the first or last to move, and that
// is always the same seat.
func repeatsASeat(m batch.Measure, all []*series) bool {
	return (m.Name == batch.FirstMover || m.Name == batch.LastMover) && !slices.ContainsFunc(all, func(s *series) bool {
		mover := s.ByMeasure[m.Name]
		for seat := range s.arm.Players {
			if fixed := s.ByMeasure[batch.SeatPrefix+strconv.Itoa(seat)]; mover == nil || fixed != nil && fixed.Moments == mover.Moments && slices.Equal(fixed.Early, mover.Early) {
				return false
			}
		}
		return true
	})
}

// isComplement reports whether a measure is 100% minus another: the second of two seats.
func (s *step) isComplement(m batch.Measure) bool {
	return !s.playersVary && !s.together() && s.base.arm.Players == 2 && (m.Name == batch.SeatPrefix+"1" || m.Name == batch.BotPrefix+"1") &&
		!slices.Contains(s.Measures, m.Name)
}

// reportUnseen says which of the measures that the step names no game showed.
func (run *stepRun) reportUnseen(chosen []batch.Measure, others ...string) {
	var missing []string
	for _, pattern := range run.Measures {
		if !slices.Contains(others, pattern) &&
			!slices.ContainsFunc(chosen, func(m batch.Measure) bool { return run.patternMatches(pattern, m) }) {
			missing = append(missing, pattern)
		}
	}
	if len(missing) > 0 {
		run.addFinding("unseen", "No game gave a value for %s.", wording.SomeOf(missing, 5))
	}
}

// isEnding reports whether a pattern names just one ending.
func isEnding(pattern string) bool {
	return strings.HasPrefix(pattern, batch.EndingPrefix) && !strings.Contains(pattern, "*")
}

// reportUnseenEndings warns, as the first finding, of a named ending that no game had. Its
// share of 0 may come from a wrong name.
func (run *stepRun) reportUnseenEndings() {
	var missing []string
	for _, name := range slices.Concat(run.Measures, run.Target.Keys()) {
		if isEnding(name) && !run.observed[name] {
			missing = append(missing, "“"+strings.TrimPrefix(name, batch.EndingPrefix)+"”")
		}
	}
	if len(missing) > 0 {
		run.addFinding("unseen", "Never seen as an ending, so either rare or not the game's own words: %s. A report lists the endings that it sees.",
			wording.SomeOf(missing, 5))
		run.putFirst()
	}
}

// withPrefix returns the measures of one family, such as "seat.". It leaves out any that
// the game declared.
func withPrefix(measures []batch.Measure, prefix string) []batch.Measure {
	return slices.DeleteFunc(slices.Clone(measures), func(m batch.Measure) bool { return m.Own || !strings.HasPrefix(m.Name, prefix) })
}
