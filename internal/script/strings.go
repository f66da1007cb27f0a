package script

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"
)

// stringMethods returns the methods of strings. The forms that rules use are written
// here, so that they do not allocate, and the rest is left to the stock library.
func stringMethods() []builtin {
	list := []builtin{
		method(ofStrings, "format * **", func(m *Machine, args []Value) Value { return m.format(m.String(args[0]), args[2:], args[1]) }),
		method(ofStrings, "join items", func(m *Machine, args []Value) Value {
			text := m.text[:0]
			for i, item := range m.Items(m.Sequence(args[1])) {
				if i > 0 {
					text = append(text, m.String(args[0])...)
				}
				text = append(text, m.WantString(item, "each item to join")...)
				m.Charge(1)
				m.checkString(len(text))
			}
			return m.finishText(text)
		}),
		withString("startswith", func(_ *Machine, text, prefix string) Value { return Bool(strings.HasPrefix(text, prefix)) }),
		withString("endswith", func(_ *Machine, text, suffix string) Value { return Bool(strings.HasSuffix(text, suffix)) }),
		withString("find", func(_ *Machine, text, part string) Value { return Int(strings.Index(text, part)) }),
		withString("removeprefix", func(m *Machine, text, prefix string) Value { return m.NewString(strings.TrimPrefix(text, prefix)) }),
		withString("removesuffix", func(m *Machine, text, suffix string) Value { return m.NewString(strings.TrimSuffix(text, suffix)) }),
		method(ofStrings, "split separator? most?", split),
		alone("strip", func(m *Machine, text string) Value { return m.NewString(strings.TrimSpace(text)) }),
		alone("lower", func(m *Machine, text string) Value { return m.mapLetters(text, unicode.ToLower, unicode.ToLower) }),
		alone("upper", func(m *Machine, text string) Value { return m.mapLetters(text, unicode.ToUpper, unicode.ToUpper) }),
		alone("capitalize", func(m *Machine, text string) Value { return m.mapLetters(text, unicode.ToTitle, unicode.ToLower) }),
	}
	for name := range strings.FieldsSeq(`codepoint_ords codepoints elem_ords elems isalnum isalpha isdigit islower isspace
		istitle isupper lstrip partition replace rfind rindex rpartition rsplit rstrip splitlines title`) {
		list = append(list, method(ofStrings, name+" *", func(m *Machine, args []Value) Value { return m.callStock(args[0], name, args[1:]) }))
	}
	return list
}

// alone returns a method that is quick without arguments.
func alone(name string, quick func(m *Machine, text string) Value) builtin {
	return method(ofStrings, name+" *", func(m *Machine, args []Value) Value {
		if m.Charge(m.Len(args[0])); len(args) == 1 {
			return quick(m, m.String(args[0]))
		}
		return m.callStock(args[0], name, args[1:])
	})
}

// withString returns a method that is quick with one string for its argument.
func withString(name string, quick func(m *Machine, text, arg string) Value) builtin {
	return method(ofStrings, name+" *", func(m *Machine, args []Value) Value {
		if m.Charge(m.Len(args[0]) / 4); len(args) == 2 && args[1].IsString() {
			return quick(m, m.String(args[0]), m.String(args[1]))
		}
		return m.callStock(args[0], name, args[1:])
	})
}

func (m *Machine) mapLetters(text string, first, others func(rune) rune) Value {
	mapped := m.text[:0]
	for _, r := range text {
		mapped, first = utf8.AppendRune(mapped, first(r)), others
	}
	return m.finishText(mapped)
}

func split(m *Machine, args []Value) Value {
	text, separator := m.String(args[0]), args[1]
	if args[2] != Unset || separator != Unset && (!separator.IsString() || m.Len(separator) == 0) {
		return m.callStock(args[0], "split", args[1:])
	}
	m.Charge(len(text))
	list := m.ListOf()
	if separator == Unset {
		for part := range strings.FieldsSeq(text) {
			m.Append(list, m.NewString(part))
		}
		return list
	}
	for part := range strings.SplitSeq(text, m.String(separator)) {
		m.Append(list, m.NewString(part))
	}
	return list
}

// callStock calls a method of a string in the stock library, or a function if the
// receiver is Unset.
func (m *Machine) callStock(receiver Value, name string, args []Value) Value {
	callee := starlark.Universe[name]
	if receiver != Unset {
		text := m.toStock(receiver).(starlark.String)
		callee, _ = text.Attr(name) // the name is from a fixed list
		if name == "replace" && len(args) >= 2 && args[0].IsString() && args[1].IsString() {
			m.checkString(strings.Count(string(text), m.String(args[0])) * m.Len(args[1]) / 4)
		}
	}
	var tuple starlark.Tuple
	for _, arg := range args {
		if arg != Unset {
			tuple = append(tuple, m.toStock(arg))
		}
	}
	result, err := starlark.Call(new(starlark.Thread), callee, tuple, nil)
	if err != nil {
		m.Failf("%.200s", err.Error())
	}
	return m.fromStock(result)
}

func (m *Machine) toStock(v Value) starlark.Value {
	m.Charge(50)
	switch {
	case v == None:
		return starlark.None
	case v.IsInt():
		return starlark.MakeInt(v.Payload())
	case v.IsBool():
		return starlark.Bool(v == True)
	case v.Tag() == tagTuple:
		var tuple starlark.Tuple
		for _, item := range m.Items(v) {
			m.WantString(item, "each item")
			tuple = append(tuple, m.toStock(item))
		}
		return tuple
	}
	text := m.WantString(v, "the argument")
	m.Charge(4 * len(text))
	return starlark.String(text)
}

func (m *Machine) fromStock(v starlark.Value) Value {
	switch v := v.(type) {
	case starlark.Bool:
		return Bool(bool(v))
	case starlark.String:
		return m.NewString(string(v))
	case starlark.Int:
		n, fits := v.Int64()
		if !fits {
			n = 1 << 32
		}
		return m.Number(n)
	}
	result := m.ListOf()
	if _, ok := v.(starlark.Tuple); ok {
		result = m.objectOf(tagTuple)
	}
	for item := range starlark.Elements(v.(starlark.Iterable)) {
		m.Append(result, m.fromStock(item))
	}
	return result
}
