package sheet

import (
	"cmp"
	"maps"
	"slices"

	"lusory.example/internal/textfile"
)

// None stands for a column's name in [Settings], to say that no column has that role.
const None = "none"

// Settings say how to read one sheet or file, in place of the reader's guesses. They
// are an entry under `sheets:` in game.yaml. A column is given by its heading or field.
type Settings struct {
	Name   string `json:"name,omitempty"`
	Copies string `json:"copies,omitempty"`
	Text   string `json:"text,omitempty"`
	Type   string `json:"type,omitempty"`
	Art    string `json:"art,omitempty"`

	Header   *bool             `json:"header,omitempty"` // whether the sheet has a row of headings
	Encoding textfile.Encoding `json:"encoding,omitempty"`
	Tabs     []string          `json:"tabs,omitempty"` // of a workbook: only these are read

	// Verbatim takes the first row for the header and every other for a card, with commas
	// between the cells of a text file and no escapes such as \n.
	Verbatim bool `json:"verbatim,omitempty"`
}

// SettingsByName is the `sheets:` key of game.yaml. A key names a sheet, or a file with
// or without its extension. A tab that is named here is read, whatever it looks like.
type SettingsByName map[string]Settings

// Options are all the settings for reading a file or a folder.
type Options struct {
	Sheets SettingsByName
	// Flags override the settings of every sheet. A column that they name must be in
	// at least one.
	Flags Settings
	// Grids is for an editor. It gives each sheet its [Grid], even a sheet with a mistake in it,
	// and passes over the files of a folder that cannot be read at all.
	Grids bool
}

// Column returns the field that names a role's column.
func (s *Settings) Column(role Role) *string {
	return map[Role]*string{Name: &s.Name, Copies: &s.Copies, Text: &s.Text, Type: &s.Type, Art: &s.Art}[role]
}

// over returns the settings with their gaps filled from others.
func (s Settings) over(under Settings) Settings {
	for _, role := range Roles {
		*s.Column(role) = cmp.Or(*s.Column(role), *under.Column(role))
	}
	s.Header, s.Encoding = cmp.Or(s.Header, under.Header), cmp.Or(s.Encoding, under.Encoding)
	s.Verbatim = s.Verbatim || under.Verbatim
	if len(s.Tabs) == 0 {
		s.Tabs = under.Tabs
	}
	return s
}

// find returns the settings under the first of some names that has any.
func (all SettingsByName) find(names ...string) (Settings, bool) {
	keys := slices.Sorted(maps.Keys(all))
	for _, name := range names {
		for _, key := range keys {
			if sameName(key, name) {
				return all[key], true
			}
		}
	}
	return Settings{}, false
}

func sameName(a, b string) bool { return a == b || FieldName(a) != "" && FieldName(a) == FieldName(b) }
