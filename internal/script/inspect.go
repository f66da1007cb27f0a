package script

import "slices"

// CheckpointLine returns the line at which the checkpoint was taken, or 0.
func (m *Machine) CheckpointLine() int {
	if !m.HasCheckpoint() || m.program.functionAt(m.checkpoint.pc).prelude {
		return 0
	}
	return int(m.program.lines[m.checkpoint.pc])
}

// Difference returns the first live variable that differs between two paused machines,
// and the line at which its function waits. The name is empty for a value that has none,
// and the line is 0 if nothing differs.
func (m *Machine) Difference(other *Machine) (name string, line int) {
	if !m.paused || !other.paused {
		return "", 0
	}
	if m.pc != other.pc || m.base != other.base {
		return "", m.Line()
	}
	end := m.top()
	m.eachFrame(func(f *function, pc, base int) {
		if name != "" || end < 0 {
			return
		}
		if m.stack[base-1] != other.stack[base-1] {
			line, end = m.Line(), -1
			return
		}
		live := f.liveAt(pc + 1)
		for r := 0; r < end-base && !f.prelude; r++ {
			budget := 10_000
			if !live.has(r) || r == int(m.program.code[pc].a) || m.same(other, m.stack[base+r], other.stack[base+r], &budget) {
				continue
			}
			if line = int(m.program.lines[pc]); r < len(f.variables) {
				name = f.variables[r]
				break
			}
		}
		end = base - frameWords
	})
	return name, line
}

// same compares a value of this machine's with one of another's, as far as a budget goes.
func (m *Machine) same(other *Machine, x, y Value, budget *int) bool {
	switch *budget--; {
	case *budget < 0:
		return true
	case !x.inHeap() || x.Tag() != y.Tag():
		return x == y
	case x.Tag() == tagText:
		return m.String(x) == other.String(y)
	}
	return slices.EqualFunc(m.Items(x), other.Items(y), func(x, y Value) bool { return m.same(other, x, y, budget) })
}

// Bytes estimates the memory that a machine holds, with its program's constants.
func (m *Machine) Bytes() int {
	const bytesAValue, bytesAKey = 8, 32
	values := cap(m.stack) + cap(m.heap) + cap(m.toSpace) + cap(m.values) + cap(m.checkpoint.stack) + cap(m.checkpoint.undo)
	if m.program == nil {
		return bytesAValue * values
	}
	return bytesAValue*(values+len(m.program.frozen)) + bytesAKey*len(m.program.keys)
}
