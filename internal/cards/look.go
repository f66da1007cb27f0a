package cards

import (
	"encoding/json"
	"reflect"
)

// Looks is the `looks:` key of game.yaml: a look for each sheet, by its name. The look
// named "all" fills the gaps in every other.
type Looks map[string]Look

// AllSheets is the name of that look.
const AllSheets = "all"

// A Look says how a sheet's cards are drawn. Whatever it leaves empty is chosen from the
// sheet. A column is given by its heading or its field, and "none" leaves a place empty.
type Look struct {
	Layout string `json:"layout,omitempty"` // one of [Layouts]
	Size   string `json:"size,omitempty"`   // as [ParseSize] reads it

	Title   string `json:"title,omitempty"` // these name columns
	Type    string `json:"type,omitempty"`
	Art     string `json:"art,omitempty"`
	Left    string `json:"left,omitempty"` // the badges in the top corners
	Right   string `json:"right,omitempty"`
	Badges  Names  `json:"badges,omitempty"` // along the bottom
	Text    Names  `json:"text,omitempty"`   // paragraphs without a label
	Flavour string `json:"flavour,omitempty"`
	Footer  string `json:"footer,omitempty"`
	Hide    Names  `json:"hide,omitempty"`

	Colour     string            `json:"colour,omitempty"`  // a colour, or the column that decides it
	Colours    map[string]string `json:"colours,omitempty"` // by that column's values
	Fit        string            `json:"fit,omitempty"`     // of art in its box: cover or contain
	Back       string            `json:"back,omitempty"`    // a column, a picture or a text
	BackColour string            `json:"back_colour,omitempty"`

	Font      string `json:"font,omitempty"` // these name files in the folder
	BoldFont  string `json:"bold_font,omitempty"`
	TitleFont string `json:"title_font,omitempty"`
}

// The layouts.
const (
	classic  = "classic"
	fullArt  = "art"
	textOnly = "text"
	token    = "token"
)

// Layouts lists the values of [Look.Layout].
var Layouts = []string{classic, fullArt, textOnly, token}

// Names is a list of columns. In a file, one name may stand for a list of one.
type Names []string

// UnmarshalYAML takes a name or a list.
func (n *Names) UnmarshalYAML(decode func(any) error) error {
	var one string
	if decode(&one) == nil {
		*n = Names{one}
		return nil
	}
	return decode((*[]string)(n))
}

// UnmarshalJSON takes a name or a list.
func (n *Names) UnmarshalJSON(text []byte) error {
	return n.UnmarshalYAML(func(into any) error { return json.Unmarshal(text, into) })
}

// over returns the look with its gaps filled from another.
func (l Look) over(under Look) Look {
	fields := reflect.ValueOf(&l).Elem()
	for i := range fields.NumField() {
		if fields.Field(i).IsZero() {
			fields.Field(i).Set(reflect.ValueOf(under).Field(i))
		}
	}
	return l
}
