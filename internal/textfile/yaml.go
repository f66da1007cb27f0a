package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// A Problem is a mistake in a YAML file, or a warning about it.
type Problem struct {
	Line    int // 0 for the whole file
	Message string
}

func (p *Problem) Error() string {
	if p.Line == 0 {
		return p.Message
	}
	return fmt.Sprintf("line %d: %s", p.Line, p.Message)
}

func problemAt(t *token.Token, format string, args ...any) *Problem {
	return &Problem{t.Position.Line, fmt.Sprintf(format, args...)}
}

// A YAML is a parsed file that is safe to decode, for instance with yaml.NodeToValue:
// every alias has an anchor, and with the aliases written out it is within its limits.
type YAML struct {
	Root     ast.Node  // nil for a file with no content
	Warnings []Problem // texts that YAML's own marks have cut
}

const quoteHint = ` (indent with plain spaces, and put a text that holds ": " in quotes)`

// ParseYAML parses a file of one document. Its error is a [*Problem].
func ParseYAML(text string, limits Limits) (doc *YAML, err error) {
	defer func() {
		// The YAML library panics on some broken files.
		if recover() != nil {
			doc, err = nil, &Problem{Message: "this is not YAML"}
		}
	}()
	tokens := lexer.Tokenize(plainIndents(text))
	if problem := limits.checkTokens(tokens); problem != nil {
		return nil, problem
	}
	tokens = joinColons(tokens)
	doc = &YAML{Warnings: cutTexts(tokens)}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		return nil, cmp.Or(bracketInComment(tokens), Explain(err, quoteHint))
	}
	for _, part := range file.Docs {
		if _, directive := part.Body.(*ast.DirectiveNode); part.Body == nil || directive {
			continue
		}
		if doc.Root != nil {
			return nil, problemAt(part.Body.GetToken(), "a second YAML document starts here: a file holds one")
		}
		doc.Root = part.Body
	}
	if problem := limits.checkAliases(doc.Root); problem != nil {
		return nil, problem
	}
	return doc, nil
}

// joinColons mends an item such as search:50 in a list between brackets. Inside braces the
// YAML library takes it for a key and a value, although no space follows the colon.
func joinColons(tokens token.Tokens) (joined token.Tokens) {
	plain := func(t *token.Token) bool { return t.Indicator == token.NotIndicator }
	var open []token.Type
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			open = append(open, t.Type)
		case token.SequenceEndType, token.MappingEndType:
			open = open[:max(len(open)-1, 0)]
		}
		for len(open) > 0 && open[len(open)-1] == token.SequenceStartType && i+2 < len(tokens) && plain(t) &&
			tokens[i+1].Type == token.MappingValueType && plain(tokens[i+2]) && strings.HasPrefix(tokens[i+2].Origin, tokens[i+2].Value) {
			t = token.String(t.Value+":"+tokens[i+2].Value, t.Origin+":"+tokens[i+2].Origin, t.Position)
			i += 2
		}
		joined.Add(t)
	}
	return joined
}

// bracketInComment finds a # that has made a comment of a closing bracket, as in {copies: # in deck}.
func bracketInComment(tokens token.Tokens) *Problem {
	open := 0
	var first *Problem
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			open++
		case token.SequenceEndType, token.MappingEndType:
			open--
		case token.CommentType:
			if open > 0 && first == nil && strings.ContainsAny(t.Value, "]}") {
				first = problemAt(t, "the # has made a comment of %.60q: put a text that holds a # in quotes", "#"+t.Value)
			}
		}
	}
	if open <= 0 {
		return nil // every bracket is closed, so the mistake is another
	}
	return first
}

// Explain turns an error of the YAML library into one line, followed by a hint.
func Explain(err error, hint string) *Problem {
	if at, ok := errors.AsType[yaml.Error](err); ok && at.GetToken() != nil {
		return problemAt(at.GetToken(), "%.200s%s", at.GetMessage(), hint)
	}
	return &Problem{Message: fmt.Sprintf("%.200s", yaml.FormatError(err, false, false))}
}

var lineStart = regexp.MustCompile(`(?m)^[ \x{a0}-]*(\w+:\x{a0})?`)

// plainIndents replaces the no-break spaces with which a web page indents YAML.
func plainIndents(text string) string {
	if !strings.Contains(text, "\u00a0") {
		return text
	}
	return lineStart.ReplaceAllStringFunc(text, func(start string) string { return strings.ReplaceAll(start, "\u00a0", " ") })
}

// proseKeys hold sentences, in which even "# " is seldom meant as a comment.
var proseKeys = []string{"text", "flavour", "goal", "help"}

// cutTexts finds the texts that lose words because YAML takes a # for a comment, a !
// for a tag, or an & for an anchor.
func cutTexts(tokens token.Tokens) []Problem {
	const most = 30
	used := map[string]bool{}
	for _, t := range tokens {
		if t.Type == token.AliasType && t.Next != nil {
			used[t.Next.Value] = true
		}
	}
	var warnings []Problem
	warn := func(t *token.Token, mark, lost string) {
		if len(warnings) < most {
			warnings = append(warnings, *problemAt(t, "the %s has cut %.60q from the text: put the whole text in quotes", mark, lost))
		}
	}
	for i, t := range tokens {
		switch {
		case t.Type == token.TagType && !strings.HasPrefix(t.Value, "!!"):
			warn(t, "!", strings.TrimSpace(t.Value))
		case t.Type == token.AnchorType && t.Next != nil && !used[t.Next.Value] && isProse(tokens, i):
			warn(t, "&", "&"+t.Next.Value)
		case t.Type == token.CommentType && i > 0 && tokens[i-1].Position.Line == t.Position.Line && cutByComment(tokens, i):
			warn(t, "#", "#"+t.Value)
		}
	}
	return warnings
}

// isProse reports whether a token is the value of a key that holds sentences.
func isProse(tokens token.Tokens, i int) bool {
	return i >= 2 && tokens[i-1].Type == token.MappingValueType && slices.Contains(proseKeys, strings.ToLower(tokens[i-2].Value))
}

func cutByComment(tokens token.Tokens, i int) bool {
	before, comment := tokens[i-1], tokens[i].Value
	joined := comment != "" && !strings.ContainsAny(comment[:1], " \t#")
	switch before.Type {
	case token.StringType:
		return joined || isProse(tokens, i-1) && strings.TrimRight(before.Value, ".!?)") == before.Value
	case token.MappingValueType:
		// The copies' heading often starts with a #, as in "# in deck".
		return joined || i >= 2 && tokens[i-2].Value == "copies"
	}
	return false
}
