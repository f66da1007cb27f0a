package design

import (
	"regexp"
	"slices"
	"strings"
)

// A textMapping is where a mapping lies in the text of game.yaml, so that an edit can patch it and
// keep its comments. It is a block of lines, or a list of pairs between braces.
type textMapping struct {
	pairs  []pair
	flow   bool
	indent string // of a block's keys
	end    int    // where another pair goes
}

// A pair is where a key and its value are in the text.
type pair struct {
	name                string
	start, keyEnd       int
	value, valueEnd     int // from just after the colon, and without a comment at its end
	lineStart, linesEnd int // in a block: where its first line starts, and its last ends
}

const quotedText = `"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`

var (
	keyPattern = regexp.MustCompile(`\A(` + quotedText + `|[^\s#{\['"][^\n]*?)[ \t]*:(?:[\s,}]|\z)`)
	quoteAt    = regexp.MustCompile(`(?s)\A(?:` + quotedText + `)`)
	anchorAt   = regexp.MustCompile(`\A(?:\s|#[^\n]*\n)*(?:&\S+)?(?:\s|#[^\n]*\n)*`)
)

func pairAt(text string, at int) (pair, bool) {
	match := keyPattern.FindStringSubmatchIndex(text[at:])
	if match == nil {
		return pair{}, false
	}
	p := pair{name: text[at : at+match[3]], start: at, keyEnd: at + match[3]}
	p.value = p.keyEnd + strings.IndexByte(text[p.keyEnd:], ':') + 1
	if !quoteAt.MatchString(p.name) {
		return p, true
	}
	if key, ok := parseNodes(p.name); ok {
		p.name = key.text
	}
	return p, true
}

// scan returns the end of the value that starts at from, without comments and spaces. It stops
// at to, or inside braces at the comma or brace that follows.
func scan(text string, from, to int, inFlow bool) (end, stop int) {
	end = from
	for depth, opening, i := 0, true, from; i < to; i++ {
		c, nested := text[i], inFlow || depth > 0
		switch {
		case c == ' ' || c == '\t' || c == '\n':
			continue
		case c == '#' && strings.ContainsRune(" \t\n", rune(text[i-1])):
			i += strings.IndexByte(text[i:], '\n')
			continue
		case inFlow && depth == 0 && (c == ',' || c == '}'):
			return end, i
		case opening && (c == '"' || c == '\''):
			i += max(len(quoteAt.FindString(text[i:]))-1, 0)
		case (opening || nested) && (c == '{' || c == '['):
			depth++
		case nested && (c == '}' || c == ']'):
			depth--
		}
		end, opening = i+1, c == ':' || c == '-' && opening || (inFlow || depth > 0) && strings.ContainsRune("{[,", rune(c))
	}
	return end, to
}

// blockAt finds the pairs among some whole lines. Indent is for a block that has none yet.
func blockAt(text string, from, to int, indent string) textMapping {
	w := textMapping{indent: indent, end: to}
	for line := range strings.Lines(text[from:to]) {
		words := strings.TrimLeft(line, " ")
		at, depth := from+len(line)-len(words), len(line)-len(words)
		p, isPair := pairAt(text, at)
		switch {
		case strings.TrimSpace(words) == "" || words[0] == '#' && depth <= len(w.indent):
		case isPair && !strings.HasPrefix(words, "- ") && (len(w.pairs) == 0 || depth == len(w.indent)):
			p.lineStart, p.linesEnd = from, from+len(line)
			w.pairs, w.indent = append(w.pairs, p), line[:depth]
		case len(w.pairs) > 0:
			w.pairs[len(w.pairs)-1].linesEnd = from + len(line)
		}
		from += len(line)
	}
	for i := range w.pairs {
		p := &w.pairs[i]
		p.valueEnd, _ = scan(text, p.value, p.linesEnd, false)
		w.end = p.linesEnd
	}
	return w
}

// flowAt finds the pairs after an opening brace.
func flowAt(text string, brace int) textMapping {
	w := textMapping{flow: true, end: brace + 1}
	for at := brace; at < len(text) && text[at] != '}'; {
		start := at + 1 + len(anchorAt.FindString(text[at+1:]))
		p, ok := pairAt(text, start)
		if !ok || text[start] == '}' {
			break
		}
		p.valueEnd, at = scan(text, p.value, len(text), true)
		w.pairs, w.end = append(w.pairs, p), p.valueEnd
	}
	return w
}

// rewrite makes the edit in the mapping that is at some depth of its path. Wanted is what that
// mapping is to become.
func (e Edit) rewrite(text string, w textMapping, wanted *node, depth int) string {
	name, last := e.Path[depth], depth == len(e.Path)-1
	at := slices.IndexFunc(w.pairs, func(p pair) bool { return p.name == name })
	value := wanted.entry(name)
	if at < 0 && value == nil {
		return text // it comes from an anchor
	}
	if at < 0 {
		added := quoted(name) + ":" + value.layOut(w, depth)
		switch {
		case !w.flow:
			added = w.indent + added + "\n"
		case len(w.pairs) > 0:
			added = ", " + added
		}
		return text[:w.end] + added + text[w.end:]
	}
	p := w.pairs[at]
	switch {
	case last && e.Remove && !w.flow:
		return text[:p.lineStart] + text[p.linesEnd:]
	case last && e.Remove && at+1 < len(w.pairs):
		return text[:p.start] + text[w.pairs[at+1].start:]
	case last && e.Remove && at > 0:
		return text[:w.pairs[at-1].valueEnd] + text[p.valueEnd:]
	case last && e.Remove:
		return text[:p.start] + text[p.valueEnd:]
	case last && e.Rename != "":
		return text[:p.start] + quoted(e.Rename) + text[p.keyEnd:]
	case last:
	default:
		first := p.value + len(anchorAt.FindString(text[p.value:max(p.valueEnd, p.linesEnd)]))
		if first < p.valueEnd && text[first] == '{' {
			return e.rewrite(text, flowAt(text, first), value, depth+1)
		}
		if below := p.value + strings.IndexByte(text[p.value:], '\n') + 1; !w.flow && first >= below {
			if inner := blockAt(text, below, p.linesEnd, w.indent+"  "); len(inner.pairs) > 0 || first >= p.valueEnd {
				return e.rewrite(text, inner, value, depth+1)
			}
		}
	}
	return text[:p.value] + value.layOut(w, depth) + text[p.valueEnd:]
}

// layOut writes what follows a key's colon. A section gets a line for each of its entries.
func (n *node) layOut(in textMapping, depth int) string {
	if in.flow || depth > 0 || len(n.entries) == 0 {
		return " " + n.inline()
	}
	var lines strings.Builder
	for _, e := range n.entries {
		lines.WriteString("\n" + in.indent + "  " + quoted(e.name) + ": " + e.inline())
	}
	return lines.String()
}
