package lab

import (
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
)

// matches reports whether a pattern names a thing: by its name, in which * stands
// for any text, or by its group.
func matches(pattern, name, group string) bool {
	if group != "" && strings.EqualFold(pattern, group) && pattern != strings.ToLower(name) {
		return true
	}
	pieces := strings.Split(pattern, "*")
	rest, ok := strings.CutPrefix(name, pieces[0])
	if len(pieces) == 1 || !ok {
		return pattern == name
	}
	for _, piece := range pieces[1 : len(pieces)-1] {
		if _, rest, ok = strings.Cut(rest, piece); !ok {
			return false
		}
	}
	return strings.HasSuffix(rest, pieces[len(pieces)-1])
}

// foundGroups are the groups of the measures that only playing brings to light.
var foundGroups = []string{"factions", "endings", "parts", "edges"}

// checkMeasures refuses a pattern that can name no measure. Others are further
// names that this step knows.
func (s *step) checkMeasures(patterns []string, others ...string) error {
	for _, pattern := range patterns {
		if slices.ContainsFunc(s.measures, func(m batch.Measure) bool { return matches(pattern, m.Name, m.Group) }) ||
			slices.Contains(others, pattern) || slices.Contains(foundGroups, strings.ToLower(pattern)) {
			continue
		}
		if _, found := batch.Found(pattern); !found {
			return game.Unknown(s.game.Name+" measure", pattern, slices.Concat(others, slices.Sorted(maps.Keys(s.known))))
		}
		if err := s.checkFound(pattern); err != nil {
			return err
		}
	}
	return nil
}

// names reports whether a pattern names a measure. A name that is both a measure's and
// a group's means the measure.
func (s *step) names(pattern string, m batch.Measure) bool {
	return m.Name == pattern || !s.known[pattern] && matches(pattern, m.Name, m.Group)
}

// measure describes a measure that the step knows or has found.
func (s *step) measure(name string) batch.Measure {
	if at := slices.IndexFunc(s.measures, func(m batch.Measure) bool { return m.Name == name }); at >= 0 {
		return s.measures[at]
	}
	m, _ := batch.Found(name)
	return m
}

// seen lists the measures that any of some series shows, in the step's order.
func (s *step) seen(all ...*series) []batch.Measure {
	names := map[string]bool{}
	for _, one := range all {
		for name := range one.Columns {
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

// chosen returns the measures that the step asks for, in the order of asking; or,
// if it names none, all that mean something in its games.
func (s *step) chosen(all ...*series) []batch.Measure {
	seen := s.seen(all...)
	if len(s.Measures) == 0 {
		return slices.DeleteFunc(seen, s.pointless)
	}
	var list []batch.Measure
	for _, pattern := range s.Measures {
		if m, _ := batch.Found(pattern); isEnding(pattern) && !slices.Contains(seen, m) {
			seen = append(seen, m) // an ending that never happened has a share all the same
		}
		for _, m := range seen {
			if s.names(pattern, m) && (m.Name == pattern || s.crowds || !m.Points) && !slices.Contains(list, m) {
				list = append(list, m)
			}
		}
	}
	return list
}

// asked returns how early the step names a measure. One that it does not name comes last.
func (s *step) asked(m batch.Measure) int {
	at := slices.IndexFunc(s.Measures, func(pattern string) bool { return s.names(pattern, m) })
	if at < 0 {
		return len(s.Measures)
	}
	return at
}

// pointless reports whether a measure only repeats another in this step.
func (s *step) pointless(m batch.Measure) bool {
	switch {
	case m.Own:
		return false
	case strings.HasPrefix(m.Name, batch.BotPrefix):
		return !s.mixed || s.crowds
	case strings.HasPrefix(m.Name, batch.SeatPrefix):
		return s.crowds
	}
	return m.Name == batch.FirstSeatEdge && !s.crowds
}

// mirrors reports whether a measure is 100% less another: the second of two seats.
func (s *step) mirrors(m batch.Measure) bool {
	return !s.crowds && s.base.arm.Players == 2 && (m.Name == batch.SeatPrefix+"1" || m.Name == batch.BotPrefix+"1") &&
		!slices.Contains(s.Measures, m.Name)
}

// unseen says which of the measures that the step names no game showed.
func (w *work) unseen(chosen []batch.Measure, others ...string) {
	var missing []string
	for _, pattern := range w.Measures {
		if !slices.Contains(others, pattern) &&
			!slices.ContainsFunc(chosen, func(m batch.Measure) bool { return w.names(pattern, m) }) {
			missing = append(missing, pattern)
		}
	}
	if len(missing) > 0 {
		w.find("unseen", "No game gave a value for %s.", someOf(missing, 5))
	}
}

// isEnding reports whether a pattern names just one ending.
func isEnding(pattern string) bool {
	return strings.HasPrefix(pattern, batch.EndingPrefix) && !strings.Contains(pattern, "*")
}

// mindTheEndings warns first of all of a named ending that no game had, since its share
// of 0 may come from a wrong name.
func (w *work) mindTheEndings() {
	var missing []string
	for _, name := range slices.Concat(w.Measures, w.Target.keys()) {
		if isEnding(name) && !w.met[name] {
			missing = append(missing, "“"+strings.TrimPrefix(name, batch.EndingPrefix)+"”")
		}
	}
	if len(missing) > 0 {
		w.find("unseen", "Never seen as an ending, so either rare or not the game's own words: %s. A report lists the endings that it sees.", someOf(missing, 5))
		w.putFirst()
	}
}
