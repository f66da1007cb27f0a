package deck

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

var lineStart = regexp.MustCompile(`(?m)^[ \x{a0}-]*(\w+:\x{a0})?`)

// plainIndents undoes the no-break spaces with which a web page indents YAML.
func plainIndents(text string) string {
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
	tokens := lexer.Tokenize(plainIndents(text))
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
	if len(tokens) > maxValues {
		return &Problem{Message: fmt.Sprintf("the file holds over %d values", maxValues)}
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
		if brackets+prefixes+len(levels) > maxNesting {
			return &Problem{Line: t.Position.Line, Message: fmt.Sprintf("the YAML is nested over %d deep", maxNesting)}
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
