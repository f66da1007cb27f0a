package script

import (
	"slices"
	"unsafe"
)

// An object in the heap is a header and then its items. A list that outgrows its
// place leaves the header there, and moves the items to the end of the heap.
//
// Nothing here collects garbage, so a value stays good until its instruction ends. A
// slice of items stays good for reading, even if the heap moves as it grows.

const (
	smallHeap = 4096         // no running program collects below this size
	heapLimit = 2 * MaxItems // garbage included
)

func (m *Machine) space(v Value) []Value {
	if v&frozenBit != 0 {
		return m.program.frozen
	}
	return m.heap
}

// Items returns the items of a list or a tuple, for reading.
func (m *Machine) Items(v Value) []Value {
	space := m.space(v)
	header := space[v.Payload()]
	return space[header.Payload():][:header.Extra()]
}

func (m *Machine) length(v Value) int { return m.space(v)[v.Payload()].Extra() }

// String returns a string's text, which is good until the next collection.
func (m *Machine) String(v Value) string {
	if v.Tag() == tagWord {
		return m.program.strings.list[v.Payload()]
	}
	object := m.space(v)[v.Payload():]
	return unsafe.String((*byte)(unsafe.Pointer(&object[1])), object[0].Extra())
}

// grow adds n words to the heap, which the caller must fill, and returns their address.
func (m *Machine) grow(n int) int {
	at := len(m.heap)
	if m.steps -= n; at+n > cap(m.heap) || at+n > heapLimit {
		m.makeRoom(n)
	}
	m.heap = m.heap[:at+n]
	return at
}

func (m *Machine) makeRoom(n int) {
	if n > heapLimit-len(m.heap) {
		m.failMemory()
	}
	m.heap = slices.Grow(m.heap, n)
}

func (m *Machine) failMemory() {
	m.Failf("the script's lists, dicts and strings hold over %d items: does one grow without end?", MaxItems)
}

// newObject returns an object of n items, which the caller must fill at once.
func (m *Machine) newObject(tag Tag, n int) (Value, []Value) {
	at := m.grow(n + 1)
	m.heap[at] = Make(tagHeader, at+1, n)
	return Make(tag, at, 0), m.heap[at+1:]
}

func (m *Machine) objectOf(tag Tag, items ...Value) Value {
	v, room := m.newObject(tag, len(items))
	copy(room, items)
	return v
}

// NewList returns a list of n items, which the caller must fill at once.
func (m *Machine) NewList(n int) (Value, []Value) { return m.newObject(tagList, n) }

// ListOf returns a new list of these items.
func (m *Machine) ListOf(items ...Value) Value { return m.objectOf(tagList, items...) }

// NewString returns a string's value.
func (m *Machine) NewString(text string) Value {
	m.checkString(len(text))
	if i, ok := m.program.strings.index[text]; ok {
		m.Charge(len(text) / 8)
		return Make(tagWord, i, 0)
	}
	words := (len(text) + 7) / 8
	at := m.grow(words + 1)
	m.heap[at], m.heap[at+words] = Make(tagTextHeader, at+1, len(text)), 0
	copy(unsafe.Slice((*byte)(unsafe.Pointer(&m.heap[at+1])), len(text)), text)
	return Make(tagText, at, 0)
}

func (m *Machine) checkString(length int) {
	if length > MaxString {
		m.Failf("a string is longer than the limit of %d bytes", MaxString)
	}
}

// finishText turns what has been built in the text buffer into a string.
func (m *Machine) finishText(text []byte) Value {
	m.text = text[:0]
	return m.NewString(unsafe.String(unsafe.SliceData(text), len(text)))
}

// writable returns the items of a list, a dict or a cell, for changing at once.
func (m *Machine) writable(v Value) []Value {
	if v&frozenBit != 0 {
		m.Failf("this is %s from the top level, where names are constants: make it inside play(), or declare a counter", m.Phrase(v))
	}
	if header := m.heap[v.Payload()]; header.Payload() <= m.checkpoint.floor {
		m.checkpoint.undo = append(m.checkpoint.undo, change{v.Payload(), header})
		m.moveItems(v, 0)
	}
	return m.Items(v)
}

// moveItems moves an object's items to the end of the heap, with room for more.
func (m *Machine) moveItems(v Value, room int) {
	items := m.Items(v)
	// The first word keeps the object before from growing into this one.
	at := m.grow(1+len(items)+room) + 1
	m.heap[at-1] = None
	copy(m.heap[at:], items)
	fillSpare(m.heap[at+len(items):])
	m.heap[v.Payload()] = Make(tagHeader, at, len(items))
}

func fillSpare(words []Value) {
	for i := range words {
		words[i] = spare
	}
}

// Append adds an item to a list.
func (m *Machine) Append(list, item Value) {
	if list&frozenBit != 0 || m.heap[list.Payload()].Payload() <= m.checkpoint.floor {
		m.writable(list)
	}
	header := m.heap[list.Payload()]
	end := header.Payload() + header.Extra()
	switch {
	case end == len(m.heap):
		m.grow(1)
	case m.heap[end] != spare:
		m.moveItems(list, header.Extra()/2+3)
		end = m.heap[list.Payload()].Payload() + header.Extra()
	}
	m.heap[end] = item
	m.heap[list.Payload()] += 1 << 8
}

func (m *Machine) extend(list Value, items []Value) {
	m.writable(list)
	m.Charge(len(items))
	if header := m.heap[list.Payload()]; header.Payload()+header.Extra() == len(m.heap) {
		at := m.grow(len(items))
		copy(m.heap[at:], items)
		m.heap[list.Payload()] += Value(len(items)) << 8
		return
	}
	for _, item := range items {
		m.Append(list, item)
	}
}

// Remove takes n items out of a list or a dict, from an index on.
func (m *Machine) Remove(v Value, index, n int) {
	items := m.writable(v)
	m.Charge((len(items) - index) / 4)
	copy(items[index:], items[index+n:])
	fillSpare(items[len(items)-n:])
	m.heap[v.Payload()] -= Value(n) << 8
}
