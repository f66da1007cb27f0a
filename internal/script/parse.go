package script

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// A file is the prelude or the script, parsed and resolved.
type file struct {
	*syntax.File
	prelude bool
	first   int            // the slot of its first global
	slots   map[string]int // of its globals
}

// files are the prelude and the script.
type files [2]*file

func (f files) globals() int { return f[1].first + len(f[1].slots) }

func (f *file) dictKeys() (dicts [][]Literal) {
	syntax.Walk(f.File, func(n syntax.Node) bool {
		if dict, ok := n.(*syntax.DictExpr); ok {
			var keys []Literal
			for _, entry := range dict.List {
				if key, ok := entry.(*syntax.DictEntry).Key.(*syntax.Literal); ok && key.Token == syntax.STRING {
					keys = append(keys, Literal{key.Value.(string), int(key.TokenPos.Line)})
				}
			}
			dicts = append(dicts, keys)
		}
		return true
	})
	return dicts
}

var universe = map[string]Value{"None": None, "True": True, "False": False}

var dialect = &syntax.FileOptions{While: true, Recursion: true, TopLevelControl: true}

func parse(name, source string, env *Env) (list files, err error) {
	known := map[string]bool{}
	for name := range universe {
		known[name] = true
	}
	for name := range env.Values {
		known[name] = true
	}
	for i := range builtins {
		known[builtins[i].Name] = known[builtins[i].Name] || !builtins[i].Method
	}
	for _, s := range env.Functions {
		known[s.Name] = known[s.Name] || !s.Method
	}
	if list[0], err = parseFile("prelude", corePrelude+env.Prelude, known, 0); err != nil {
		return list, err
	}
	for name := range list[0].slots {
		known[name] = true
	}
	maps.DeleteFunc(known, func(name string, is bool) bool { return !is || strings.HasPrefix(name, "_") })
	list[0].prelude = true
	list[1], err = parseFile(name, source, known, len(list[0].slots))
	return list, err
}

func parseFile(name, source string, known map[string]bool, first int) (*file, error) {
	tree, err := dialect.Parse(name, source, 0)
	if bad, ok := errors.AsType[syntax.Error](err); ok {
		return nil, Errors{explainSyntax(name, source, bad)}
	} else if err != nil {
		return nil, Errors{{File: name, Text: err.Error()}}
	}
	if err := checkDepth(tree); err != nil {
		return nil, err
	}
	// Every name is let through, so that the compiler can say more of an unknown one.
	err = resolve.File(tree, func(string) bool { return true }, func(string) bool { return false })
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		var found Errors
		for _, e := range list[:min(len(list), mostErrors)] {
			found = append(found, &Error{File: name, Line: int(e.Pos.Line), Text: explainResolver(e.Msg)})
		}
		return nil, found
	}
	f := &file{File: tree, first: first, slots: map[string]int{}}
	for _, global := range tree.Module.(*resolve.Module).Globals {
		f.slots[global.First.Name] = first + global.Index
	}
	return f, unknownNames(f, known)
}

// mostErrors is how many mistakes are reported at once.
const mostErrors = 20

// checkDepth refuses code that is nested deeper than the compiler will go. A chain of elif
// does not count, though each lies inside the one before.
func checkDepth(tree *syntax.File) (err error) {
	type depth struct{ nodes, functions int }
	path := []depth{{}}
	chained := map[syntax.Node]bool{}
	syntax.Walk(tree, func(n syntax.Node) bool {
		if n == nil {
			path = path[:len(path)-1]
			return true
		}
		d := path[len(path)-1]
		switch n := n.(type) {
		case *syntax.IfStmt:
			if len(n.False) == 1 {
				_, chained[n.False[0]] = n.False[0].(*syntax.IfStmt)
			}
		case *syntax.DefStmt, *syntax.LambdaExpr:
			d.functions++
		}
		if !chained[n] {
			d.nodes++
		}
		fail := func(what string, limit int) {
			err = Errors{{File: tree.Path, Line: int(syntax.Start(n).Line), Text: fmt.Sprintf("%s nested over %d deep: split it up", what, limit)}}
		}
		switch {
		case err != nil:
		case d.nodes > maxNesting:
			fail("this is", maxNesting)
		case d.functions > maxInnerDefs:
			fail("this function is", maxInnerDefs)
		default:
			path = append(path, d)
		}
		return err == nil
	})
	return err
}

