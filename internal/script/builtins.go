package script

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A builtin is a function or a method of the language itself.
type builtin struct {
	Signature
	receivers uint32 // for a method, a bit for each tag that has it
	run       func(m *Machine, args []Value) Value
}

func (b *builtin) accepts(v Value) bool { return b.receivers>>v.Tag()&1 != 0 }

func (b *builtin) call(m *Machine, args []Value) Value {
	if b.Method && !b.accepts(args[0]) {
		m.FailAttr(args[0], b.Name)
	}
	return b.run(m, args)
}

// declare reads a signature such as "name a b? *", in which ? marks an optional
// parameter, * takes further arguments and ** takes named ones.
func declare(signature string, run func(m *Machine, args []Value) Value) builtin {
	words := strings.Fields(signature)
	b := builtin{Signature: Signature{Name: words[0]}, run: run}
	for _, word := range words[1:] {
		if word == "*" {
			b.Rest = true
			continue
		}
		b.named = word == "**"
		name, optional := strings.CutSuffix(word, "?")
		if b.Params = append(b.Params, name); optional || b.named {
			b.Defaults = append(b.Defaults, Unset)
		}
	}
	return b
}

var builtins []builtin

// The builtins refer to their own table, so it cannot have an initializer.
func init() { builtins = slices.Concat(functions(), collectionMethods(), stringMethods()) }

func functions() []builtin {
	return []builtin{
		declare("abs x", func(m *Machine, args []Value) Value {
			n := int64(m.WantInt(args[0], "the argument of abs"))
			return m.Number(max(n, -n))
		}),
		declare("all items", func(m *Machine, args []Value) Value { return Bool(!m.anyIs(args[0], false)) }),
		declare("any items", func(m *Machine, args []Value) Value { return Bool(m.anyIs(args[0], true)) }),
		declare("bool x?", func(m *Machine, args []Value) Value { return Bool(args[0] != Unset && m.Truth(args[0])) }),
		declare("chr code", func(m *Machine, args []Value) Value {
			code := m.WantInt(args[0], "the argument of chr")
			if code < 0 || code > utf8.MaxRune {
				m.Failf("no letter has the code %d", code)
			}
			return m.finishText(utf8.AppendRune(m.text[:0], rune(code)))
		}),
		declare("dict pairs? **", func(m *Machine, args []Value) Value { return m.updateBy(m.objectOf(tagDict), args) }),
		declare("dir x", func(m *Machine, args []Value) Value {
			list := m.ListOf()
			for _, name := range slices.Sorted(slices.Values(m.attrNames(args[0]))) {
				m.Charge(100)
				m.Append(list, m.NewString(name))
			}
			return list
		}),
		declare("enumerate items start?", enumerate),
		declare("fail *", func(m *Machine, args []Value) Value {
			var text []byte
			for _, arg := range args {
				text = append(m.AppendText(text, arg), ' ')
			}
			m.Failf("%.400s", strings.TrimSpace(string(text)))
			return None
		}),
		declare("getattr x name default?", func(m *Machine, args []Value) Value {
			v := m.attrByName(args[0], args[1])
			if v == Unset && args[2] == Unset {
				m.FailAttr(args[0], m.String(args[1]))
			} else if v == Unset {
				return args[2]
			}
			return v
		}),
		declare("hasattr x name", func(m *Machine, args []Value) Value { return Bool(m.attrByName(args[0], args[1]) != Unset) }),
		declare("setattr x name value", func(m *Machine, args []Value) Value {
			if name := m.WantString(args[1], "the name"); !args[0].isHost() || !args[1].IsInterned() {
				m.FailAttr(args[0], name)
			}
			m.host.SetAttr(args[0], args[1].Payload(), args[2])
			return None
		}),
		declare("hash text", func(m *Machine, args []Value) Value { return m.callStock(Unset, "hash", args) }),
		declare("int x? base?", toInt),
		declare("len x", func(m *Machine, args []Value) Value { return Int(m.Len(args[0])) }),
		declare("list items?", func(m *Machine, args []Value) Value {
			if args[0] == Unset {
				return m.ListOf()
			}
			return m.newSequence(args[0])
		}),
		declare("ord letter", func(m *Machine, args []Value) Value {
			text := m.WantString(args[0], "the argument of ord")
			r, size := utf8.DecodeRuneInString(text)
			if size == 0 || size != len(text) {
				m.Failf("ord takes one letter, and is given %.40q", text)
			}
			return Int(int(r))
		}),
		declare("range start stop? step?", makeRange),
		declare("repr x", func(m *Machine, args []Value) Value { return m.finishText(m.appendValue(m.text[:0], args[0], true, 0)) }),
		declare("reversed items", func(m *Machine, args []Value) Value {
			list := m.newSequence(args[0])
			slices.Reverse(m.Items(list))
			return list
		}),
		declare("str x", func(m *Machine, args []Value) Value { return m.Str(args[0]) }),
		declare("sum items start?", func(m *Machine, args []Value) Value {
			total, items := args[1], m.Items(m.Sequence(args[0]))
			if m.Charge(len(items)); total == Unset {
				total = Int(0)
			}
			for _, item := range items {
				total = m.add(total, item, false)
			}
			return total
		}),
		declare("tuple items?", func(m *Machine, args []Value) Value {
			if args[0] == Unset {
				return m.objectOf(tagTuple)
			}
			return m.objectOf(tagTuple, m.Items(m.Sequence(args[0]))...)
		}),
		declare("type x", func(m *Machine, args []Value) Value {
			if args[0].isHost() {
				return m.NewString(m.host.TypeName(args[0]))
			}
			return m.NewString(typeNames[args[0].Tag()].name)
		}),
		declare("zip *", zip),

		// The prelude builds max, min and sorted on these. A call without named
		// arguments goes straight to the one of its name with an underscore.
		declare("_max *", func(m *Machine, args []Value) Value { return m.extreme(m.candidates(args), Unset, 1) }),
		declare("_min *", func(m *Machine, args []Value) Value { return m.extreme(m.candidates(args), Unset, -1) }),
		declare("_sorted items", func(m *Machine, args []Value) Value {
			list := m.Sequence(args[0])
			return m.sortBy(list, list, false)
		}),
		declare("_extreme items keys sign", func(m *Machine, args []Value) Value {
			return m.extreme(m.Items(args[0]), args[1], args[2].Payload())
		}),
		declare("_sort items keys reverse", func(m *Machine, args []Value) Value { return m.sortBy(args[0], args[1], m.Truth(args[2])) }),
	}
}

