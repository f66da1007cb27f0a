package design

import (
	"regexp"
	"strconv"
	"strings"

	"lusory.example/internal/textfile"
)

// An Outline is a value of game.yaml as it is written, whether or not it makes sense.
type Outline struct {
	Name    string
	Line    int
	Text    string    // a scalar's; of a list or a mapping, YAML on one line
	Entries []Outline // of a mapping
}

// ReadOutline returns the whole file, or false if it is not YAML.
func ReadOutline(text string) (Outline, bool) {
	root, ok := parseNodes(text)
	if !ok {
		return Outline{}, false
	}
	return root.outline(), true
}

func parseNodes(text string) (*node, bool) {
	if len(text) > MaxBytes {
		return nil, false
	}
	doc, err := textfile.ParseYAML(text, textfile.Limits{})
	if err != nil {
		return nil, false
	}
	return (&reader{anchors: map[string]*node{}}).convert(doc.Root), true
}

func (n *node) outline() Outline {
	o := Outline{Name: n.name, Line: n.line, Text: n.text}
	if n.shape == list || n.shape == mapping {
		o.Text = n.inline()
	}
	for _, e := range n.entries {
		o.Entries = append(o.Entries, e.outline())
	}
	return o
}

// Entry returns one of a mapping's entries, or an empty one.
func (o Outline) Entry(name string) Outline {
	for _, e := range o.Entries {
		if e.Name == name {
			return e
		}
	}
	return Outline{}
}

// inline writes a node as YAML on one line.
func (n *node) inline() string {
	var parts []string
	switch n.shape {
	case scalar:
		return quoted(n.text)
	case list:
		for _, item := range n.items {
			parts = append(parts, item.inline())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case mapping:
		for _, e := range n.entries {
			parts = append(parts, quoted(e.name)+": "+e.inline())
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "null"
}

var plainScalar = regexp.MustCompile(`^(-?\pN|[\pL_])([\pL\pN _./()'+!?;–-]*[\pL\pN_./()'+!?])?$`)

func quoted(text string) string {
	if plainScalar.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}
