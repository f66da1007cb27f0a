package design

import (
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"lusory.example/game"
	"lusory.example/internal/escape"
)

// A node is a value of the file, with its aliases written out. A scalar keeps its text
// as it was typed, so that 050 and no are not taken for something else.
type node struct {
	line    int
	name    string // its key, for errors
	text    string
	items   []*node // of a list
	entries []*node // of a mapping
	shape   shape
	source  ast.Node
}

type shape int

const (
	empty shape = iota
	scalar
	list
	mapping
)

// A reader takes values from nodes, and notes what is wrong with them.
type reader struct {
	anchors  map[string]*node
	problems Problems
}

func (r *reader) fail(n *node, format string, args ...any) {
	r.problems.Errorf(File, n.line, format, args...)
}

func (r *reader) convert(source ast.Node) *node {
	n := &node{source: source}
	if source == nil {
		return n
	}
	n.line = source.GetToken().Position.Line
	switch s := source.(type) {
	case *ast.NullNode:
	case *ast.AnchorNode:
		n = r.convert(s.Value)
		r.anchors[s.Name.GetToken().Value] = n
	case *ast.AliasNode:
		if anchor := r.anchors[s.Value.GetToken().Value]; anchor != nil {
			*n = *anchor
		}
	case *ast.TagNode:
		return r.convert(s.Value)
	case *ast.SequenceNode:
		n.shape = list
		for _, item := range s.Values {
			n.items = append(n.items, r.convert(item))
		}
	case ast.MapNode:
		n.shape = mapping
		for pairs := s.MapRange(); pairs.Next(); {
			entry := *r.convert(pairs.Value())
			entry.name, entry.line = pairs.Key().GetToken().Value, pairs.Key().GetToken().Position.Line
			if pairs.Key().IsMergeKey() {
				r.merge(n, &entry)
				continue
			}
			n.entries = append(slices.DeleteFunc(n.entries, func(e *node) bool { return e.name == entry.name }), &entry)
		}
	case *ast.LiteralNode:
		n.shape, n.text = scalar, s.Value.Value
	default:
		n.shape, n.text = scalar, source.GetToken().Value
	}
	return n
}

// merge is YAML's key <<, which takes a mapping or a list of them. It adds only the keys that n
// does not have yet.
func (r *reader) merge(n, from *node) {
	sources := []*node{from}
	if from.shape == list {
		sources = from.items
	}
	for _, source := range sources {
		if source.shape != mapping {
			r.fail(from, "<< must be followed by the alias of a mapping, as in <<: *base")
		}
		for _, e := range source.entries {
			if n.entry(e.name) == nil {
				n.entries = append(n.entries, e)
			}
		}
	}
}

func (n *node) entry(name string) *node {
	for _, e := range n.entries {
		if e.name == name {
			return e
		}
	}
	return nil
}

// entries returns those of a mapping. The example shows one.
func (r *reader) entries(n *node, example string) []*node {
	if n.shape != mapping && n.shape != empty {
		r.fail(n, "%.40s must have names with colons under it, as in %s", n.name, example)
	}
	return n.entries
}

type fields map[string]func(*node)

// fields reads a mapping with fixed keys, in the order of the file.
func (r *reader) fields(n *node, what, example string, known fields) {
	for _, e := range r.entries(n, example) {
		if read, ok := known[e.name]; ok {
			read(e)
			continue
		}
		hint := ""
		if strings.Contains(e.name, ":") {
			hint = " (a colon needs a space after it)"
		} else if e.shape == empty && e.line == n.line && n.name != "" {
			hint = " (text with a comma needs quotes)"
		}
		r.fail(e, "%v%s", game.Unknown("key of "+what, e.name, sortedKeys(known)), hint)
	}
}

func (r *reader) text(n *node) string {
	const most = 2000
	if n.shape == list || n.shape == mapping {
		r.fail(n, "%.40s must be text: put it in quotes if it has a colon or starts with a bracket", n.name)
	} else if len(n.text) > most {
		r.fail(n, "%.40s is longer than the limit of %d bytes", n.name, most)
	}
	return strings.Join(strings.Fields(escape.Printable(n.text)), " ")
}

// texts reads a list of texts, or a single one.
func (r *reader) texts(n *node) []string {
	if n.shape != list {
		n = &node{name: n.name, items: []*node{n}}
	}
	var texts []string
	for _, item := range n.items {
		if item.name = n.name; item.shape != empty {
			texts = append(texts, r.text(item))
		}
	}
	return texts
}

func (r *reader) number(n *node) int {
	value, err := strconv.Atoi(n.text)
	if err != nil || value < -MaxNumber || value > MaxNumber {
		r.fail(n, "%.40s is %.40q, and must be a whole number from -%d to %d", n.name, n.text, MaxNumber, MaxNumber)
		return 0
	}
	return value
}

var switchWords = map[string]bool{"true": true, "on": true, "yes": true, "false": false, "off": false, "no": false}

func (r *reader) onOrOff(n *node) bool {
	value, ok := switchWords[strings.ToLower(n.text)]
	if !ok {
		r.fail(n, "%.40s is %.40q, and must be true or false", n.name, n.text)
	}
	return value
}

// oneOf reads one of some words.
func oneOf[T ~string](r *reader, n *node, what string, words ...T) T {
	names := make([]string, len(words))
	for i, word := range words {
		if names[i] = string(word); strings.EqualFold(n.text, names[i]) {
			return word
		}
	}
	r.fail(n, "%v", game.Unknown(what, n.text, names))
	return words[0]
}
