package deck

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"lusory.example/game"
	"lusory.example/internal/textfile"
)

// yamlLimits are far above what a deck needs, whose mappings have a dozen short keys.
var yamlLimits = textfile.Limits{Values: 200_000, Bytes: 4 * MaxBytes, Keys: 50, KeyBytes: 40}

// Load parses a deck file and compiles it.
func Load(file []byte) (*Compiled, error) {
	d, problems := parse(file)
	if d == nil {
		return nil, problems.orNil()
	}
	return compile(d, problems)
}

// Parse reads a deck from YAML, or from JSON. It checks the file's shape, and leaves
// the meaning to [Compile].
func Parse(file []byte) (*Deck, error) {
	d, problems := parse(file)
	if len(problems) > 0 {
		return nil, problems.orNil()
	}
	return d, nil
}

// parse returns a deck along with its problems, unless they make it unreadable.
func parse(file []byte) (*Deck, Problems) {
	if len(file) > MaxBytes {
		return nil, Problems{{Message: fmt.Sprintf("the file is over the limit of %d MB", MaxBytes>>20)}}
	}
	text, _ := textfile.Decode(file, "") // an importer decodes first, and shows the note
	doc, err := textfile.ParseYAML(textfile.Unfenced(text), yamlLimits)
	if problem, ok := errors.AsType[*textfile.Problem](err); ok {
		return nil, Problems{{Line: problem.Line, Message: problem.Message}}
	}
	root := doc.Root
	if root == nil {
		return nil, Problems{{Message: "the file is empty: a deck needs a name and cards"}}
	}
	r := &reader{deck: &Deck{Format: Format, Cards: []Card{}, lines: map[string]int{}}, anchors: map[string][]*ast.AnchorNode{}}
	for _, n := range ast.Filter(ast.AnchorType, root) {
		anchor := n.(*ast.AnchorNode)
		name := anchor.Name.GetToken().Value
		r.anchors[name] = append(r.anchors[name], anchor)
	}
	for _, warning := range doc.Warnings {
		r.deck.warnings = append(r.deck.warnings, warning.Error())
	}
	r.readDeck(root)
	switch {
	case r.deck.Format != Format:
		return nil, Problems{wrongFormat(r.deck)}
	case len(r.deck.Cards) == 0 && len(r.problems) > 0:
		return nil, r.problems
	}
	return r.deck, r.problems
}

func wrongFormat(d *Deck) Problem {
	message := fmt.Sprintf("there is no format %d: write format: %d", d.Format, Format)
	if d.Format > Format {
		message = fmt.Sprintf("the deck is from a newer Lusory (format %d; this program knows up to %d): upgrade Lusory", d.Format, Format)
	}
	return Problem{Line: d.line("format"), Path: "format", Message: message}
}

// A reader walks the syntax tree, noting the line of all that it takes.
type reader struct {
	deck     *Deck
	anchors  map[string][]*ast.AnchorNode // in the order of the file
	problems Problems
}

type field func(value ast.Node, path string)

func (r *reader) fail(n ast.Node, path, format string, args ...any) {
	r.problems.add(Problem{Line: lineOf(n), Path: path, Message: fmt.Sprintf(format, args...)})
}

func lineOf(n ast.Node) int {
	if n == nil || n.GetToken() == nil {
		return 0
	}
	return n.GetToken().Position.Line
}

func (r *reader) readDeck(root ast.Node) {
	d := r.deck
	r.mapping(root, "", "a deck", map[string]field{
		"format": r.number(&d.Format), "name": r.text(&d.Name), "credit": r.text(&d.Credit),
		"goal": r.text(&d.Goal), "counter": r.text(&d.Counter),
		"titles": r.each(func(n ast.Node, path string) { d.Titles = append(d.Titles, r.readCard(n, path, 0)) }),
		"cards":  r.each(func(n ast.Node, path string) { d.Cards = append(d.Cards, r.readCard(n, path, 1)) }),
	})
}

func (r *reader) readCard(n ast.Node, path string, copies int) Card {
	c, earlier, typeLine := Card{Copies: copies}, len(r.problems), ""
	r.mapping(n, path, "a card", map[string]field{
		"name": r.text(&c.Name), "type": r.text(&typeLine), "kinds": r.texts(&c.Kinds), "copies": r.number(&c.Copies),
		"picture": r.text(&c.Picture), "text": r.text(&c.Text), "flavour": r.text(&c.Flavour),
		"plain": r.truth(&c.Plain), "lasting": r.texts(&c.Lasting),
		"fields": func(n ast.Node, path string) {
			c.Fields = nil
			r.each(func(n ast.Node, path string) {
				var f Field
				r.mapping(n, path, "a field", map[string]field{"name": r.text(&f.Name), "value": r.text(&f.Value)})
				c.Fields = append(c.Fields, f)
			})(n, path)
		},
		"effects": func(n ast.Node, path string) {
			c.Effects = nil
			r.each(func(n ast.Node, path string) { c.Effects = append(c.Effects, r.readEffect(n, path)) })(n, path)
		},
	})
	c.Name = strings.TrimSpace(c.Name)
	c.SetTypeLine(typeLine)
	for i := earlier; i < len(r.problems); i++ {
		r.problems[i].Card = clip(c.Name)
	}
	return c
}

