package deck

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
)

// Text returns a file's content as UTF-8 with plain line ends, whether it was
// saved as UTF-8, UTF-16 or Windows-1252.
func Text(file []byte) string {
	switch {
	case bytes.HasPrefix(file, []byte{0xff, 0xfe}), bytes.HasPrefix(file, []byte{0xfe, 0xff}):
		// These decoders replace what they cannot read, and never fail.
		file, _ = utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewDecoder().Bytes(file[:len(file)&^1])
	case !utf8.Valid(file):
		file, _ = charmap.Windows1252.NewDecoder().Bytes(file)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "").Replace(string(file))
}

var (
	codeFence = regexp.MustCompile("(?m)^```.*$")
	lineStart = regexp.MustCompile(`(?m)^[ \x{a0}-]*(\w+:\x{a0})?`)
)

// unpasted undoes what copying from a web page does to YAML, and keeps every line in
// its place.
func unpasted(text string) string {
	if strings.HasPrefix(strings.TrimSpace(text), "```") {
		text = codeFence.ReplaceAllString(text, "")
	}
	if !strings.Contains(text, "\u00a0") {
		return text
	}
	return lineStart.ReplaceAllStringFunc(text, func(start string) string { return strings.ReplaceAll(start, "\u00a0", " ") })
}

// syntaxTree returns the one YAML document in a text.
func syntaxTree(text string) (root ast.Node, problem *Problem) {
	defer func() {
		// The YAML library has panicked on broken files before, and a deck is anyone's file.
		if recover() != nil {
			root, problem = nil, &Problem{Message: "this is not YAML"}
		}
	}()
	tokens := lexer.Tokenize(unpasted(text))
	if problem := checkSize(tokens); problem != nil {
		return nil, problem
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		problem := &Problem{Message: "this is not YAML: " + clip(err.Error())}
		var syntax yaml.Error
		if errors.As(err, &syntax) && syntax.GetToken() != nil {
			problem.Line = syntax.GetToken().Position.Line
			problem.Message = clip(syntax.GetMessage()) + quoteHint
		}
		return nil, problem
	}
	for _, doc := range file.Docs {
		if _, directive := doc.Body.(*ast.DirectiveNode); doc.Body == nil || directive {
			continue
		}
		if root != nil {
			return nil, &Problem{Line: lineOf(doc.Body), Message: "a second YAML document starts here: a file holds one deck"}
		}
		root = doc.Body
	}
	if root == nil {
		return nil, &Problem{Message: "the file is empty: a deck needs a name and cards"}
	}
	return root, nil
}

const quoteHint = ` (indent with spaces, and put a text that holds ": " in quotes)`

// The parser's time grows with the square of a mapping's keys, and its memory with
// their length, so both have limits far above a deck's dozen short ones.
const (
	mostKeys   = 50
	longestKey = 40
)

// A level is a mapping that is written by indenting.
type level struct{ column, keys int }

// checkSize refuses what would cost the parser too much, before it starts.
func checkSize(tokens token.Tokens) *Problem {
	if len(tokens) > MaxValues {
		return &Problem{Message: fmt.Sprintf("the file holds over %d values", MaxValues)}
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
			if len(previous.Value) > longestKey {
				return &Problem{Line: t.Position.Line, Message: fmt.Sprintf("%q is too long for a key", clip(previous.Value)) + quoteHint}
			}
			if prefixes = 0; brackets > 0 {
				break
			}
			if len(levels) == 0 || levels[len(levels)-1].column < column {
				levels = append(levels, level{column: column})
			}
			if levels[len(levels)-1].keys++; levels[len(levels)-1].keys > mostKeys {
				return &Problem{Line: t.Position.Line, Message: fmt.Sprintf("over %d keys in a row: start each card with a dash", mostKeys)}
			}
		default:
			if previous.Type != token.AnchorType {
				prefixes = 0
			}
		}
		if brackets+prefixes+len(levels) > MaxNesting {
			return &Problem{Line: t.Position.Line, Message: fmt.Sprintf("the YAML is nested over %d deep", MaxNesting)}
		}
	}
	return nil
}

func lineOf(n ast.Node) int {
	if n == nil || n.GetToken() == nil {
		return 0
	}
	return n.GetToken().Position.Line
}

// YAML returns a file that [Parse] reads back as the same deck.
func (d *Deck) YAML() []byte {
	w := &writer{}
	fmt.Fprintf(w, "format: %d\n", Format)
	w.text("name", d.Name)
	w.text("credit", d.Credit)
	w.text("goal", d.Goal)
	w.text("counter", d.Counter)
	if len(d.Titles) > 0 {
		w.WriteString("\ntitles:")
	}
	for i := range d.Titles {
		w.card(&d.Titles[i], true)
	}
	w.WriteString("\ncards:")
	for i := range d.Cards {
		w.card(&d.Cards[i], false)
	}
	if len(d.Cards) == 0 {
		w.WriteString(" []\n")
	}
	return w.Bytes()
}

// A writer lays a deck out as a person would, which a general encoder does not: a
// gap between cards, and a lone phrase on its key's line.
type writer struct {
	bytes.Buffer
	indent string // for the next key; it ends in a dash for the first of a list item
}

func (w *writer) key(key string) {
	w.WriteString(w.indent + key + ":")
	w.indent = strings.ReplaceAll(w.indent, "-", " ")
}

func (w *writer) text(key, value string) {
	if value != "" {
		w.key(key)
		w.WriteString(" " + scalar(value) + "\n")
	}
}

func (w *writer) list(key string, values []string) {
	if len(values) == 1 {
		w.text(key, values[0])
	} else if len(values) > 1 {
		w.key(key)
		for _, value := range values {
			w.WriteString("\n" + w.indent + "  - " + scalar(value))
		}
		w.WriteString("\n")
	}
}

func (w *writer) card(c *Card, title bool) {
	w.WriteString("\n  - name: " + scalar(c.Name) + "\n")
	w.indent = "    "
	if !title {
		w.text("type", c.Type)
		w.list("kinds", c.Kinds)
		fmt.Fprintf(w, "    copies: %d\n", c.Copies)
	}
	w.text("picture", c.Picture)
	w.text("text", c.Text)
	w.text("flavour", c.Flavour)
	if c.Plain {
		w.WriteString("    plain: true\n")
	}
	w.list("lasting", c.Lasting)
	if len(c.Effects) > 0 {
		w.WriteString("    effects:\n")
	}
	for _, e := range c.Effects {
		w.indent = "      - "
		w.text("when", e.When)
		w.list("if", e.If)
		w.list("cost", e.Cost)
		w.text("target", e.Target)
		w.list("do", e.Do)
		if strings.Contains(w.indent, "-") {
			w.WriteString(w.indent + "do: []\n")
		}
	}
}

var needsNoQuotes = regexp.MustCompile(`^\pL[\pL\pN,.'’!?()/;-]*( [\pL\pN,.'’!?()/;-]+)*$`)

func scalar(text string) string {
	if needsNoQuotes.MatchString(text) && !token.IsNeedQuoted(text) {
		return text
	}
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\' || r == '\n':
			quoted.WriteString(strings.TrimSuffix(strconv.Quote(string(r))[1:], `"`))
		case r <= 0xffff && !unicode.IsPrint(r):
			fmt.Fprintf(&quoted, `\u%04x`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
