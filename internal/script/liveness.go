package script

import "slices"

// A registerSet has a bit for each register of a function.
type registerSet []uint64

func (s registerSet) has(r int) bool { return s[r/64]>>(r%64)&1 != 0 }

func (f *function) liveWords() int { return f.size/64 + 1 }

// liveAt returns the registers whose values are still needed before an instruction.
func (f *function) liveAt(pc int) registerSet {
	words := f.liveWords()
	return f.live[(pc-f.start)*words:][:words]
}

// findLive runs the usual backward dataflow analysis, to a fixed point. The
// collector needs it, since a dead register may hold anything.
func (f *function) findLive(code []instruction) {
	f.live = make([]uint64, (f.end-f.start)*f.liveWords())
	set := make(registerSet, f.liveWords())
	read := make([]uint64, len(set))
	join := func(pc int) {
		for i, word := range f.liveAt(pc) {
			set[i] |= word
		}
	}
	for changed := true; changed; {
		changed = false
		for pc := f.end - 1; pc >= f.start; pc-- {
			in := &code[pc]
			clear(set)
			clear(read)
			first, written := in.registers(func(r int32) { read[r/64] |= 1 << (r % 64) })
			if in.jumps() {
				join(int(in.c))
			}
			if in.fallsThrough() && in.op != opNext && in.op != opFilter {
				join(pc + 1)
			}
			for r := first; r < first+int32(written); r++ {
				set[r/64] &^= 1 << (r % 64)
			}
			if in.op == opNext || in.op == opFilter { // these write nothing unless they jump
				join(pc + 1)
			}
			for i := range set {
				set[i] |= read[i]
			}
			if !slices.Equal(f.liveAt(pc), set) {
				copy(f.liveAt(pc), set)
				changed = true
			}
		}
	}
}
