// Package report is what a study found, and its forms: JSON, text, a page of HTML
// and charts in SVG. The same code draws the saved page, the Lab section and the charts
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
	Version     string `json:"version,omitempty"` // of a prototype
	Title       string `json:"title"`
	Caveat      string `json:"caveat"`
	Interrupted bool   `json:"interrupted,omitempty"`
}

// A Report is a study's result.
type Report struct {
	Heading
	Command  string    `json:"command"` // it reproduces the report
	Games    int       `json:"games"`
	Findings []string  `json:"findings"`       // every step's headlines
	Flaws    []Flaw    `json:"flaws,omitzero"` // of every step of the kind "report"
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
	Verdict    *Verdict  `json:"verdict,omitempty"`
	Flaws      []Flaw    `json:"flaws,omitzero"` // worst first
	Findings   []string  `json:"findings"`
	Evidence   []Finding `json:"evidence"` // for each of the findings

	Model  string   `json:"model,omitempty"`  // the id of the one that the base rules' bots had
	Taught []Taught `json:"taught,omitempty"` // in the order of the settings

	Measures    []Measure    `json:"measures,omitempty"`
	Differences []Difference `json:"differences,omitempty"`
	Points      []Point      `json:"points,omitempty"`
	Best        *Best        `json:"best,omitempty"`
	Worth       []Worth      `json:"worth,omitempty"`
	Changes     []Change     `json:"changes,omitzero"`
	Balance     *Balance     `json:"balance,omitempty"`
	Ratings     []Rating     `json:"ratings,omitempty"`
	Pairings    []Pairing    `json:"pairings,omitempty"`
	Cycles      [][]string   `json:"cycles,omitempty"`

	Rulesets []Ruleset `json:"rulesets,omitempty"` // those worth a game by hand
	Exhibits []Exhibit `json:"exhibits,omitempty"`
}

// Taught is a model that a step trained further from another, both by their ids.
type Taught struct {
	Model string `json:"model"`
	From  string `json:"from"`
}

// A Finding is a sentence or two, and what stands behind them.
type Finding struct {
	Kind         string        `json:"-"`
	Text         string        `json:"text"`
	Basis        string        `json:"basis,omitempty"` // the interval and the count, in words
	Headline     bool          `json:"headline"`
	Significant  bool          `json:"significant"`    // it claims an effect or a flaw, and does not only describe
	Flaw         bool          `json:"flaw,omitempty"` // it is among the section's flaws too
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
	Estimate    float64 `json:"estimate"` // changed minus base
	Low         float64 `json:"low"`
	High        float64 `json:"high"`
	Significant bool    `json:"significant"`
	ByTraining  bool    `json:"by_training,omitempty"` // it comes with the bots' model, so it is not significant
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
	Screened    bool `json:"screened,omitempty"` // from games that tried many tags together
}

// A Change is one number of a sheet that balance would set anew.
type Change struct {
	Key  string `json:"key"` // as --set takes it
	From int    `json:"from"`
	To   int    `json:"to"`
}

// A Balance is what some changes do to a column's rows, in games that the search did not see.
type Balance struct {
	Column   string        `json:"column"`
	Balanced bool          `json:"balanced"` // no row is clearly out of line
	Rows     []BalancedRow `json:"rows"`
	Sheet    string        `json:"sheet,omitempty"` // as CSV, if anything changes
}

// A BalancedRow is a faction's wins, or the wins that taking a row once brings.
type BalancedRow struct {
	Row    string `json:"row"`
	Before Figure `json:"before"`
	After  Figure `json:"after"`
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
	data.Steps, data.Flaws = slices.Clone(r.Steps), flawData(r.Flaws)
	for i := range data.Steps {
		step := &data.Steps[i]
		step.Exhibits, step.Rulesets, step.Evidence = nil, nil, slices.Clone(step.Evidence)
		for j := range step.Evidence {
			step.Evidence[j].Examples = unpacked(step.Evidence[j].Examples)
		}
		if step.Flaws = flawData(step.Flaws); step.Verdict != nil {
			step.Verdict = &Verdict{Text: step.Verdict.Text, Sound: step.Verdict.Sound, Unsure: step.Verdict.Unsure}
		}
	}
	return &data
}

func flawData(flaws []Flaw) []Flaw {
	flaws = slices.Clone(flaws)
	for i := range flaws {
		flaws[i].Examples, flaws[i].NextStep = unpacked(flaws[i].Examples), nil
	}
	return flaws
}

// unpacked returns examples without their records.
func unpacked(examples []Example) []Example {
	examples = slices.Clone(examples)
	for i := range examples {
		examples[i].Packed = ""
	}
	return examples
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