// corePrelude has the builtins that call a function of the script's, which may pause.
const corePrelude = `
def _best(args, key, sign):
    items = list(args[0] if len(args) == 1 else args)
    return _extreme(items, items if key == None else [key(item) for item in items], sign)

def max(*args, key=None):
    return _best(args, key, 1)

def min(*args, key=None):
    return _best(args, key, -1)

def sorted(iterable, key=None, reverse=False):
    items = list(iterable)
    return _sort(items, items if key == None else [key(item) for item in items], reverse)
`

func (m *Machine) anyIs(v Value, truth bool) bool {
	for _, item := range m.Items(m.Sequence(v)) {
		if m.Charge(1); m.Truth(item) == truth {
			return true
		}
	}
	return false
}

func (m *Machine) attrByName(v, name Value) Value {
	if name.IsInterned() {
		if attr := m.hostAttr(v, name.Payload()); attr != Unset {
			return attr
		}
	}
	text := m.WantString(name, "the name")
	if m.method(v, text) < 0 {
		return Unset
	}
	return m.boundMethod(v, text)
}

// updateBy puts in a dict the entries of each argument that was given.
func (m *Machine) updateBy(dict Value, args []Value) Value {
	for _, from := range args {
		if from != Unset {
			m.update(dict, from)
		}
	}
	return dict
}

func enumerate(m *Machine, args []Value) Value {
	start := 0
	if args[1] != Unset {
		start = m.WantInt(args[1], "the start")
	}
	list := m.newSequence(args[0])
	for i := range m.length(list) {
		pair := m.objectOf(tagTuple, m.Number(int64(start+i)), m.Items(list)[i])
		m.Items(list)[i] = pair
	}
	return list
}

func zip(m *Machine, args []Value) Value {
	// The arguments stay as they are, since a checkpoint may be taken on the way.
	columns, rows := m.ListOf(), 0
	for i, arg := range args {
		if arg.Tag() != tagRange {
			arg = m.Sequence(arg)
		}
		if m.Append(columns, arg); i == 0 || m.Len(arg) < rows {
			rows = m.Len(arg)
		}
	}
	list, items := m.NewList(rows)
	clear(items)
	for row := range rows {
		tuple, cells := m.newObject(tagTuple, len(args))
		for i, column := range m.Items(columns) {
			cells[i] = m.index(column, Int(row))
		}
		m.Items(list)[row] = tuple
	}
	return list
}

func makeRange(m *Machine, args []Value) Value {
	start, stop, step := 0, m.WantInt(args[0], "the argument of range"), 1
	if args[1] != Unset {
		start, stop = stop, m.WantInt(args[1], "the end of a range")
	}
	if args[2] != Unset {
		if step = m.WantInt(args[2], "the step of a range"); step == 0 {
			m.Failf("the step of a range cannot be 0")
		}
	}
	return m.newRange(spanOf(start, stop, step))
}

func toInt(m *Machine, args []Value) Value {
	switch v := args[0]; {
	case v == Unset:
		return Int(0)
	case args[1] != Unset:
		return m.callStock(Unset, "int", args)
	case v.IsInt(), v.IsBool():
		return Int(v.Payload())
	}
	text := m.WantString(args[0], "the argument of int")
	m.Charge(len(text))
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		m.Failf("%.40q is not a whole number", text)
	}
	return m.Number(n)
}

func (m *Machine) candidates(args []Value) []Value {
	if len(args) == 1 {
		return m.Items(m.Sequence(args[0]))
	}
	return args
}

// extreme returns the first of the greatest items, or with sign -1 of the least. They
// are compared by a list of keys, unless that is Unset.
func (m *Machine) extreme(items []Value, by Value, sign int) Value {
	if len(items) == 0 {
		m.Failf("an empty list has no greatest or least item: add one to fall back on, as in max(numbers + [0])")
	}
	keys, best := items, 0
	if by != Unset {
		keys = m.Items(by)
	}
	m.Charge(len(keys))
	for i := 1; i < len(keys); i++ {
		if m.compare(keys[i], keys[best], 0)*sign > 0 {
			best = i
		}
	}
	return items[best]
}

func (m *Machine) sortBy(list, by Value, reverse bool) Value {
	items, keys := m.Items(list), m.Items(by)
	sorted, order := m.NewList(len(items))
	for i := range order {
		order[i] = Int(i)
	}
	slices.SortFunc(order, func(i, j Value) int {
		m.Charge(3)
		switch c := m.compare(keys[i.Payload()], keys[j.Payload()], 0); {
		case c == 0:
			return i.Payload() - j.Payload()
		case reverse:
			return -c
		default:
			return c
		}
	})
	for i, at := range order {
		order[i] = items[at.Payload()]
	}
	return sorted
}
