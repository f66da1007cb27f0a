package script

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Repr returns what repr gives.
func (m *Machine) Repr(v Value) string { return string(m.appendValue(nil, v, true, 0)) }

// Str returns what str gives.
func (m *Machine) Str(v Value) Value { return m.finishText(m.AppendText(m.text[:0], v)) }

// AppendText appends what str gives.
func (m *Machine) AppendText(text []byte, v Value) []byte { return m.appendValue(text, v, false, 0) }

func (m *Machine) appendValue(text []byte, v Value, quoted bool, depth int) []byte {
	m.checkString(len(text))
	m.checkNesting(depth)
	m.Charge(4)
	switch v.Tag() {
	case tagInt:
		return strconv.AppendInt(text, int64(v.Payload()), 10)
	case tagNone:
		return append(text, "None"...)
	case tagBool:
		if v == True {
			return append(text, "True"...)
		}
		return append(text, "False"...)
	case tagWord, tagText:
		if quoted {
			m.Charge(m.Len(v))
			return strconv.AppendQuote(text, m.String(v))
		}
		return append(text, m.String(v)...)
	case tagList:
		return append(m.appendItems(append(text, '['), v, depth), ']')
	case tagDict:
		return append(m.appendItems(append(text, '{'), v, depth), '}')
	case tagTuple:
		if text = m.appendItems(append(text, '('), v, depth); m.length(v) == 1 {
			text = append(text, ',')
		}
		return append(text, ')')
	case tagRange:
		text = append(text, "range("...)
		s := m.rangeOf(v)
		if s.start != 0 || s.step != 1 {
			text = append(strconv.AppendInt(text, int64(s.start), 10), ", "...)
		}
		if text = strconv.AppendInt(text, int64(s.stop), 10); s.step != 1 {
			text = strconv.AppendInt(append(text, ", "...), int64(s.step), 10)
		}
		return append(text, ')')
	case tagClosure, tagMethod:
		return m.appendValue(text, m.Items(v)[0], quoted, depth)
	case tagFunction:
		return append(append(append(text, "<function "...), m.program.functions[v.Payload()].name...), '>')
	case tagBuiltin:
		return append(append(append(text, "<built-in function "...), m.program.signature(v.Payload()).Name...), '>')
	}
	return m.host.AppendText(text, v)
}

func (m *Machine) appendItems(text []byte, v Value, depth int) []byte {
	for i, item := range m.Items(v) {
		if v.Tag() == tagDict && i%2 == 1 {
			text = append(text, ": "...)
		} else if i > 0 {
			text = append(text, ", "...)
		}
		text = m.appendValue(text, item, true, depth+1)
	}
	return text
}

// format is the method of strings: "{} and {0} and {name!r}".
func (m *Machine) format(template string, args []Value, named Value) Value {
	m.Charge(len(template) / 4)
	text, next, numbered := m.text[:0], 0, false
	for {
		i := strings.IndexAny(template, "{}")
		if i < 0 {
			return m.finishText(append(text, template...))
		}
		brace := template[i]
		if text, template = append(text, template[:i]...), template[i+1:]; template != "" && template[0] == brace {
			text, template = append(text, brace), template[1:]
			continue
		}
		field, rest, closed := strings.Cut(template, "}")
		if brace == '}' || !closed {
			m.Failf("the template has a %c without its partner: write it twice to print it", brace)
		}
		name, conversion, _ := strings.Cut(field, "!")
		if strings.Contains(field, ":") || conversion != "" && conversion != "r" && conversion != "s" {
			m.Failf("the template has {%.40s}, where it may have {}, {0} or {name}", field)
		}
		var v Value
		if index, ok := digits(name); ok {
			if name == "" {
				index, next = next, next+1
			}
			if numbered = numbered || name != ""; numbered && next > 0 {
				m.Failf("the template mixes {} with {0}")
			}
			if index >= len(args) {
				m.Failf("the template has more places than the %d values that it is given", len(args))
			}
			v = args[index]
		} else if named == Unset {
			m.Failf("the template has {%.40s}, and is given no value of that name", name)
		} else {
			v = m.index(named, m.NewString(name))
		}
		text, template = m.appendValue(text, v, conversion == "r", 0), rest
	}
}

// digits reads a small number, and takes "" for 0.
func digits(text string) (n int, ok bool) {
	for _, c := range []byte(text) {
		if c < '0' || c > '9' {
			return 0, false
		}
		n = min(10*n+int(c-'0'), 1<<20)
	}
	return n, true
}

// interpolate is the operator % of strings.
func (m *Machine) interpolate(template string, operand Value) Value {
	m.Charge(len(template) / 4)
	args := []Value{operand}
	if operand.Tag() == tagTuple {
		args = m.Items(operand)
	}
	text, used := m.text[:0], 0
	for {
		before, after, found := strings.Cut(template, "%")
		if text = append(text, before...); !found {
			break
		}
		var v Value
		switch name, rest, closed := strings.Cut(after, ")"); {
		case strings.HasPrefix(after, "%"):
			text, template = append(text, '%'), after[1:]
			continue
		case closed && strings.HasPrefix(name, "("):
			v, after = m.index(operand, m.NewString(name[1:])), rest
		case used == len(args):
			m.Failf("the template has more places than the %d values that it is given", len(args))
		default:
			v = args[used]
		}
		if after == "" {
			m.Failf("the template ends in %%: write %%%% to print one")
		}
		text, template, used = m.appendVerb(text, after[0], v), after[1:], used+1
	}
	if used < len(args) && operand.Tag() != tagDict {
		m.Failf("the template has %d places, and is given %d values", used, len(args))
	}
	return m.finishText(text)
}

func (m *Machine) appendVerb(text []byte, verb byte, v Value) []byte {
	switch verb {
	case 's', 'r':
		return m.appendValue(text, v, verb == 'r', 0)
	case 'c':
		if v.IsString() {
			return m.AppendText(text, v)
		}
		return utf8.AppendRune(text, rune(m.WantInt(v, "the value for %c")))
	}
	at := slices.Index([]byte("dioxX"), verb)
	if at < 0 {
		m.Failf("the template has %%%c, where it may have %%s or %%d", verb)
	}
	start := len(text)
	text = strconv.AppendInt(text, int64(m.WantInt(v, "the value for %d")), [...]int{10, 10, 8, 16, 16}[at])
	for i := start; verb == 'X' && i < len(text); i++ {
		if text[i] >= 'a' {
			text[i] -= 'a' - 'A'
		}
	}
	return text
}
