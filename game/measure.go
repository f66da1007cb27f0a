package game

// A Tag marks the moves that use one thing, such as a building or a card. The lab
// counts their use, and finds their worth by barring or favouring them.
type Tag struct {
	Name  string `json:"name"`  // as typed on the command line: "castrum"
	Label string `json:"label"` // fits "a seat barred from …": "the Castrum"
	Group string `json:"group"` // tags that compete with each other: "building"
}

// A TagLister is rules whose states are Taggers.
type TagLister interface {
	// Tags lists every tag that a move may carry under these rules.
	Tags() []Tag
}

// A Tagger is a state whose moves carry tags.
type Tagger interface {
	// MoveTags appends a legal move's tags, as indexes into the rules' Tags,
	// without allocating.
	MoveTags(m Move, buf []int) []int
}

// A Measure is a quantity that the lab averages. A game may yield any number of
// observations of it: one, one a player, one a battle or none.
type Measure struct {
	Name  string `json:"name"`            // as typed on the command line: "planets"
	Label string `json:"label"`           // "planets a player"
	Group string `json:"group,omitempty"` // a heading for a long family, such as "Cards drawn"
	Share bool   `json:"share,omitempty"` // observations lie from 0 to 1, and show as a percentage
}

// A Measurer is rules with measures of their own.
type Measurer interface {
	// Measures lists what Measure observes, in the order of its tally.
	Measures() []Measure
	// Measure observes one game from its last state and all its events, whatever
	// their audience.
	Measure(end State, events []Event, tally Tally)
}

// A Tally holds one game's observations, in the order of the rules' Measures. The
// lab divides all games' Sum by their Count, so a ratio may add to each directly.
type Tally []struct{ Sum, Count float64 }

// Add makes one observation of a measure.
func (t Tally) Add(measure int, value float64) {
	t[measure].Sum += value
	t[measure].Count++
}

// AddIf observes 1 if something happened, and 0 if it did not.
func (t Tally) AddIf(measure int, happened bool) {
	if happened {
		t[measure].Sum++
	}
	t[measure].Count++
}
