package script

// A checkpoint is an earlier moment to which a machine can go back. The heap below
// its floor is never overwritten: a list there is copied before it changes, and its
// old header is kept.
type checkpoint struct {
	pc, base int // base is 0 if there is no checkpoint
	floor    int
	stack    []Value
	undo     []change
}

type change struct {
	address int
	header  Value
}

func (c *checkpoint) copyFrom(other *checkpoint) {
	c.pc, c.base, c.floor = other.pc, other.base, other.floor
	c.stack = append(c.stack[:0], other.stack...)
	c.undo = append(c.undo[:0], other.undo...)
}

// Checkpoint notes the moment before the instruction that is running, unless there
// is a checkpoint already. A host calls it before the instruction changes anything.
func (m *Machine) Checkpoint() {
	if m.checkpoint.base == 0 {
		m.takeCheckpoint()
	}
}

func (m *Machine) takeCheckpoint() {
	c := &m.checkpoint
	c.pc, c.base, c.floor = m.pc, m.base, len(m.heap)
	c.stack = append(c.stack, m.stack[m.program.globals:m.top()]...)
	m.steps -= len(c.stack) / 8
}

// HasCheckpoint reports whether the machine can rewind.
func (m *Machine) HasCheckpoint() bool { return m.checkpoint.base != 0 }

// DropCheckpoint forgets the checkpoint, if there is one.
func (m *Machine) DropCheckpoint() {
	c := &m.checkpoint
	c.pc, c.base, c.floor, c.stack, c.undo = 0, 0, 0, c.stack[:0], c.undo[:0]
}

// Rewind goes back to the checkpoint, and forgets it.
func (m *Machine) Rewind() {
	c := &m.checkpoint
	for _, change := range c.undo {
		m.heap[change.address] = change.header
	}
	m.heap = m.heap[:c.floor]
	m.stack = append(m.stack[:m.program.globals], c.stack...)
	m.pc, m.base, m.paused, m.Held = c.pc, c.base, false, [3]Value{}
	m.eachFrame(func(f *function, _, base int) { m.reserve(base + f.size) })
	m.DropCheckpoint()
}