// pythonNames says what to write for the names that Python has and a script does not.
var pythonNames = map[string]string{
	"print": `write say("…") for a line in the log`, "input": "write choose(player, prompt, choices)",
	"random": "write roll(sides) or pick(choices)", "set": "there are no sets: use a list or a dict",
	"float": "there are only whole numbers", "round": "there are only whole numbers, and // divides them",
	"bytes": "there are only strings", "isinstance": `write type(x) == "int"`,
}

func unknownNames(f *file, known map[string]bool) error {
	var used []*syntax.Ident
	names := maps.Clone(known)
	syntax.Walk(f.File, func(n syntax.Node) bool {
		if id, ok := n.(*syntax.Ident); ok {
			if b, ok := id.Binding.(*resolve.Binding); ok && b.Scope != resolve.Predeclared {
				names[id.Name] = true
			} else if ok && !known[id.Name] && len(used) < mostErrors {
				used = append(used, id)
			}
		}
		return true
	})
	var found Errors
	for _, id := range used {
		text := fmt.Sprintf("%.60s is not defined", id.Name)
		if hint, ok := pythonNames[id.Name]; ok {
			text += ": " + hint
		} else if names[id.Name] {
			text += " here: a variable belongs to the function that sets it, so pass it as an argument"
		} else {
			text += Suggest(id.Name, slices.Sorted(maps.Keys(names)))
		}
		found = append(found, &Error{File: f.Path, Line: int(id.NamePos.Line), Text: text})
	}
	if found == nil {
		return nil
	}
	return found
}

func explainResolver(message string) string {
	if rest, ok := strings.CutPrefix(message, "cannot reassign global "); ok {
		name, _, _ := strings.Cut(rest, " ")
		return name + " is set twice at the top level, where names are constants"
	}
	return message
}

// Keywords are the words that cannot be names.
var Keywords = strings.Fields(`and as assert async await break class continue def del elif else except finally for from global if import
	in is lambda load nonlocal not or pass raise return try while with yield`)

var keyword = `\b(` + strings.Join(Keywords, "|") + `)\b`

var trailingDot = regexp.MustCompile(`[\pL_)\]]\d*\.\s*($|[^\pL\s_])`)

// syntaxHints are tried in order on the line of a syntax error, with its strings
// emptied and its comment cut off. A hint may quote a part of the match as $1.
var syntaxHints = []struct {
	line *regexp.Regexp
	hint string
}{
	{regexp.MustCompile(`[\x{a0}\x{200b}\x{2009}\x{202f}\x{3000}]`), "this line has a space of another kind, as pasted text often does: type its spaces again"},
	{regexp.MustCompile(`[–—−]`), "write a plain minus sign (-), and not a dash"},
	{regexp.MustCompile(`[“”‘’]`), `write straight quotes ("), and not curly ones`},
	{regexp.MustCompile(`([\w.]*\w)?\.` + keyword), `$2 is a word of the language, so it cannot follow a dot: write getattr($1, "$2"), or rename the column`},
	{trailingDot, "a name must follow the dot"},
	{regexp.MustCompile(`(?:^|[(,])\s*` + keyword + `\s*(?:=[^=]|[,)])`), "$1 is a word of the language: choose another name"},
	{regexp.MustCompile(`^\s*(import|from)\s`), "a script imports nothing: roll and pick give chance"},
	{regexp.MustCompile(`^\s*class\s`), "there are no classes: use a dict, or declare counters in game.yaml"},
	{regexp.MustCompile(`^\s*(global|nonlocal)\s`), "names at the top level are constants: declare a counter in game.yaml"},
	{regexp.MustCompile(`^\s*(try|except|raise|assert|with|del|yield)\b`), "this part of Python is not in the script's language"},
	{regexp.MustCompile(`^\s*else\s+if\b`), "write elif"},
	{regexp.MustCompile(`\bf""`), `there are no f-strings: write "… {}".format(value)`},
	{regexp.MustCompile(`\bis\b`), "write == or != in place of is"},
	{regexp.MustCompile(`\w\s*\*\*\s*\w`), "there is no **: multiply in its place"},
	{regexp.MustCompile(`&&|\|\||![^=]`), "write and, or and not"},
	{regexp.MustCompile(`\+\+`), "write += 1"},
	{regexp.MustCompile(`^\s*(if|elif|while)\s[^=(]*[^=!<>(]=[^=]`), "write == to compare"},
	{regexp.MustCompile(`^\s*(if|elif|else|while|for|def)\b[^:]*$`), "the line must end in a colon (:)"},
	{regexp.MustCompile(`\([^\[\]]*\sfor\s`), "put square brackets round it, as in sum([… for … in …])"},
	{regexp.MustCompile(`[<>]=?[^<>,]*\w[^<>,]*[<>]`), "write a < b and b < c"},
}

