package script

import (
	"slices"
	"strings"
)

type span struct{ start, stop, step, length int }

func (m *Machine) rangeOf(v Value) span {
	items := m.Items(v)
	return span{items[0].Payload(), items[1].Payload(), items[2].Payload(), items[3].Payload()}
}

func spanOf(start, stop, step int) span {
	s := span{start, stop, step, 0}
	if step > 0 && start < stop {
		s.length = (stop-start-1)/step + 1
	} else if step < 0 && start > stop {
		s.length = (start-stop-1)/-step + 1
	}
	return s
}

func (m *Machine) newRange(s span) Value {
	return m.objectOf(tagRange, m.Number(int64(s.start)), m.Number(int64(s.stop)), m.Number(int64(s.step)), m.Number(int64(s.length)))
}

// Len returns what len gives.
func (m *Machine) Len(v Value) int {
	switch v.Tag() {
	case tagList, tagTuple, tagText:
		return m.length(v)
	case tagDict:
		return m.length(v) / 2
	case tagWord:
		return len(m.String(v))
	case tagRange:
		return m.rangeOf(v).length
	}
	if v.isHost() {
		if n := m.host.Len(v); n >= 0 {
			return n
		}
	}
	m.Failf("%s has no length", m.Phrase(v))
	return 0
}

// Sequence returns a list or a tuple of all that a loop over v would visit.
func (m *Machine) Sequence(v Value) Value {
	switch v.Tag() {
	case tagList, tagTuple:
		return v
	case tagDict:
		return m.column(v, 0)
	case tagRange:
		s := m.rangeOf(v)
		list, items := m.NewList(s.length)
		for i := range items {
			items[i] = Int(s.start + i*s.step)
		}
		return list
	}
	list := m.hostItems(v)
	if list == v {
		hint := ""
		if v.IsInt() {
			hint = ": to count, write range(number)"
		}
		m.Failf("a list is needed here, and this is %s%s", m.Phrase(v), hint)
	}
	return list
}

// newSequence is Sequence, but never returns v itself.
func (m *Machine) newSequence(v Value) Value {
	if v.IsSequence() {
		return m.ListOf(m.Items(v)...)
	}
	return m.Sequence(v)
}

// iterate starts a loop.
func (m *Machine) iterate(v Value) (over, cursor Value) {
	switch v.Tag() {
	case tagRange:
		return v, Make(tagCursor, 0, 0)
	case tagList, tagTuple, tagDict:
	default:
		v = m.Sequence(v)
	}
	return v, Make(tagCursor, 0, m.length(v))
}

// next returns the item that a loop has reached, or Unset.
func (m *Machine) next(over, cursor Value) Value {
	items, i := m.Items(over), cursor.Payload()
	switch {
	case over.Tag() == tagRange && i < items[3].Payload():
		return items[0] + Value(i)*items[2]
	case over.Tag() == tagRange:
		return Unset
	case len(items) != cursor.Extra():
		m.Failf("%s changed its length during this loop over it: loop over a copy, as in list(…)", m.Phrase(over))
	case over.Tag() == tagDict:
		i *= 2
	}
	if i < len(items) {
		return items[i]
	}
	return Unset
}

func (m *Machine) unpack(v Value, into []Value) {
	items := m.Items(m.Sequence(v))
	if len(items) != len(into) {
		m.Failf("%d names are waiting for values, and there are %d values", len(into), len(items))
	}
	copy(into, items)
}

// position checks an index, which counts from the end if it is negative.
func (m *Machine) position(v, index Value, length int) int {
	i := m.WantInt(index, "an index")
	if i < 0 {
		i += length
	}
	if length == 0 {
		m.Failf("there is no item %d in %s that is empty", index.Payload(), m.Phrase(v))
	}
	if i < 0 || i >= length {
		m.Failf("there is no item %d in %s of %d: they count from 0 to %d", index.Payload(), m.Phrase(v), length, length-1)
	}
	return i
}

