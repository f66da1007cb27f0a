// Package report is what a study found, and its forms: JSON, text, a page of HTML
// and charts in SVG. One code draws the saved page, the Lab section and the charts
// in the docs, and none of them needs a script.
package report

import "slices"

// Format is the version of a report's JSON.
const Format = 1

// Caveat goes with every report.
const Caveat = "These are games between bots, not playtests by people. Intervals are 95%, with the game as the unit. " +
	"A finding is called clear only after allowing for the number of comparisons in its step."

// A Heading is what a whole report is about.
type Heading struct {
	Format      int    `json:"format"`
	Game        string `json:"game"`
	Title       string `json:"title"`
	Caveat      string `json:"caveat"`
	Interrupted bool   `json:"interrupted,omitempty"`
}

// A Report is a study's result.
type Report struct {
	Heading
	Command  string    `json:"command"` // it reproduces the report
	Games    int       `json:"games"`
	Findings []string  `json:"findings"` // every step's headlines
	Steps    []Section `json:"steps"`
}

// A Section is one step's result.
type Section struct {
	Step       int       `json:"step"` // from 1 in its study
	Do         string    `json:"do"`   // the command
	Question   string    `json:"question"`
	Setup      string    `json:"setup"` // the rules and bots, in words
	Command    string    `json:"command"`
	Seed       uint64    `json:"seed"`
	Games      int       `json:"games"` // all that the step played
	Unfinished int       `json:"unfinished"`
	Failed     int       `json:"failed"`
	Findings   []string  `json:"findings"`
	Evidence   []Finding `json:"evidence"` // for each of the findings

	Measures    []Measure    `json:"measures,omitempty"`
	Differences []Difference `json:"differences,omitempty"`
	Points      []Point      `json:"points,omitempty"`
	Best        *Best        `json:"best,omitempty"`
	Worth       []Worth      `json:"worth,omitempty"`
	Ratings     []Rating     `json:"ratings,omitempty"`
	Pairings    []Pairing    `json:"pairings,omitempty"`
	Cycles      [][]string   `json:"cycles,omitempty"`

	Rulesets []Ruleset `json:"rulesets,omitempty"` // those worth a game by hand
	Exhibits []Exhibit `json:"exhibits,omitempty"`
}

// A Finding is a sentence or two, and what stands behind them.
type Finding struct {
	Kind         string        `json:"-"`
	Text         string        `json:"text"`
	Basis        string        `json:"basis,omitempty"` // the interval and the count, in words
	Headline     bool          `json:"headline"`
	Significant  bool          `json:"significant"` // it claims an effect or a flaw, and does not only describe
	Confirmation *Confirmation `json:"confirmation,omitempty"`
	Examples     []Example     `json:"examples"`
}

// The verdicts of a stronger bot.
const (
	Confirmed    = "confirmed"
	Contradicted = "contradicted"
	Undecided    = "undecided"
)

// A Confirmation is a finding tried again with a stronger bot.
type Confirmation struct {
	Verdict string `json:"verdict"`
	Bot     string `json:"bot"`
	Text    string `json:"text"`
	Figure
}

// An Example is one game behind a finding.
type Example struct {
	Label string `json:"label"`
	File  string `json:"record"` // the name under which its record is saved
	// Packed is the record, gzipped and in base64 for a link.
	Packed string `json:"packed,omitempty"`
}

// A Figure is an average with its interval, and the games that it rests on.
type Figure struct {
	Mean  float64 `json:"mean"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Games int     `json:"games"`
}

// A Measure is one figure of a report.
type Measure struct {
	Measure string `json:"measure"`
	Label   string `json:"label"`
	Group   string `json:"group,omitempty"`
	Share   bool   `json:"share"`
	Figure
}

// A Difference is how much a change moves one measure.
type Difference struct {
	Against     string  `json:"against"`
	Measure     string  `json:"measure"`
	Label       string  `json:"label"`
	Share       bool    `json:"share"`
	Estimate    float64 `json:"estimate"` // changed less base
	Low         float64 `json:"low"`
	High        float64 `json:"high"`
	Significant bool    `json:"significant"`
	Base        Figure  `json:"base"`
	Changed     Figure  `json:"changed"`
}

// A Point is one setting of a sweep or a tuning.
type Point struct {
	Values     map[string]string `json:"values"`
	Games      int               `json:"games"`
	Unfinished int               `json:"unfinished"`
	Measures   []Measure         `json:"measures"`
}

// Best is the setting nearest to the targets, measured again on fresh seeds.
type Best struct {
	Point
	OnTarget bool `json:"on_target"`
}

// Worth is what one tag does for a seat that avoids it, and for one that seeks it.
type Worth struct {
	Tag      string      `json:"tag"`
	Label    string      `json:"label"`
	Group    string      `json:"group"`
	Barred   *Restricted `json:"barred,omitempty"`
	Favoured *Restricted `json:"favoured,omitempty"`
	Verdict  string      `json:"verdict"`
}

// Restricted is the wins of a restricted seat.
type Restricted struct {
	Figure
	Significant bool `json:"significant"`
}

// A Rating is an entrant's strength on the Elo scale, about an average of 0.
type Rating struct {
	Entrant string `json:"entrant"`
	Figure
}

// A Pairing is one entrant's wins against another.
type Pairing struct {
	Entrant  string `json:"entrant"`
	Opponent string `json:"opponent"`
	Figure
	Significant bool `json:"significant"`
}

// A Ruleset is rules that a step tried, as a new table takes them.
type Ruleset struct {
	Label   string            `json:"label"`
	Players int               `json:"players"`
	Variant string            `json:"variant,omitempty"`
	Options map[string]string `json:"options,omitempty"`
}

// An Exhibit is a table, and often a chart of it.
type Exhibit struct {
	Title  string     `json:"title"`
	Note   string     `json:"note,omitempty"`
	Chart  *Chart     `json:"chart,omitempty"`
	Head   []string   `json:"head"`
	Rows   [][]string `json:"rows"`
	Folded bool       `json:"folded,omitempty"` // a detail, shown on request
}

// Data returns the report without what only its pages need.
func (r *Report) Data() *Report {
	data := *r
	data.Steps = slices.Clone(r.Steps)
	for i := range data.Steps {
		step := &data.Steps[i]
		step.Exhibits, step.Rulesets, step.Evidence = nil, nil, slices.Clone(step.Evidence)
		for j := range step.Evidence {
			finding := &step.Evidence[j]
			finding.Examples = slices.Clone(finding.Examples)
			for k := range finding.Examples {
				finding.Examples[k].Packed = ""
			}
		}
	}
	return &data
}

// Flat returns the data of a report of one step, with that step's fields on top.
func (r *Report) Flat() any {
	if len(r.Steps) != 1 {
		return r.Data()
	}
	return struct {
		Heading
		Section
	}{r.Heading, r.Data().Steps[0]}
}