func (r *reader) readEffect(n ast.Node, path string) Effect {
	e := Effect{Do: []string{}}
	r.mapping(n, path, "an effect", map[string]field{
		"when": r.text(&e.When), "if": r.texts(&e.If), "cost": r.texts(&e.Cost), "target": r.text(&e.Target), "do": r.texts(&e.Do),
	})
	return e
}

// resolve looks through anchors, aliases and tags. It returns nil for an empty value.
func (r *reader) resolve(n ast.Node) ast.Node {
	for {
		switch node := n.(type) {
		case *ast.AnchorNode:
			n = node.Value
		case *ast.TagNode:
			n = node.Value
		case *ast.AliasNode:
			name := node.Value.GetToken().Value
			anchors := r.anchors[name]
			before, _ := slices.BinarySearchFunc(anchors, node.GetToken().Position.Offset, func(a *ast.AnchorNode, offset int) int {
				return a.GetToken().Position.Offset - offset
			})
			n = anchors[before-1] // the parser has checked that there is one
		case *ast.NullNode:
			return nil
		default:
			return n
		}
	}
}

// mapping reads the mappings behind a "<<" key first, so that the other keys override them.
func (r *reader) mapping(n ast.Node, path, what string, fields map[string]field) {
	if n = r.resolve(n); n == nil {
		return
	}
	m, ok := n.(*ast.MappingNode)
	if !ok {
		r.fail(n, path, "%s is written as lines of the form `key: value`, with keys such as %s", what,
			strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
		return
	}
	for _, pair := range m.Values {
		if pair.Key.IsMergeKey() {
			r.each(func(n ast.Node, _ string) { r.mapping(n, path, what, fields) })(pair.Value, "<<")
		}
	}
	for _, pair := range m.Values {
		if pair.Key.IsMergeKey() {
			continue
		}
		var key string
		r.text(&key)(pair.Key, path)
		key = strings.ToLower(strings.TrimSpace(key))
		at := strings.TrimPrefix(path+"."+key, ".")
		if read, ok := fields[key]; ok {
			r.deck.lines[at] = lineOf(pair.Key)
			read(pair.Value, at)
		} else if !r.problems.full() {
			r.fail(pair.Key, path, "%v", game.Unknown("key", key, slices.Sorted(maps.Keys(fields))))
		}
	}
}

// each reads a list. A lone value stands for a list of one.
func (r *reader) each(read field) field {
	return func(n ast.Node, path string) {
		if n = r.resolve(n); n == nil {
			return
		}
		values := []ast.Node{n}
		if list, ok := n.(*ast.SequenceNode); ok {
			values = list.Values
		}
		count := 0
		for _, value := range values {
			if r.resolve(value) != nil {
				r.deck.lines[item(path, count)] = lineOf(value)
				read(value, item(path, count))
				count++
			}
		}
	}
}

func (r *reader) text(into *string) field {
	return func(n ast.Node, path string) {
		switch node := r.resolve(n).(type) {
		case nil:
			*into = ""
		case *ast.LiteralNode:
			*into = strings.TrimRight(node.Value.Value, "\n")
		case *ast.StringNode:
			*into = node.Value
		case ast.ScalarNode:
			*into = node.GetToken().Value
		default:
			r.fail(n, path, "a single text belongs here: put it in quotes if it holds a colon or starts with a bracket")
		}
	}
}

func (r *reader) texts(into *[]string) field {
	return func(n ast.Node, path string) {
		*into = (*into)[:0:0]
		r.each(func(n ast.Node, path string) {
			var text string
			if r.text(&text)(n, path); text != "" {
				*into = append(*into, text)
			}
		})(n, path)
	}
}

func (r *reader) number(into *int) field {
	return func(n ast.Node, path string) {
		var text string
		if r.text(&text)(n, path); text == "" {
			return
		}
		if number, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
			*into = number
		} else {
			r.fail(n, path, "%q is not a whole number", clip(text))
		}
	}
}

func (r *reader) truth(into *bool) field {
	return func(n ast.Node, path string) {
		var text string
		r.text(&text)(n, path)
		switch strings.ToLower(text) {
		case "true", "yes", "on":
			*into = true
		case "false", "no", "off", "":
			*into = false
		default:
			r.fail(n, path, "%q is neither true nor false", clip(text))
		}
	}
}