func (m *Machine) index(v, index Value) Value {
	switch v.Tag() {
	case tagList, tagTuple:
		items := m.Items(v)
		if i := index.Payload(); index.IsInt() && uint(i) < uint(len(items)) {
			return items[i]
		}
		return items[m.position(v, index, len(items))]
	case tagDict:
		at := m.find(v, index)
		if at < 0 {
			m.failKey(v, index)
		}
		return m.Items(v)[at+1]
	case tagWord, tagText:
		i := m.position(v, index, m.Len(v))
		return m.NewString(m.String(v)[i : i+1])
	case tagRange:
		s := m.rangeOf(v)
		return Int(s.start + s.step*m.position(v, index, s.length))
	}
	if v.isHost() {
		if n := m.host.Len(v); n >= 0 {
			return m.host.Index(v, m.position(v, index, n))
		}
	}
	m.Failf("%s has no items, so it cannot take [ ]", m.Phrase(v))
	return None
}

func (m *Machine) setIndex(v, index, item Value) {
	switch v.Tag() {
	case tagList:
		items := m.writable(v)
		items[m.position(v, index, len(items))] = item
	case tagDict:
		m.put(v, index, item)
	default:
		m.Failf("the items of %s cannot be assigned", m.Phrase(v))
	}
}

// bound turns an end of a slice into an index from low to high. None gives usual.
func (m *Machine) bound(v Value, length, low, high, usual int) int {
	if v == None || v == Unset {
		return usual
	}
	i := m.WantInt(v, "an index")
	if i < 0 {
		i += length
	}
	return min(max(i, low), high)
}

func (m *Machine) slice(v, from, to, by Value) Value {
	if v = m.hostItems(v); v.Tag() == tagDict {
		m.Failf("a dict cannot be sliced")
	}
	n, step := m.Len(v), 1
	if by != None {
		step = m.WantInt(by, "the step of a slice")
	}
	var s span
	switch {
	case step > 0:
		s = spanOf(m.bound(from, n, 0, n, 0), m.bound(to, n, 0, n, n), step)
	case step < 0:
		s = spanOf(m.bound(from, n, -1, n-1, n-1), m.bound(to, n, -1, n-1, -1), step)
	default:
		m.Failf("the step of a slice cannot be 0")
	}
	switch {
	case v.Tag() == tagRange:
		whole := m.rangeOf(v)
		return m.newRange(spanOf(whole.start+s.start*whole.step, whole.start+s.stop*whole.step, step*whole.step))
	case v.IsString():
		text, whole := m.text[:0], m.String(v)
		for i := range s.length {
			text = append(text, whole[s.start+i*step])
		}
		return m.finishText(text)
	}
	whole := m.Items(v)
	part, items := m.newObject(v.Tag(), s.length)
	for i := range items {
		items[i] = whole[s.start+i*step]
	}
	return part
}

// search returns the index of the first of items that equals x, or -1.
func (m *Machine) search(items []Value, x Value) int {
	m.Charge(len(items) / 4)
	if !x.inHeap() {
		return slices.Index(items, x)
	}
	m.Charge(len(items))
	for i, item := range items {
		if m.Equal(x, item) {
			return i
		}
	}
	return -1
}

func (m *Machine) contains(v, x Value) bool {
	switch v.Tag() {
	case tagList, tagTuple:
		return m.search(m.Items(v), x) >= 0
	case tagDict:
		return m.hashable(x, 0) && m.find(v, x) >= 0
	case tagWord, tagText:
		m.Charge(m.Len(v) / 4)
		return strings.Contains(m.String(v), m.WantString(x, "what is looked for in a string"))
	case tagRange:
		s := m.rangeOf(v)
		offset := m.WantInt(x, "what is looked for in a range") - s.start
		return offset%s.step == 0 && offset/s.step >= 0 && offset/s.step < s.length
	}
	if !v.isHost() || m.host.Len(v) < 0 {
		m.Failf("nothing can be \"in\" %s", m.Phrase(v))
	}
	return m.host.Contains(v, x)
}
