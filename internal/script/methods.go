package script

const (
	ofLists   = 1 << tagList
	ofDicts   = 1 << tagDict
	ofStrings = 1<<tagWord | 1<<tagText
)

func method(receivers uint32, signature string, run func(m *Machine, args []Value) Value) builtin {
	b := declare(signature, run)
	b.Method, b.receivers, b.Params = true, receivers, append([]string{"self"}, b.Params...)
	return b
}

// collectionMethods returns the methods of lists and dicts. Where strings have one of
// the same name, it is here too.
func collectionMethods() []builtin {
	return []builtin{
		method(ofLists, "append item", func(m *Machine, args []Value) Value {
			m.Append(args[0], args[1])
			return None
		}),
		method(ofLists, "extend items", func(m *Machine, args []Value) Value {
			m.extend(args[0], m.Items(m.Sequence(args[1])))
			return None
		}),
		method(ofLists, "insert index item", func(m *Machine, args []Value) Value {
			n := m.length(args[0])
			at := m.bound(Int(m.WantInt(args[1], "the index")), n, 0, n, 0)
			m.Append(args[0], None)
			m.Charge((n - at) / 4)
			items := m.Items(args[0])
			copy(items[at+1:], items[at:])
			items[at] = args[2]
			return None
		}),
		method(ofLists, "remove item", func(m *Machine, args []Value) Value {
			m.Remove(args[0], m.indexOf(m.Items(args[0]), args[1]), 1)
			return None
		}),
		method(ofLists|ofStrings, "index item start? end?", func(m *Machine, args []Value) Value {
			if args[0].IsString() {
				return m.callStock(args[0], "index", args[1:])
			}
			items := m.Items(args[0])
			start := m.bound(args[2], len(items), 0, len(items), 0)
			return Int(start + m.indexOf(items[start:m.bound(args[3], len(items), start, len(items), len(items))], args[1]))
		}),
		// Starlark's lists have no count, but Python's do, and dice games need it.
		method(ofLists|ofStrings, "count item start? end?", func(m *Machine, args []Value) Value {
			if args[0].IsString() {
				return m.callStock(args[0], "count", args[1:])
			}
			if args[2] != Unset {
				m.Failf("%s", tooMany("count", []string{"item"}, 2))
			}
			n := 0
			for _, item := range m.Items(args[0]) {
				if m.Charge(1); m.Equal(item, args[1]) {
					n++
				}
			}
			return Int(n)
		}),
		method(ofLists|ofDicts, "clear", func(m *Machine, args []Value) Value {
			m.Remove(args[0], 0, m.length(args[0]))
			return None
		}),
		method(ofLists|ofDicts, "pop which? default?", pop),

		method(ofDicts, "get key default?", func(m *Machine, args []Value) Value {
			if at := m.find(args[0], args[1]); at >= 0 {
				return m.Items(args[0])[at+1]
			}
			return orNone(args[2])
		}),
		method(ofDicts, "setdefault key default?", func(m *Machine, args []Value) Value {
			if m.find(args[0], args[1]) < 0 {
				m.put(args[0], args[1], orNone(args[2]))
			}
			return m.index(args[0], args[1])
		}),
		method(ofDicts, "keys", func(m *Machine, args []Value) Value { return m.column(args[0], 0) }),
		method(ofDicts, "values", func(m *Machine, args []Value) Value { return m.column(args[0], 1) }),
		method(ofDicts, "items", func(m *Machine, args []Value) Value {
			return zip(m, []Value{m.column(args[0], 0), m.column(args[0], 1)})
		}),
		method(ofDicts, "popitem", func(m *Machine, args []Value) Value {
			if m.length(args[0]) == 0 {
				m.Failf("the dict is empty")
			}
			first := m.objectOf(tagTuple, m.Items(args[0])[:2]...)
			m.Remove(args[0], 0, 2)
			return first
		}),
		method(ofDicts, "update pairs? **", func(m *Machine, args []Value) Value {
			m.updateBy(args[0], args[1:])
			return None
		}),
	}
}

func orNone(v Value) Value {
	if v == Unset {
		return None
	}
	return v
}

func (m *Machine) indexOf(items []Value, x Value) int {
	at := m.search(items, x)
	if at < 0 {
		m.Failf("%.80s is not in the list", m.Repr(x))
	}
	return at
}

func pop(m *Machine, args []Value) Value {
	from, which, fallback := args[0], args[1], args[2]
	if from.Tag() == tagList {
		if fallback != Unset {
			m.Failf("%s", tooMany("pop", []string{"index"}, 2))
		}
		if which == Unset {
			which = Int(-1)
		}
		item := m.index(from, which)
		m.Remove(from, m.position(from, which, m.length(from)), 1)
		return item
	}
	if which == Unset {
		m.Failf("%s", missing("pop", []string{"key", "default"}, 0))
	}
	at := m.find(from, which)
	if at < 0 && fallback != Unset {
		return fallback
	}
	value := m.index(from, which)
	m.Remove(from, at, 2)
	return value
}
