package script

import "strings"

// Collect drops all that the program can no longer reach, dead registers included,
// and lays the rest out in an order that depends only on how it is reached. It is
// Cheney's copying collector. What lies below a checkpoint stays as it is.
func (m *Machine) Collect() {
	c := collector{from: m.heap, to: m.toSpace, floor: m.checkpoint.floor}
	stack := m.stack[:cap(m.stack)]
	c.forwardAll(stack[:m.program.globals])
	end, waits := m.top(), m.paused
	m.eachFrame(func(f *function, pc, base int) {
		result := -1
		if waits {
			result, pc = int(m.program.code[pc].a), pc+1
		}
		live := f.liveAt(pc)
		for r, v := range stack[base:end] {
			switch {
			case !live.has(r) || r == result:
				stack[base+r] = 0
			case v.inHeap():
				stack[base+r] = c.forward(v)
			}
		}
		end, waits = base-frameWords, true
	})
	c.forwardAll(m.Held[:])
	for _, change := range m.checkpoint.undo {
		header := m.heap[change.address]
		m.heap[change.address] = Make(tagHeader, c.copyObject(header)+1, header.Extra())
	}
	c.scan()
	m.heap, m.toSpace = append(m.heap[:c.floor], c.to...), c.to[:0]
	m.collect = min(2*len(m.heap)+smallHeap, heapLimit*3/4)
}

// Tidy collects if that would make the machine much quicker to copy.
func (m *Machine) Tidy() {
	const slack = 160
	if len(m.heap) > m.collect-smallHeap+slack && !m.HasCheckpoint() {
		m.Collect()
	}
}

// collectNow is the collection of a running program.
func (m *Machine) collectNow() {
	if m.Collect(); len(m.heap) > MaxItems {
		m.failMemory()
	}
	m.Charge(len(m.heap) - m.checkpoint.floor)
}

type collector struct {
	from, to []Value
	floor    int
	// freeze, if set, makes the copies constants, with their strings interned here.
	freeze *Machine
}

func (c *collector) forwardAll(values []Value) {
	for i, v := range values {
		if v.inHeap() {
			values[i] = c.forward(v)
		}
	}
}

func (c *collector) forward(v Value) Value {
	address := v.Payload()
	if v&frozenBit != 0 || address < c.floor {
		return v
	}
	if c.freeze != nil {
		if v.Tag() == tagText {
			return c.freeze.program.strings.Intern(strings.Clone(c.freeze.String(v)))
		}
		v |= frozenBit
	}
	if c.from[address].Tag() != tagMoved {
		c.from[address] = Make(tagMoved, c.copyObject(c.from[address]), 0)
	}
	return c.from[address]&^0xffffffff | v&0xffffffff
}

func words(header Value) int {
	if header.Tag() == tagTextHeader {
		return (header.Extra() + 7) / 8
	}
	return header.Extra()
}

func (c *collector) copyObject(header Value) (address int) {
	address = c.floor + len(c.to)
	c.to = append(c.to, Make(header.Tag(), address+1, header.Extra()))
	c.to = append(c.to, c.from[header.Payload():][:words(header)]...)
	return address
}

func (c *collector) scan() {
	for i := 0; i < len(c.to); i++ {
		if v := c.to[i]; v.inHeap() {
			v = c.forward(v) // this may move c.to
			c.to[i] = v
		} else if v.Tag() == tagTextHeader {
			i += words(v)
		}
	}
}

// AppendValues appends where the host's values are whose tag is at least lowest, so that
// they can be replaced. It must follow a collection without a checkpoint.
func (m *Machine) AppendValues(places []*Value, lowest Tag) []*Value {
	return appendValues(appendValues(appendValues(places, m.stack, lowest), m.Held[:], lowest), m.heap, lowest)
}

func appendValues(places []*Value, values []Value, lowest Tag) []*Value {
	for i := 0; i < len(values); i++ {
		if tag := values[i].Tag(); tag >= lowest {
			places = append(places, &values[i])
		} else if tag == tagTextHeader {
			i += words(values[i])
		}
	}
	return places
}
