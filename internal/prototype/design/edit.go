package design

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// An Edit changes one place in game.yaml. It removes or renames what is there, or else sets it.
type Edit struct {
	Path   []string `json:"path"`            // ["zones", "market", "kind"]
	Value  any      `json:"value,omitempty"` // a text, a number, a switch, a list or a mapping
	YAML   string   `json:"yaml,omitempty"`  // or the value as YAML on one line
	Rename string   `json:"rename,omitempty"`
	Remove bool     `json:"remove,omitempty"`
}

// Shorthands has, for each section, the key that an entry's value stands for if it is no mapping.
var Shorthands = map[string]string{"zones": "kind", "counters": "start", "options": "default", "pieces": "kind"}

const deepestEdit = 6

// Apply makes an edit in the text of game.yaml. The rest stays as it is written, comments included.
func (e Edit) Apply(text string) (string, error) {
	root, ok := parseNodes(text)
	if !ok || root.shape != mapping && root.shape != empty {
		return "", errors.New("game.yaml has a mistake: mend it in the text first")
	}
	if len(e.Path) == 0 || len(e.Path) > deepestEdit || slices.Contains(e.Path, "") {
		return "", fmt.Errorf("an edit needs a path of 1 to %d names", deepestEdit)
	}
	value, err := e.value()
	if err != nil {
		return "", err
	}
	wanted, err := e.applied(root, 0, value)
	if err != nil {
		return "", err
	}
	if wanted.inline() == root.inline() {
		return text, nil
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	// The text is patched without the parser, so parse the result to check it.
	edited := e.rewrite(text, blockAt(text, 0, len(text), ""), wanted, 0)
	if got, ok := parseNodes(edited); !ok || got.canonical() != wanted.canonical() {
		return "", fmt.Errorf("%.80s is written in a way that a form cannot change: edit the text of game.yaml", strings.Join(e.Path, "."))
	}
	return edited, nil
}

// canonical is inline without regard to the order of keys, or to whether a mapping is empty or missing.
func (n *node) canonical() string {
	if n.shape != mapping && n.shape != empty {
		return n.inline()
	}
	var parts []string
	for _, e := range n.entries {
		parts = append(parts, quoted(e.name)+": "+e.canonical())
	}
	slices.Sort(parts)
	return "{" + strings.Join(parts, ", ") + "}"
}

func (e Edit) value() (*node, error) {
	if e.YAML == "" {
		return nodeOf(e.Value), nil
	}
	root, ok := parseNodes("value: " + e.YAML)
	if !ok || len(root.entries) != 1 {
		return nil, fmt.Errorf("%.80q is not a value: close its brackets, and put a text with a colon in quotes", e.YAML)
	}
	return root.entries[0], nil
}

// nodeOf converts what encoding/json has decoded.
func nodeOf(value any) *node {
	switch v := value.(type) {
	case nil:
		return &node{}
	case float64:
		return &node{shape: scalar, text: strconv.FormatFloat(v, 'f', -1, 64)}
	case []any:
		n := &node{shape: list}
		for _, item := range v {
			n.items = append(n.items, nodeOf(item))
		}
		return n
	case map[string]any:
		n, leading := &node{shape: mapping}, []string{"max", "min", "default", "each", "kind"}
		names := slices.Sorted(maps.Keys(v))
		slices.SortStableFunc(names, func(a, b string) int { return slices.Index(leading, b) - slices.Index(leading, a) })
		for _, name := range names {
			n.entries = append(n.entries, nodeOf(v[name]).named(name))
		}
		return n
	}
	return &node{shape: scalar, text: fmt.Sprint(value)}
}

func (n *node) named(name string) *node {
	n = new(*n)
	n.name = name
	return n
}

// applied returns a copy of the node at some depth of the path, with the edit made.
func (e Edit) applied(n *node, depth int, value *node) (*node, error) {
	out := &node{name: n.name, shape: mapping, entries: slices.Clone(n.entries)}
	if key := Shorthands[e.Path[0]]; depth == 2 && key != "" && (n.shape == scalar || n.shape == list) {
		out.entries = []*node{n.named(key)}
	}
	name, last := e.Path[depth], depth == len(e.Path)-1
	at := slices.IndexFunc(out.entries, func(entry *node) bool { return entry.name == name })
	switch {
	case at < 0 && (e.Remove || e.Rename != ""):
		return n, nil
	case at < 0:
		at, out.entries = len(out.entries), append(out.entries, &node{name: name})
	}
	var err error
	switch {
	case !last:
		out.entries[at], err = e.applied(out.entries[at], depth+1, value)
	case e.Remove:
		out.entries = slices.Delete(out.entries, at, at+1)
	case e.Rename != "" && e.Rename != name && out.entry(e.Rename) != nil:
		err = fmt.Errorf("%.40s is there already: choose another name", e.Rename)
	case e.Rename != "":
		out.entries[at] = out.entries[at].named(e.Rename)
	default:
		out.entries[at] = value.named(name)
	}
	return out, err
}