var stringsAndComment = regexp.MustCompile(`"[^"]*"|'[^']*'|#.*`)

func explainSyntax(name, source string, bad syntax.Error) *Error {
	e := &Error{File: name, Line: int(bad.Pos.Line), Text: bad.Msg}
	lines := strings.Split(source, "\n")
	// The scanner has passed the end of a line by the time that it is found to be too early.
	if (strings.HasPrefix(bad.Msg, "got newline") || bad.Msg == "not an identifier") && bad.Pos.Col == 1 && e.Line > 1 {
		e.Line--
	}
	switch {
	case strings.Contains(bad.Msg, "want indent"):
		e.Text = "this line must be indented, since the one before ends in a colon"
	case strings.Contains(bad.Msg, "got indent"), strings.Contains(bad.Msg, "unindent"):
		e.Text = "this line is not indented like the others of its block"
	case strings.Contains(bad.Msg, "newline in string"), strings.Contains(bad.Msg, "EOF in string"):
		e.Text = "a string has no closing quote"
	case e.Line >= 1 && e.Line <= len(lines):
		if line := unclosedBracket(lines[:e.Line], int(bad.Pos.Col)); line > 0 && line < e.Line && bad.Msg != "not an identifier" {
			e.Text += fmt.Sprintf(": is a comma missing, or a bracket that opens in line %d not closed?", line)
			break
		}
		code := bareCode(lines[e.Line-1])
		if strings.HasPrefix(bad.Msg, "got ") {
			e.Text = fmt.Sprintf("this line cannot be read near column %d: is a comma, a bracket, a quote or an operator missing? (%s)", bad.Pos.Col, bad.Msg)
		}
		for _, h := range syntaxHints {
			if match := h.line.FindStringSubmatchIndex(code); match != nil {
				e.Text = string(h.line.ExpandString(nil, h.hint, code, match))
				break
			}
		}
	}
	return e
}

// bareCode empties a line's strings, and cuts off its comment.
func bareCode(line string) string {
	return stringsAndComment.ReplaceAllStringFunc(strings.TrimRight(line, "\r"), func(part string) string {
		if part[0] == '#' {
			return ""
		}
		return `""`
	})
}

// unclosedBracket returns the line of the innermost bracket that is open at a column
// of the last line, or 0.
func unclosedBracket(lines []string, column int) int {
	var open []int
	for i, line := range lines {
		if i == len(lines)-1 {
			line = line[:min(len(line), max(column-1, 0))]
		}
		for _, c := range bareCode(line) {
			if strings.ContainsRune("([{", c) {
				open = append(open, i+1)
			} else if strings.ContainsRune(")]}", c) && len(open) > 0 {
				open = open[:len(open)-1]
			}
		}
	}
	if len(open) == 0 {
		return 0
	}
	return open[len(open)-1]
}
