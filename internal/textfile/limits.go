package textfile

import (
	"cmp"
	"fmt"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// Limits bound the work of reading YAML, where a few lines can stand for gigabytes.
// A field that is 0 takes the default beside it. The caller limits the file's size.
type Limits struct {
	Values int // 50,000 keys, values and marks, also with every alias written out
	Bytes  int // 4 MB of text, with every alias written out
	// The parser's time grows with the square of a mapping's keys, and its memory with
	// their length.
	Keys     int // 5,000 in one mapping
	KeyBytes int // 400
}

// MaxDepth is how deep YAML may be nested.
const MaxDepth = 20

func (l Limits) orDefaults() Limits {
	return Limits{cmp.Or(l.Values, 50_000), cmp.Or(l.Bytes, 4<<20), cmp.Or(l.Keys, 5000), cmp.Or(l.KeyBytes, 400)}
}

// A level is a mapping that is written by indenting.
type level struct{ column, keys int }

// checkTokens refuses what would cost the parser too much, before it starts.
func (l Limits) checkTokens(tokens token.Tokens) *Problem {
	if l = l.orDefaults(); len(tokens) > l.Values {
		return &Problem{Message: fmt.Sprintf("the file holds over %d values", l.Values)}
	}
	var levels []level
	brackets, prefixes, column := 0, 0, 0
	for i, t := range tokens {
		previous := tokens[max(i-1, 0)]
		if i == 0 || t.Position.Line != previous.Position.Line || previous.Type == token.SequenceEntryType {
			column = t.Position.Column
			for brackets == 0 && t.Type != token.CommentType && len(levels) > 0 && levels[len(levels)-1].column > column {
				levels = levels[:len(levels)-1]
			}
		}
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets = max(brackets-1, 0)
		case token.SequenceEntryType, token.MappingKeyType, token.TagType, token.AnchorType:
			prefixes++
		case token.MappingValueType:
			if len(previous.Value) > l.KeyBytes {
				return problemAt(t, "%.100q is too long for a key%s", previous.Value, quoteHint)
			}
			if prefixes = 0; brackets > 0 {
				break
			}
			if len(levels) == 0 || levels[len(levels)-1].column < column {
				levels = append(levels, level{column: column})
			}
			if levels[len(levels)-1].keys++; levels[len(levels)-1].keys > l.Keys {
				return problemAt(t, "over %d keys in a row: start each item of a list with a dash", l.Keys)
			}
		default:
			if previous.Type != token.AnchorType {
				prefixes = 0
			}
		}
		if brackets+prefixes+len(levels) > MaxDepth {
			return problemAt(t, "the YAML is nested over %d deep", MaxDepth)
		}
	}
	return nil
}

// checkAliases measures a tree as if its aliases were written out.
func (l Limits) checkAliases(root ast.Node) *Problem {
	m := &measurer{limits: l.orDefaults(), anchors: map[string]*size{}}
	m.add(root)
	return m.problem
}

type size struct{ values, bytes int }

type measurer struct {
	limits  Limits
	total   size
	anchors map[string]*size // nil while the anchor's own value is being measured
	problem *Problem
}

func (m *measurer) add(n ast.Node) {
	if n == nil || m.problem != nil {
		return
	}
	m.total.values++
	switch node := n.(type) {
	case *ast.AnchorNode:
		name, before := node.Name.GetToken().Value, m.total
		m.anchors[name] = nil
		m.add(node.Value)
		m.anchors[name] = &size{m.total.values - before.values, m.total.bytes - before.bytes}
	case *ast.AliasNode:
		m.addAlias(node)
	case *ast.MappingNode:
		for _, pair := range node.Values {
			m.add(pair.Key)
			m.add(pair.Value)
		}
	case *ast.MappingValueNode:
		m.add(node.Key)
		m.add(node.Value)
	case *ast.SequenceNode:
		for _, value := range node.Values {
			m.add(value)
		}
	case *ast.MappingKeyNode:
		m.add(node.Value)
	case *ast.TagNode:
		m.add(node.Value)
	case *ast.LiteralNode:
		m.total.bytes += len(node.Value.Value)
	default:
		m.total.bytes += len(n.GetToken().Value)
	}
}

func (m *measurer) addAlias(alias *ast.AliasNode) {
	name := alias.Value.GetToken().Value
	anchor, known := m.anchors[name]
	switch {
	case !known:
		m.problem = problemAt(alias.GetToken(), "the alias *%.60s has no &%.60[1]s above it (put a text that starts with * in quotes)", name)
	case anchor == nil:
		m.problem = problemAt(alias.GetToken(), "the alias *%.60s is inside its own anchor", name)
	case m.total.values+anchor.values > m.limits.Values:
		m.problem = &Problem{Message: fmt.Sprintf("with its aliases written out, the file holds over %d values", m.limits.Values)}
	case m.total.bytes+anchor.bytes > m.limits.Bytes:
		m.problem = &Problem{Message: fmt.Sprintf("with its aliases written out, the file is over %d MB", m.limits.Bytes>>20)}
	default:
		m.total.values += anchor.values
		m.total.bytes += anchor.bytes
	}
}
