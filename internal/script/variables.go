package script

import (
	"hash/fnv"
	"math/bits"
	"strconv"
)

// A Variable is a value that a paused script will still use.
type Variable struct {
	// Key is a hash of its name and its function's, so it outlasts most edits of the script.
	Key uint32
	// Depth counts the calls between its function and the innermost.
	Depth int
	Value Value
}

// AppendVariables appends the live variables of a paused machine, innermost function first.
// A loop under way counts as a variable that holds how often it has begun, and so does a list
// that a comprehension is making.
func (m *Machine) AppendVariables(list []Variable) []Variable {
	if !m.paused {
		return list
	}
	end, depth := m.top(), 0
	m.eachFrame(func(f *function, pc, base int) {
		result := int(m.program.code[pc].a)
		for w, word := range f.liveAt(pc + 1) {
			for ; word != 0; word &= word - 1 {
				r := w<<6 + bits.TrailingZeros64(word)
				if r == result || base+r >= end {
					continue
				}
				switch v := m.stack[base+r]; {
				case v.Tag() == tagCursor:
					list = append(list, Variable{f.keys[r], depth, Int(v.Payload())})
				case v.Tag() == tagCell:
					list = append(list, Variable{f.keys[r], depth, m.Items(v)[0]})
				case r < len(f.variables), v.Tag() == tagList && (base+r+1 == end || m.stack[base+r+1].Tag() != tagCursor):
					list = append(list, Variable{f.keys[r], depth, v})
				}
			}
		}
		end, depth = base-frameWords, depth+1
	})
	return list
}

// nameRegisters makes the keys of a function's variables. A temporary goes by its place among the temporaries.
func (f *function) nameRegisters() {
	f.keys = make([]uint32, f.size)
	for r := range f.keys {
		name := strconv.Itoa(r - len(f.variables))
		if r < len(f.variables) {
			name = f.variables[r]
		}
		hash := fnv.New32a()
		hash.Write([]byte(f.name + " " + name))
		f.keys[r] = hash.Sum32()
	}
}
