package script

// A dict is searched from the start, since a host may renumber the values that are
// its keys. Only a large constant dict has an index.
const smallDict = 16

// find returns where a key is among a dict's items, or -1.
func (m *Machine) find(dict, key Value) int {
	items := m.Items(dict)
	if key.inHeap() {
		if !m.hashable(key, 0) {
			m.Failf("a key of a dict cannot be or hold a list, a dict or a range: use a tuple")
		}
		m.Charge(len(items) / 2)
		for i := 0; i < len(items); i += 2 {
			if m.Equal(key, items[i]) {
				return i
			}
		}
		return -1
	}
	if len(items) > 2*smallDict && dict&frozenBit != 0 {
		return m.program.keys[dictKey{dict, key}] - 1
	}
	m.Charge(len(items) / 8)
	for i := 0; i < len(items); i += 2 {
		if items[i] == key {
			return i
		}
	}
	return -1
}

type dictKey struct{ dict, key Value }

// indexDicts notes, counting from 1, where each key of a large constant dict is.
func (m *Machine) indexDicts(values []Value, indexed map[Value]bool) {
	for _, v := range values {
		if v.Tag() != tagDict || indexed[v] || m.length(v) <= 2*smallDict {
			continue
		}
		indexed[v] = true
		for items, i := m.Items(v), 0; i < len(items); i += 2 {
			m.program.keys[dictKey{v, items[i]}] = i + 1
		}
	}
}

func (m *Machine) hashable(v Value, depth int) bool {
	if v.Tag() != tagTuple {
		return v.Tag() != tagList && v.Tag() != tagDict && v.Tag() != tagRange
	}
	m.checkNesting(depth)
	for _, item := range m.Items(v) {
		if m.Charge(1); !m.hashable(item, depth+1) {
			return false
		}
	}
	return true
}

func (m *Machine) put(dict, key, value Value) {
	if at := m.find(dict, key); at >= 0 {
		m.writable(dict)[at+1] = value
		return
	}
	m.Append(dict, key)
	m.Append(dict, value)
}

func (m *Machine) putNew(dict, key, value Value) {
	before := m.length(dict)
	if m.put(dict, key, value); m.length(dict) == before {
		m.Failf("%.80s is given twice", m.Repr(key))
	}
}

func (m *Machine) putAllNew(dict, from Value) {
	if from.Tag() != tagDict {
		m.FailType(from, "what follows **", "a dict")
	}
	for items := m.Items(from); len(items) > 0; items = items[2:] {
		m.putNew(dict, items[0], items[1])
	}
}

// update puts in a dict the entries of another, or of a list of pairs.
func (m *Machine) update(dict, from Value) {
	if from.Tag() == tagDict {
		m.writable(dict)
		for items := m.Items(from); len(items) > 0; items = items[2:] {
			m.put(dict, items[0], items[1])
		}
		return
	}
	for _, entry := range m.Items(m.Sequence(from)) {
		var pair [2]Value
		m.unpack(entry, pair[:])
		m.put(dict, pair[0], pair[1])
	}
}

// column returns a list of a dict's keys (0) or values (1).
func (m *Machine) column(dict Value, which int) Value {
	entries := m.Items(dict)
	list, items := m.NewList(len(entries) / 2)
	for i := range items {
		items[i] = entries[2*i+which]
	}
	return list
}

func (m *Machine) failKey(dict, key Value) {
	var known []string
	for items := m.Items(dict); key.IsString() && len(items) > 0 && len(known) < 2000; items = items[2:] {
		if items[0].IsString() && m.Len(items[0]) < 100 {
			known = append(known, m.String(items[0]))
		}
	}
	hint := ""
	if len(known) > 0 && m.Len(key) < 100 {
		hint = Suggest(m.String(key), known)
	}
	m.Failf("the dict has no key %.80s%s", m.Repr(key), hint)
}
