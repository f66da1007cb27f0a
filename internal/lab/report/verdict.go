package report

import "encoding/json"

// A Verdict is the answer to "Is it sound?" in short. It goes with its section's flaws.
type Verdict struct {
	Text   string   `json:"text"`
	Sound  []string `json:"sound"`
	Unsure []string `json:"unsure"` // what the games cannot tell
	// Picture shows the worst flaw that has a chart, or else the wins.
	Picture *Exhibit `json:"picture,omitempty"`
}

// A Flaw is something that is wrong with a game.
type Flaw struct {
	Kind    string `json:"kind"`
	Subject string `json:"subject"` // the seat, faction or card
	Text    string `json:"text"`
	Basis   string `json:"basis,omitempty"`
	// Size is the figure that the text leads with: a share of games, of wins or of offers.
	Size         Figure        `json:"size"`
	Confirmation *Confirmation `json:"confirmation,omitempty"`
	Examples     []Example     `json:"examples"`
	// Next is a command, which NextQuestion describes. NextStep is the same as a study's step.
	Next         string          `json:"next"`
	NextQuestion string          `json:"next_question"`
	NextStep     json.RawMessage `json:"next_step,omitempty"`
}

// Details returns the findings that the section's verdict has not told already.
func (s Section) Details() []Finding {
	var list []Finding
	for _, f := range s.Evidence {
		if !f.Flaw || s.Verdict == nil {
			list = append(list, f)
		}
	}
	return list
}
