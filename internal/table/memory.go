package table

import (
	"maps"
	"slices"
)

// An ordinary table takes little memory, and is never refused for it. Two things can
// make one costly: a long history, and rules that hold a large document. A hub has room
// for only so much of each. When it is full it drops the costly tables that nobody is
// using, and then refuses more until there is room.
const (
	// largeTableBytes is the size past which a table needs one of Options.MaxLongGames
	// slots. A game reaches it at about 7,000 moves.
	largeTableBytes = 2 << 20

	// Rules are measured as stored. In memory they take about ten times that.
	largeRulesBytes   = 64 << 10
	roomForLargeRules = 8 << 20
)

// size estimates the bytes that the table's history takes in memory.
func (s *tableState) size() int { return s.match.Size() + s.journalBytes }

// fit makes room for a history of so many bytes.
func (t *liveTable) fit(bytes int) error {
	h := t.hub
	if t.large = t.large || bytes > h.largeBytes; !t.large || t.hasSlot {
		return nil
	}
	t.hasSlot = t.joinCostly(h.largeTables, func() bool { return len(h.largeTables) <= h.options.MaxLongGames })
	if !t.hasSlot {
		return refuse(Limited, "this is a very long game, and the server has its limit of %d such games open: try again later", h.options.MaxLongGames)
	}
	return nil
}

// fitRules makes room for the table's rules. Tables with the same rules share them.
func (t *liveTable) fitRules() error {
	h := t.hub
	fits := func() bool {
		bytes, counted := 0, map[string]bool{}
		for _, rules := range h.largeRules {
			if !counted[rules.stored.ID] {
				bytes, counted[rules.stored.ID] = bytes+len(rules.stored.Body), true
			}
		}
		return bytes <= h.roomForLargeRules || len(counted) == 1
	}
	if len(t.rules.stored.Body) > largeRulesBytes && !t.joinCostly(h.largeRules, fits) {
		return refuse(Limited, "these rules hold a very large file, and the server has its limit of such rules in play: try again later")
	}
	return nil
}

// joinCostly adds the table to a set of costly ones, if the set then fits or can be made
// to. Fits is called with the hub's mutex held.
func (t *liveTable) joinCostly(set map[*liveTable]*ruleset, fits func() bool) bool {
	for {
		t.hub.mutex.Lock()
		set[t] = t.rules
		if t.refused = !fits(); !t.refused {
			t.hub.mutex.Unlock()
			return true
		}
		delete(set, t)
		others := slices.Collect(maps.Keys(set))
		t.hub.mutex.Unlock()
		if !slices.ContainsFunc(others, (*liveTable).dropIfUnused) {
			return false
		}
	}
}

// dropIfUnused reports whether the table has left memory.
func (t *liveTable) dropIfUnused() bool {
	// The caller holds another table's lock, so waiting for this one could deadlock.
	if !t.mutex.TryLock() {
		return false
	}
	defer t.mutex.Unlock()
	if !t.gone && !t.followed() {
		t.drop()
	}
	return t.gone
}
